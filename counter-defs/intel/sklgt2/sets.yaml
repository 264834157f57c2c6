# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt2

remove:
  metric_sets: [
    DataPortReadsCoalescing, DataPortWritesCoalescing, L3_4, Sampler_1, Sampler_2, STC_PmaStall,
    ]

metric_sets:
  RenderBasic:
    guid: 07b25942-d9fd-4fce-bd58-e29abd66b7de
    registers:
      mux:
        - list: sklgt2_RenderBasic_mux
          when: revision >= 2
      boolean: bdw_RenderBasic_boolean
      flex: sklgt2_RenderBasic_flex
  ComputeBasic:
    guid: 00b80b4c-d215-4378-9015-da3dda3b61ea
    registers:
      mux:
        - list: sklgt2_ComputeBasic_mux1
          when: bit(slice_mask, 0) * (revision < 2)
        - list: sklgt2_ComputeBasic_mux2
          when: bit(slice_mask, 0) * (revision >= 2)
      boolean: bdw_RenderBasic_boolean
      flex: bdw_ComputeBasic_flex
  RenderPipeProfile:
    guid: 2a0c0933-37e7-427c-9951-ded42a78bb27
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers, VfBottleneck,
      VsBottleneck, HsBottleneck, DsBottleneck, GsBottleneck, SoBottleneck, ClBottleneck,
      SfBottleneck, HiDepthBottleneck, EarlyDepthBottleneck, BcBottleneck, HsStall, DsStall,
      SoStall, ClStall, SfStall,
      ]
    registers:
      mux:
        - list: sklgt2_RenderPipeProfile_mux1
          when: revision < 2
        - list: sklgt2_RenderPipeProfile_mux2
          when: revision >= 2
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 246b35f1-44e0-4d03-8936-e452e291d064
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiCmdStreamerMemoryReads,
      GtiRsMemoryReads, GtiVfMemoryReads, GtiRccMemoryReads, GtiMscMemoryReads, GtiHizMemoryReads,
      GtiStcMemoryReads, GtiRczMemoryReads, GtiMemoryReads, GtiL3Bank0Reads, GtiL3Bank1Reads,
      GtiL3Bank2Reads, GtiL3Bank3Reads, GtiL3Reads, GtiRingAccesses,
      ]
    registers:
      mux:
        - list: sklgt2_MemoryReads_mux1
          when: bit(slice_mask, 0) * (revision < 2)
        - list: sklgt2_MemoryReads_mux2
          when: (revision < 5) * (revision >= 2)
        - list: sklgt2_MemoryReads_mux3
          when: revision >= 5
      boolean: sklgt2_MemoryReads_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryWrites:
    guid: e0d3da02-00bf-4a96-9795-b48158c73a68
    registers:
      mux:
        - list: sklgt2_MemoryWrites_mux1
          when: bit(slice_mask, 0) * (revision < 2)
        - list: sklgt2_MemoryWrites_mux2
          when: (revision < 5) * (revision >= 2)
      boolean: sklgt2_MemoryWrites_boolean
      flex: bdw_RenderPipeProfile_flex
  ComputeExtended:
    guid: c26b1fda-2752-4a33-a448-4c8718366846
    registers:
      mux:
        - list: sklgt2_ComputeExtended_mux
          when: bit(subslice_mask, 0)
      boolean: bdw_ComputeExtended_boolean
      flex: bdw_ComputeBasic_flex
  ComputeL3Cache:
    guid: 9fb22842-e708-43f7-9752-e0e41670c39e
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuHybridFpu0Instruction, EuHybridFpu1Instruction,
      EuTernaryFpu0Instruction, EuTernaryFpu1Instruction, EuBinaryFpu0Instruction,
      EuBinaryFpu1Instruction, EuMoveFpu0Instruction, EuMoveFpu1Instruction, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerAccesses, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Accesses, L3Misses,
      L3SamplerThroughput, L3ShaderThroughput, L3TotalThroughput, ShaderBarriers, L3Bank00Accesses,
      L3Bank01Accesses, L3Bank02Accesses, L3Bank03Accesses, L3Bank00IcAccesses, L3Bank00IcHits,
      GtiL3Throughput, GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: sklgt2_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: b4aa5e13-2d25-418f-827d-421f5cc4c43b
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, PolyDataReady, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, NonSamplerShader02AccessStalledOnL3, GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_HDCAndSF_mux
      boolean: sklgt2_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: 504000e8-64f2-4aac-8301-51b81aa60d45
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank0Stalled, L30Bank1Stalled, L30Bank1Active, L30Bank0Active,
      GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_L3_1_mux
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  L3_2:
    guid: f542479b-6685-4670-ad8e-9fe282a2eb5b
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank2Stalled, L30Bank2Active, GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_L3_2_mux
      boolean: sklgt2_L3_2_boolean
      flex: bdw_RenderBasic_flex
  L3_3:
    guid: 1cbf1e9f-c2de-4cc2-8d1c-2c33c25a2332
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank3Stalled, L30Bank3Active, GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_L3_3_mux
      boolean: sklgt2_L3_2_boolean
      flex: bdw_RenderBasic_flex
  RasterizerAndPixelBackend:
    guid: b4e54cc8-a3a0-4ccd-9990-65d3184e5a38
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, PixelData0Ready, Rasterizer0InputAvailable, PSOutput0Available,
      PixelValues0Ready, Rasterizer0OutputReady, GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_RasterizerAndPixelBackend_mux
      boolean: sklgt2_RasterizerAndPixelBackend_boolean
      flex: bdw_RenderBasic_flex
  Sampler:
    guid: efe7eba4-fd9e-4a09-a92b-334970b5de57
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Sampler01InputAvailable, Sampler02InputAvailable, Sampler00InputAvailable,
      Sampler02OutputReady, Sampler00OutputReady, Sampler01OutputReady, GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_Sampler_mux
      boolean: bdw_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_1:
    guid: e9bd0bbb-c7b7-4a26-a27a-246987354776
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, NonPSThread01ReadyForDispatch, PSThread00ReadyForDispatch,
      NonPSThread00ReadyForDispatch, PSThread02ReadyForDispatch, NonPSThread02ReadyForDispatch,
      PSThread01ReadyForDispatch, GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_TDL_1_mux
      boolean: sklgt2_TDL_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_2:
    guid: 0a7accbf-8c55-455f-9984-23e9fb0b826d
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, ThreadHeader01ReadyPort0, ThreadHeader00ReadyPort1, ThreadHeader00ReadyPort0,
      ThreadHeader02ReadyPort1, ThreadHeader02ReadyPort0, ThreadHeader01ReadyPort1,
      GTRequestQueueFull,
      ]
    registers:
      mux: sklgt2_TDL_2_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_RenderBasic_flex
  ComputeExtra:
    guid: 41a24047-7484-4ead-ae37-de907e5ff2b2
    registers:
      mux: sklgt2_ComputeExtra_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_ComputeExtra_flex
  VMEPipe:
    guid: 95910492-943f-44bd-9461-390240f243fd
    registers:
      mux: sklgt2_VMEPipe_mux
      boolean: bdw_VMEPipe_boolean
      flex: bdw_VMEPipe_flex
  GpuBusyness:
    guid: c44a5cf7-886d-477b-bebd-2d738923e4c3
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, RenderBusy, Vdbox0Busy, VeboxBusy, BlitterBusy,
      AnyRingBusy,
      ]
    registers:
      mux: sklgt2_GpuBusyness_mux
      boolean: sklgt2_GpuBusyness_boolean
  FfBottlenecks:
    guid: e0b2aae4-9b8f-4211-8df0-f8e8cb203209
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, EuActive,
      EuStall, EuFpuBothActive, EuThreadOccupancy, VsFpu0Active, VsFpu1Active, PsFpu0Active,
      PsFpu1Active, VsClBypass, HsBottleneck, DsBottleneck, TeBottleneck, GsBottleneck,
      ]
    registers:
      mux: sklgt2_FfBottlenecks_mux
      boolean: chv_RenderBasic_boolean
      flex: sklgt2_FfBottlenecks_flex
  PMA_Stall:
    guid: 27871149-2fa9-40ba-aa73-350d60c03a09
    report: A32u40_A4u32_B8_C8
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, StcPMAStall]
    registers:
      mux: sklgt2_PMA_Stall_mux
      boolean: sklgt2_PMA_Stall_boolean
  AsyncCompute:
    guid: 04769cac-6809-4f2a-af5d-40022435a8b2
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, Fpu0Active, VsFpu0Active, PsFpu0Active, CsFpu0Active,
      Fpu1Active, VsFpu1Active, PsFpu1Active, CsFpu1Active, EuThreadOccupancy, EuActive, EuStall,
      ]
    registers:
      boolean: chv_RenderBasic_boolean
      flex: sklgt2_AsyncCompute_flex
  TestOa:
    guid: c5384091-ce4c-406c-ab4d-4c530f71c7ae
    registers:
      mux: sklgt2_TestOa_mux
      boolean: sklgt2_TestOa_boolean
      flex: sklgt2_TestOa_flex
