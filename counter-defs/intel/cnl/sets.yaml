# yaml-language-server: $schema=../../schema.json
format: 1

generation: cnl

remove:
  metric_sets: [
    DataPortReadsCoalescing, DataPortWritesCoalescing, L3_3, L3_4, Sampler_1, Sampler_2,
    ComputeExtra, VMEPipe, GpuBusyness, STC_PmaStall,
    ]

metric_sets:
  RenderBasic:
    guid: 2d975e19-7130-41d2-b06f-79d74f91e7c8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, EuFpuBothActive, VsFpu0Active, VsFpu1Active,
      VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, Sampler00Busy,
      Sampler10Busy, SamplersBusy, Sampler00Bottleneck, Sampler10Bottleneck, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses, SamplerL1Misses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Lookups, L3Misses,
      L3SamplerThroughput, L3ShaderThroughput, ShaderBarriers, GtiDepthThroughput, GtiVfThroughput,
      GtiRccThroughput, GtiL3Throughput, GtiReadThroughput, GtiWriteThroughput, SamplerBottleneck,
      ]
    registers:
      mux: cnl_RenderBasic_mux
      boolean: cnl_RenderBasic_boolean
      flex: cnl_RenderBasic_flex
  ComputeBasic:
    guid: 0b128ae2-ed06-481e-afe3-2404aab91415
    registers:
      mux: cnl_ComputeBasic_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_ComputeBasic_flex
  RenderPipeProfile:
    guid: 0666ccac-f5aa-4dc2-aa12-c6e058f383f3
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
      mux: cnl_RenderPipeProfile_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_RenderPipeProfile_flex
  MemoryReads:
    guid: 3500dcfd-837b-4ec8-b5cf-fe58b966263f
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiCmdStreamerMemoryReads,
      GtiRsMemoryReads, GtiVfMemoryReads, GtiRccMemoryReads, GtiMscMemoryReads, GtiHizMemoryReads,
      GtiStcMemoryReads, GtiRczMemoryReads, GtiMemoryReads, GtiL3Bank0Reads, GtiL3Bank1Reads,
      GtiL3Bank2Reads, GtiL3Reads, GtiRingAccesses,
      ]
    registers:
      mux: cnl_MemoryReads_mux
      boolean: cnl_MemoryReads_boolean
      flex: cnl_RenderPipeProfile_flex
  MemoryWrites:
    guid: 63d18ead-3cfc-4972-a640-5e98b688dfee
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers,
      GtiCmdStreamerMemoryWrites, GtiSoMemoryWrites, GtiRccMemoryWrites, GtiMscMemoryWrites,
      GtiHizMemoryWrites, GtiStcMemoryWrites, GtiRczMemoryWrites, GtiMemoryWrites, GtiL3Bank0Writes,
      GtiL3Bank1Writes, GtiL3Bank2Writes, GtiL3Writes, GtiRingAccesses,
      ]
    registers:
      mux: cnl_MemoryWrites_mux
      boolean: cnl_MemoryWrites_boolean
      flex: cnl_RenderPipeProfile_flex
  ComputeExtended:
    guid: 1b4d1280-6bbd-4d57-90c6-a03ed6059688
    registers:
      mux:
        - list: cnl_ComputeExtended_mux
          when: bit(subslice_mask, 0)
      boolean: cnl_ComputeExtended_boolean
      flex: cnl_ComputeExtended_flex
  ComputeL3Cache:
    guid: f3b31b5a-00b3-4fb4-81fd-6446e505534c
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuAvgIpcRate, EuFpuBothActive, Fpu0Active,
      Fpu1Active, EuSendActive, EuHybridFpu0Instruction, EuHybridFpu1Instruction,
      EuTernaryFpu0Instruction, EuTernaryFpu1Instruction, EuBinaryFpu0Instruction,
      EuBinaryFpu1Instruction, EuMoveFpu0Instruction, EuMoveFpu1Instruction, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerAccesses, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Lookups, L3Misses,
      L3SamplerThroughput, L3ShaderThroughput, ShaderBarriers, L3Bank00Accesses, L3Bank01Accesses,
      L3Bank02Accesses, L3Bank10Accesses, L3Bank11Accesses, L3Bank12Accesses, L3Accesses,
      L3TotalThroughput, GtiL3Throughput, GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: cnl_ComputeL3Cache_mux
      boolean: chv_RenderBasic_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: 890094c5-8615-4f69-a8b9-706c5bcbd713
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, PolyDataReady, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, NonSamplerShader02AccessStalledOnL3,
      NonSamplerShader10AccessStalledOnL3, NonSamplerShader11AccessStalledOnL3, GTRequestQueueFull,
      ]
    registers:
      mux: cnl_HDCAndSF_mux
      boolean: cnl_HDCAndSF_boolean
      flex: cnl_HDCAndSF_flex
  L3_1:
    guid: e56f7dd7-ff55-4bae-89a1-a526a2e3b0d6
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank0Stalled, L30Bank1Stalled, L30Bank0Active, L30Bank1Active,
      L30Bank2Active, L31Bank2Stalled, GTRequestQueueFull,
      ]
    registers:
      mux: cnl_L3_1_mux
      boolean: cnl_L3_1_boolean
      flex: cnl_HDCAndSF_flex
  L3_2:
    guid: 918834e2-a1a4-4d77-9f3a-0c229f8d803f
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L31Bank0Stalled, L31Bank1Stalled, L31Bank0Active, L31Bank1Active,
      L31Bank2Active, L30Bank2Stalled, GTRequestQueueFull,
      ]
    registers:
      mux: cnl_L3_2_mux
      boolean: cnl_L3_1_boolean
      flex: cnl_HDCAndSF_flex
  RasterizerAndPixelBackend:
    guid: 2e95713a-c6d8-47a9-9207-eba3e208be51
    registers:
      mux: cnl_RasterizerAndPixelBackend_mux
      boolean: cnl_RasterizerAndPixelBackend_boolean
      flex: cnl_HDCAndSF_flex
  Sampler:
    guid: 9bcf4ff2-c15f-4bea-8ec8-8db87791942e
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Sampler00InputAvailable, Sampler01InputAvailable, Sampler02InputAvailable,
      Sampler10InputAvailable, Sampler11InputAvailable, Sampler00OutputReady, Sampler01OutputReady,
      Sampler02OutputReady, Sampler10OutputReady, Sampler11OutputReady, GTRequestQueueFull,
      ]
    registers:
      mux: cnl_Sampler_mux
      boolean: cnl_Sampler_boolean
      flex: cnl_HDCAndSF_flex
  TDL_1:
    guid: c46c7bb5-f26d-4634-b491-902394af85b1
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, PSThread00ReadyForDispatch, PSThread01ReadyForDispatch,
      PSThread02ReadyForDispatch, PSThread10ReadyForDispatch, PSThread11ReadyForDispatch,
      NonPSThread00ReadyForDispatch, NonPSThread01ReadyForDispatch, NonPSThread02ReadyForDispatch,
      NonPSThread10ReadyForDispatch, NonPSThread11ReadyForDispatch, GTRequestQueueFull,
      ]
    registers:
      mux: cnl_TDL_1_mux
      boolean: cnl_TDL_1_boolean
      flex: cnl_HDCAndSF_flex
  TDL_2:
    guid: aa2d6ab4-99b3-42f8-94d6-4a9aa2baedaf
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, ThreadHeader01ReadyPort0, ThreadHeader00ReadyPort1, ThreadHeader00ReadyPort0,
      ThreadHeader02ReadyPort1, ThreadHeader02ReadyPort0, ThreadHeader01ReadyPort1,
      ThreadHeader10ReadyPort0, ThreadHeader10ReadyPort1, ThreadHeader11ReadyPort0,
      ThreadHeader11ReadyPort1, GTRequestQueueFull,
      ]
    registers:
      mux: cnl_TDL_2_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  TestOa:
    guid: 99517a69-b9a7-4124-8f59-06645ea13187
    registers:
      mux: cnl_TestOa_mux
      boolean: cnl_TestOa_boolean
      flex: sklgt2_TestOa_flex
