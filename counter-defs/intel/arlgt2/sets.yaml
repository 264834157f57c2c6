# yaml-language-server: $schema=../../schema.json
format: 1

generation: arlgt2

metric_sets:
  RenderBasic:
    guid: ea51ef0d-6184-4997-b6a2-99f861218391
    registers:
      mux: arlgt2_RenderBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_RenderBasic_flex
  ComputeBasic:
    guid: ce4b2e5b-8afe-448f-95fd-a4996570e0f2
  AsyncCompute:
    guid: aaa71fbf-8beb-4c24-b992-8c7e02c4e355
  XveActivity:
    guid: 9ac20ae9-7bbd-4d9b-b4a2-e40aa1099fde
  GpuBusyness:
    guid: ae61807e-2f47-4a77-8504-c205cba2cc99
    registers:
      mux: arlgt2_GpuBusyness_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  HDCAndSF1:
    guid: c129ebe9-beb0-4c99-a930-ac978905be7c
    registers:
      mux: arlgt2_HDCAndSF1_mux
      boolean: mtlgt2_HDCAndSF_boolean
  HDCAndSF2:
    guid: 365b07e9-285a-4fc1-abc5-dd7143f765e5
    registers:
      mux: arlgt2_HDCAndSF2_mux
      boolean: mtlgt2_HDCAndSF_boolean
  L3:
    guid: 7746c4e4-9699-4f31-ae69-8ffafd75e886
    registers:
      mux: arlgt2_L3_mux
      boolean: acmgt1_RenderBasic_boolean
  RasterizerAndPixelBackend1:
    guid: 4f557be1-e191-4bf7-853c-382a1c4017d1
    registers:
      mux: arlgt2_RasterizerAndPixelBackend1_mux
      boolean: acmgt2_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend2:
    guid: 13e44eab-7680-4a4e-a2f6-7bb325671f05
    registers:
      mux: arlgt2_RasterizerAndPixelBackend2_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile1:
    guid: 6b53c670-dd0b-4622-867d-bd5d7a75541b
    registers:
      mux: arlgt2_RenderPipeProfile1_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile2:
    guid: 6a3184cd-9c60-4192-9570-cfc1fe21646d
    registers:
      mux: arlgt2_RenderPipeProfile2_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler:
    guid: 90e3cca0-5772-46dd-bd17-febc292af0ce
    registers:
      mux: arlgt2_Sampler_mux
      boolean: acmgt1_RenderBasic_boolean
  TDL1:
    guid: 1698d9ee-bf36-4c7c-980e-24ea337a1e57
    registers:
      mux: arlgt2_TDL1_mux
      boolean: mtlgt2_TDL1_boolean
  TDL2:
    guid: a3cd510e-7a14-4aaf-8bb6-118331c0f838
    registers:
      mux: arlgt2_TDL2_mux
      boolean: mtlgt2_TDL1_boolean
  TDL3:
    guid: 8d74b14e-b2a1-4a24-abcb-0a4653fc195b
    registers:
      mux: arlgt2_TDL3_mux
      boolean: mtlgt2_TDL1_boolean
  TDL4:
    guid: 09547d96-f887-4b50-be4a-4433fc1d7abb
    registers:
      mux: arlgt2_TDL4_mux
      boolean: mtlgt2_TDL1_boolean
  ComputeOverview:
    guid: 114bd34b-6c52-43b8-a7df-cf2018f71cbb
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
      mux: arlgt2_ComputeOverview_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_ComputeOverview_flex
  DataportWrites:
    guid: e8781681-b459-41bd-a99e-42a9571280a6
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SAMPLER_L3_READ, SAMPLER_L3_BYTE_READ,
      DATAPORT_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL,
      XVE_BUSY, XVE_THREADS_OCCUPANCY_ALL, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_DataportWrites_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  DataportReads:
    guid: d3bec9fb-82db-43af-b61c-b1940aae6234
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, DATAPORT_BYTE_READ, GPU_MEMORY_BYTE_READ,
      GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_BUSY, XVE_THREADS_OCCUPANCY_ALL,
      XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_DataportReads_mux
      boolean: arlgt2_DataportReads_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileSlmBankConflicts:
    guid: 77f2f4a5-90e9-4558-b5c2-04296de615a8
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BANK_CONFLICT_COUNT, GPU_MEMORY_BYTE_READ,
      GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY,
      XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_L1ProfileSlmBankConflicts_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_GpuBusyness_flex
  LoadStoreCacheProfile_XeCore0:
    guid: bbbaf77c-14f8-41a5-8bf0-b4980ceb9c52
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_READ,
      LOAD_STORE_CACHE_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE,
      XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_LoadStoreCacheProfile_XeCore0_mux
      boolean: arlgt2_LoadStoreCacheProfile_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  LoadStoreCacheProfile_XeCore3:
    guid: e16280dd-87b0-4a74-b5a6-b0070c1bf44c
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_READ,
      LOAD_STORE_CACHE_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE,
      XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_LoadStoreCacheProfile_XeCore3_mux
      boolean: arlgt2_LoadStoreCacheProfile_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  SLMProfile_XeCore0:
    guid: 4d50736e-648e-420b-a55c-d1e59511fdef
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BYTE_READ, SLM_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_SLMProfile_XeCore0_mux
      boolean: arlgt2_LoadStoreCacheProfile_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  SLMProfile_XeCore3:
    guid: 961fb786-21c2-4c2c-842a-5301013139f3
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BYTE_READ, SLM_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: arlgt2_SLMProfile_XeCore3_mux
      boolean: arlgt2_LoadStoreCacheProfile_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  TestOa:
    guid: fe629c92-cabc-4d95-aaf5-aebe180c2782
    registers:
      mux: arlgt2_TestOa_mux
      boolean: acmgt1_TestOa_boolean
  MediaSet1:
    guid: 265c826a-1c54-47f1-82b2-b047b4b2fae5
  MediaSet2:
    guid: 6252892c-508f-4632-aa79-e22922715e76
  TestOam:
    guid: 7439dde0-cc82-4ca8-acce-94b618971359
