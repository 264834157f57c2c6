# yaml-language-server: $schema=../../schema.json
format: 1

generation: icl

remove:
  metric_sets: [MemoryReads, MemoryWrites, ComputeExtra, VMEPipe, Sampler, PMA_Stall]

metric_sets:
  RenderBasic:
    guid: e3cd52cf-c6b0-4019-b369-3bc9c75a0cbc
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, EuFpuBothActive, VsFpu0Active, VsFpu1Active,
      VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, Sampler00Busy, SamplersBusy,
      Sampler00Bottleneck, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels,
      SamplerTexelMisses, SamplerL1Misses, SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses,
      ShaderAtomics, L3ShaderThroughput, ShaderBarriers, GtiReadThroughput, GtiWriteThroughput,
      SamplerBottleneck,
      ]
    registers:
      mux: icl_RenderBasic_mux
      boolean: chv_RenderBasic_boolean
      flex: icl_RenderBasic_flex
  ComputeBasic:
    guid: 04546170-d541-4804-96f8-007a454a3f2c
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuThreadOccupancy, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers, TypedBytesRead,
      TypedBytesWritten, UntypedBytesRead, UntypedBytesWritten, TypedAtomics, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    registers:
      mux: icl_ComputeBasic_mux
      boolean: chv_RenderBasic_boolean
      flex: icl_ComputeBasic_flex
  ComputeExtended:
    guid: 43eb7fc1-dc5e-45e2-a90a-0053f5397271
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, TypedAtomics00, TypedReads00,
      TypedWrites00, UntypedReads00, UntypedWrites00, EuTypedReads00, EuTypedWrites00,
      EuTypedAtomics00, EuA32UntypedReads00, EuA32UntypedWrites00, EuA64UntypedReads00,
      EuA64UntypedWrites00, TypedAtomicsPerCacheLine, TypedReadsPerCacheLine,
      TypedWritesPerCacheLine, UntypedReadsPerCacheLine, UntypedWritesPerCacheLine,
      ]
    registers:
      mux: icl_ComputeExtended_mux
      boolean: icl_ComputeExtended_boolean
  ComputeL3Cache:
    guid: 05d5e01f-0800-4975-b36b-7b169cad3fab
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuAvgIpcRate, EuFpuBothActive, Fpu0Active,
      Fpu1Active, EuSendActive, EuHybridFpu0Instruction, EuHybridFpu1Instruction,
      EuTernaryFpu0Instruction, EuTernaryFpu1Instruction, EuBinaryFpu0Instruction,
      EuBinaryFpu1Instruction, EuMoveFpu0Instruction, EuMoveFpu1Instruction, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerAccesses, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers,
      L3Bank00Accesses, L3Bank01Accesses, L3Bank02Accesses, L3Bank03Accesses, L3Bank04Accesses,
      L3Bank05Accesses, L3Bank06Accesses, L3Bank07Accesses, L3Accesses, L3Lookups,
      L3SamplerThroughput, L3ShaderThroughput, L3TotalThroughput, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    registers:
      mux: icl_ComputeL3Cache_mux
      boolean: chv_RenderBasic_boolean
      flex: bdw_ComputeL3Cache_flex
  RenderPipeProfile:
    guid: 03c7a167-2abc-4ba6-878a-f1d80082abca
    registers:
      mux: icl_RenderPipeProfile_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_RenderPipeProfile_flex
  HDCAndSF:
    guid: c5cbc488-6569-41dd-9128-42bf6f0d317c
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, NonSamplerShader00AccessStalledOnL3, NonSamplerShader01AccessStalledOnL3,
      NonSamplerShader02AccessStalledOnL3, NonSamplerShader03AccessStalledOnL3, PolyDataReady,
      GTRequestQueueFull,
      ]
    registers:
      mux: icl_HDCAndSF_mux
      boolean: cnl_HDCAndSF_boolean
      flex: cnl_HDCAndSF_flex
  RasterizerAndPixelBackend:
    guid: 0316ce4f-e03f-4738-8262-13528fce8eea
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Rasterizer0InputAvailable, Rasterizer0OutputReady, PixelData00Ready,
      PixelData01Ready, PSOutput00Available, PSOutput01Available, PixelValues00Ready,
      PixelValues01Ready, GTRequestQueueFull,
      ]
    registers:
      mux: icl_RasterizerAndPixelBackend_mux
      boolean: icl_RasterizerAndPixelBackend_boolean
      flex: cnl_HDCAndSF_flex
  L3_1:
    guid: 21d69ec3-91e1-48a8-acd6-c0c4ec6e819a
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, L30Bank0Active, L30Bank1Active, L30Bank2Active, L30Bank3Active,
      L30Bank4Active, L30Bank5Active, L30Bank6Active, L30Bank7Active, GTRequestQueueFull,
      ]
    registers:
      mux: icl_L3_1_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  L3_2:
    guid: e60e9155-6830-4aec-baf2-1c3c15a73869
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, EuActive,
      EuStall, EuFpuBothActive, EuThreadOccupancy, VsFpu0Active, VsFpu1Active, VsSendActive,
      PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, L30Bank0Stalled,
      ]
    registers:
      mux: icl_L3_2_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  L3_3:
    guid: 47c364d5-1799-4d17-9447-add9358c6451
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, EuActive,
      EuStall, EuFpuBothActive, EuThreadOccupancy, VsFpu0Active, VsFpu1Active, VsSendActive,
      PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, L30Bank1Stalled,
      ]
    registers:
      mux: icl_L3_3_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  L3_4:
    guid: e5ab5c08-3130-4469-8eaf-b23d3dc817d4
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, EuActive,
      EuStall, EuFpuBothActive, EuThreadOccupancy, VsFpu0Active, VsFpu1Active, VsSendActive,
      PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, L30Bank4Stalled,
      ]
    registers:
      mux: icl_L3_4_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  L3_5:
    guid: 6cdf23c1-f725-414c-959a-c90fa5571b1f
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, EuActive,
      EuStall, EuFpuBothActive, EuThreadOccupancy, VsFpu0Active, VsFpu1Active, VsSendActive,
      PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, L30Bank5Stalled,
      ]
    registers:
      mux: icl_L3_5_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  Sampler_1:
    guid: 51a2eb6d-9fad-4489-8f22-ab845fe7882a
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Sampler00InputAvailable, Sampler01InputAvailable, Sampler02InputAvailable,
      Sampler03InputAvailable, Sampler04InputAvailable, Sampler05InputAvailable,
      Sampler06InputAvailable, Sampler07InputAvailable,
      ]
    registers:
      mux: icl_Sampler_1_mux
      boolean: icl_Sampler_1_boolean
      flex: cnl_HDCAndSF_flex
  Sampler_2:
    guid: afc0f021-8c33-4d60-803d-93487f96c7c1
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, Sampler00OutputReady, Sampler01OutputReady, Sampler02OutputReady,
      Sampler03OutputReady, Sampler04OutputReady, Sampler05OutputReady, Sampler06OutputReady,
      Sampler07OutputReady, GTRequestQueueFull,
      ]
    registers:
      mux: icl_Sampler_2_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  TDL_1:
    guid: eddc2f32-b196-4a72-9bf8-21770e35f8bd
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, VsEuActive, VsEuActivePerThread, VsEuStall, VsEuStallPerThread,
      PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, PsEuActive, PsEuActivePerThread,
      PsEuStall, PsEuStallPerThread, RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails,
      SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels,
      SamplerTexelMisses, SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics,
      L3ShaderThroughput, ShaderBarriers, PSThread00ReadyForDispatch, PSThread01ReadyForDispatch,
      PSThread02ReadyForDispatch, PSThread03ReadyForDispatch, PSThread04ReadyForDispatch,
      PSThread05ReadyForDispatch, PSThread06ReadyForDispatch, PSThread07ReadyForDispatch,
      ]
    registers:
      mux: icl_TDL_1_mux
      boolean: icl_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_2:
    guid: c6d3af7b-037b-4656-95e1-4f838f0a2c14
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, NonPSThread00ReadyForDispatch, NonPSThread01ReadyForDispatch,
      NonPSThread02ReadyForDispatch, NonPSThread03ReadyForDispatch, NonPSThread04ReadyForDispatch,
      NonPSThread05ReadyForDispatch, NonPSThread06ReadyForDispatch, NonPSThread07ReadyForDispatch,
      GTRequestQueueFull,
      ]
    registers:
      mux: icl_TDL_2_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  TDL_3:
    guid: fd25ec19-3ed1-40c9-8648-1d2387449a92
    report: A32u40_A4u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, ThreadHeader00ReadyPort0, ThreadHeader00ReadyPort1, ThreadHeader01ReadyPort0,
      ThreadHeader01ReadyPort1, ThreadHeader02ReadyPort0, ThreadHeader02ReadyPort1,
      ThreadHeader03ReadyPort0, ThreadHeader03ReadyPort1, ThreadHeader04ReadyPort0,
      ThreadHeader04ReadyPort1, ThreadHeader05ReadyPort0, ThreadHeader05ReadyPort1,
      ThreadHeader06ReadyPort0, ThreadHeader06ReadyPort1, ThreadHeader07ReadyPort0,
      ThreadHeader07ReadyPort1,
      ]
    registers:
      mux: icl_TDL_3_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  GpuBusyness:
    guid: 40dc79f2-88c8-47c6-8f86-f509e39fbe5d
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, RenderBusy, Vdbox0Busy, Vdbox1Busy,
      VeboxBusy, BlitterBusy, PoshEngineBusy, AnyRingBusy,
      ]
    registers:
      mux: icl_GpuBusyness_mux
      boolean: bdw_GpuBusyness_boolean
  AsyncCompute:
    guid: eca4858e-27a4-4bcf-a57f-2616e2f08950
    registers:
      boolean: chv_RenderBasic_boolean
      flex: icl_AsyncCompute_flex
  TestOa:
    guid: e617cfd5-6cc5-4143-8994-cd36cebb921f
    registers:
      mux: icl_TestOa_mux
      boolean: cnl_TestOa_boolean
      flex: icl_TestOa_flex
