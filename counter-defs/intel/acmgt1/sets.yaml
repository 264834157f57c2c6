# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt1

metric_sets:
  RenderBasic:
    guid: f5b8f05e-c84c-4f1c-bb05-68fbea73879b
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, CsThreads, GpuBusy, XveActive, XveStall,
      XveThreadOccupancy, XveFpuEmActive, VsFpuActive, VsEmActive, VsSendActive, PsFpuActive,
      PsEmActive, PsSendActive, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput, Sampler20Busy, SamplersBusy, Sampler20Bottleneck, SamplerBottleneck,
      ]
    registers:
      mux: acmgt1_RenderBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_RenderBasic_flex
  ComputeBasic:
    guid: 53ee6271-905c-4b2a-b449-9117ffd10a48
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, XveActive, XveStall,
      FpuActive, EmActive, XmxActive, XveFpuEmActive, XveFpuXmxActive, XveAvgIpcRate, SendActive,
      XveThreadOccupancy, XveFpuFlt16, XveFpuFlt32, XveFpuFlt64, SlmReads, SlmWrites,
      ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: acmgt1_ComputeBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_ComputeBasic_flex
  ThreadsAndRast1:
    guid: 952f5f55-449d-43db-87d7-6113e9c3b89a
    report: A24u40_A14u32_B8_C8
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads]
    registers:
      mux: acmgt1_ThreadsAndRast1_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
  ThreadsAndRast2:
    guid: 797ae4a3-6d36-4be1-9064-a9bc3263957f
    report: A24u40_A14u32_B8_C8
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, PsThreads]
    registers:
      mux: acmgt1_ThreadsAndRast2_mux
      boolean: acmgt1_ThreadsAndRast2_boolean
  ThreadsAndRast3:
    guid: abb4b8fd-b9cd-4b11-a610-1c0707af14cf
    report: A24u40_A14u32_B8_C8
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GsThreads, HiDepthTestFails]
    registers:
      mux: acmgt1_ThreadsAndRast3_mux
      boolean: acmgt1_ThreadsAndRast3_boolean
  ThreadsAndRast4:
    guid: 2da159d5-8ace-42bb-9d81-26f2b162d8d8
    report: A24u40_A14u32_B8_C8
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, EarlyDepthTestFails]
    registers:
      mux: acmgt1_ThreadsAndRast4_mux
      boolean: acmgt1_ThreadsAndRast4_boolean
  AsyncCompute:
    guid: 91273130-42fe-4c5e-ba34-6f9140b612c6
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, FpuActive, VsFpuActive,
      PsFpuActive, CsFpuActive, AsyncCsFpuActive, EmActive, VsEmActive, PsEmActive, CsEmActive,
      AsyncCsEmActive, XveThreadOccupancy, XveActive, XveStall,
      ]
    registers:
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_AsyncCompute_flex
  XveActivity1:
    guid: fd9d1ad4-13b3-4583-9f2c-998f627e370d
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, HsFpuActive, DsFpuActive,
      GsFpuActive, HsEmActive, DsEmActive, GsEmActive, HsSendActive, DsSendActive, GsSendActive,
      CsSendActive,
      ]
    registers:
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_XveActivity1_flex
  GpuBusyness:
    guid: 4b785529-8efb-471e-93c5-481dae7b3b8b
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, XveActive, XveStall, XveThreadOccupancy,
      CsThreads, RenderBusy, ComputeEngine0Busy, ComputeEngine1Busy, ComputeEngine2Busy,
      ComputeEngine3Busy, BlitterBusy, Vdbox00Busy, Vebox0Busy, Vdbox10Busy, Vebox1Busy,
      AnyComputeEngineBusy, RenderAndAnyComputeEngineBusy,
      ]
    registers:
      mux: acmgt1_GpuBusyness_mux
      boolean: acmgt1_GpuBusyness_boolean
      flex: acmgt1_GpuBusyness_flex
  RenderPipeProfile1:
    guid: 8a0c5d31-e0cb-4d2c-8056-f3824c57ad9a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf2Bottleneck, Vs2Bottleneck,
      Cl2Bottleneck, Hs2Bottleneck, Ds2Bottleneck, Gs2Bottleneck, Sf2Bottleneck, So2Bottleneck,
      Cl2Stall, Hs2Stall, Ds2Stall, Sf2Stall, So2Stall, HiDepth20Bottleneck, Bc20Bottleneck,
      ]
    registers:
      mux: acmgt1_RenderPipeProfile1_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile2:
    guid: 0f40fba0-129a-4a19-87de-5fdbe111b915
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf3Bottleneck, Vs3Bottleneck,
      Cl3Bottleneck, Hs3Bottleneck, Ds3Bottleneck, Gs3Bottleneck, Sf3Bottleneck, So3Bottleneck,
      Cl3Stall, Hs3Stall, Ds3Stall, Sf3Stall, So3Stall, HiDepth30Bottleneck, Bc30Bottleneck,
      ]
    registers:
      mux: acmgt1_RenderPipeProfile2_mux
      boolean: acmgt1_RenderBasic_boolean
  L3:
    guid: 24695fb7-a404-4cd6-9aad-d23738b6d499
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L31Bank0InputAvailable,
      L31Bank1InputAvailable, L31Bank2InputAvailable, L31Bank3InputAvailable,
      L31Bank4InputAvailable, L31Bank5InputAvailable, L31Bank6InputAvailable,
      L31Bank7InputAvailable, L31Bank0OutputReady, L31Bank1OutputReady, L31Bank2OutputReady,
      L31Bank3OutputReady, L31Bank4OutputReady, L31Bank5OutputReady, L31Bank6OutputReady,
      L31Bank7OutputReady,
      ]
    registers:
      mux: acmgt1_L3_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler:
    guid: 4486113b-a8a7-4f75-a1c2-7d307fa0e00e
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler20InputAvailable,
      Sampler21InputAvailable, Sampler22InputAvailable, Sampler23InputAvailable,
      Sampler30InputAvailable, Sampler31InputAvailable, Sampler32InputAvailable,
      Sampler33InputAvailable, Sampler20OutputReady, Sampler21OutputReady, Sampler22OutputReady,
      Sampler23OutputReady, Sampler30OutputReady, Sampler31OutputReady, Sampler32OutputReady,
      Sampler33OutputReady,
      ]
    registers:
      mux: acmgt1_Sampler_mux
      boolean: acmgt1_RenderBasic_boolean
  HDCAndSF1:
    guid: 75fc20f8-8694-47f2-b67b-cbb35f697a8e
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader20AccessStalledOnL3,
      NonSamplerShader21AccessStalledOnL3, NonSamplerShader22AccessStalledOnL3,
      NonSamplerShader23AccessStalledOnL3, NonSamplerShader30AccessStalledOnL3,
      NonSamplerShader31AccessStalledOnL3, NonSamplerShader32AccessStalledOnL3,
      NonSamplerShader33AccessStalledOnL3,
      ]
    registers:
      mux: acmgt1_HDCAndSF1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  HDCAndSF2:
    guid: d5e02a31-fc87-4cdc-8136-4b19e00b7e94
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Poly2DataReady, Poly3DataReady,
      GTRequestQueue20Full, GTRequestQueue30Full,
      ]
    registers:
      mux: acmgt1_HDCAndSF2_mux
      boolean: acmgt1_HDCAndSF2_boolean
  RasterizerAndPixelBackend1:
    guid: 08858210-0dc3-452b-afee-e5c7811c01cb
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer2InputAvailable,
      Rasterizer3OutputReady, PixelData20Ready, PixelData21Ready, PSOutput10Available,
      PSOutput11Available, PixelValues10Ready, PixelValues11Ready,
      ]
    registers:
      mux: acmgt1_RasterizerAndPixelBackend1_mux
      boolean: acmgt1_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend2:
    guid: 30b71e0c-55eb-49ed-8863-ee7db68ff1b1
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer3InputAvailable,
      Rasterizer2OutputReady, PixelData30Ready, PixelData31Ready,
      ]
    registers:
      mux: acmgt1_RasterizerAndPixelBackend2_mux
      boolean: acmgt1_RasterizerAndPixelBackend1_boolean
  TDL1:
    guid: 3620f0df-42c6-4904-b395-5497f5a2ea4b
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread20ReadyForDispatch,
      NonPSThread21ReadyForDispatch, NonPSThread22ReadyForDispatch, NonPSThread23ReadyForDispatch,
      NonPSThread30ReadyForDispatch, NonPSThread31ReadyForDispatch, NonPSThread32ReadyForDispatch,
      NonPSThread33ReadyForDispatch, ThreadHeader23ReadyPort0, ThreadHeader23ReadyPort1,
      ThreadHeader23ReadyPort2, ThreadHeader23ReadyPort3, ThreadHeader33ReadyPort0,
      ThreadHeader33ReadyPort1, ThreadHeader33ReadyPort2, ThreadHeader33ReadyPort3,
      ]
    registers:
      mux: acmgt1_TDL1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  TDL2:
    guid: 28357a3a-a53b-4da4-a5b7-395dbfa501f1
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSThread20ReadyForDispatch,
      PSThread21ReadyForDispatch, PSThread22ReadyForDispatch, PSThread23ReadyForDispatch,
      PSThread30ReadyForDispatch, PSThread31ReadyForDispatch, PSThread32ReadyForDispatch,
      PSThread33ReadyForDispatch,
      ]
    registers:
      mux: acmgt1_TDL2_mux
      boolean: acmgt1_TDL2_boolean
  TDL3:
    guid: 262cf8cb-824e-4f48-bac4-6be3d8dda6a5
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader20Ready,
      ThreadHeader20ReadyPort0, ThreadHeader20ReadyPort1, ThreadHeader20ReadyPort2,
      ThreadHeader20ReadyPort3, ThreadHeader21Ready, ThreadHeader21ReadyPort0,
      ThreadHeader21ReadyPort1, ThreadHeader21ReadyPort2, ThreadHeader21ReadyPort3,
      ThreadHeader22Ready, ThreadHeader22ReadyPort0, ThreadHeader22ReadyPort1,
      ThreadHeader22ReadyPort2, ThreadHeader22ReadyPort3, ThreadHeader23Ready,
      ]
    registers:
      mux: acmgt1_TDL3_mux
      boolean: acmgt1_TDL3_boolean
  TDL4:
    guid: 1e629e21-abd2-418e-a184-753977bb529b
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader30Ready,
      ThreadHeader30ReadyPort0, ThreadHeader30ReadyPort1, ThreadHeader30ReadyPort2,
      ThreadHeader30ReadyPort3, ThreadHeader31Ready, ThreadHeader31ReadyPort0,
      ThreadHeader31ReadyPort1, ThreadHeader31ReadyPort2, ThreadHeader31ReadyPort3,
      ThreadHeader32Ready, ThreadHeader32ReadyPort0, ThreadHeader32ReadyPort1,
      ThreadHeader32ReadyPort2, ThreadHeader32ReadyPort3, ThreadHeader33Ready,
      ]
    registers:
      mux: acmgt1_TDL4_mux
      boolean: acmgt1_TDL3_boolean
  ComputeOverview:
    guid: 37b5b93b-6acf-4726-9b57-1a65fab22bb2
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
      mux: acmgt1_ComputeOverview_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_ComputeOverview_flex
  L1ProfileReads_XeCore0:
    guid: a2fe4388-0540-4550-b57e-6948cd7ab47a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_READ, SLM_BYTE_READ,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY,
      ]
    registers:
      mux: acmgt1_L1ProfileReads_XeCore0_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileReads_XeCore3:
    guid: 16bc63c3-d365-4bee-baf7-bafbc1aa7c2d
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_READ, SLM_BYTE_READ,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY,
      ]
    registers:
      mux: acmgt1_L1ProfileReads_XeCore3_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileSlmBankConflicts_XeCore0:
    guid: 28da4c17-4629-4111-a575-787a85100db9
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BANK_CONFLICT_COUNT, GPU_MEMORY_BYTE_READ,
      GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY,
      ]
    registers:
      mux: acmgt1_L1ProfileSlmBankConflicts_XeCore0_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileSlmBankConflicts_XeCore3:
    guid: 825f82b5-486a-4ca2-96fa-f358871984b0
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, SLM_BANK_CONFLICT_COUNT, GPU_MEMORY_BYTE_READ,
      GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL, XVE_BUSY,
      ]
    registers:
      mux: acmgt1_L1ProfileSlmBankConflicts_XeCore3_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileWrites_XeCore0:
    guid: 5d58094c-105e-4562-b53d-68185319c794
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_WRITE, SLM_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY,
      ]
    registers:
      mux: acmgt1_L1ProfileWrites_XeCore0_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileWrites_XeCore3:
    guid: 3ce21cd6-fe3e-468f-ae53-07dbf73c45f9
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, LOAD_STORE_CACHE_BYTE_WRITE, SLM_BYTE_WRITE,
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL, XVE_THREADS_OCCUPANCY_ALL,
      XVE_BUSY,
      ]
    registers:
      mux: acmgt1_L1ProfileWrites_XeCore3_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  DataportReads:
    guid: 54d0193f-f8e0-4b81-99ba-e73a23fd9418
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, DATAPORT_BYTE_READ, HOST_TO_GPUMEM_BYTE_READ,
      HOST_TO_GPUMEM_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE, XVE_STALL,
      XVE_BUSY, XVE_THREADS_OCCUPANCY_ALL, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: acmgt1_DataportReads_mux
      boolean: acmgt1_DataportReads_boolean
      flex: acmgt1_GpuBusyness_flex
  DataportWrites:
    guid: 17982512-46b0-4b58-9e8d-d59b5bf8b3f5
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, DATAPORT_BYTE_WRITE, SAMPLER_L3_READ,
      SYSMEM_BYTE_READ, SYSMEM_BYTE_WRITE, GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, XVE_ACTIVE,
      XVE_STALL, XVE_BUSY, XVE_THREADS_OCCUPANCY_ALL, XVE_COMPUTE_THREAD_COUNT,
      ]
    registers:
      mux: acmgt1_DataportWrites_mux
      boolean: acmgt1_DataportWrites_boolean
      flex: acmgt1_GpuBusyness_flex
  TestOa:
    guid: 57f210de-b537-464a-af7b-7dfe2f3780c1
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, Counter0, Counter1, Counter2, Counter3, Counter4,
      Counter5, Counter6, Counter7, Counter8, Counter9,
      ]
    registers:
      mux: acmgt1_TestOa_mux
      boolean: acmgt1_TestOa_boolean
