# yaml-language-server: $schema=../../schema.json
format: 1

generation: tglgt1

remove:
  metric_sets: [TDL_2, Sampler_2, TDL_3]

metric_sets:
  RenderBasic:
    guid: c17af13d-3953-432b-9bd1-81346b4c2092
    registers:
      mux: tglgt1_RenderBasic_mux
      boolean: tglgt2_RenderBasic_boolean
      flex: tglgt2_RenderBasic_flex
  ComputeBasic:
    guid: 79a0514e-40d7-437a-90cf-33e02857adc6
  RenderPipeProfile:
    guid: 619eabea-0191-4d75-aaca-4217837215aa
    registers:
      mux: tglgt1_RenderPipeProfile_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  HDCAndSF:
    guid: b1560378-cb32-4d4b-af30-ffeb163655e6
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      NonSamplerShader00AccessStalledOnL3, NonSamplerShader01AccessStalledOnL3, PolyDataReady,
      ]
    registers:
      mux: tglgt1_HDCAndSF_mux
      boolean: tglgt1_HDCAndSF_boolean
      flex: tglgt2_RenderPipeProfile_flex
  RasterizerAndPixelBackend:
    guid: 36e7fc09-3fb7-4b46-a6ff-ba1ce767db7c
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      Rasterizer0InputAvailable, Rasterizer0OutputReady, PixelData00Ready, PSOutput00Available,
      PixelValues00Ready, GTRequestQueue00Full, GTRequestQueue01Full, GTRequestQueue10Full,
      GTRequestQueue11Full,
      ]
    registers:
      mux: tglgt1_RasterizerAndPixelBackend_mux
      boolean: tglgt2_RasterizerAndPixelBackend_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_1:
    guid: 4a46a4ee-437d-4726-ac61-31e47072f706
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, EuActive, EuStall, EuThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, L30Bank0InputAvailable,
      L30Bank1InputAvailable,
      ]
    registers:
      mux: tglgt1_L3_1_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_2:
    guid: 2456d8be-5c99-430c-8172-8294fdc39331
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank2InputAvailable,
      L30Bank3InputAvailable,
      ]
    registers:
      mux: tglgt1_L3_2_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_3:
    guid: 71e2a606-810c-4252-bf7e-16fed118f4b5
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank0OutputReady,
      ]
    registers:
      mux: tglgt1_L3_3_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_4:
    guid: 327a91a5-f93c-449d-b5e1-ab92cb1180a1
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank1OutputReady,
      ]
    registers:
      mux: tglgt1_L3_4_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_5:
    guid: a8de84ca-1624-4e0c-8046-d5265566c15b
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank2OutputReady,
      ]
    registers:
      mux: tglgt1_L3_5_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_6:
    guid: 6f376729-c56a-4560-a0eb-f4a17ec6df84
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, L30Bank3OutputReady,
      ]
    registers:
      mux: tglgt1_L3_6_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_1:
    guid: 4876283b-1889-4cef-880f-58de9dc676cb
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy,
      Sampler00InputAvailable, Sampler01InputAvailable, Sampler00OutputReady, Sampler01OutputReady,
      ]
    registers:
      mux: tglgt1_Sampler_1_mux
      boolean: tglgt1_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_1:
    guid: aeddd71b-2f93-48de-9e69-1cba5865473f
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy,
      NonPSThread00ReadyForDispatch, NonPSThread01ReadyForDispatch, PSThread00ReadyForDispatch,
      PSThread01ReadyForDispatch, ThreadHeader00ReadyPort0, ThreadHeader00ReadyPort1,
      ThreadHeader00ReadyPort2, ThreadHeader00ReadyPort3, ThreadHeader01ReadyPort0,
      ThreadHeader01ReadyPort1, ThreadHeader01ReadyPort2, ThreadHeader01ReadyPort3,
      ThreadHeader00Ready, ThreadHeader01Ready,
      ]
    registers:
      mux: tglgt1_TDL_1_mux
      boolean: tglgt1_TDL_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  GpuBusyness:
    guid: a4089c3f-a697-4213-a58b-70e150969226
    registers:
      mux: tglgt1_GpuBusyness_mux
      boolean: tglgt2_GpuBusyness_boolean
      flex: tglgt2_RenderPipeProfile_flex
  EuActivity1:
    guid: ffde7a80-6d78-42c8-8603-838de28d07da
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity1_flex
  EuActivity2:
    guid: bd3186a3-6e96-4c70-a5d9-65d4bea6f668
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity2_flex
  EuActivity3:
    guid: b59e975f-044c-4e0c-afcd-46aee1107b81
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity3_flex
  EuActivity4:
    guid: 948f1627-f642-42a6-8304-801d7db112d2
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity4_flex
  EuActivity5:
    guid: 243ffad2-626e-4d05-94a0-af7068e18a84
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity5_flex
  EuActivity6:
    guid: 1f367b67-1f45-469b-97fd-eac88aeb1f7c
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity6_flex
  EuActivity7:
    guid: 7c2db23c-1fb4-45df-a5d5-2345d23c10fc
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity7_flex
  EuActivity8:
    guid: b4c81162-2c96-4cf1-86ae-ecff3d57ee4d
    registers:
      mux: tglgt1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity8_flex
  TestOa:
    guid: 6f27aaed-4f08-4e0f-95a9-231d9b4fa111
    registers:
      mux: tglgt1_TestOa_mux
      boolean: tglgt2_TestOa_boolean
      flex: icl_TestOa_flex
