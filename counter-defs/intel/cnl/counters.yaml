# yaml-language-server: $schema=../../schema.json
format: 1

generation: cnl

defaults: { streaming: true }
counters:
  Sampler00Busy:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler10Busy:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  SamplersBusy:
    formula: >-
      (bit(subslice_mask, 0) * Sampler00Busy + bit(subslice_mask, 3) * Sampler10Busy) /
      (bit(subslice_mask, 0) + bit(subslice_mask, 3))
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  Sampler00Bottleneck:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler10Bottleneck:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  SamplerTexels:
    formula:
      default: OA.A28 * 4
      ComputeL3Cache: SamplerAccesses * 4
  SamplerL1Misses: (bit(slice_mask, 0) * OA.B4 + bit(slice_mask, 1) * OA.B5) * 8
  L3Lookups:
    formula:
      default: SamplerL1Misses + ShaderMemoryAccesses
      ComputeL3Cache: (bit(slice_mask, 0) * OA.C4 + bit(slice_mask, 1) * OA.C5) * 8 + OA.A32
  L3Misses: OA.C2 + OA.C3
  L3SamplerThroughput:
    formula:
      default: 64 * SamplerL1Misses
      ComputeL3Cache: 64 * ((bit(slice_mask, 0) * OA.C4 + bit(slice_mask, 1) * OA.C5) * 8)
  L3ShaderThroughput: (OA.A30 + OA.A31 + OA.A32) * 64
  GtiDepthThroughput: 128 * OA.B6
  GtiVfThroughput: (OA.C4 + OA.C5) * 64
  GtiRccThroughput: (OA.C0 + OA.C1) * 128
  GtiL3Throughput: L3Misses * 64
  GtiReadThroughput: 64 * OA.C6
  GtiWriteThroughput: 64 * OA.C7
  SamplerBottleneck:
    formula: >-
      (bit(subslice_mask, 0) * Sampler00Bottleneck + bit(subslice_mask, 3) * Sampler10Bottleneck) /
      (bit(subslice_mask, 0) + bit(subslice_mask, 3))
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  EuThreadOccupancy: trunc(trunc(8 * OA.A13 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  TypedBytesRead: >-
    (bit(subslice_mask, 0) * OA.B0 + bit(subslice_mask, 1) * OA.B1 + bit(subslice_mask, 2) * OA.B2 +
    bit(subslice_mask, 3) * OA.B3 + bit(subslice_mask, 4) * OA.B4) * 64
  TypedBytesWritten: >-
    (bit(subslice_mask, 0) * OA.B5 + bit(subslice_mask, 1) * OA.B6 + bit(subslice_mask, 2) * OA.B7 +
    bit(subslice_mask, 3) * OA.C0 + bit(subslice_mask, 4) * OA.C1) * 64
  UntypedBytesRead:
    formula: >-
      trunc(subslices * (bit(subslice_mask, 0) * OA.C2 + bit(subslice_mask, 3) * OA.C3) /
      (bit(subslice_mask, 0) + bit(subslice_mask, 3)) * 64)
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  UntypedBytesWritten:
    formula: >-
      trunc(subslices * (bit(subslice_mask, 0) * OA.C4 + bit(subslice_mask, 3) * OA.C5) /
      (bit(subslice_mask, 0) + bit(subslice_mask, 3)) * 64)
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  VfBottleneck: OA.B4 * 100 / GpuCoreClocks
  VsBottleneck: OA.C3 * 100 / GpuCoreClocks
  HsBottleneck: OA.C2 * 100 / GpuCoreClocks
  DsBottleneck: OA.C1 * 100 / GpuCoreClocks
  GsBottleneck: OA.C0 * 100 / GpuCoreClocks
  SoBottleneck: OA.C7 * 100 / GpuCoreClocks
  ClBottleneck: OA.B7 * 100 / GpuCoreClocks
  HiDepthBottleneck: OA.B3 * 100 / GpuCoreClocks
  EarlyDepthBottleneck: OA.B5 * 100 / GpuCoreClocks
  BcBottleneck: OA.B2 * 100 / GpuCoreClocks
  HsStall: OA.B1 * 100 / GpuCoreClocks
  DsStall: OA.B0 * 100 / GpuCoreClocks
  SoStall: OA.C6 * 100 / GpuCoreClocks
  ClStall: OA.C5 * 100 / GpuCoreClocks
  SfStall: OA.C4 * 100 / GpuCoreClocks
  GtiL3Bank0Reads: OA.C1
  GtiL3Bank1Reads: OA.C2
  GtiL3Bank2Reads: OA.C3
  GtiL3Reads: GtiL3Bank0Reads + GtiL3Bank1Reads + GtiL3Bank2Reads
  GtiRingAccesses: OA.C7
  GtiSoMemoryWrites: OA.B1
  GtiRccMemoryWrites: OA.B2
  GtiMscMemoryWrites: OA.B3
  GtiHizMemoryWrites: OA.B4
  GtiStcMemoryWrites: OA.B5
  GtiRczMemoryWrites: OA.B6
  GtiL3Bank0Writes: OA.C1
  GtiL3Bank1Writes: OA.C2
  GtiL3Bank2Writes: OA.C3
  GtiL3Writes: GtiL3Bank0Writes + GtiL3Bank1Writes + GtiL3Bank2Writes
  EuTypedReads0: OA.B5
  EuTypedWrites0: OA.B6
  EuUntypedAtomics0: OA.B2
  EuTypedAtomics0: OA.B7
  EuA64UntypedReads0: OA.B3
  EuA64UntypedWrites0: OA.B4
  TypedReads0: OA.C3
  TypedWrites0: OA.C4
  UntypedReads0: OA.C1
  UntypedWrites0: OA.C2
  TypedAtomics0: OA.C5
  L3Bank00Accesses: OA.B0 * 2
  L3Bank01Accesses: OA.B1 * 2
  L3Bank10Accesses: OA.B3 * 2
  L3Bank11Accesses: OA.B4 * 2
  L3Bank12Accesses: OA.B5 * 2
  L3Accesses:
    formula: >-
      L3Bank00Accesses + L3Bank01Accesses + L3Bank02Accesses + L3Bank10Accesses + L3Bank11Accesses +
      L3Bank12Accesses
    when: 1
  NonSamplerShader00AccessStalledOnL3: (OA.B2 - OA.B3) * 100 / GpuCoreClocks
  NonSamplerShader01AccessStalledOnL3: (OA.B4 - OA.B5) * 100 / GpuCoreClocks
  NonSamplerShader02AccessStalledOnL3: (OA.B6 - OA.B7) * 100 / GpuCoreClocks
  NonSamplerShader10AccessStalledOnL3: (OA.C0 - OA.C1) * 100 / GpuCoreClocks
  NonSamplerShader11AccessStalledOnL3: (OA.C2 - OA.C3) * 100 / GpuCoreClocks
  GTRequestQueueFull:
    formula:
      default: OA.C7 * 100 / GpuCoreClocks
      Sampler: OA.C2 * 100 / GpuCoreClocks
      TDL_2: OA.B5 * 100 / GpuCoreClocks
    reset: [when]
    streaming: true
  L30Bank1Stalled: OA.B1 * 100 / GpuCoreClocks
  L30Bank0Active: OA.C3 * 100 / GpuCoreClocks
  L30Bank1Active: OA.C4 * 100 / GpuCoreClocks
  L30Bank2Active: OA.C5 * 100 / GpuCoreClocks
  L31Bank2Stalled: OA.B2 * 100 / GpuCoreClocks
  L31Bank1Stalled: OA.B1 * 100 / GpuCoreClocks
  L31Bank0Active: OA.C3 * 100 / GpuCoreClocks
  L31Bank1Active: OA.C4 * 100 / GpuCoreClocks
  L31Bank2Active: OA.C5 * 100 / GpuCoreClocks
  L30Bank2Stalled: OA.B2 * 100 / GpuCoreClocks
  Rasterizer0InputAvailable: OA.B0 * 100 / GpuCoreClocks
  Rasterizer1InputAvailable: OA.B1 * 100 / GpuCoreClocks
  Rasterizer0OutputReady: OA.B2 * 100 / GpuCoreClocks
  Rasterizer1OutputReady: OA.B3 * 100 / GpuCoreClocks
  PixelData0Ready:
    formula: OA.B4 * 100 / GpuCoreClocks
    reset: [when]
  PixelData1Ready:
    formula: OA.B5 * 100 / GpuCoreClocks
    reset: [when]
  PSOutput0Available: OA.B6 * 100 / GpuCoreClocks
  PSOutput1Available: OA.B7 * 100 / GpuCoreClocks
  PixelValues0Ready: OA.C0 * 100 / GpuCoreClocks
  PixelValues1Ready: OA.C1 * 100 / GpuCoreClocks
  Sampler00InputAvailable: OA.B0 * 100 / GpuCoreClocks
  Sampler01InputAvailable: OA.B1 * 100 / GpuCoreClocks
  Sampler02InputAvailable: OA.B2 * 100 / GpuCoreClocks
  Sampler10InputAvailable: OA.B3 * 100 / GpuCoreClocks
  Sampler11InputAvailable: OA.B4 * 100 / GpuCoreClocks
  Sampler00OutputReady: OA.C7 * 100 / GpuCoreClocks
  Sampler01OutputReady: OA.C6 * 100 / GpuCoreClocks
  Sampler02OutputReady: OA.C5 * 100 / GpuCoreClocks
  Sampler10OutputReady: OA.C4 * 100 / GpuCoreClocks
  Sampler11OutputReady: OA.C3 * 100 / GpuCoreClocks
  PSThread00ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  PSThread01ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  PSThread02ReadyForDispatch: OA.B2 * 100 / GpuCoreClocks
  PSThread10ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  PSThread11ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  NonPSThread00ReadyForDispatch: 1 - OA.C2 / GpuCoreClocks
  NonPSThread01ReadyForDispatch: 1 - OA.C3 / GpuCoreClocks
  NonPSThread02ReadyForDispatch: 1 - OA.C4 / GpuCoreClocks
  NonPSThread10ReadyForDispatch: 1 - OA.C5 / GpuCoreClocks
  NonPSThread11ReadyForDispatch: 1 - OA.C6 / GpuCoreClocks
  ThreadHeader01ReadyPort0: OA.C0 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort1: OA.B7 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort0: OA.B6 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort1: OA.C3 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort0: OA.C2 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort1: OA.C1 * 100 / GpuCoreClocks
  ThreadHeader10ReadyPort1: OA.C5 * 100 / GpuCoreClocks
  ThreadHeader11ReadyPort0: OA.C6 * 100 / GpuCoreClocks
  ThreadHeader11ReadyPort1: OA.C7 * 100 / GpuCoreClocks
