# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  VsDuration:
    group: ShaderStages
    unit: microseconds
    description: Estimated time spent on vertex shaders, from their share of the execution units' active and stalled cycles.
    trend: lower_better
  VsEuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing vertex shaders.
  VsEuStall:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled in vertex shaders.
    trend: lower_better
  VsEuActivePerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was active for each vertex shader thread.
    trend: lower_better
  VsEuStallPerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was stalled for each vertex shader thread.
    trend: lower_better
  VsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran vertex shaders.
  "VsFpu{pipe}Active":
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran vertex shaders.
  VsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran vertex shaders.
  VsSendActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages ran vertex shaders.
  HsDuration:
    group: ShaderStages
    unit: microseconds
    description: Estimated time spent on hull shaders, from their share of the execution units' active and stalled cycles.
    trend: lower_better
  HsEuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing hull shaders.
  HsEuStall:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled in hull shaders.
    trend: lower_better
  HsEuActivePerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was active for each hull shader thread.
    trend: lower_better
  HsEuStallPerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was stalled for each hull shader thread.
    trend: lower_better
  HsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran hull shaders.
  HsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran hull shaders.
  HsSendActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages ran hull shaders.
  DsDuration:
    group: ShaderStages
    unit: microseconds
    description: Estimated time spent on domain shaders, from their share of the execution units' active and stalled cycles.
    trend: lower_better
  DsEuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing domain shaders.
  DsEuStall:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled in domain shaders.
    trend: lower_better
  DsEuActivePerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was active for each domain shader thread.
    trend: lower_better
  DsEuStallPerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was stalled for each domain shader thread.
    trend: lower_better
  DsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran domain shaders.
  DsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran domain shaders.
  DsSendActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages ran domain shaders.
  GsDuration:
    group: ShaderStages
    unit: microseconds
    description: Estimated time spent on geometry shaders, from their share of the execution units' active and stalled cycles.
    trend: lower_better
  GsEuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing geometry shaders.
  GsEuStall:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled in geometry shaders.
    trend: lower_better
  GsEuActivePerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was active for each geometry shader thread.
    trend: lower_better
  GsEuStallPerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was stalled for each geometry shader thread.
    trend: lower_better
  GsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran geometry shaders.
  GsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran geometry shaders.
  GsSendActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages ran geometry shaders.
  PsDuration:
    group: ShaderStages
    unit: microseconds
    description: Estimated time spent on pixel shaders, from their share of the execution units' active and stalled cycles.
    trend: lower_better
  PsEuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing pixel shaders.
  PsEuStall:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled in pixel shaders.
    trend: lower_better
  PsEuActivePerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was active for each pixel shader thread.
    trend: lower_better
  PsEuStallPerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was stalled for each pixel shader thread.
    trend: lower_better
  PsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran pixel shaders.
  "PsFpu{pipe}Active":
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran pixel shaders.
  PsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran pixel shaders.
  PsSendActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages ran pixel shaders.
  CsDuration:
    group: ShaderStages
    unit: microseconds
    description: Estimated time spent on compute shaders, from their share of the execution units' active and stalled cycles.
    trend: lower_better
  CsEuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing compute shaders.
  CsEuStall:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled in compute shaders.
    trend: lower_better
  CsEuActivePerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was active for each compute shader thread.
    trend: lower_better
  CsEuStallPerThread:
    group: ShaderStages
    unit: cycles
    description: Average cycles that an execution unit was stalled for each compute shader thread.
    trend: lower_better
  CsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran compute shaders.
  "CsFpu{pipe}Active":
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran compute shaders.
  CsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran compute shaders.
  CsSendActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages ran compute shaders.
  AsyncCsFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe ran asynchronous compute shaders.
  AsyncCsEmActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe ran asynchronous compute shaders.
  PsEuBothFpuActive:
    group: ShaderStages
    unit: percentage
    description: Percentage of execution unit cycles in which both floating-point pipes ran pixel shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_VS":
    group: ShaderStages
    unit: items
    description: Instructions of vertex shaders that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_VS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran vertex shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_TS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran task shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_MS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran mesh shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_PS":
    group: ShaderStages
    unit: items
    description: Instructions of pixel shaders that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_PS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran pixel shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_CS":
    group: ShaderStages
    unit: items
    description: Instructions of compute shaders that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_CS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran compute shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_ASYNC_CS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran asynchronous compute shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_RT_AHS":
    group: ShaderStages
    unit: items
    description: Instructions of ray tracing any-hit shaders that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_RT_AHS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran ray tracing any-hit shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_RT_CHS":
    group: ShaderStages
    unit: items
    description: Instructions of ray tracing closest-hit shaders that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_RT_CHS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran ray tracing closest-hit shaders.
  "XVE_INST_EXECUTED_ALU{pipe}_RT_MS":
    group: ShaderStages
    unit: items
    description: Instructions of ray tracing miss shaders that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_RT_MS_UTILIZATION":
    group: ShaderStages
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran ray tracing miss shaders.
