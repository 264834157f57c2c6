# yaml-language-server: $schema=../../schema.json
format: 1

generation: pvc

defaults: { streaming: true }
counters:
  EU_ACTIVE_CYCLES: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  EU_STALL_CYCLES: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  EU_INST_EXECUTED_ALU0_ALL: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
  EU_INST_EXECUTED_ALU1_ALL: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  EU_INST_EXECUTED_SYSTOLIC_ALL: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  EU_INST_EXECUTED_SEND_ALL: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  EU_INST_EXECUTED_CONTROL_ALL: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  EU_PIPE_ALU0_AND_ALU1_ACTIVE_CYCLES: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  EU_PIPE_ALU0_AND_SYSTOLIC_ACTIVE_CYCLES: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  EU_THREADS_OCCUPANCY_ALL: trunc(trunc(8 * OA.A16 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  SYSMEM_TRANSACTION_READ: OA.C7
  SYSMEM_TRANSACTION_WRITE: OA.C6
  HOST_TO_GPUMEM_TRANSACTION_READ: OA.C5
  HOST_TO_GPUMEM_TRANSACTION_WRITE: OA.C4
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI0: OA.C3 * 100 / GpuCoreClocks
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI1: OA.C2 * 100 / GpuCoreClocks
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI2: OA.C1 * 100 / GpuCoreClocks
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI3: OA.C0 * 100 / GpuCoreClocks
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI4: OA.B7 * 100 / GpuCoreClocks
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI8: OA.B6 * 100 / GpuCoreClocks
  GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI12: OA.B5 * 100 / GpuCoreClocks
  Counter3: OA.B2
  Counter4: OA.B3
  Counter5: OA.B4
  Counter8: OA.C7
  L3_BANK_INPUT_AVAILABLE_L3BANK0: OA.C6 * 100 / GpuCoreClocks
  L3_OUTPUT_READY_L3BANK0: OA.C3 * 100 / GpuCoreClocks
  L3_READ_L3BANK0: OA.C5
  L3_WRITE_L3BANK0: OA.C4
  THREADGROUP_DISPATCH_QUEUE0_ACTIVE_CYCLES_DUALSUBSLICE0:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  THREADGROUP_DISPATCH_QUEUE1_ACTIVE_CYCLES_DUALSUBSLICE0:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  EuActive: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  EuStall: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  EuThreadOccupancy: trunc(trunc(8 * OA.A10 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  FpuActive: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  EmActive: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  SysActive: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  EmFpuActive: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
  SysFpuActive: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  GtiReadTransactions: OA.A36
  GtiWriteTransactions: OA.A37
