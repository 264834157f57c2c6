# yaml-language-server: $schema=../../schema.json
format: 1

generation: hsw

defaults: { streaming: true }
counters:
  GpuTime: trunc(OA.GPU_TIME * 1000000000 / timestamp_frequency)
  GpuCoreClocks:
    formula:
      default: OA.C2
      MemoryReads: OA.C7
      MemoryWrites: OA.C7
      SamplerBalance: OA.B7
  AvgGpuCoreFrequency: trunc(GpuCoreClocks * 1000000000 / GpuTime)
  VsThreads: OA.A5
  HsThreads: OA.A10
  DsThreads: OA.A15
  GsThreads: OA.A25
  PsThreads: OA.A30
  CsThreads: OA.A20
  GpuBusy: OA.A41 * 100 / GpuCoreClocks
  EuActive: trunc(OA.A0 / eus) * 100 / GpuCoreClocks
  EuStall: trunc(OA.A1 / eus) * 100 / GpuCoreClocks
  VsEuActive: trunc(OA.A2 / eus) * 100 / GpuCoreClocks
  VsEuActivePerThread: trunc(OA.A2 / VsThreads)
  VsEuStallPerThread: trunc(OA.A3 / VsThreads)
  VsEuStall: trunc(OA.A3 / eus) * 100 / GpuCoreClocks
  HsEuActive: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  HsEuActivePerThread: trunc(OA.A7 / HsThreads)
  HsEuStallPerThread: trunc(OA.A8 / HsThreads)
  HsEuStall: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  DsEuActive: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  DsEuActivePerThread: trunc(OA.A12 / DsThreads)
  DsEuStallPerThread: trunc(OA.A13 / DsThreads)
  DsEuStall: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  GsEuActive: trunc(OA.A22 / eus) * 100 / GpuCoreClocks
  GsEuActivePerThread: trunc(OA.A22 / GsThreads)
  GsEuStallPerThread: trunc(OA.A23 / GsThreads)
  GsEuStall: trunc(OA.A23 / eus) * 100 / GpuCoreClocks
  CsEuActive: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
  CsEuActivePerThread: trunc(OA.A17 / CsThreads)
  CsEuStallPerThread: trunc(OA.A18 / CsThreads)
  CsEuStall: trunc(OA.A18 / eus) * 100 / GpuCoreClocks
  PsEuActive: trunc(OA.A27 / eus) * 100 / GpuCoreClocks
  PsEuActivePerThread: trunc(OA.A27 / PsThreads)
  PsEuStallPerThread: trunc(OA.A28 / PsThreads)
  PsEuStall: trunc(OA.A28 / eus) * 100 / GpuCoreClocks
  Sampler0Busy:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler1Busy:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  SamplersBusy: (OA.B0 + OA.B1) / GpuCoreClocks / 2 * 100
  Sampler0Bottleneck:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler1Bottleneck:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  Sampler0Texels:
    formula: OA.B4 * 4
    when: bit(subslice_mask, 0)
  Sampler1Texels:
    formula: OA.B5 * 4
    when: bit(subslice_mask, 1)
  SamplerTexels:
    formula: (Sampler0Texels + Sampler1Texels) * slices
    when: 1
  L3SamplerThroughput: (OA.B6 + OA.B7) * 2 * slices * 64
  HiDepthTestFails: OA.A33
  EarlyDepthTestFails: OA.A35
  SamplesKilledInPs: OA.A36
  AlphaTestFails: OA.A37
  PostPsStencilTestFails: OA.A38
  PostPsDepthTestFails: OA.A39 - SamplesKilledInPs
  SamplesWritten: OA.A40
  SamplesBlended: OA.C5 * (slices * 4)
  GtiVfThroughput: OA.C1 * 64
  GtiDepthThroughput: OA.C0 * 64
  GtiRccThroughput: OA.C3 * 64
  GtiL3Throughput: OA.C4 * 64
  GtiReadThroughput: OA.C6 * 128
  GtiWriteThroughput: OA.C7 * 64
  LlcAccesses:
    formula: OA.PERFCNT0
    when: query_mode
    streaming: false
  LlcHits:
    formula: OA.PERFCNT1
    when: query_mode
    streaming: false
  LlcGpuThroughput:
    formula:
      default: (OA.PERFCNT0 - OA.C7) * 64
      MemoryWrites: (OA.PERFCNT0 - LlcWrAccesses) * 64 + LlcWrAccesses * 32
    when: query_mode
    streaming: false
  PsDuration: >-
    trunc((trunc(OA.A27 * OA.A0 / (OA.A2 + OA.A7 + OA.A12 + OA.A17 + OA.A22 + OA.A27)) +
    trunc(OA.A28 * OA.A1 / (OA.A3 + OA.A8 + OA.A13 + OA.A18 + OA.A23 + OA.A28))) * GpuTime /
    (GpuCoreClocks * eus * 1000))
  VsDuration: >-
    trunc((trunc(OA.A2 * OA.A0 / (OA.A2 + OA.A7 + OA.A12 + OA.A17 + OA.A22 + OA.A27)) + trunc(OA.A3
    * OA.A1 / (OA.A3 + OA.A8 + OA.A13 + OA.A18 + OA.A23 + OA.A28))) * GpuTime / (GpuCoreClocks * eus
    * 1000))
  GsDuration: >-
    trunc((trunc(OA.A22 * OA.A0 / (OA.A2 + OA.A7 + OA.A12 + OA.A17 + OA.A22 + OA.A27)) +
    trunc(OA.A23 * OA.A1 / (OA.A3 + OA.A8 + OA.A13 + OA.A18 + OA.A23 + OA.A28))) * GpuTime /
    (GpuCoreClocks * eus * 1000))
  DsDuration: >-
    trunc((trunc(OA.A12 * OA.A0 / (OA.A2 + OA.A7 + OA.A12 + OA.A17 + OA.A22 + OA.A27)) +
    trunc(OA.A13 * OA.A1 / (OA.A3 + OA.A8 + OA.A13 + OA.A18 + OA.A23 + OA.A28))) * GpuTime /
    (GpuCoreClocks * eus * 1000))
  HsDuration: >-
    trunc((trunc(OA.A7 * OA.A0 / (OA.A2 + OA.A7 + OA.A12 + OA.A17 + OA.A22 + OA.A27)) + trunc(OA.A8
    * OA.A1 / (OA.A3 + OA.A8 + OA.A13 + OA.A18 + OA.A23 + OA.A28))) * GpuTime / (GpuCoreClocks * eus
    * 1000))
  CsDuration: >-
    trunc((trunc(OA.A17 * OA.A0 / (OA.A2 + OA.A7 + OA.A12 + OA.A17 + OA.A22 + OA.A27)) +
    trunc(OA.A18 * OA.A1 / (OA.A3 + OA.A8 + OA.A13 + OA.A18 + OA.A23 + OA.A28))) * GpuTime /
    (GpuCoreClocks * eus * 1000))
  SamplerBottleneck:
    formula: max(Sampler0Bottleneck, Sampler1Bottleneck)
    when: 1
  EuIdle: 100 - (EuActive + EuStall)
  TypedBytesRead: (OA.B4 + OA.B5) * (slices * 64)
  TypedBytesWritten: (OA.B6 + OA.B7) * (slices * 64)
  TypedAtomics: (OA.C0 + OA.C1) * slices
  UntypedBytesRead: (OA.B0 + OA.B1) * (slices * 64)
  UntypedBytesWritten: (OA.B2 + OA.B3) * (slices * 64)
  SlmBytesRead: (OA.C6 + OA.C7) * (slices * 64)
  SlmBytesWritten: (OA.C4 + OA.C5) * (slices * 64)
  GpuClocks: OA.B7
  EuUntypedReads0: OA.B0
  EuTypedReads0: OA.B2
  EuUntypedWrites0: OA.B1
  EuTypedWrites0: OA.B3
  EuUntypedAtomics0: OA.B4
  EuTypedAtomics0: OA.B5
  EuUrbAtomics0: OA.B6
  TypedReads0: OA.C2
  TypedWrites0: OA.C0
  UntypedReads0: OA.C3
  UntypedWrites0: OA.C1
  TypedAtomics0: OA.C4
  TypedReadsPerCacheLine: EuTypedReads0 / TypedReads0
  TypedWritesPerCacheLine: EuTypedWrites0 / TypedWrites0
  UntypedReadsPerCacheLine: EuUntypedReads0 / UntypedReads0
  UntypedWritesPerCacheLine: EuUntypedWrites0 / UntypedWrites0
  TypedAtomicsPerCacheLine: EuTypedAtomics0 / TypedAtomics0
  GtiCmdStreamerMemoryReads: OA.B0
  GtiRsMemoryReads: OA.B2
  GtiVfMemoryReads: OA.B1
  GtiRccMemoryReads: OA.B3
  GtiMscMemoryReads: OA.B4
  GtiHiDepthMemoryReads: OA.B5
  GtiStcMemoryReads: OA.B6
  GtiRczMemoryReads: OA.B7
  GtiL3Reads: OA.C4
  GtiMemoryReads: OA.C5
  LlcReadAccesses: OA.C6
  GtiCmdStreamerMemoryWrites: OA.B0
  GtiSoMemoryWrites: OA.B2
  GtiRccMemoryWrites: OA.B3
  GtiMscMemoryWrites: OA.B4
  GtiHizMemoryWrites: OA.B5
  GtiStcMemoryWrites: OA.B6
  GtiRczMemoryWrites: OA.B7
  GtiL3Writes: OA.C4
  GtiMemoryWrites: OA.C5
  LlcWrAccesses: OA.C6 * 2
  SamplerL2CacheMisses: OA.C7 + OA.C6 + OA.C5 + OA.C4 + OA.C3 + OA.C2 + OA.C1 + OA.C0
  Sampler0L2CacheMisses:
    formula: OA.C7 + OA.C6
    when: bit(subslice_mask, 0)
  Sampler1L2CacheMisses:
    formula: OA.C5 + OA.C4
    when: bit(subslice_mask, 1)
  Sampler2L2CacheMisses:
    formula: OA.C3 + OA.C2
    when: bit(subslice_mask, 2)
  Sampler3L2CacheMisses:
    formula: OA.C1 + OA.C0
    when: bit(subslice_mask, 3)
