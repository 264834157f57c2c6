# yaml-language-server: $schema=../../schema.json
format: 1

generation: arlgt1

metric_sets:
  RenderBasic:
    guid: 56926767-5fa6-4c8c-a485-204437e67c0a
  ComputeBasic:
    guid: 925be350-509c-47f2-bf4d-55e3b37861a7
  AsyncCompute:
    guid: b1911269-474f-4007-8099-19caf993e8e0
  XveActivity:
    guid: 30dd3a62-31fb-4fbd-a65c-7fc323f07ad2
  GpuBusyness:
    guid: 4c50ed86-667b-439b-99ee-e57665ddcbb4
  HDCAndSF:
    guid: 1f883786-367c-4eca-a56d-47c6ea621ab8
  L3:
    guid: 0c300aec-ee04-4757-9c83-a78a7d3a8a2f
  RasterizerAndPixelBackend1:
    guid: a63b671b-bd7f-4080-857b-a5973d7c4437
  RasterizerAndPixelBackend2:
    guid: 5acc2773-508c-41f7-8640-0bde4d80c7a3
  RenderPipeProfile:
    guid: 860fb6df-f707-42bc-aba7-bf8850ccc76a
  Sampler:
    guid: f8ae86ae-0cff-434f-979e-24c231ae3cee
  TDL1:
    guid: d6f51880-552b-4046-b846-a5a5d41b17cf
  TDL2:
    guid: 324f76d9-0371-4b0b-90f6-ae668acfdced
  ComputeOverview:
    guid: fe853900-c534-4247-8554-cadbaa73e64a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, L3_BYTE_READ, L3_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_BUSY,
      XVE_THREADS_OCCUPANCY_ALL, XVE_COMPUTE_THREAD_COUNT, XVE_ATOMIC_ACCESS_COUNT,
      XVE_BARRIER_MESSAGE_COUNT, XVE_INST_EXECUTED_ALU0_ALL, XVE_INST_EXECUTED_ALU1_ALL,
      XVE_INST_EXECUTED_XMX_ALL, XVE_INST_EXECUTED_SEND_ALL, XVE_INST_EXECUTED_CONTROL_ALL,
      XVE_PIPE_ALU0_AND_ALU1_ACTIVE, XVE_PIPE_ALU0_AND_XMX_ACTIVE,
      XVE_INST_EXECUTED_ALU0_ALL_UTILIZATION, XVE_INST_EXECUTED_ALU1_ALL_UTILIZATION,
      XVE_INST_EXECUTED_SEND_ALL_UTILIZATION, XVE_INST_EXECUTED_CONTROL_ALL_UTILIZATION,
      XVE_INST_EXECUTED_XMX_ALL_UTILIZATION,
      ]
    registers:
      mux: arlgt1_ComputeOverview_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_ComputeOverview_flex
  DataportReads:
    guid: 6bcdec7e-5661-4dd2-a6a4-95f70a25c70b
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, DATAPORT_BYTE_READ, GPU_MEMORY_BYTE_READ,
      GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_BUSY, XVE_THREADS_OCCUPANCY_ALL,
      XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt1_DataportReads_mux
      boolean: arlgt1_DataportReads_boolean
      flex: acmgt1_GpuBusyness_flex
  DataportWrites:
    guid: 927282e6-e1b6-4931-b86c-3fa4165fb73e
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SAMPLER_L3_READ, SAMPLER_L3_BYTE_READ,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_BUSY,
      XVE_THREADS_OCCUPANCY_ALL, XVE_COMPUTE_THREAD_COUNT, DATAPORT_BYTE_WRITE,
      ]
    registers:
      mux: arlgt1_DataportWrites_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileSlmBankConflicts:
    guid: 3541dce7-a034-4ab0-83e0-2b138ce06c8a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BANK_CONFLICT_COUNT, GPU_MEMORY_BYTE_READ,
      GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY,
      XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt1_L1ProfileSlmBankConflicts_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  LoadStoreCacheProfile_XeCore0:
    guid: 4167b5e6-fd47-43f8-ae39-e07f26be1cff
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_READ,
      LOAD_STORE_CACHE_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE,
      XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt1_LoadStoreCacheProfile_XeCore0_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  LoadStoreCacheProfile_XeCore3:
    guid: 89ef0333-aa42-4c11-8ce5-39dd239efe3d
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_READ,
      LOAD_STORE_CACHE_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE,
      XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt1_LoadStoreCacheProfile_XeCore3_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  SLMProfile_XeCore0:
    guid: 92505056-d208-4374-8324-50e175467605
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BYTE_READ, SLM_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt1_SLMProfile_XeCore0_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  SLMProfile_XeCore3:
    guid: 72637b41-2682-4763-840e-1600c5dd92f2
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BYTE_READ, SLM_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt1_SLMProfile_XeCore3_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  TestOa:
    guid: 45279304-e40a-414e-831c-041f4a50716d
  MediaSet1:
    guid: d40d796c-aece-4ca3-afc7-0aec455fec6e
  MediaSet2:
    guid: e3adac97-a6cf-449d-93a3-1297880c4e1b
  TestOam:
    guid: 7a4190d6-2206-4bcc-a73e-4c43fd62bb72
