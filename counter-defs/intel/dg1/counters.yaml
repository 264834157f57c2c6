# yaml-language-server: $schema=../../schema.json
format: 1

generation: dg1

defaults: { streaming: true }
counters:
  NonSamplerShader00AccessStalledOnL3: (OA.GPU_CLOCK - OA.C2) * 100 / GpuCoreClocks
  NonSamplerShader01AccessStalledOnL3: (OA.GPU_CLOCK - OA.C3) * 100 / GpuCoreClocks
  NonSamplerShader02AccessStalledOnL3: (OA.GPU_CLOCK - OA.C4) * 100 / GpuCoreClocks
  NonSamplerShader03AccessStalledOnL3: (OA.GPU_CLOCK - OA.C5) * 100 / GpuCoreClocks
  NonSamplerShader04AccessStalledOnL3: (OA.GPU_CLOCK - OA.C6) * 100 / GpuCoreClocks
  NonSamplerShader05AccessStalledOnL3: (OA.GPU_CLOCK - OA.C7) * 100 / GpuCoreClocks
  PolyDataReady: OA.B0 * 100 / GpuCoreClocks
  PixelData00Ready: OA.B3 * 100 / GpuCoreClocks
  PixelData02Ready: OA.B1 * 100 / GpuCoreClocks
