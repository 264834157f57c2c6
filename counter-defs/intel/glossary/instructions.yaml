# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  "EuBinaryFpu{pipe}Instruction":
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran instructions of two operands.
  "EuTernaryFpu{pipe}Instruction":
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran instructions of three operands.
  "EuHybridFpu{pipe}Instruction":
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran hybrid instructions.
  "EuMoveFpu{pipe}Instruction":
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which floating-point pipe {pipe} ran move instructions.
  "XveFpuFlt{bits}":
    group: Instructions
    unit: percentage
    description: Percentage of vector engine cycles in which the floating-point pipe ran {bits}-bit floating-point instructions.
  "EU_INST_EXECUTED_ALU{pipe}_ALL":
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which arithmetic pipe {pipe} ran instructions.
  EU_INST_EXECUTED_CONTROL_ALL:
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which control flow instructions ran.
  EU_INST_EXECUTED_SEND_ALL:
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which send instructions ran.
  EU_INST_EXECUTED_SYSTOLIC_ALL:
    group: Instructions
    unit: percentage
    description: Percentage of execution unit cycles in which the systolic (matrix) pipe ran instructions.
  "XVE_INST_EXECUTED_ALU{pipe}_ALL":
    group: Instructions
    unit: items
    description: Instructions that arithmetic pipe {pipe} of the vector engines executed.
  "XVE_INST_EXECUTED_ALU{pipe}_ALL_UTILIZATION":
    group: Instructions
    unit: percentage
    description: Percentage of vector engine cycles in which arithmetic pipe {pipe} ran instructions.
  XVE_INST_EXECUTED_BARRIER:
    group: Instructions
    unit: items
    description: Barrier instructions that the vector engines executed.
  XVE_INST_EXECUTED_BF16:
    group: Instructions
    unit: items
    description: Instructions on bfloat16 values that the vector engines executed.
  XVE_INST_EXECUTED_BITCONV:
    group: Instructions
    unit: items
    description: Instructions of the class BITCONV that the vector engines executed.
  XVE_INST_EXECUTED_CONTROL_ALL:
    group: Instructions
    unit: items
    description: Control flow instructions that the vector engines executed.
  XVE_INST_EXECUTED_CONTROL_ALL_UTILIZATION:
    group: Instructions
    unit: percentage
    description: Percentage of vector engine cycles in which control flow instructions ran.
  "XVE_INST_EXECUTED_FP{bits}":
    group: Instructions
    unit: items
    description: Instructions on {bits}-bit floating-point values that the vector engines executed.
  "XVE_INST_EXECUTED_FP{bits}_2ND":
    group: Instructions
    unit: items
    description: Second count (2ND) of the instructions on {bits}-bit floating-point values that the vector engines executed.
  "XVE_INST_EXECUTED_INT{bits}":
    group: Instructions
    unit: items
    description: Instructions on {bits}-bit integers that the vector engines executed.
  XVE_INST_EXECUTED_MATH:
    group: Instructions
    unit: items
    description: Extended math instructions that the vector engines executed.
  XVE_INST_EXECUTED_NONDIVERGENT:
    group: Instructions
    unit: items
    description: Instructions that the vector engines executed without divergence.
  XVE_INST_EXECUTED_PREDICATION:
    group: Instructions
    unit: items
    description: Instructions that the vector engines executed with predication.
  XVE_INST_EXECUTED_SEND_ALL:
    group: Instructions
    unit: items
    description: Send instructions that the vector engines executed.
  XVE_INST_EXECUTED_SEND_ALL_UTILIZATION:
    group: Instructions
    unit: percentage
    description: Percentage of vector engine cycles in which send instructions ran.
  XVE_INST_EXECUTED_XMX_ALL:
    group: Instructions
    unit: items
    description: Matrix (XMX) instructions that the vector engines executed.
  XVE_INST_EXECUTED_XMX_ALL_UTILIZATION:
    group: Instructions
    unit: percentage
    description: Percentage of vector engine cycles in which matrix (XMX) instructions ran.
  XVE_INST_EXECUTED_XMX_BF16:
    group: Instructions
    unit: items
    description: Matrix (XMX) instructions on bfloat16 values that the vector engines executed.
  "XVE_INST_EXECUTED_XMX_FP{bits}":
    group: Instructions
    unit: items
    description: Matrix (XMX) instructions on {bits}-bit floating-point values that the vector engines executed.
  "XVE_INST_EXECUTED_XMX_INT{bits}":
    group: Instructions
    unit: items
    description: Matrix (XMX) instructions on {bits}-bit integers that the vector engines executed.
  XVE_INST_ISSUED_ALL:
    group: Instructions
    unit: items
    description: Instructions of all kinds that the vector engines issued.
  XVE_INST_LANE_ENABLED:
    group: Instructions
    unit: items
    description: Enabled SIMD lanes of the vector engines' instructions.
  XVE_INST_LANE_TOTAL:
    group: Instructions
    unit: items
    description: SIMD lanes of the vector engines' instructions, whether enabled or not.
  "XVE_OP_FP{bits}":
    group: Instructions
    unit: items
    description: Operations on {bits}-bit floating-point values in the vector engines.
