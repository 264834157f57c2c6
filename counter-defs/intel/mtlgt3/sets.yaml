# yaml-language-server: $schema=../../schema.json
format: 1

generation: mtlgt3

remove:
  metric_sets: [HDCAndSF, RenderPipeProfile]

metric_sets:
  RenderBasic:
    guid: 1124d1b6-6182-4b5a-950b-27b38ef7c996
    registers:
      mux: mtlgt3_RenderBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_RenderBasic_flex
  ComputeBasic:
    guid: 522743d7-4e01-461a-8600-7904e8ddc80c
  AsyncCompute:
    guid: d9edd254-60e8-4ce0-82b1-7b3de3bc79a6
  XveActivity:
    guid: 703a9693-1444-4e7c-a235-1c4d6ee01943
  GpuBusyness:
    guid: edae72d3-bb06-47af-87b4-7585274c6076
    registers:
      mux: mtlgt3_GpuBusyness_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  HDCAndSF1:
    guid: e1a408d6-aece-4bde-8bbd-1c7fbfff02cf
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, NonSamplerShader02AccessStalledOnL3,
      NonSamplerShader03AccessStalledOnL3, Poly0DataReady,
      ]
    registers:
      mux: mtlgt3_HDCAndSF1_mux
      boolean: mtlgt2_HDCAndSF_boolean
  HDCAndSF2:
    guid: 374e8aa3-09df-4d69-ad32-3133f6ad3c86
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader10AccessStalledOnL3,
      NonSamplerShader11AccessStalledOnL3, NonSamplerShader12AccessStalledOnL3,
      NonSamplerShader13AccessStalledOnL3, Poly1DataReady,
      ]
    registers:
      mux: mtlgt3_HDCAndSF2_mux
      boolean: mtlgt2_HDCAndSF_boolean
  L3:
    guid: 580d5311-4e9d-4210-b419-37259ffcd3f2
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L3_INPUT_AVAILABLE_L3BANK0,
      L3_INPUT_AVAILABLE_L3BANK1, L3_INPUT_AVAILABLE_L3BANK2, L3_INPUT_AVAILABLE_L3BANK3,
      L3_INPUT_AVAILABLE_L3BANK4, L3_INPUT_AVAILABLE_L3BANK5, L3_INPUT_AVAILABLE_L3BANK6,
      L3_INPUT_AVAILABLE_L3BANK7, L3_OUTPUT_READY_L3BANK0, L3_OUTPUT_READY_L3BANK1,
      L3_OUTPUT_READY_L3BANK2, L3_OUTPUT_READY_L3BANK3, L3_OUTPUT_READY_L3BANK4,
      L3_OUTPUT_READY_L3BANK5, L3_OUTPUT_READY_L3BANK6, L3_OUTPUT_READY_L3BANK7,
      ]
    registers:
      mux: mtlgt3_L3_mux
      boolean: acmgt1_RenderBasic_boolean
  RasterizerAndPixelBackend1:
    guid: 4286bd8f-f9db-45e5-aa37-51dd7067f751
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PixelData10Ready, PixelData11Ready,
      PixelData00Ready, PixelData01Ready, Rasterizer1InputAvailable, Rasterizer0InputAvailable,
      ]
    registers:
      mux: mtlgt3_RasterizerAndPixelBackend1_mux
      boolean: acmgt2_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend2:
    guid: ac90f98d-14a6-4dcc-b5d7-31ee157bb6e2
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSOutput00Available, PixelValues00Ready,
      PSOutput01Available, PixelValues01Ready, Rasterizer0OutputReady, Rasterizer1OutputReady,
      ]
    registers:
      mux: mtlgt3_RasterizerAndPixelBackend2_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile1:
    guid: f15b97f6-eb1b-43a8-839c-7bd956c143c4
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf0Bottleneck, Vs0Bottleneck,
      Cl0Bottleneck, Hs0Bottleneck, Ds0Bottleneck, Gs0Bottleneck, Sf0Bottleneck, So0Bottleneck,
      Cl0Stall, Hs0Stall, Ds0Stall, Sf0Stall, So0Stall, HiDepth00Bottleneck, HiDepth01Bottleneck,
      Bc00Bottleneck,
      ]
    registers:
      mux: mtlgt3_RenderPipeProfile1_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile2:
    guid: 86b9199d-8a44-4694-bbde-6fd35bada236
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf1Bottleneck, Vs1Bottleneck,
      Cl1Bottleneck, Hs1Bottleneck, Ds1Bottleneck, Gs1Bottleneck, Sf1Bottleneck, So1Bottleneck,
      Cl1Stall, Hs1Stall, Ds1Stall, Sf1Stall, So1Stall, HiDepth10Bottleneck, HiDepth11Bottleneck,
      Bc10Bottleneck,
      ]
    registers:
      mux: mtlgt3_RenderPipeProfile2_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler:
    guid: ae70a69c-341d-492a-b703-afa08a3497ba
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler00InputAvailable,
      Sampler01InputAvailable, Sampler02InputAvailable, Sampler03InputAvailable,
      Sampler00OutputReady, Sampler01OutputReady, Sampler02OutputReady, Sampler03OutputReady,
      Sampler10InputAvailable, Sampler11InputAvailable, Sampler12InputAvailable,
      Sampler13InputAvailable, Sampler10OutputReady, Sampler11OutputReady, Sampler12OutputReady,
      Sampler13OutputReady,
      ]
    registers:
      mux: mtlgt3_Sampler_mux
      boolean: acmgt1_RenderBasic_boolean
  TDL1:
    guid: cf27081a-d750-4c9d-8a19-154f976992ee
    registers:
      mux: mtlgt3_TDL1_mux
      boolean: mtlgt2_TDL1_boolean
  TDL2:
    guid: fa292653-8b18-448b-b57e-8e8ff92fac11
    registers:
      mux: mtlgt3_TDL2_mux
      boolean: mtlgt2_TDL1_boolean
  TDL3:
    guid: 9604dfeb-2724-459c-a25b-5e5e06d93fd8
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread10ReadyForDispatch,
      PSThread10ReadyForDispatch, ThreadHeader10Ready, ThreadHeader10ReadyPort0,
      ThreadHeader10ReadyPort1, ThreadHeader10ReadyPort2, ThreadHeader10ReadyPort3,
      NonPSThread11ReadyForDispatch, PSThread11ReadyForDispatch, ThreadHeader11Ready,
      ThreadHeader11ReadyPort0, ThreadHeader11ReadyPort1, ThreadHeader11ReadyPort2,
      ThreadHeader11ReadyPort3,
      ]
    registers:
      mux: mtlgt3_TDL3_mux
      boolean: mtlgt2_TDL1_boolean
  TDL4:
    guid: b5333a47-add0-46a5-82d9-e62dcee14e81
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread12ReadyForDispatch,
      PSThread12ReadyForDispatch, ThreadHeader12Ready, ThreadHeader12ReadyPort0,
      ThreadHeader12ReadyPort1, ThreadHeader12ReadyPort2, ThreadHeader12ReadyPort3,
      NonPSThread13ReadyForDispatch, PSThread13ReadyForDispatch, ThreadHeader13Ready,
      ThreadHeader13ReadyPort0, ThreadHeader13ReadyPort1, ThreadHeader13ReadyPort2,
      ThreadHeader13ReadyPort3,
      ]
    registers:
      mux: mtlgt3_TDL4_mux
      boolean: mtlgt2_TDL1_boolean
  TestOa:
    guid: 7272a7b8-6df2-4180-a95f-2ef7ad4412cc
    registers:
      mux: mtlgt3_TestOa_mux
      boolean: acmgt1_TestOa_boolean
  MediaSet1:
    guid: 4d9b2817-19b9-4461-a54b-dc9fdb7d69cb
  MediaSet2:
    guid: 651a6694-0ac1-4bd5-a4a1-94bcf479d4f4
  TestOam:
    guid: bac01106-5869-489c-a306-67303a434173
