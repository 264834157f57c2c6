# yaml-language-server: $schema=../../schema.json
format: 1

generation: dg1

metric_sets:
  RenderBasic:
    guid: 1caf6b6d-a1ef-40d3-9033-311e482b826e
    registers:
      mux: dg1_RenderBasic_mux
      boolean: tglgt2_RenderBasic_boolean
      flex: tglgt2_RenderBasic_flex
  ComputeBasic:
    guid: e347a2bd-079d-4a77-b546-c3c114c55bae
  RenderPipeProfile:
    guid: 3b27f553-aebc-45ec-aa2f-926d81a91fd9
    registers:
      mux: dg1_RenderPipeProfile_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  HDCAndSF:
    guid: 1fa73aed-3861-4c19-8105-e55986c8a4e5
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      NonSamplerShader00AccessStalledOnL3, NonSamplerShader01AccessStalledOnL3,
      NonSamplerShader02AccessStalledOnL3, NonSamplerShader03AccessStalledOnL3,
      NonSamplerShader04AccessStalledOnL3, NonSamplerShader05AccessStalledOnL3, PolyDataReady,
      PixelData00Ready, PixelData01Ready, PixelData02Ready,
      ]
    registers:
      mux: dg1_HDCAndSF_mux
      boolean: dg1_HDCAndSF_boolean
      flex: tglgt2_RenderPipeProfile_flex
  RasterizerAndPixelBackend:
    guid: 2bb016ee-a9b7-477e-8d5d-f7fd179a8f16
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuThreadOccupancy, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      Rasterizer0InputAvailable, Rasterizer0OutputReady, PSOutput00Available, PSOutput01Available,
      PSOutput02Available, PixelValues00Ready, PixelValues01Ready, PixelValues02Ready,
      GTRequestQueue00Full, GTRequestQueue01Full, GTRequestQueue10Full, GTRequestQueue11Full,
      ]
    registers:
      mux: dg1_RasterizerAndPixelBackend_mux
      boolean: dg1_RasterizerAndPixelBackend_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_1:
    guid: cdccda4b-c7c9-41a9-965f-fc2adf8cff0b
    registers:
      mux: dg1_L3_1_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_2:
    guid: 3c44fb1b-f9b3-4d52-a507-e2b2a80ec8b7
    registers:
      mux: dg1_L3_2_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_3:
    guid: ec911098-71bf-4432-9153-6143e3cfbe06
    registers:
      mux: dg1_L3_3_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_4:
    guid: 17d351db-7916-4eea-9817-29ca522daacd
    registers:
      mux: dg1_L3_4_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_5:
    guid: f2de5846-f330-4d26-ad41-824deb6b53f6
    registers:
      mux: dg1_L3_5_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_6:
    guid: 8f4ccb12-ee11-4741-93d4-d431b8ca58ef
    registers:
      mux: dg1_L3_6_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_1:
    guid: d336f948-7e5c-41a9-be57-e3b01b8c829a
    registers:
      mux: dg1_Sampler_1_mux
      boolean: tglgt2_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_2:
    guid: c2929b2d-4ce9-4161-a1ac-fff0a75436b9
    registers:
      mux: dg1_Sampler_2_mux
      boolean: tglgt2_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_1:
    guid: a98b240c-71b7-4e72-b167-8538a581e26d
    registers:
      mux: dg1_TDL_1_mux
      boolean: tglgt2_TDL_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_2:
    guid: 5e7aa748-e1a6-4282-b3ae-48dbfb06dcf8
    registers:
      mux: dg1_TDL_2_mux
      boolean: tglgt2_TDL_2_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_3:
    guid: e12f8fc0-2eb9-4bf6-bf44-a13ceb42c9f7
    registers:
      mux: dg1_TDL_3_mux
      boolean: tglgt2_TDL_3_boolean
      flex: tglgt2_RenderPipeProfile_flex
  GpuBusyness:
    guid: 81be185c-7ac7-4a17-85fc-4144ccba4a46
    registers:
      mux: dg1_GpuBusyness_mux
      boolean: tglgt2_GpuBusyness_boolean
      flex: tglgt2_RenderPipeProfile_flex
  EuActivity1:
    guid: 5354b8d9-12fd-44eb-8f7d-0a4dffae4409
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity1_flex
  EuActivity2:
    guid: 3225b6c6-805a-4e93-aaa5-5f09d87b31f9
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity2_flex
  EuActivity3:
    guid: c423d483-13da-4bae-9b61-c13ec19ee450
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity3_flex
  EuActivity4:
    guid: c7388ce3-9e3f-4804-a215-771791c4ea3c
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity4_flex
  EuActivity5:
    guid: 7ebc4a0a-5dc3-4de3-a8f8-2a6d1a95427f
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity5_flex
  EuActivity6:
    guid: 811a34c7-87f3-4d4d-b366-d4b5f5dc5be1
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity6_flex
  EuActivity7:
    guid: 6ec13866-51c1-46c3-818b-c63cf38efcd5
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity7_flex
  EuActivity8:
    guid: 4bc9e67a-0ebd-4d65-86cd-2eb961ccac59
    registers:
      mux: dg1_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity8_flex
  TestOa:
    guid: 23f51139-6973-4b45-a211-778834ce2c9a
    registers:
      mux: dg1_TestOa_mux
      boolean: tglgt2_TestOa_boolean
      flex: icl_TestOa_flex
