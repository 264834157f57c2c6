# yaml-language-server: $schema=../../schema.json
format: 1

generation: icl

defaults: { streaming: true }
counters:
  VsFpu0Active:
    formula:
      default: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  VsFpu1Active:
    formula:
      default: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  VsSendActive:
    formula:
      default: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  PsFpu0Active:
    formula:
      default: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  PsFpu1Active:
    formula:
      default: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  PsSendActive:
    formula:
      default: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  Sampler00Busy:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  SamplersBusy:
    formula: Sampler00Busy
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  Sampler00Bottleneck:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  SamplerTexels:
    formula:
      default: OA.A28 * 4
      ComputeL3Cache: SamplerAccesses * 4
  SamplerL1Misses: (OA.C4 + OA.C5) * 2
  L3ShaderThroughput: ShaderMemoryAccesses * 64
  GtiReadThroughput:
    formula:
      default: 64 * (OA.B1 + OA.B3 + OA.B4 + OA.B5)
      ComputeBasic: 64 * (OA.B1 + OA.B3 + OA.B6 + OA.B7)
      ComputeL3Cache: OA.B2 * 64
  GtiWriteThroughput:
    formula:
      default: 64 * (OA.B0 + OA.B2)
      ComputeL3Cache: OA.B3 * 64
  SamplerBottleneck:
    formula: Sampler00Bottleneck
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 3))
  EuThreadOccupancy:
    formula:
      default: trunc(trunc(8 * OA.A10 / threads_per_eu) / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(trunc(8 * OA.A13 / threads_per_eu) / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(trunc(8 * OA.A17 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  TypedBytesRead: (OA.C7 + OA.C6) * subslices * 32
  TypedBytesWritten: (OA.C5 + OA.C4) * subslices * 32
  UntypedBytesRead: (OA.C3 + OA.C2) * subslices * 32
  UntypedBytesWritten: (OA.C1 + OA.C0) * subslices * 32
  TypedAtomics: trunc((OA.B4 + OA.B5) / 2 * subslices)
  TypedAtomics00:
    formula: OA.C7
    when: bit(subslice_mask, 0)
  TypedReads00:
    formula: OA.C6
    when: bit(subslice_mask, 0)
  TypedWrites00:
    formula: OA.C5
    when: bit(subslice_mask, 0)
  UntypedReads00:
    formula: OA.C4
    when: bit(subslice_mask, 0)
  UntypedWrites00:
    formula: OA.C3
    when: bit(subslice_mask, 0)
  EuTypedReads00:
    formula: OA.B3
    when: bit(subslice_mask, 0)
  EuTypedWrites00:
    formula: OA.B4
    when: bit(subslice_mask, 0)
  EuTypedAtomics00:
    formula: OA.B2
    when: bit(subslice_mask, 0)
  EuA32UntypedReads00:
    formula: OA.B0
    when: bit(subslice_mask, 0)
  EuA32UntypedWrites00:
    formula: OA.B7 + OA.B1
    when: bit(subslice_mask, 0)
  EuA64UntypedReads00:
    formula: OA.B5 + OA.C1 + OA.B6
    when: bit(subslice_mask, 0)
  EuA64UntypedWrites00:
    formula: OA.C2
    when: bit(subslice_mask, 0)
  TypedAtomicsPerCacheLine:
    formula: EuTypedAtomics00 / TypedAtomics00
    when: bit(subslice_mask, 0)
  TypedReadsPerCacheLine:
    formula: EuTypedReads00 / TypedReads00
    when: bit(subslice_mask, 0)
  TypedWritesPerCacheLine:
    formula: EuTypedWrites00 / TypedWrites00
    when: bit(subslice_mask, 0)
  UntypedReadsPerCacheLine: (OA.B0 + OA.B5 + OA.C1 + OA.B6) / OA.C4
  UntypedWritesPerCacheLine:
    formula: (OA.B7 + OA.B1 + OA.C2) / OA.C3
    when: bit(subslice_mask, 0)
  L3Bank00Accesses: OA.C7 * 2
  L3Bank01Accesses: OA.C6 * 2
  L3Bank02Accesses: OA.C5 * 2
  L3Bank03Accesses: OA.C4 * 2
  L3Bank04Accesses:
    formula: OA.C3 * 2
    when: bit(slice_mask, 0)
  L3Bank05Accesses:
    formula: OA.C2 * 2
    when: bit(slice_mask, 0)
  L3Bank06Accesses:
    formula: OA.C1 * 2
    when: bit(slice_mask, 0)
  L3Bank07Accesses:
    formula: OA.C0 * 2
    when: bit(slice_mask, 0)
  L3Accesses:
    formula: >-
      L3Bank00Accesses + L3Bank01Accesses + L3Bank02Accesses + L3Bank03Accesses + L3Bank04Accesses +
      L3Bank05Accesses + L3Bank06Accesses + L3Bank07Accesses
    when: 1
  L3Lookups: (OA.B7 + OA.B6) * 2 + OA.A32
  L3SamplerThroughput: 64 * ((OA.B7 + OA.B6) * 2)
  VfBottleneck: OA.C7 * 100 / GpuCoreClocks
  VsBottleneck: OA.C6 * 100 / GpuCoreClocks
  HsBottleneck: OA.C5 * 100 / GpuCoreClocks
  DsBottleneck: OA.C4 * 100 / GpuCoreClocks
  GsBottleneck: OA.C3 * 100 / GpuCoreClocks
  SoBottleneck: OA.C2 * 100 / GpuCoreClocks
  ClBottleneck: OA.C1 * 100 / GpuCoreClocks
  SfBottleneck: OA.C0 * 100 / GpuCoreClocks
  HiDepthBottleneck: OA.B7 * 100 / GpuCoreClocks
  EarlyDepthBottleneck: OA.B6 * 100 / GpuCoreClocks
  BcBottleneck: OA.B5 * 100 / GpuCoreClocks
  HsStall: OA.B4 * 100 / GpuCoreClocks
  DsStall: OA.B3 * 100 / GpuCoreClocks
  SoStall: OA.B2 * 100 / GpuCoreClocks
  ClStall: OA.B1 * 100 / GpuCoreClocks
  SfStall: OA.B0 * 100 / GpuCoreClocks
  PsEuBothFpuActive:
    formula:
      default: trunc(OA.A18 / eus) * 100 / GpuCoreClocks
      L3_2: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
      L3_3: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
      L3_4: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
      L3_5: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
  NonSamplerShader00AccessStalledOnL3:
    formula: (OA.C0 - OA.B7) * 100 / GpuCoreClocks
    reset: [when]
  NonSamplerShader01AccessStalledOnL3:
    formula: (OA.C2 - OA.C1) * 100 / GpuCoreClocks
    reset: [when]
  NonSamplerShader02AccessStalledOnL3:
    formula: (OA.C4 - OA.C3) * 100 / GpuCoreClocks
    reset: [when]
  NonSamplerShader03AccessStalledOnL3: (OA.C6 - OA.C5) * 100 / GpuCoreClocks
  GTRequestQueueFull:
    formula:
      default: OA.C7 * 100 / GpuCoreClocks
      RasterizerAndPixelBackend: OA.C6 * 100 / GpuCoreClocks
      L3_1: OA.B7 * 100 / GpuCoreClocks
      Sampler_2: OA.B7 * 100 / GpuCoreClocks
    reset: [when]
    streaming: true
  Rasterizer0InputAvailable: OA.B0 * 100 / GpuCoreClocks
  Rasterizer0OutputReady: OA.C7 * 100 / GpuCoreClocks
  PixelData00Ready: OA.B1 * 100 / GpuCoreClocks
  PixelData01Ready: OA.B2 * 100 / GpuCoreClocks
  PSOutput00Available: OA.C4 * 100 / GpuCoreClocks
  PSOutput01Available: OA.C5 * 100 / GpuCoreClocks
  PixelValues00Ready: OA.C2 * 100 / GpuCoreClocks
  PixelValues01Ready: OA.C3 * 100 / GpuCoreClocks
  L30Bank0Active: OA.C0 * 100 / GpuCoreClocks
  L30Bank1Active: OA.C1 * 100 / GpuCoreClocks
  L30Bank2Active: OA.C2 * 100 / GpuCoreClocks
  L30Bank3Active: OA.C3 * 100 / GpuCoreClocks
  L30Bank4Active:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank5Active:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank6Active:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank7Active:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank0Stalled: trunc((OA.B0 + OA.B1 + OA.B2 + OA.B3) / 4 * 100) / GpuCoreClocks
  L30Bank1Stalled: trunc((OA.B0 + OA.B1 + OA.B2 + OA.B3) / 4 * 100) / GpuCoreClocks
  L30Bank4Stalled:
    formula: trunc((OA.B0 + OA.B1 + OA.B2 + OA.B3) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank5Stalled:
    formula: trunc((OA.B2 + OA.B3 + OA.B0 + OA.B1) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  Sampler00InputAvailable: OA.B7 * 100 / GpuCoreClocks
  Sampler01InputAvailable: OA.B6 * 100 / GpuCoreClocks
  Sampler02InputAvailable: OA.B5 * 100 / GpuCoreClocks
  Sampler03InputAvailable:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  Sampler04InputAvailable:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  Sampler05InputAvailable:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  Sampler06InputAvailable:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 6)
  Sampler07InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 7)
  Sampler00OutputReady: OA.C0 * 100 / GpuCoreClocks
  Sampler01OutputReady: OA.C1 * 100 / GpuCoreClocks
  Sampler02OutputReady: OA.C2 * 100 / GpuCoreClocks
  Sampler03OutputReady:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  Sampler04OutputReady:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  Sampler05OutputReady:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  Sampler06OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 6)
  Sampler07OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 7)
  VsEuActive: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  VsEuActivePerThread: trunc(OA.A13 / VsThreads)
  VsEuStall: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  VsEuStallPerThread: trunc(OA.A14 / VsThreads)
  PsEuActive: trunc(OA.A19 / eus) * 100 / GpuCoreClocks
  PsEuActivePerThread: trunc(OA.A19 / PsThreads)
  PsEuStall: trunc(OA.A20 / eus) * 100 / GpuCoreClocks
  PsEuStallPerThread: trunc(OA.A20 / PsThreads)
  PSThread00ReadyForDispatch: OA.B7 * 100 / GpuCoreClocks
  PSThread01ReadyForDispatch: OA.B6 * 100 / GpuCoreClocks
  PSThread02ReadyForDispatch: OA.B5 * 100 / GpuCoreClocks
  PSThread03ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  PSThread04ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  PSThread05ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  PSThread06ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 6)
  PSThread07ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 7)
  NonPSThread00ReadyForDispatch: (OA.GPU_CLOCK - OA.B7) * 100 / GpuCoreClocks
  NonPSThread01ReadyForDispatch: (OA.GPU_CLOCK - OA.C0) * 100 / GpuCoreClocks
  NonPSThread02ReadyForDispatch: (OA.GPU_CLOCK - OA.C1) * 100 / GpuCoreClocks
  NonPSThread03ReadyForDispatch:
    formula: (OA.GPU_CLOCK - OA.C2) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  NonPSThread04ReadyForDispatch:
    formula: (OA.GPU_CLOCK - OA.C3) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  NonPSThread05ReadyForDispatch:
    formula: (OA.GPU_CLOCK - OA.C4) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  NonPSThread06ReadyForDispatch:
    formula: (OA.GPU_CLOCK - OA.C5) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 6)
  NonPSThread07ReadyForDispatch:
    formula: (OA.GPU_CLOCK - OA.C6) * 100 / GpuCoreClocks
    when: bit(subslice_mask, 7)
  ThreadHeader00ReadyPort0: OA.B0 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort1: OA.B1 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort0: OA.B2 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort1: OA.B3 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort0: OA.B4 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort1: OA.B5 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort0:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader03ReadyPort1:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader04ReadyPort0:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  ThreadHeader04ReadyPort1:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  ThreadHeader05ReadyPort0:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader05ReadyPort1:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader06ReadyPort0:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 6)
  ThreadHeader06ReadyPort1:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 6)
  ThreadHeader07ReadyPort0:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 7)
  ThreadHeader07ReadyPort1:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 7)
  PoshEngineBusy: OA.C2 * 100 / GpuCoreClocks
  Counter8: OA.C0
