# yaml-language-server: $schema=../../schema.json
format: 1

generation: bdw

metric_sets:
  RenderBasic:
    guid: b541bd57-0e0f-4154-b4c0-5858010a2bf7
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, EuFpuBothActive, VsFpu0Active, VsFpu1Active,
      VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, Sampler0Busy,
      Sampler1Busy, SamplersBusy, Sampler0Bottleneck, Sampler1Bottleneck, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SamplerL1Misses, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Lookups, L3Misses,
      L3SamplerThroughput, L3ShaderThroughput, ShaderBarriers, GtiVfThroughput, GtiDepthThroughput,
      GtiRccThroughput, GtiL3Throughput, GtiHdcLookupsThroughput, GtiReadThroughput,
      GtiWriteThroughput, SamplerBottleneck,
      ]
    registers:
      mux:
        - list: bdw_RenderBasic_mux1
          when: bit(slice_mask, 0)
        - list: bdw_RenderBasic_mux2
          when: bit(slice_mask, 1)
      boolean: bdw_RenderBasic_boolean
      flex: bdw_RenderBasic_flex
  ComputeBasic:
    guid: 35fbc9b2-a891-40a6-a38d-022bb7057552
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuThreadOccupancy, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers, TypedBytesRead,
      TypedBytesWritten, UntypedBytesRead, UntypedBytesWritten, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    registers:
      mux:
        - list: bdw_ComputeBasic_mux1
          when: bit(slice_mask, 0)
        - list: bdw_ComputeBasic_mux2
          when: bit(slice_mask, 1)
      boolean: bdw_RenderBasic_boolean
      flex: bdw_ComputeBasic_flex
  RenderPipeProfile:
    guid: 233d0544-fff7-4281-8291-e02f222aff72
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerAccesses, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      VfBottleneck, VsBottleneck, HsBottleneck, DsBottleneck, GsBottleneck, SoBottleneck,
      ClBottleneck, SfBottleneck, HiDepthBottleneck, EarlyDepthBottleneck, BcBottleneck, HsStall,
      DsStall, SoStall, ClStall, SfStall,
      ]
    registers:
      mux: bdw_RenderPipeProfile_mux
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 2b255d48-2117-4fef-a8f7-f151e1d25a2c
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, L3ShaderThroughput,
      GtiCmdStreamerMemoryReads, GtiRsMemoryReads, GtiVfMemoryReads, GtiRccMemoryReads,
      GtiMscMemoryReads, GtiHizMemoryReads, GtiStcMemoryReads, GtiRczMemoryReads, GtiMemoryReads,
      GtiL3Bank0Reads, GtiL3Bank1Reads, GtiL3Bank2Reads, GtiL3Bank3Reads, GtiL3Reads,
      GtiRingAccesses,
      ]
    registers:
      mux: bdw_MemoryReads_mux
      boolean: bdw_MemoryReads_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryWrites:
    guid: f7fd3220-b466-4a4d-9f98-b0caf3f2394c
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      GtiCmdStreamerMemoryWrites, GtiSoMemoryWrites, GtiRccMemoryWrites, GtiMscMemoryWrites,
      GtiHizMemoryWrites, GtiStcMemoryWrites, GtiRczMemoryWrites, GtiMemoryWrites, GtiL3Bank0Writes,
      GtiL3Bank1Writes, GtiL3Bank2Writes, GtiL3Bank3Writes, GtiL3Writes, GtiRingAccesses,
      ]
    registers:
      mux: bdw_MemoryWrites_mux
      boolean: bdw_MemoryWrites_boolean
      flex: bdw_RenderPipeProfile_flex
  ComputeExtended:
    guid: e99ccaca-821c-4df9-97a7-96bdb7204e43
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, CsThreads, EuActive, EuStall, EuFpuBothActive,
      Fpu0Active, Fpu1Active, EuAvgIpcRate, EuSendActive, EuThreadOccupancy, SamplerTexels,
      SamplerTexelMisses, SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics,
      L3ShaderThroughput, ShaderBarriers, EuUntypedReads0, EuTypedReads0, EuUntypedWrites0,
      EuTypedWrites0, EuUntypedAtomics0, EuTypedAtomics0, EuA64UntypedReads0, EuA64UntypedWrites0,
      TypedReads0, TypedWrites0, UntypedReads0, UntypedWrites0, TypedAtomics0,
      TypedReadsPerCacheLine, TypedWritesPerCacheLine, UntypedReadsPerCacheLine,
      UntypedWritesPerCacheLine, TypedAtomicsPerCacheLine,
      ]
    registers:
      mux:
        - list: bdw_ComputeExtended_mux1
          when: bit(subslice_mask, 0)
        - list: bdw_ComputeExtended_mux2
          when: bit(subslice_mask, 1)
        - list: bdw_ComputeExtended_mux3
          when: bit(subslice_mask, 2)
        - list: bdw_ComputeExtended_mux4
          when: bit(subslice_mask, 3)
        - list: bdw_ComputeExtended_mux5
          when: bit(subslice_mask, 4)
        - list: bdw_ComputeExtended_mux6
          when: bit(subslice_mask, 5)
      boolean: bdw_ComputeExtended_boolean
      flex: bdw_ComputeBasic_flex
  ComputeL3Cache:
    guid: 27a364dc-8225-4ecb-b607-d6f1925598d9
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuHybridFpu0Instruction, EuHybridFpu1Instruction,
      EuTernaryFpu0Instruction, EuTernaryFpu1Instruction, EuBinaryFpu0Instruction,
      EuBinaryFpu1Instruction, EuMoveFpu0Instruction, EuMoveFpu1Instruction, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Accesses, L3Misses,
      L3ShaderThroughput, L3TotalThroughput, ShaderBarriers, L3Bank00Accesses, L3Bank01Accesses,
      L3Bank02Accesses, L3Bank03Accesses, L3Bank10Accesses, L3Bank11Accesses, L3Bank12Accesses,
      L3Bank13Accesses, L3Bank00IcAccesses, L3Bank00IcHits, L3Bank10IcAccesses, L3Bank10IcHits,
      GtiL3Throughput, GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: bdw_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  DataPortReadsCoalescing:
    guid: 857fc630-2f09-4804-85f1-084adfadd5ab
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuThreadOccupancy, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, EuHdc0Reads32B, EuHdc0Reads64B, EuHdc0Reads128B, EuHdc0Reads256B,
      Hdc0L3DataReads, Hdc0L3DataWrites, Hdc0L3Reads, Hdc0L3Writes, EuBytesReadPerCacheLine,
      EuDataReadsPerCacheLine,
      ]
    registers:
      mux:
        - list: bdw_DataPortReadsCoalescing_mux
          when: bit(subslice_mask, 0)
      boolean: bdw_DataPortReadsCoalescing_boolean
      flex: bdw_ComputeBasic_flex
  DataPortWritesCoalescing:
    guid: 343ebc99-4a55-414c-8c17-d8e259cf5e20
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuThreadOccupancy, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, EuHdc0Writes32B, EuHdc0Writes64B, EuHdc0Writes96B, EuHdc0Writes128B,
      EuHdc0Writes192B, EuHdc0Writes128BSimd16, EuHdc0Writes256BSimd16, Hdc0L3DataReads,
      Hdc0L3DataWrites, Hdc0L3Reads, Hdc0L3Writes, EuBytesWrittenPerCacheLine,
      EuDataWritesPerCacheLine,
      ]
    registers:
      mux:
        - list: bdw_DataPortWritesCoalescing_mux
          when: bit(subslice_mask, 0)
      boolean: bdw_DataPortWritesCoalescing_boolean
      flex: bdw_ComputeBasic_flex
  HDCAndSF:
    guid: 78490af2-10fa-430b-ae3c-94ec04d5214e
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, PolyDataReady, NonSamplerShader02AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader12AccessStalledOnL3, NonSamplerShader11AccessStalledOnL3,
      NonSamplerShader10AccessStalledOnL3, GTRequestQueueFull,
      ]
    registers:
      mux: bdw_HDCAndSF_mux
      boolean: bdw_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: c0abdd97-3b13-4cad-814c-bd178804e02c
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L31Bank0Stalled, L31Bank1Stalled, L31Bank1Active, L31Bank0Active,
      GTRequestQueueFull,
      ]
    registers:
      mux: bdw_L3_1_mux
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  L3_2:
    guid: ad665281-a7cf-483a-bd10-0e07c43f61c7
    report: A32u40_A4u32_B8_C8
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
      mux: bdw_L3_2_mux
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  L3_3:
    guid: 930a15aa-4300-4fce-a9ba-edb0b9e880be
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank3Stalled, L31Bank3Stalled, L31Bank3Active, L30Bank3Active,
      GTRequestQueueFull,
      ]
    registers:
      mux: bdw_L3_3_mux
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  L3_4:
    guid: d7793b26-b5e3-4f0f-ad78-7ebc9d0b4c7d
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank2Stalled, L31Bank2Stalled, L31Bank2Active, L30Bank2Active,
      GTRequestQueueFull,
      ]
    registers:
      mux: bdw_L3_4_mux
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  RasterizerAndPixelBackend:
    guid: da0f7875-1143-4d73-a39c-9128a951c46a
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Rasterizer0OutputReady, PixelData1Ready, PixelData0Ready,
      Rasterizer1InputAvailable, Rasterizer1OutputReady, Rasterizer0InputAvailable,
      PixelValues0Ready, PSOutput0Available, PixelValues1Ready, PSOutput1Available,
      GTRequestQueueFull,
      ]
    registers:
      mux: bdw_RasterizerAndPixelBackend_mux
      boolean: bdw_RasterizerAndPixelBackend_boolean
      flex: bdw_RenderBasic_flex
  Sampler_1:
    guid: 52c186e4-39e3-4534-87cd-41bd47763df9
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Sampler11InputAvailable, Sampler12InputAvailable, Sampler10InputAvailable,
      Sampler12OutputReady, Sampler10OutputReady, Sampler11OutputReady, GTRequestQueueFull,
      ]
    registers:
      mux: bdw_Sampler_1_mux
      boolean: bdw_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  Sampler_2:
    guid: edcb8c31-764d-451a-9ecd-c9c89fb54f8d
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
      mux: bdw_Sampler_2_mux
      boolean: bdw_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_1:
    guid: 729fc3f4-ccff-4902-be6b-f1a22cc92c02
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, NonPSThread11ReadyForDispatch, PSThread10ReadyForDispatch,
      NonPSThread10ReadyForDispatch, PSThread12ReadyForDispatch, NonPSThread12ReadyForDispatch,
      PSThread11ReadyForDispatch, ThreadHeader01ReadyPort0, ThreadHeader00ReadyPort1,
      ThreadHeader00ReadyPort0, ThreadHeader02ReadyPort1, ThreadHeader02ReadyPort0,
      ThreadHeader01ReadyPort1, GTRequestQueueFull,
      ]
    registers:
      mux: bdw_TDL_1_mux
      boolean: bdw_TDL_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_2:
    guid: 29598975-4785-43ab-a981-1dfa58d0e835
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, NonPSThread02ReadyForDispatch, PSThread02ReadyForDispatch,
      PSThread01ReadyForDispatch, PSThread00ReadyForDispatch, NonPSThread01ReadyForDispatch,
      NonPSThread00ReadyForDispatch, ThreadHeader12ReadyPort0, ThreadHeader12ReadyPort1,
      ThreadHeader11ReadyPort1, ThreadHeader10ReadyPort0, ThreadHeader10ReadyPort1,
      ThreadHeader11ReadyPort0, GTRequestQueueFull,
      ]
    registers:
      mux: bdw_TDL_2_mux
      boolean: bdw_TDL_2_boolean
      flex: bdw_RenderBasic_flex
  ComputeExtra:
    guid: 8fb61ba2-2fbb-454c-a136-2dec5a8a595e
    report: A32u40_A4u32_B8_C8
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, Fpu1Active, Fpu1ActiveAdjusted]
    registers:
      mux: bdw_ComputeExtra_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_ComputeExtra_flex
  VMEPipe:
    guid: e1743ca0-7fc8-410b-a066-de7bbb9280b7
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, EuActive, EuStall,
      EuFpuBothActive, EuThreadOccupancy, VMEBusy,
      ]
    registers:
      mux: bdw_VMEPipe_mux
      boolean: bdw_VMEPipe_boolean
      flex: bdw_VMEPipe_flex
  GpuBusyness:
    guid: 0a9eb7be-feee-4275-a139-6d9cedf0fdb0
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, RenderBusy, Vdbox0Busy, Vdbox1Busy, VeboxBusy,
      BlitterBusy, AnyRingBusy,
      ]
    registers:
      mux: bdw_GpuBusyness_mux
      boolean: bdw_GpuBusyness_boolean
  STC_PmaStall:
    guid: e713f347-953e-4d8c-b02f-6be31df2db2b
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, StcPMAStall,
      ]
    registers:
      mux: bdw_STC_PmaStall_mux
      boolean: bdw_STC_PmaStall_boolean
  TestOa:
    guid: d6de6f55-e526-4f79-a6a6-d7315c09044e
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, Counter0, Counter1, Counter2, Counter3, Counter4,
      Counter5, Counter6, Counter7, Counter8,
      ]
    registers:
      mux: bdw_TestOa_mux
      boolean: bdw_TestOa_boolean
