# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  EuActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing instructions.
  EuStall:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled.
    trend: lower_better
  EuIdle:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was neither active nor stalled.
  EuThreadOccupancy:
    group: VectorEngines
    unit: percentage
    description: Average percentage of the execution units' thread slots that were occupied.
  EuAvgIpcRate:
    group: VectorEngines
    unit: ratio
    description: Average instructions per cycle of an execution unit's two arithmetic pipes while either was active, from 1 to 2.
  EuFpuBothActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which both floating-point pipes were active.
  EuFpuEmActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which both the floating-point and the extended math pipe were active.
  EmFpuActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which both the extended math and the floating-point pipe were active.
  EuSendActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages was active.
  SendActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the pipe that sends messages was active.
  EmActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the extended math pipe was active.
  FpuActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the floating-point pipe was active.
  "Fpu{pipe}Active":
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} was active.
  Fpu1ActiveAdjusted:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe 1 was active, plus a correction from further counters.
  SysActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the systolic (matrix) pipe was active.
  SysFpuActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which both the systolic (matrix) and the floating-point pipe were active.
  EU_ACTIVE_CYCLES:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was executing instructions.
  EU_STALL_CYCLES:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which the unit was stalled.
    trend: lower_better
  EU_THREADS_OCCUPANCY_ALL:
    group: VectorEngines
    unit: percentage
    description: Average percentage of the execution units' thread slots that were occupied.
  EU_PIPE_ALU0_AND_ALU1_ACTIVE_CYCLES:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which arithmetic pipes 0 and 1 were both active.
  EU_PIPE_ALU0_AND_SYSTOLIC_ACTIVE_CYCLES:
    group: VectorEngines
    unit: percentage
    description: Percentage of execution unit cycles in which both arithmetic pipe 0 and the systolic (matrix) pipe were active.
  XveActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which the engine was executing instructions.
  XveStall:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which the engine was stalled.
    trend: lower_better
  XveThreadOccupancy:
    group: VectorEngines
    unit: percentage
    description: Average percentage of the vector engines' thread slots that were occupied.
  XveAvgIpcRate:
    group: VectorEngines
    unit: ratio
    description: Intel's estimate of the instructions that a vector engine executes in an active cycle. It is at least 1.
  XveFpuEmActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which both the floating-point and the extended math pipe were active.
  XveFpuXmxActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which both the floating-point and the matrix (XMX) pipe were active.
  XmxActive:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which the matrix (XMX) pipe was active.
  XVE_ACTIVE:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which the engine was executing instructions.
  XVE_BUSY:
    group: VectorEngines
    unit: items
    description: 1 if the vector engines were busy at any time during the measurement, and 0 otherwise.
  XVE_MULTIPLE_PIPE_ACTIVE:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which more than one pipe was active.
  "XVE_PIPE_ALU0_AND_ALU{pipe}_ACTIVE":
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipes 0 and {pipe} were both active.
  XVE_PIPE_ALU0_AND_XMX_ACTIVE:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which both arithmetic pipe 0 and the matrix (XMX) pipe were active.
  XVE_SHARED_FUNCTION_ACCESS_HOLD:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which an access to a shared function was held up.
    trend: lower_better
  XVE_STALL:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which the engine was stalled.
    trend: lower_better
  XVE_STALL_ALUWR:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on a write by an arithmetic pipe.
    trend: lower_better
  XVE_STALL_BARRIER:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on a barrier.
    trend: lower_better
  XVE_STALL_CONTROL:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on control flow.
    trend: lower_better
  XVE_STALL_INSTFETCH:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on an instruction fetch.
    trend: lower_better
  XVE_STALL_OTHER:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall for a reason that has no counter of its own.
    trend: lower_better
  XVE_STALL_PIPESTALL:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall in a pipe.
    trend: lower_better
  XVE_STALL_PS_DEPENDENCY:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on a pixel shader dependency.
    trend: lower_better
  XVE_STALL_SBID:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on a scoreboard token (SBID).
    trend: lower_better
  XVE_STALL_SENDWR:
    group: VectorEngines
    unit: percentage
    description: Percentage of vector engine cycles in which there was a stall on a write by a send instruction.
    trend: lower_better
  XVE_THREADS_OCCUPANCY_ALL:
    group: VectorEngines
    unit: percentage
    description: Average percentage of the vector engines' thread slots that were occupied.
  XVE_THREADS_OCCUPANCY_RT:
    group: VectorEngines
    unit: percentage
    description: Average percentage of the vector engines' thread slots that ray tracing threads occupied.
  XVE_GRFBLOCK_OCCUPANCY_ALL:
    group: VectorEngines
    unit: percentage
    description: Average percentage of the vector engines' general register file (GRF) blocks that were occupied.
  XVE_ATOMIC_ACCESS_COUNT:
    group: VectorEngines
    unit: items
    description: Atomic memory accesses that the vector engines made.
  XVE_BARRIER_MESSAGE_COUNT:
    group: VectorEngines
    unit: items
    description: Barrier messages that the vector engines sent.
  ShaderAtomics:
    group: VectorEngines
    unit: items
    description: Atomic memory accesses that shaders made.
  ShaderBarriers:
    group: VectorEngines
    unit: items
    description: Barrier messages that shaders sent.
  ShaderMemoryAccesses:
    group: VectorEngines
    unit: items
    description: Memory accesses that shaders made.
  ICACHE_HIT:
    group: VectorEngines
    unit: items
    description: Accesses that hit in the instruction cache.
  ICACHE_MISS:
    group: VectorEngines
    unit: items
    description: Accesses that missed in the instruction cache.
    trend: lower_better
