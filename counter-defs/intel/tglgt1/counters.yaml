# yaml-language-server: $schema=../../schema.json
format: 1

generation: tglgt1

defaults: { streaming: true }
counters:
  NonSamplerShader00AccessStalledOnL3: OA.B0 * 100 / GpuCoreClocks
  NonSamplerShader01AccessStalledOnL3: OA.B1 * 100 / GpuCoreClocks
  PolyDataReady: OA.B2 * 100 / GpuCoreClocks
  Rasterizer0OutputReady: OA.C5 * 100 / GpuCoreClocks
  PSOutput00Available: OA.C6 * 100 / GpuCoreClocks
  PixelValues00Ready: OA.C7 * 100 / GpuCoreClocks
  GTRequestQueue01Full: OA.C3 * 100 / GpuCoreClocks
  GTRequestQueue10Full: OA.C2 * 100 / GpuCoreClocks
  GTRequestQueue11Full: OA.C1 * 100 / GpuCoreClocks
  L30Bank0InputAvailable: trunc((OA.C0 + OA.C1 + OA.C2 + OA.C3) / 4 * 100) / GpuCoreClocks
  L30Bank1InputAvailable: trunc((OA.C4 + OA.C5 + OA.C6 + OA.C7) / 4 * 100) / GpuCoreClocks
  Sampler00InputAvailable: OA.B0 * 100 / GpuCoreClocks
  Sampler01InputAvailable: OA.B1 * 100 / GpuCoreClocks
  Sampler00OutputReady: OA.B3 * 100 / GpuCoreClocks
  Sampler01OutputReady: OA.B2 * 100 / GpuCoreClocks
  NonPSThread00ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  NonPSThread01ReadyForDispatch: OA.B2 * 100 / GpuCoreClocks
  PSThread00ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  PSThread01ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort0: OA.C7 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort1: OA.C6 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort2: OA.C5 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort3: OA.C4 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort0: OA.C3 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort1: OA.C2 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort2: OA.C1 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort3: OA.C0 * 100 / GpuCoreClocks
  ThreadHeader00Ready: OA.B4 * 100 / GpuCoreClocks
  ThreadHeader01Ready: OA.B5 * 100 / GpuCoreClocks
