# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt2

remove:
  metric_sets: [
    ThreadsAndRast1, ThreadsAndRast2, ThreadsAndRast3, ThreadsAndRast4, L3, Sampler,
    ComputeOverview, L1ProfileReads_XeCore0, L1ProfileReads_XeCore3,
    L1ProfileSlmBankConflicts_XeCore0, L1ProfileSlmBankConflicts_XeCore3, L1ProfileWrites_XeCore0,
    L1ProfileWrites_XeCore3, DataportReads, DataportWrites,
    ]

metric_sets:
  RenderBasic:
    guid: 0692a728-614d-4d12-8c03-7b3ffe961ef8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, XveActive, XveStall, XveThreadOccupancy, XveFpuEmActive,
      VsFpuActive, VsEmActive, VsSendActive, PsFpuActive, PsEmActive, PsSendActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput, Sampler20Busy, SamplersBusy, Sampler20Bottleneck, SamplerBottleneck,
      ]
    registers:
      mux: acmgt2_RenderBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_RenderBasic_flex
  ComputeBasic:
    guid: ccde9a29-a5c5-4a9e-b7f5-ec1092387e2a
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, XveActive, XveStall,
      FpuActive, EmActive, XmxActive, XveFpuEmActive, XveFpuXmxActive, XveAvgIpcRate, SendActive,
      XveThreadOccupancy, XveFpuFlt16, XveFpuFlt32, XveFpuFlt64, SamplerTexels, SamplerTexelMisses,
      SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    registers:
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_ComputeBasic_flex
  AsyncCompute:
    guid: e529d23d-d766-4391-84e2-68d43fd1f9b0
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, FpuActive, VsFpuActive, PsFpuActive, CsFpuActive,
      AsyncCsFpuActive, EmActive, VsEmActive, PsEmActive, CsEmActive, AsyncCsEmActive,
      XveThreadOccupancy, XveActive, XveStall,
      ]
  XveActivity1:
    guid: 0785f0af-8ae2-470c-bc7b-dd81154d4d24
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, HsFpuActive, DsFpuActive, GsFpuActive, HsEmActive,
      DsEmActive, GsEmActive, HsSendActive, DsSendActive, GsSendActive, CsSendActive,
      ]
  GpuBusyness:
    guid: 1a01365e-7c8d-4816-b69a-edb89731dcf9
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, XveActive, XveStall, XveThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, RenderBusy,
      ComputeEngine1Busy, ComputeEngine2Busy, BlitterBusy, Vdbox00Busy, Vebox0Busy, Vdbox10Busy,
      Vebox1Busy, AnyComputeEngineBusy, RenderAndAnyComputeEngineBusy,
      ]
    registers:
      mux: acmgt2_GpuBusyness_mux
      boolean: acmgt1_GpuBusyness_boolean
      flex: acmgt1_GpuBusyness_flex
  RenderPipeProfile1:
    guid: 9ca2b4be-4bd5-4873-9d59-9d6a5d9f8c29
    registers:
      mux: acmgt2_RenderPipeProfile1_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile2:
    guid: 901cbc75-aa84-496c-a07d-c5db62b8dadb
    registers:
      mux: acmgt2_RenderPipeProfile2_mux
      boolean: acmgt1_RenderBasic_boolean
  HDCAndSF1:
    guid: 55aebe75-d0e0-4d07-aa50-4b1e672341a7
    registers:
      mux: acmgt2_HDCAndSF1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  HDCAndSF2:
    guid: d9c30016-f7b6-4c66-81e1-cb75b68a2222
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Poly2DataReady, Poly3DataReady,
      Poly4DataReady, Poly5DataReady, GTRequestQueue20Full, GTRequestQueue30Full,
      GTRequestQueue40Full, GTRequestQueue50Full,
      ]
    registers:
      mux: acmgt2_HDCAndSF2_mux
      boolean: acmgt2_HDCAndSF2_boolean
  RasterizerAndPixelBackend1:
    guid: 031a7f13-0f25-4794-958d-38cea3050a32
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer2InputAvailable,
      Rasterizer3OutputReady, Rasterizer4InputAvailable, Rasterizer5OutputReady, PixelData20Ready,
      PixelData21Ready, PixelData30Ready, PixelData31Ready,
      ]
    registers:
      mux: acmgt2_RasterizerAndPixelBackend1_mux
      boolean: acmgt2_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend2:
    guid: 2032fb37-ebc9-4eb6-8916-4550474edd5d
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer2OutputReady,
      Rasterizer3InputAvailable, Rasterizer4OutputReady, Rasterizer5InputAvailable,
      PixelData40Ready, PixelData41Ready, PixelData50Ready, PixelData51Ready,
      ]
    registers:
      mux: acmgt2_RasterizerAndPixelBackend2_mux
      boolean: acmgt2_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend3:
    guid: 51bc5454-ff6e-4033-b8b0-c9734975b3d4
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, PSOutput10Available, PixelValues10Ready,
      PSOutput11Available, PixelValues11Ready, PSOutput20Available, PixelValues20Ready,
      PSOutput21Available, PixelValues21Ready,
      ]
    registers:
      mux: acmgt2_RasterizerAndPixelBackend3_mux
      boolean: acmgt1_RenderBasic_boolean
  TDL1:
    guid: 5b08d0b8-c976-4d7b-b770-8f538bee394a
    registers:
      mux: acmgt2_TDL1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  TDL2:
    guid: 27ee6bcc-1378-4046-8922-124ea2115039
    registers:
      mux: acmgt2_TDL2_mux
      boolean: acmgt1_TDL2_boolean
  TDL3:
    guid: dd909127-caff-408f-994f-e0f64a672918
    registers:
      mux: acmgt2_TDL3_mux
      boolean: acmgt1_TDL3_boolean
  TDL4:
    guid: 64fae233-cafe-4594-ab7b-fcbf5b442933
    registers:
      mux: acmgt2_TDL4_mux
      boolean: acmgt1_TDL3_boolean
  TestOa:
    guid: cfac9130-4f6a-4a2a-aafc-9e88751ce983
    registers:
      mux: acmgt2_TestOa_mux
      boolean: acmgt1_TestOa_boolean
