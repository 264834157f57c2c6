# yaml-language-server: $schema=../../schema.json
format: 1

generation: mtlgt2

remove:
  metric_sets: [
    XveActivity1, HDCAndSF1, ComputeOverview, L1ProfileReads_XeCore0, L1ProfileReads_XeCore3,
    L1ProfileSlmBankConflicts_XeCore0, L1ProfileSlmBankConflicts_XeCore3, L1ProfileWrites_XeCore0,
    L1ProfileWrites_XeCore3, DataportReads, DataportWrites, HDCAndSF_Slice01, HDCAndSF_Slice23,
    HDCAndSF_Slice45, HDCAndSF_Slice67, L3_Slice01, L3_Slice23, L3_Slice45, L3_Slice67,
    RasterizerAndPixelBackend3, RasterizerAndPixelBackend4, RasterizerAndPixelBackend5,
    RenderPipeProfile_Slice0, RenderPipeProfile_Slice1, RenderPipeProfile_Slice2,
    RenderPipeProfile_Slice3, RenderPipeProfile_Slice4, RenderPipeProfile_Slice5,
    RenderPipeProfile_Slice6, RenderPipeProfile_Slice7, Sampler_Slice01, Sampler_Slice23,
    Sampler_Slice45, Sampler_Slice67, TDL_Slice01_1, TDL_Slice01_2, TDL_Slice01_3, TDL_Slice01_4,
    TDL_Slice23_1, TDL_Slice23_2, TDL_Slice23_3, TDL_Slice23_4, TDL_Slice45_1, TDL_Slice45_2,
    TDL_Slice45_3, TDL_Slice45_4, TDL_Slice67_1, TDL_Slice67_2, TDL_Slice67_3, TDL_Slice67_4,
    ]

