# yaml-language-server: $schema=../../schema.json
format: 1

generation: pvc

remove:
  metric_sets: [
    RenderBasic, AsyncCompute, XveActivity1, GpuBusyness, RenderPipeProfile1, RenderPipeProfile2,
    HDCAndSF1, HDCAndSF2, RasterizerAndPixelBackend1, RasterizerAndPixelBackend2, TDL1, TDL2, TDL3,
    TDL4, RasterizerAndPixelBackend3,
    ]

metric_sets:
  ComputeBasic:
    guid: 8d637649-e8f5-4f80-83a4-6575b05d52d8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, ShaderMemoryAccesses,
      ShaderAtomics, ShaderBarriers, SlmReads, SlmWrites, GtiReadThroughput, GtiWriteThroughput,
      EU_ACTIVE_CYCLES, EU_STALL_CYCLES, EU_INST_EXECUTED_ALU0_ALL, EU_INST_EXECUTED_ALU1_ALL,
      EU_INST_EXECUTED_SYSTOLIC_ALL, EU_INST_EXECUTED_SEND_ALL, EU_INST_EXECUTED_CONTROL_ALL,
      EU_PIPE_ALU0_AND_ALU1_ACTIVE_CYCLES, EU_PIPE_ALU0_AND_SYSTOLIC_ACTIVE_CYCLES,
      EU_THREADS_OCCUPANCY_ALL, SYSMEM_TRANSACTION_READ, SYSMEM_TRANSACTION_WRITE,
      HOST_TO_GPUMEM_TRANSACTION_READ, HOST_TO_GPUMEM_TRANSACTION_WRITE,
      GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI0, GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI1,
      GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI2, GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI3,
      GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI4, GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI8,
      GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI12,
      ]
    registers:
      mux: pvc_ComputeBasic_mux
      boolean: pvc_ComputeBasic_boolean
      flex: pvc_ComputeBasic_flex
  TestOa:
    guid: 339a376a-4696-4e0d-812a-5fd13b0e1aa8
    counters: [
      GpuTime, GpuCoreClocks, Counter0, Counter1, Counter3, Counter4, Counter5, Counter8,
      L3_BANK_INPUT_AVAILABLE_L3BANK0, L3_OUTPUT_READY_L3BANK0, L3_READ_L3BANK0, L3_WRITE_L3BANK0,
      THREADGROUP_DISPATCH_QUEUE0_ACTIVE_CYCLES_DUALSUBSLICE0,
      THREADGROUP_DISPATCH_QUEUE1_ACTIVE_CYCLES_DUALSUBSLICE0, EuActive, EuStall, EuThreadOccupancy,
      FpuActive, EmActive, SysActive, EmFpuActive, SysFpuActive, CsThreads, GpuBusy,
      GtiReadTransactions, GtiWriteTransactions,
      ]
    registers:
      mux: pvc_TestOa_mux
      boolean: pvc_TestOa_boolean
      flex: pvc_TestOa_flex
