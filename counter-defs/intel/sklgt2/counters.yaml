# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt2

defaults: { streaming: true }
counters:
  VsFpu0Active:
    formula:
      default: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  VsFpu1Active:
    formula:
      default: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  PsFpu0Active:
    formula:
      default: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      FfBottlenecks: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  PsFpu1Active:
    formula:
      default: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
      FfBottlenecks: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  SamplerL1Misses: OA.B4 * 8
  L3SamplerThroughput:
    formula:
      default: SamplerL1Misses * 64
      ComputeL3Cache: OA.A29 * 64
  Fpu0Active:
    formula:
      default: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
  Fpu1Active:
    formula:
      default: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      ComputeExtra: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  EuThreadOccupancy:
    formula:
      default: trunc(trunc(OA.A13 * 8 / eus) / threads_per_eu) * 100 / GpuCoreClocks
      VMEPipe: trunc(trunc(8 * OA.A10 / threads_per_eu) / eus) * 100 / GpuCoreClocks
      FfBottlenecks: trunc(trunc(8 * OA.A17 / threads_per_eu) / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(trunc(8 * OA.A17 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  HsBottleneck:
    formula:
      default: OA.B1 * 100 / GpuCoreClocks
      FfBottlenecks: OA.B3 * 100 / GpuCoreClocks
  DsBottleneck:
    formula:
      default: OA.B2 * 100 / GpuCoreClocks
      FfBottlenecks: trunc((OA.B1 + OA.B5) / 2 * 100) / GpuCoreClocks
  GsBottleneck:
    formula:
      default: OA.B3 * 100 / GpuCoreClocks
      FfBottlenecks: OA.B7 * 100 / GpuCoreClocks
  L3Accesses: (OA.C0 + OA.C1 + OA.B2 + OA.B3) * 2
  NonSamplerShader00AccessStalledOnL3: (OA.C7 - OA.C6) * 100 / GpuCoreClocks
  NonSamplerShader02AccessStalledOnL3: (OA.C3 - OA.C2) * 100 / GpuCoreClocks
  L30Bank2Active: OA.C7 * 100 / GpuCoreClocks
  L30Bank3Active: OA.C7 * 100 / GpuCoreClocks
  PixelData0Ready: OA.B0 * 100 / GpuCoreClocks
  Rasterizer0InputAvailable: OA.B1 * 100 / GpuCoreClocks
  PSOutput0Available: OA.C7 * 100 / GpuCoreClocks
  PixelValues0Ready: OA.C6 * 100 / GpuCoreClocks
  Rasterizer0OutputReady: OA.C5 * 100 / GpuCoreClocks
  NonPSThread01ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  PSThread00ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  NonPSThread00ReadyForDispatch: OA.B2 * 100 / GpuCoreClocks
  PSThread02ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  NonPSThread02ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  PSThread01ReadyForDispatch: OA.B5 * 100 / GpuCoreClocks
  Fpu1ActiveAdjusted: (OA.A8 + (OA.C7 + OA.C6 + OA.C5) * 8) * 100 / eus / GpuCoreClocks
  VsClBypass: trunc((OA.B0 + OA.B4) / 2 * 100) / GpuCoreClocks
  TeBottleneck: trunc((OA.B2 + OA.B6) / 2 * 100) / GpuCoreClocks
  StcPMAStall: trunc((OA.B0 + OA.B1) / 2 * 100) / GpuCoreClocks
  CsFpu0Active: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  CsFpu1Active: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