metric_sets:
  RenderBasic:
    guid: 232e858b-7116-44e8-a4be-856c59026650
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, XveActive, XveStall, XveThreadOccupancy, XveFpuEmActive,
      VsFpuActive, VsEmActive, VsSendActive, PsFpuActive, PsEmActive, PsSendActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput, SamplersBusy, SamplerBottleneck,
      ]
    registers:
      mux: mtlgt2_RenderBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_RenderBasic_flex
  ComputeBasic:
    guid: fea2b2b7-a072-41c5-9092-2d7c48bb56c6
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, XveActive, XveStall, FpuActive, EmActive, XmxActive,
      XveFpuEmActive, XveFpuXmxActive, XveAvgIpcRate, SendActive, XveThreadOccupancy, XveFpuFlt16,
      XveFpuFlt32, XveFpuFlt64, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels,
      SamplerTexelMisses, SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers,
      GtiReadThroughput, GtiWriteThroughput,
      ]
  AsyncCompute:
    guid: 011e5c80-c877-46fd-90ff-fd0bb29cb5ec
  XveActivity:
    guid: 5f430543-ba1e-487c-b217-90570cfb85f9
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, HsFpuActive, DsFpuActive, GsFpuActive, HsEmActive,
      DsEmActive, GsEmActive, HsSendActive, DsSendActive, GsSendActive, CsSendActive,
      ]
    registers:
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_XveActivity1_flex
  GpuBusyness:
    guid: 3cb64fed-0f61-4e41-a754-b9c5b4892f77
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, XveActive, XveStall, XveThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, RenderBusy,
      ComputeEngine0Busy, BlitterBusy,
      ]
    registers:
      mux: mtlgt2_GpuBusyness_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_GpuBusyness_flex
  HDCAndSF:
    guid: 27d6eda4-aabc-4203-8848-aef69658ae74
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, NonSamplerShader02AccessStalledOnL3,
      NonSamplerShader03AccessStalledOnL3, Poly0DataReady, GTRequestQueue00Full,
      GTRequestQueue01Full, GTRequestQueue10Full, GTRequestQueue11Full,
      ]
    registers:
      mux: mtlgt2_HDCAndSF_mux
      boolean: mtlgt2_HDCAndSF_boolean
  L3:
    guid: 50b898ad-44ae-4d02-ba5b-a7d2a024a480
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L3_INPUT_AVAILABLE_L3BANK0,
      L3_INPUT_AVAILABLE_L3BANK1, L3_INPUT_AVAILABLE_L3BANK2, L3_INPUT_AVAILABLE_L3BANK3,
      L3_OUTPUT_READY_L3BANK0, L3_OUTPUT_READY_L3BANK1, L3_OUTPUT_READY_L3BANK2,
      L3_OUTPUT_READY_L3BANK3,
      ]
    registers:
      mux: mtlgt2_L3_mux
      boolean: acmgt1_RenderBasic_boolean
  RasterizerAndPixelBackend1:
    guid: 29adb364-f161-40cb-929d-c14036447c4f
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer0OutputReady,
      PixelData00Ready, PixelData01Ready, PSOutput00Available, PixelValues00Ready,
      ]
    registers:
      mux: mtlgt2_RasterizerAndPixelBackend1_mux
      boolean: mtlgt2_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend2:
    guid: 787c682f-68be-4a64-b998-77d8a30b4ea6
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer0InputAvailable,
      PixelData00Ready, PixelData01Ready, PSOutput00Available, PixelValues00Ready,
      ]
    registers:
      mux: mtlgt2_RasterizerAndPixelBackend2_mux
      boolean: acmgt1_RasterizerAndPixelBackend1_boolean
  RenderPipeProfile:
    guid: 1269ddfd-22a6-47ca-9a1a-dc37b8c38490
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf0Bottleneck, Vs0Bottleneck,
      Cl0Bottleneck, Hs0Bottleneck, Ds0Bottleneck, Gs0Bottleneck, Sf0Bottleneck, So0Bottleneck,
      Cl0Stall, Hs0Stall, Ds0Stall, Sf0Stall, So0Stall, HiDepth00Bottleneck, HiDepth01Bottleneck,
      Bc00Bottleneck,
      ]
    registers:
      mux: mtlgt2_RenderPipeProfile_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler:
    guid: 3c304c3b-9ada-4d92-9b54-34ec4e70aea6
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler00InputAvailable,
      Sampler01InputAvailable, Sampler02InputAvailable, Sampler03InputAvailable,
      Sampler00OutputReady, Sampler01OutputReady, Sampler02OutputReady, Sampler03OutputReady,
      ]
    registers:
      mux: mtlgt2_Sampler_mux
      boolean: acmgt1_RenderBasic_boolean
  TDL1:
    guid: 616fc1b0-53bb-4411-93b0-b34ab2b0bfb8
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread00ReadyForDispatch,
      PSThread00ReadyForDispatch, ThreadHeader00Ready, ThreadHeader00ReadyPort0,
      ThreadHeader00ReadyPort1, ThreadHeader00ReadyPort2, ThreadHeader00ReadyPort3,
      NonPSThread01ReadyForDispatch, PSThread01ReadyForDispatch, ThreadHeader01Ready,
      ThreadHeader01ReadyPort0, ThreadHeader01ReadyPort1, ThreadHeader01ReadyPort2,
      ThreadHeader01ReadyPort3,
      ]
    registers:
      mux: mtlgt2_TDL1_mux
      boolean: mtlgt2_TDL1_boolean
  TDL2:
    guid: 952fa513-550e-49bc-a355-22fadbea5455
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread02ReadyForDispatch,
      PSThread02ReadyForDispatch, ThreadHeader02Ready, ThreadHeader02ReadyPort0,
      ThreadHeader02ReadyPort1, ThreadHeader02ReadyPort2, ThreadHeader02ReadyPort3,
      NonPSThread03ReadyForDispatch, PSThread03ReadyForDispatch, ThreadHeader03Ready,
      ThreadHeader03ReadyPort0, ThreadHeader03ReadyPort1, ThreadHeader03ReadyPort2,
      ThreadHeader03ReadyPort3,
      ]
    registers:
      mux: mtlgt2_TDL2_mux
      boolean: mtlgt2_TDL1_boolean
  TestOa:
    guid: d0ed8afd-ad64-4774-8788-1a15f4ab7829
    registers:
      mux: mtlgt2_TestOa_mux
      boolean: acmgt1_TestOa_boolean
  MediaSet1:
    guid: de84260e-32ac-4863-ba4f-998a685174a2
    report: MPEC8u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VIDEO_DECODE_BOX0_READ_REQUEST,
      VIDEO_DECODE_BOX0_WRITE_REQUEST, VIDEO_DECODE_BOX1_READ_REQUEST,
      VIDEO_DECODE_BOX1_WRITE_REQUEST, VIDEO_ENHANCEMENT_BOX0_READ_REQUEST,
      VIDEO_ENHANCEMENT_BOX0_WRITE_REQUEST, VIDEO_ENHANCEMENT_BOX1_READ_REQUEST,
      VIDEO_ENHANCEMENT_BOX1_WRITE_REQUEST,
      ]
    registers:
      boolean: mtlgt2_MediaSet1_boolean
  MediaSet2:
    guid: b9d5c6d5-39f2-4069-b343-e7a886353b89
    report: MPEC8u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, MEDIA_READ_REQUEST, MEDIA_WRITE_REQUEST,
      COMMAND_PARSER_VIDEO_DECODE_ENGINE0_BUSY, COMMAND_PARSER_VIDEO_DECODE_ENGINE1_BUSY,
      COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE0_BUSY, COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE1_BUSY,
      COMMAND_PARSER_GRAPHICS_SECURITY_CONTROLLER_BUSY,
      ]
    registers:
      boolean: mtlgt2_MediaSet2_boolean
  TestOam:
    guid: a1700053-56bc-4b7e-87b9-e29b07a08f62
    report: MPEC8u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, Counter0, Counter1, Counter2, Counter3, Counter4,
      Counter5, Counter6, Counter8, VIDEO_DECODE_BOX0_WRITE_REQUEST_VISA,
      VIDEO_DECODE_BOX0_READ_REQUEST_VISA, VIDEO_DECODE_BOX0_READ_REQUEST_MPEC,
      VIDEO_DECODE_BOX0_WRITE_REQUEST_MPEC,
      ]
    registers:
      mux: mtlgt2_TestOam_mux
      boolean: mtlgt2_TestOam_boolean
