# yaml-language-server: $schema=../../schema.json
format: 1

generation: tglgt2

remove:
  metric_sets: [ComputeExtended, ComputeL3Cache, AsyncCompute]

metric_sets:
  RenderBasic:
    guid: 0fc397c0-4833-492c-9ccd-4929d574d5b8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, EuThreadOccupancy, Sampler00Busy,
      Sampler00Bottleneck, SamplersBusy, SamplerBottleneck, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    registers:
      mux: tglgt2_RenderBasic_mux
      boolean: tglgt2_RenderBasic_boolean
      flex: tglgt2_RenderBasic_flex
  ComputeBasic:
    guid: 397a46d9-03dd-4696-8196-270362e1c575
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: tglgt2_ComputeBasic_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderBasic_flex
  RenderPipeProfile:
    guid: 684ed715-a0ca-499b-89e0-25d1cdf0c737
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      VfBottleneck, VsBottleneck, HsBottleneck, DsBottleneck, GsBottleneck, SoBottleneck,
      ClBottleneck, SfBottleneck, HiDepthBottleneck, BcBottleneck, HsStall, DsStall, SoStall,
      ClStall, SfStall,
      ]
    registers:
      mux: tglgt2_RenderPipeProfile_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  HDCAndSF:
    guid: 3a4c7510-7725-4bf8-9eae-59115a2431c6
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      NonSamplerShader00AccessStalledOnL3, NonSamplerShader01AccessStalledOnL3,
      NonSamplerShader02AccessStalledOnL3, NonSamplerShader03AccessStalledOnL3,
      NonSamplerShader04AccessStalledOnL3, NonSamplerShader05AccessStalledOnL3, PolyDataReady,
      ]
    registers:
      mux: tglgt2_HDCAndSF_mux
      boolean: tglgt2_HDCAndSF_boolean
      flex: tglgt2_RenderPipeProfile_flex
  RasterizerAndPixelBackend:
    guid: 6f02479c-e9ca-4c2b-b1e6-216a9e1c5ef7
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      Rasterizer0InputAvailable, Rasterizer0OutputReady, PixelData00Ready, PSOutput00Available,
      PSOutput01Available, PSOutput02Available, PixelValues00Ready, PixelValues01Ready,
      PixelValues02Ready, GTRequestQueue00Full, GTRequestQueue01Full, GTRequestQueue10Full,
      GTRequestQueue11Full,
      ]
    registers:
      mux: tglgt2_RasterizerAndPixelBackend_mux
      boolean: tglgt2_RasterizerAndPixelBackend_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_1:
    guid: 7e809cb4-6e90-44cc-9c57-6eff58ad360a
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, EuActive, EuStall, EuThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, L30Bank0InputAvailable,
      L30Bank1InputAvailable, L30Bank4InputAvailable, L30Bank5InputAvailable,
      ]
    registers:
      mux: tglgt2_L3_1_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_2:
    guid: 0dde1bb6-340f-4350-b398-2b0228573967
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank2InputAvailable,
      L30Bank3InputAvailable, L30Bank6InputAvailable, L30Bank7InputAvailable,
      ]
    registers:
      mux: tglgt2_L3_2_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_3:
    guid: 8ecaeff2-78f4-4e29-b331-d757e6a74ed0
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank0OutputReady,
      L30Bank4OutputReady,
      ]
    registers:
      mux: tglgt2_L3_3_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_4:
    guid: 30cd8433-f679-401e-b578-19e22975e84f
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank1OutputReady,
      L30Bank5OutputReady,
      ]
    registers:
      mux: tglgt2_L3_4_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_5:
    guid: e0efab61-c904-4354-9fc5-35e8b8bc7d20
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank2OutputReady,
      L30Bank6OutputReady,
      ]
    registers:
      mux: tglgt2_L3_5_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_6:
    guid: 4066ad45-4a68-4acf-86b2-fa5a6a914db7
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank3OutputReady,
      L30Bank7OutputReady,
      ]
    registers:
      mux: tglgt2_L3_6_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_1:
    guid: 17e2be13-39fe-45f0-867c-0f83fcc51654
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy,
      Sampler00InputAvailable, Sampler01InputAvailable, Sampler02InputAvailable,
      Sampler03InputAvailable, Sampler04InputAvailable, Sampler05InputAvailable,
      ]
    registers:
      mux: tglgt2_Sampler_1_mux
      boolean: tglgt2_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_2:
    guid: 0c3c3235-2e91-4ef0-8562-4ea1501e8612
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, Sampler00OutputReady,
      Sampler01OutputReady, Sampler02OutputReady, Sampler03OutputReady, Sampler04OutputReady,
      Sampler05OutputReady,
      ]
    registers:
      mux: tglgt2_Sampler_2_mux
      boolean: tglgt2_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_1:
    guid: ee6f5fa3-13a8-4842-8b34-f7541a0f76a3
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy,
      NonPSThread00ReadyForDispatch, NonPSThread01ReadyForDispatch, NonPSThread02ReadyForDispatch,
      NonPSThread03ReadyForDispatch, NonPSThread04ReadyForDispatch, NonPSThread05ReadyForDispatch,
      ThreadHeader00ReadyPort0, ThreadHeader00ReadyPort1, ThreadHeader00ReadyPort2,
      ThreadHeader00ReadyPort3, ThreadHeader01ReadyPort0, ThreadHeader01ReadyPort1,
      ThreadHeader01ReadyPort2, ThreadHeader01ReadyPort3, ThreadHeader00Ready, ThreadHeader01Ready,
      ]
    registers:
      mux: tglgt2_TDL_1_mux
      boolean: tglgt2_TDL_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_2:
    guid: f1577929-9215-488b-9899-d12b6e799743
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy,
      PSThread00ReadyForDispatch, PSThread01ReadyForDispatch, PSThread02ReadyForDispatch,
      PSThread03ReadyForDispatch, PSThread04ReadyForDispatch, PSThread05ReadyForDispatch,
      ThreadHeader05Ready, ThreadHeader05ReadyPort0, ThreadHeader05ReadyPort1,
      ThreadHeader05ReadyPort2, ThreadHeader05ReadyPort3,
      ]
    registers:
      mux: tglgt2_TDL_2_mux
      boolean: tglgt2_TDL_2_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_3:
    guid: d5890d02-b2be-4742-a16e-17190a92a301
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, ThreadHeader02Ready,
      ThreadHeader03Ready, ThreadHeader04Ready, ThreadHeader02ReadyPort0, ThreadHeader02ReadyPort1,
      ThreadHeader02ReadyPort2, ThreadHeader02ReadyPort3, ThreadHeader03ReadyPort0,
      ThreadHeader03ReadyPort1, ThreadHeader03ReadyPort2, ThreadHeader03ReadyPort3,
      ThreadHeader04ReadyPort0, ThreadHeader04ReadyPort1, ThreadHeader04ReadyPort2,
      ThreadHeader04ReadyPort3,
      ]
    registers:
      mux: tglgt2_TDL_3_mux
      boolean: tglgt2_TDL_3_boolean
      flex: tglgt2_RenderPipeProfile_flex
  GpuBusyness:
    guid: 19fe64eb-ac4f-45c6-b2b9-af728b21753b
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, EuActive, EuStall, EuThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy,
      PoshEngineBusy, BlitterBusy, VeboxBusy, Vdbox0Busy, Vdbox1Busy, RenderAndComputeBusy,
      AnyEngineBusy,
      ]
    registers:
      mux: tglgt2_GpuBusyness_mux
      boolean: tglgt2_GpuBusyness_boolean
      flex: tglgt2_RenderPipeProfile_flex
  EuActivity1:
    guid: 414ff049-80d3-48c0-b79a-bd8eed097a06
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, VsFpuActive, PsFpuActive, EuSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity1_flex
  EuActivity2:
    guid: fb65c819-7ac2-4c69-aa9d-b72a18440705
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, CsEmActive, CsFpuActive, CsSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity2_flex
  EuActivity3:
    guid: 7e1c6469-9de7-491a-a7c5-1bd8f9966826
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, VsEmActive, PsEmActive, PsSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity3_flex
  EuActivity4:
    guid: a43f80cd-5cc1-4a2c-a750-40594af2b661
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, HsFpuActive, DsFpuActive, VsSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity4_flex
  EuActivity5:
    guid: 7e6e555c-aa5b-4c8d-992a-454a5a335c6e
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, HsEmActive, DsEmActive, HsSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity5_flex
  EuActivity6:
    guid: f3723f39-ecf4-4ff2-a4c4-80e87876b86f
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, GsFpuActive, GsEmActive, GsSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity6_flex
  EuActivity7:
    guid: c0d2cd0a-e2be-4b12-916d-2f3aba0ebf9e
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, FpuActive, EmActive, EuFpuEmActive, EuAvgIpcRate, RenderBusy,
      ComputeBusy, RenderAndComputeBusy, GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity7_flex
  EuActivity8:
    guid: 1fbbd218-693c-4035-b4c0-ce4dd139d828
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy, RenderAndComputeBusy,
      GtiReadThroughput, GtiWriteThroughput, DsSendActive,
      ]
    registers:
      mux: tglgt2_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity8_flex
  TestOa:
    guid: 6607f034-d053-40d1-8215-67c07f3041bb
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, Counter0, Counter1, Counter2, Counter3, Counter4,
      Counter5, Counter6, Counter7, Counter8, Counter9,
      ]
    registers:
      mux: tglgt2_TestOa_mux
      boolean: tglgt2_TestOa_boolean
      flex: icl_TestOa_flex
