# yaml-language-server: $schema=../../schema.json
format: 1

generation: hsw

metric_sets:
  RenderBasic:
    guid: a490e9d2-55b3-4db0-8dab-53011032c5f3
    report: A45_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, VsEuActive, VsEuActivePerThread,
      VsEuStallPerThread, VsEuStall, HsEuActive, HsEuActivePerThread, HsEuStallPerThread, HsEuStall,
      DsEuActive, DsEuActivePerThread, DsEuStallPerThread, DsEuStall, GsEuActive,
      GsEuActivePerThread, GsEuStallPerThread, GsEuStall, CsEuActive, CsEuActivePerThread,
      CsEuStallPerThread, CsEuStall, PsEuActive, PsEuActivePerThread, PsEuStallPerThread, PsEuStall,
      Sampler0Busy, Sampler1Busy, SamplersBusy, Sampler0Bottleneck, Sampler1Bottleneck,
      Sampler0Texels, Sampler1Texels, SamplerTexels, L3SamplerThroughput, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, AlphaTestFails, PostPsStencilTestFails,
      PostPsDepthTestFails, SamplesWritten, SamplesBlended, GtiVfThroughput, GtiDepthThroughput,
      GtiRccThroughput, GtiL3Throughput, GtiReadThroughput, GtiWriteThroughput, LlcAccesses,
      LlcHits, LlcGpuThroughput, PsDuration, VsDuration, GsDuration, DsDuration, HsDuration,
      CsDuration, SamplerBottleneck, EuIdle,
      ]
    registers:
      mux: hsw_RenderBasic_mux
      boolean: hsw_RenderBasic_boolean
  ComputeBasic:
    guid: b344c8cb-a291-4cbf-aa9c-b40213bfc96f
    report: A45_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, VsEuActive, VsEuActivePerThread,
      VsEuStall, VsEuStallPerThread, PsEuActive, HsEuActive, HsEuActivePerThread, HsEuStall,
      HsEuStallPerThread, DsEuActive, DsEuActivePerThread, DsEuStall, DsEuStallPerThread,
      GsEuActive, GsEuActivePerThread, GsEuStall, GsEuStallPerThread, CsEuActive,
      CsEuActivePerThread, CsEuStall, CsEuStallPerThread, PsEuActivePerThread, PsEuStall,
      PsEuStallPerThread, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, AlphaTestFails,
      PostPsStencilTestFails, PostPsDepthTestFails, SamplesWritten, TypedBytesRead,
      TypedBytesWritten, TypedAtomics, UntypedBytesRead, UntypedBytesWritten, SlmBytesRead,
      SlmBytesWritten, LlcAccesses, LlcHits,
      ]
    registers:
      mux: hsw_ComputeBasic_mux
      boolean: hsw_ComputeBasic_boolean
  ComputeExtended:
    guid: 480f9795-cf6a-4204-a9e3-cd7015515f8d
    report: A45_B8_C8
    counters: [
      GpuTime, GpuClocks, CsThreads, EuUntypedReads0, EuTypedReads0, EuUntypedWrites0,
      EuTypedWrites0, EuUntypedAtomics0, EuTypedAtomics0, EuUrbAtomics0, TypedReads0, TypedWrites0,
      UntypedReads0, UntypedWrites0, TypedAtomics0, TypedReadsPerCacheLine, TypedWritesPerCacheLine,
      UntypedReadsPerCacheLine, UntypedWritesPerCacheLine, TypedAtomicsPerCacheLine, LlcAccesses,
      LlcHits,
      ]
    registers:
      mux: hsw_ComputeExtended_mux
      boolean: hsw_ComputeExtended_boolean
  MemoryReads:
    guid: 399d3001-97d6-4240-b065-4fb843138e17
    report: A45_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, VsEuActive, VsEuActivePerThread,
      VsEuStall, VsEuStallPerThread, HsEuActive, HsEuActivePerThread, HsEuStall, HsEuStallPerThread,
      DsEuActive, DsEuActivePerThread, DsEuStall, DsEuStallPerThread, GsEuActive,
      GsEuActivePerThread, GsEuStall, GsEuStallPerThread, CsEuActive, CsEuActivePerThread,
      CsEuStall, CsEuStallPerThread, PsEuActive, PsEuActivePerThread, PsEuStall, PsEuStallPerThread,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, AlphaTestFails,
      PostPsStencilTestFails, PostPsDepthTestFails, SamplesWritten, GtiCmdStreamerMemoryReads,
      GtiRsMemoryReads, GtiVfMemoryReads, GtiRccMemoryReads, GtiMscMemoryReads,
      GtiHiDepthMemoryReads, GtiStcMemoryReads, GtiRczMemoryReads, GtiL3Reads, GtiMemoryReads,
      LlcReadAccesses, LlcAccesses, LlcHits,
      ]
    registers:
      mux: hsw_MemoryReads_mux
      boolean: hsw_MemoryReads_boolean
  MemoryWrites:
    guid: f3c1ff4b-d0da-4ffa-8780-2c6b98f3f2d5
    report: A45_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, VsEuActive, VsEuActivePerThread,
      VsEuStall, VsEuStallPerThread, HsEuActive, HsEuActivePerThread, HsEuStall, HsEuStallPerThread,
      DsEuActive, DsEuActivePerThread, DsEuStall, DsEuStallPerThread, GsEuActive,
      GsEuActivePerThread, GsEuStall, GsEuStallPerThread, CsEuActive, CsEuActivePerThread,
      CsEuStall, CsEuStallPerThread, PsEuActive, PsEuActivePerThread, PsEuStall, PsEuStallPerThread,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, AlphaTestFails,
      PostPsStencilTestFails, PostPsDepthTestFails, SamplesWritten, GtiCmdStreamerMemoryWrites,
      GtiSoMemoryWrites, GtiRccMemoryWrites, GtiMscMemoryWrites, GtiHizMemoryWrites,
      GtiStcMemoryWrites, GtiRczMemoryWrites, GtiL3Writes, GtiMemoryWrites, LlcWrAccesses,
      LlcAccesses, LlcHits, LlcGpuThroughput,
      ]
    registers:
      mux: hsw_MemoryWrites_mux
      boolean: hsw_MemoryWrites_boolean
  SamplerBalance:
    guid: e111cda4-19c3-41ee-b326-f99ac44ebf78
    report: A45_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, VsEuActive, VsEuActivePerThread,
      VsEuStall, VsEuStallPerThread, HsEuActive, HsEuActivePerThread, HsEuStall, HsEuStallPerThread,
      DsEuActive, DsEuActivePerThread, DsEuStall, DsEuStallPerThread, GsEuActive,
      GsEuActivePerThread, GsEuStall, GsEuStallPerThread, CsEuActive, CsEuActivePerThread,
      CsEuStall, CsEuStallPerThread, PsEuActive, PsEuActivePerThread, PsEuStall, PsEuStallPerThread,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, AlphaTestFails,
      PostPsStencilTestFails, PostPsDepthTestFails, SamplesWritten, PsDuration, VsDuration,
      GsDuration, DsDuration, HsDuration, CsDuration, EuIdle, SamplerL2CacheMisses,
      Sampler0L2CacheMisses, Sampler1L2CacheMisses, Sampler2L2CacheMisses, Sampler3L2CacheMisses,
      LlcAccesses, LlcHits,
      ]
    registers:
      mux: hsw_SamplerBalance_mux
      boolean: hsw_SamplerBalance_boolean
