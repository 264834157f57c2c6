# yaml-language-server: $schema=../../schema.json
format: 1

generation: bdw

defaults: { streaming: true }
counters:
  GpuTime: trunc(OA.GPU_TIME * 1000000000 / timestamp_frequency)
  GpuCoreClocks: OA.GPU_CLOCK
  AvgGpuCoreFrequency: trunc(GpuCoreClocks * 1000000000 / GpuTime)
  VsThreads: OA.A1
  HsThreads: OA.A2
  DsThreads: OA.A3
  GsThreads: OA.A5
  PsThreads: OA.A6
  CsThreads: OA.A4
  GpuBusy: OA.A0 * 100 / GpuCoreClocks
  EuActive: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  EuStall: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  EuFpuBothActive: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
  VsFpu0Active: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  VsFpu1Active: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  VsSendActive: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  PsFpu0Active: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  PsFpu1Active: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  PsSendActive: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
  PsEuBothFpuActive: trunc(OA.A18 / eus) * 100 / GpuCoreClocks
  Sampler0Busy:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  Sampler1Busy:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: max(bit(subslice_mask, 1), bit(subslice_mask, 4))
  SamplersBusy:
    formula: max(Sampler0Busy, Sampler1Busy)
    when: 1
  Sampler0Bottleneck:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  Sampler1Bottleneck:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: max(bit(subslice_mask, 1), bit(subslice_mask, 4))
  SamplesWritten: OA.A26 * 4
  SamplesBlended: OA.A27 * 4
  SamplerTexels: OA.A28 * 4
  SamplerTexelMisses: OA.A29 * 4
  SamplerL1Misses: (OA.B4 + OA.B5) * 8
  RasterizedPixels: OA.A21 * 4
  HiDepthTestFails: OA.A22 * 4
  EarlyDepthTestFails: OA.A23 * 4
  SamplesKilledInPs: OA.A24 * 4
  PixelsFailingPostPsTests: OA.A25 * 4
  SlmBytesRead: OA.A30 * 64
  SlmBytesWritten: OA.A31 * 64
  ShaderMemoryAccesses: OA.A32
  ShaderAtomics: OA.A34
  L3Lookups: SamplerL1Misses + ShaderMemoryAccesses
  L3Misses:
    formula:
      default: OA.C4
      ComputeL3Cache: OA.C4 + OA.C5
  L3SamplerThroughput: SamplerL1Misses * 64
  L3ShaderThroughput: (OA.A30 + OA.A31 + ShaderMemoryAccesses) * 64
  ShaderBarriers: OA.A35
  GtiVfThroughput: (OA.B6 + OA.B7) * 64
  GtiDepthThroughput: (OA.C0 + OA.C1) * 64
  GtiRccThroughput: (OA.C2 + OA.C3) * 64
  GtiL3Throughput:
    formula:
      default: L3Misses * 64
      ComputeL3Cache: (OA.C4 + OA.C5) * 64
  GtiHdcLookupsThroughput: OA.C5 * 64
  GtiReadThroughput:
    formula:
      default: OA.C6 * 64
      ComputeBasic: OA.C4 * 64
  GtiWriteThroughput:
    formula:
      default: OA.C7 * 64
      ComputeBasic: OA.C5 * 64
  SamplerBottleneck:
    formula: max(Sampler0Bottleneck, Sampler1Bottleneck)
    when: 1
  Fpu0Active: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  Fpu1Active:
    formula:
      default: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      ComputeExtra: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  EuAvgIpcRate: OA.A9 / (OA.A10 + OA.A11 - OA.A9) + 1
  EuSendActive: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  EuThreadOccupancy:
    formula:
      default: trunc(trunc(OA.A13 * 8 / eus) / threads_per_eu) * 100 / GpuCoreClocks
      VMEPipe: trunc(trunc(8 * OA.A10 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  TypedBytesRead: (OA.B0 + OA.B1 + OA.B2) * (slices * 64)
  TypedBytesWritten: (OA.B3 + OA.B4 + OA.B5) * (slices * 64)
  UntypedBytesRead: (OA.B6 + OA.B7 + OA.C0) * (slices * 64)
  UntypedBytesWritten: (OA.C1 + OA.C2 + OA.C3) * (slices * 64)
  SamplerAccesses: OA.A28
  VfBottleneck: OA.C0 * 100 / GpuCoreClocks
  VsBottleneck: OA.B0 * 100 / GpuCoreClocks
  HsBottleneck: OA.B1 * 100 / GpuCoreClocks
  DsBottleneck: OA.B2 * 100 / GpuCoreClocks
  GsBottleneck: OA.B3 * 100 / GpuCoreClocks
  SoBottleneck: OA.B4 * 100 / GpuCoreClocks
  ClBottleneck: OA.B5 * 100 / GpuCoreClocks
  SfBottleneck: OA.B6 * 100 / GpuCoreClocks
  HiDepthBottleneck: OA.C6 * 100 / GpuCoreClocks
  EarlyDepthBottleneck: OA.B7 * 100 / GpuCoreClocks
  BcBottleneck: OA.C7 * 100 / GpuCoreClocks
  HsStall: OA.C1 * 100 / GpuCoreClocks
  DsStall: OA.C2 * 100 / GpuCoreClocks
  SoStall: OA.C3 * 100 / GpuCoreClocks
  ClStall: OA.C4 * 100 / GpuCoreClocks
  SfStall: OA.C5 * 100 / GpuCoreClocks
  GtiCmdStreamerMemoryReads: OA.B0
  GtiRsMemoryReads: OA.B2
  GtiVfMemoryReads: OA.B1
  GtiRccMemoryReads: OA.B3
  GtiMscMemoryReads: OA.B4
  GtiHizMemoryReads: OA.B5
  GtiStcMemoryReads: OA.B6
  GtiRczMemoryReads: OA.B7
  GtiMemoryReads: OA.C0
  GtiL3Bank0Reads: OA.C4
  GtiL3Bank1Reads: OA.C5
  GtiL3Bank2Reads: OA.C6
  GtiL3Bank3Reads: OA.C7
  GtiL3Reads: GtiL3Bank0Reads + GtiL3Bank1Reads + GtiL3Bank2Reads + GtiL3Bank3Reads
  GtiRingAccesses: OA.C3 * 2
  GtiCmdStreamerMemoryWrites: OA.B0
  GtiSoMemoryWrites: OA.B2
  GtiRccMemoryWrites: OA.B3
  GtiMscMemoryWrites: OA.B4
  GtiHizMemoryWrites: OA.B5
  GtiStcMemoryWrites: OA.B6
  GtiRczMemoryWrites: OA.B7
  GtiMemoryWrites: OA.C0
  GtiL3Bank0Writes: OA.C4
  GtiL3Bank1Writes: OA.C5
  GtiL3Bank2Writes: OA.C6
  GtiL3Bank3Writes: OA.C7
  GtiL3Writes: GtiL3Bank0Writes + GtiL3Bank1Writes + GtiL3Bank2Writes + GtiL3Bank3Writes
  EuUntypedReads0: OA.B0
  EuTypedReads0: OA.B2
  EuUntypedWrites0: OA.B1
  EuTypedWrites0: OA.B3
  EuUntypedAtomics0: OA.B4
  EuTypedAtomics0: OA.B5
  EuA64UntypedReads0: OA.B6
  EuA64UntypedWrites0: OA.B7
  TypedReads0: OA.C2
  TypedWrites0: OA.C0
  UntypedReads0: OA.C3
  UntypedWrites0: OA.C1
  TypedAtomics0: OA.C4
  TypedReadsPerCacheLine: EuTypedReads0 / TypedReads0
  TypedWritesPerCacheLine: EuTypedWrites0 / TypedWrites0
  UntypedReadsPerCacheLine: (EuUntypedReads0 + EuA64UntypedReads0) / UntypedReads0
  UntypedWritesPerCacheLine: (EuUntypedWrites0 + EuA64UntypedWrites0) / UntypedWrites0
  TypedAtomicsPerCacheLine: EuTypedAtomics0 / TypedAtomics0
  EuHybridFpu0Instruction: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  EuHybridFpu1Instruction: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  EuTernaryFpu0Instruction: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  EuTernaryFpu1Instruction: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  EuBinaryFpu0Instruction: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
  EuBinaryFpu1Instruction: trunc(OA.A18 / eus) * 100 / GpuCoreClocks
  EuMoveFpu0Instruction: trunc(OA.A19 / eus) * 100 / GpuCoreClocks
  EuMoveFpu1Instruction: trunc(OA.A20 / eus) * 100 / GpuCoreClocks
  L3Accesses: (OA.C0 + OA.C1 + OA.B2 + OA.B3 + OA.C2 + OA.C3 + OA.B6 + OA.B7) * 2
  L3TotalThroughput: L3Accesses * 64
  L3Bank00Accesses:
    formula: OA.C0 * 2
    when: bit(slice_mask, 0)
  L3Bank01Accesses:
    formula: OA.C1 * 2
    when: bit(slice_mask, 0)
  L3Bank02Accesses:
    formula: OA.B2 * 2
    when: bit(slice_mask, 0)
  L3Bank03Accesses:
    formula: OA.B3 * 2
    when: bit(slice_mask, 0)
  L3Bank10Accesses:
    formula: OA.C2 * 2
    when: bit(slice_mask, 1)
  L3Bank11Accesses:
    formula: OA.C3 * 2
    when: bit(slice_mask, 1)
  L3Bank12Accesses:
    formula: OA.B6 * 2
    when: bit(slice_mask, 1)
  L3Bank13Accesses:
    formula: OA.B7 * 2
    when: bit(slice_mask, 1)
  L3Bank00IcAccesses:
    formula: min((OA.B0 + OA.B1) * 2, L3Bank00Accesses)
    when: bit(slice_mask, 0)
  L3Bank00IcHits:
    formula: min(OA.B1 * 2, L3Bank00IcAccesses)
    when: bit(slice_mask, 0)
  L3Bank10IcAccesses:
    formula: min((OA.B4 + OA.B5) * 2, L3Bank10Accesses)
    when: bit(slice_mask, 1)
  L3Bank10IcHits:
    formula: min(OA.B5 * 2, L3Bank10IcAccesses)
    when: bit(slice_mask, 1)
  EuHdc0Reads32B: OA.B4
  EuHdc0Reads64B: OA.B5
  EuHdc0Reads128B: OA.B6
  EuHdc0Reads256B: OA.B7
  Hdc0L3DataReads: OA.C4
  Hdc0L3DataWrites: OA.C5
  Hdc0L3Reads: OA.C3 - OA.C2
  Hdc0L3Writes: OA.C2
  EuBytesReadPerCacheLine: >-
    (EuHdc0Reads32B * 32 + EuHdc0Reads64B * 64 + EuHdc0Reads128B * 128 + EuHdc0Reads256B * 256) /
    Hdc0L3DataReads
  EuDataReadsPerCacheLine: EuBytesReadPerCacheLine / 64
  EuHdc0Writes32B: OA.B0
  EuHdc0Writes64B: OA.B1 + OA.B4
  EuHdc0Writes96B: trunc(OA.B2 / 2)
  EuHdc0Writes128B: trunc(OA.B3 / 2)
  EuHdc0Writes192B: trunc(OA.B6 / 2)
  EuHdc0Writes128BSimd16: OA.B5
  EuHdc0Writes256BSimd16: trunc(OA.B7 / 2)
  EuBytesWrittenPerCacheLine: >-
    (EuHdc0Writes32B * 32 + EuHdc0Writes64B * 64 + EuHdc0Writes96B * 96 + EuHdc0Writes128B * 128 +
    EuHdc0Writes128BSimd16 * 128 + EuHdc0Writes256BSimd16 * 256 + EuHdc0Writes192B * 192) /
    Hdc0L3DataWrites
  EuDataWritesPerCacheLine: EuBytesWrittenPerCacheLine / 64
  PolyDataReady: OA.B0 * 100 / GpuCoreClocks
  NonSamplerShader02AccessStalledOnL3:
    formula: (OA.C7 - OA.C6) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  NonSamplerShader01AccessStalledOnL3:
    formula: (OA.C5 - OA.C4) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonSamplerShader00AccessStalledOnL3:
    formula: (OA.C3 - OA.C2) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  NonSamplerShader12AccessStalledOnL3:
    formula: (OA.C1 - OA.C0) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  NonSamplerShader11AccessStalledOnL3:
    formula: (OA.B7 - OA.B6) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  NonSamplerShader10AccessStalledOnL3:
    formula: (OA.B5 - OA.B4) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  GTRequestQueueFull:
    formula: OA.PERFCNT0 * 100 / GpuCoreClocks
    when: query_mode
    streaming: false
  L31Bank0Stalled:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L31Bank1Stalled:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L31Bank1Active:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L31Bank0Active:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L30Bank0Stalled:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank1Stalled:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank1Active:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank0Active:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank3Stalled:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L31Bank3Stalled:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L31Bank3Active:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L30Bank3Active:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank2Stalled:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L31Bank2Stalled:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L31Bank2Active:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  L30Bank2Active:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  Rasterizer0OutputReady:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  PixelData1Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  PixelData0Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  Rasterizer1InputAvailable:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  Rasterizer1OutputReady:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  Rasterizer0InputAvailable:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  PixelValues0Ready:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  PSOutput0Available:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  PixelValues1Ready:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  PSOutput1Available:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  Sampler11InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  Sampler12InputAvailable:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  Sampler10InputAvailable:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  Sampler12OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  Sampler10OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  Sampler11OutputReady:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  Sampler01InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  Sampler02InputAvailable:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  Sampler00InputAvailable:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler02OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  Sampler00OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler01OutputReady:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonPSThread11ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  PSThread10ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  NonPSThread10ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  PSThread12ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  NonPSThread12ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  PSThread11ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  ThreadHeader01ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader00ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader00ReadyPort0:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader02ReadyPort1:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader02ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader01ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonPSThread02ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  PSThread02ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  PSThread01ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  PSThread00ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  NonPSThread01ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonPSThread00ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader12ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader12ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader11ReadyPort1:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  ThreadHeader10ReadyPort0:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader10ReadyPort1:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader11ReadyPort0:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  Fpu1ActiveAdjusted: >-
    (OA.A8 + (OA.C5 + OA.C6 + OA.C7 + OA.C2 + OA.C3 + OA.C4) * 8) * 100 / eus / GpuCoreClocks
  VMEBusy: trunc((OA.B0 + OA.B3) / 2 * 100) / GpuCoreClocks
  RenderBusy: OA.C7 * 100 / GpuCoreClocks
  Vdbox0Busy: OA.C6 * 100 / GpuCoreClocks
  Vdbox1Busy: OA.C3 * 100 / GpuCoreClocks
  VeboxBusy: OA.C5 * 100 / GpuCoreClocks
  BlitterBusy: OA.C4 * 100 / GpuCoreClocks
  AnyRingBusy: OA.B0 * 100 / GpuCoreClocks
  StcPMAStall:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  Counter0: OA.B0
  Counter1: OA.B1
  Counter2: OA.B2
  Counter3: OA.B3
  Counter4: OA.B4
  Counter5: OA.B5
  Counter6: OA.B6
  Counter7: OA.B7
  Counter8: OA.C7
