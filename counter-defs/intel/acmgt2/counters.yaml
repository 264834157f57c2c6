# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt2

defaults: { streaming: true }
counters:
  VsThreads: OA.A1
  HsThreads: OA.A2
  DsThreads: OA.A3
  GsThreads: OA.A5
  PsThreads: OA.A6
  RasterizedPixels: OA.A21 * 4
  HiDepthTestFails: OA.A22 * 4
  EarlyDepthTestFails: OA.A23 * 4
  SamplesKilledInPs: OA.A24 * 4
  PixelsFailingPostPsTests: OA.A25 * 4
  GtiWriteThroughput: 128 * OA.A37
  Sampler20Busy: OA.C7 * 100 / GpuCoreClocks
  Sampler20Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Poly4DataReady: OA.B2 * 100 / GpuCoreClocks
  Poly5DataReady: OA.B3 * 100 / GpuCoreClocks
  GTRequestQueue40Full: OA.C5 * 100 / GpuCoreClocks
  GTRequestQueue50Full: OA.C4 * 100 / GpuCoreClocks
  Rasterizer4InputAvailable:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(slice_mask, 4)
  Rasterizer5OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 5)
  PixelData20Ready: OA.B5 * 100 / GpuCoreClocks
  PixelData21Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData30Ready: OA.B3 * 100 / GpuCoreClocks
  Rasterizer4OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 4)
  Rasterizer5InputAvailable:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(slice_mask, 5)
  PixelData40Ready: OA.B5 * 100 / GpuCoreClocks
  PixelData41Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData50Ready: OA.B3 * 100 / GpuCoreClocks
  PixelData51Ready: OA.B2 * 100 / GpuCoreClocks
  PSOutput10Available: OA.C0 * 100 / GpuCoreClocks
  PixelValues10Ready: OA.C1 * 100 / GpuCoreClocks
  PSOutput11Available: OA.C2 * 100 / GpuCoreClocks
  PSOutput20Available: OA.C4 * 100 / GpuCoreClocks
  PixelValues20Ready: OA.C5 * 100 / GpuCoreClocks
  PSOutput21Available: OA.C6 * 100 / GpuCoreClocks
  PixelValues21Ready: OA.C7 * 100 / GpuCoreClocks
