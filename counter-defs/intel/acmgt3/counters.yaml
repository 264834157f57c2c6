# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt3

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
  Sampler00Busy:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  SamplersBusy:
    formula: Sampler00Busy
    when: bit(subslice_mask, 0)
  Sampler00Bottleneck:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  SamplerBottleneck:
    formula: Sampler00Bottleneck
    when: bit(subslice_mask, 0)
  NonSamplerShader00AccessStalledOnL3:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  NonSamplerShader01AccessStalledOnL3:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonSamplerShader02AccessStalledOnL3:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  NonSamplerShader03AccessStalledOnL3:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  NonSamplerShader10AccessStalledOnL3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  NonSamplerShader11AccessStalledOnL3:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  NonSamplerShader12AccessStalledOnL3:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  NonSamplerShader13AccessStalledOnL3:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  NonSamplerShader40AccessStalledOnL3:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  NonSamplerShader41AccessStalledOnL3:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  NonSamplerShader42AccessStalledOnL3:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  NonSamplerShader43AccessStalledOnL3:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  NonSamplerShader50AccessStalledOnL3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  NonSamplerShader51AccessStalledOnL3:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  NonSamplerShader52AccessStalledOnL3:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  NonSamplerShader53AccessStalledOnL3:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  NonSamplerShader60AccessStalledOnL3:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  NonSamplerShader61AccessStalledOnL3:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  NonSamplerShader62AccessStalledOnL3:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  NonSamplerShader63AccessStalledOnL3:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  NonSamplerShader70AccessStalledOnL3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  NonSamplerShader71AccessStalledOnL3:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  NonSamplerShader72AccessStalledOnL3:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  NonSamplerShader73AccessStalledOnL3:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  Poly0DataReady: OA.B0 * 100 / GpuCoreClocks
  Poly1DataReady: OA.B1 * 100 / GpuCoreClocks
  Poly2DataReady: OA.B2 * 100 / GpuCoreClocks
  Poly3DataReady: OA.B3 * 100 / GpuCoreClocks
  Poly4DataReady: OA.B4 * 100 / GpuCoreClocks
  Poly5DataReady: OA.B5 * 100 / GpuCoreClocks
  Poly6DataReady: OA.B6 * 100 / GpuCoreClocks
  Poly7DataReady: OA.B7 * 100 / GpuCoreClocks
  GTRequestQueue00Full: OA.C7 * 100 / GpuCoreClocks
  GTRequestQueue10Full: OA.C6 * 100 / GpuCoreClocks
  GTRequestQueue20Full: OA.C5 * 100 / GpuCoreClocks
  GTRequestQueue30Full: OA.C4 * 100 / GpuCoreClocks
  GTRequestQueue40Full: OA.C3 * 100 / GpuCoreClocks
  GTRequestQueue50Full: OA.C2 * 100 / GpuCoreClocks
  GTRequestQueue60Full: OA.C1 * 100 / GpuCoreClocks
  GTRequestQueue70Full: OA.C0 * 100 / GpuCoreClocks
  L30Bank0InputAvailable: OA.C7 * 100 / GpuCoreClocks
  L30Bank1InputAvailable: OA.C6 * 100 / GpuCoreClocks
  L30Bank2InputAvailable: OA.C5 * 100 / GpuCoreClocks
  L30Bank3InputAvailable: OA.C4 * 100 / GpuCoreClocks
  L30Bank4InputAvailable: OA.C3 * 100 / GpuCoreClocks
  L30Bank5InputAvailable: OA.C2 * 100 / GpuCoreClocks
  L30Bank6InputAvailable: OA.C1 * 100 / GpuCoreClocks
  L30Bank7InputAvailable: OA.C0 * 100 / GpuCoreClocks
  L30Bank0OutputReady: OA.B7 * 100 / GpuCoreClocks
  L30Bank1OutputReady: OA.B6 * 100 / GpuCoreClocks
  L30Bank2OutputReady: OA.B5 * 100 / GpuCoreClocks
  L30Bank3OutputReady: OA.B4 * 100 / GpuCoreClocks
  L30Bank4OutputReady: OA.B3 * 100 / GpuCoreClocks
  L30Bank5OutputReady: OA.B2 * 100 / GpuCoreClocks
  L30Bank6OutputReady: OA.B1 * 100 / GpuCoreClocks
  L30Bank7OutputReady: OA.B0 * 100 / GpuCoreClocks
  L32Bank0InputAvailable: OA.C7 * 100 / GpuCoreClocks
  L32Bank1InputAvailable: OA.C6 * 100 / GpuCoreClocks
  L32Bank2InputAvailable: OA.C5 * 100 / GpuCoreClocks
  L32Bank3InputAvailable: OA.C4 * 100 / GpuCoreClocks
  L32Bank4InputAvailable: OA.C3 * 100 / GpuCoreClocks
  L32Bank5InputAvailable: OA.C2 * 100 / GpuCoreClocks
  L32Bank6InputAvailable: OA.C1 * 100 / GpuCoreClocks
  L32Bank7InputAvailable: OA.C0 * 100 / GpuCoreClocks
  L32Bank0OutputReady: OA.B7 * 100 / GpuCoreClocks
  L32Bank1OutputReady: OA.B6 * 100 / GpuCoreClocks
  L32Bank2OutputReady: OA.B5 * 100 / GpuCoreClocks
  L32Bank3OutputReady: OA.B4 * 100 / GpuCoreClocks
  L32Bank4OutputReady: OA.B3 * 100 / GpuCoreClocks
  L32Bank5OutputReady: OA.B2 * 100 / GpuCoreClocks
  L32Bank6OutputReady: OA.B1 * 100 / GpuCoreClocks
  L32Bank7OutputReady: OA.B0 * 100 / GpuCoreClocks
  L33Bank0InputAvailable: OA.C7 * 100 / GpuCoreClocks
  L33Bank1InputAvailable: OA.C6 * 100 / GpuCoreClocks
  L33Bank2InputAvailable: OA.C5 * 100 / GpuCoreClocks
  L33Bank3InputAvailable: OA.C4 * 100 / GpuCoreClocks
  L33Bank4InputAvailable: OA.C3 * 100 / GpuCoreClocks
  L33Bank5InputAvailable: OA.C2 * 100 / GpuCoreClocks
  L33Bank6InputAvailable: OA.C1 * 100 / GpuCoreClocks
  L33Bank7InputAvailable: OA.C0 * 100 / GpuCoreClocks
  L33Bank0OutputReady: OA.B7 * 100 / GpuCoreClocks
  L33Bank1OutputReady: OA.B6 * 100 / GpuCoreClocks
  L33Bank2OutputReady: OA.B5 * 100 / GpuCoreClocks
  L33Bank3OutputReady: OA.B4 * 100 / GpuCoreClocks
  L33Bank4OutputReady: OA.B3 * 100 / GpuCoreClocks
  L33Bank5OutputReady: OA.B2 * 100 / GpuCoreClocks
  L33Bank6OutputReady: OA.B1 * 100 / GpuCoreClocks
  L33Bank7OutputReady: OA.B0 * 100 / GpuCoreClocks
  Rasterizer0InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  Rasterizer1OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  PixelData00Ready: OA.B1 * 100 / GpuCoreClocks
  PixelData01Ready: OA.B2 * 100 / GpuCoreClocks
  Rasterizer2InputAvailable: OA.B3 * 100 / GpuCoreClocks
  Rasterizer3OutputReady: OA.C6 * 100 / GpuCoreClocks
  PixelData20Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData21Ready: OA.B5 * 100 / GpuCoreClocks
  Rasterizer1InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 1)
  Rasterizer0OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 0)
  PixelData10Ready: OA.B2 * 100 / GpuCoreClocks
  PixelData11Ready: OA.B1 * 100 / GpuCoreClocks
  Rasterizer3InputAvailable: OA.B3 * 100 / GpuCoreClocks
  Rasterizer2OutputReady: OA.C6 * 100 / GpuCoreClocks
  PixelData30Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData31Ready: OA.B5 * 100 / GpuCoreClocks
  Rasterizer4InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 4)
  Rasterizer5OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 5)
  PixelData40Ready: OA.B1 * 100 / GpuCoreClocks
  PixelData41Ready: OA.B2 * 100 / GpuCoreClocks
  Rasterizer6InputAvailable:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(slice_mask, 6)
  Rasterizer7OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 7)
  PixelData60Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData61Ready: OA.B5 * 100 / GpuCoreClocks
  Rasterizer5InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 5)
  Rasterizer4OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 4)
  PixelData50Ready: OA.B2 * 100 / GpuCoreClocks
  PixelData51Ready: OA.B1 * 100 / GpuCoreClocks
  Rasterizer7InputAvailable:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(slice_mask, 7)
  Rasterizer6OutputReady:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(slice_mask, 6)
  PixelData70Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData71Ready: OA.B5 * 100 / GpuCoreClocks
  PSOutput00Available: OA.C7 * 100 / GpuCoreClocks
  PSOutput01Available: OA.C0 * 100 / GpuCoreClocks
  PSOutput10Available: OA.C1 * 100 / GpuCoreClocks
  PSOutput11Available: OA.C2 * 100 / GpuCoreClocks
  PSOutput20Available: OA.C3 * 100 / GpuCoreClocks
  PSOutput21Available: OA.C4 * 100 / GpuCoreClocks
  PSOutput30Available: OA.C5 * 100 / GpuCoreClocks
  PSOutput31Available: OA.C6 * 100 / GpuCoreClocks
  PixelValues00Ready: OA.B0 * 100 / GpuCoreClocks
  PixelValues01Ready: OA.B1 * 100 / GpuCoreClocks
  PixelValues10Ready: OA.B2 * 100 / GpuCoreClocks
  PixelValues11Ready: OA.B3 * 100 / GpuCoreClocks
  PixelValues20Ready: OA.B4 * 100 / GpuCoreClocks
  PixelValues21Ready: OA.B5 * 100 / GpuCoreClocks
  PixelValues30Ready: OA.B6 * 100 / GpuCoreClocks
  PixelValues31Ready: OA.B7 * 100 / GpuCoreClocks
  Vf0Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs0Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl0Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs0Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds0Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs0Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf0Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So0Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl0Stall: OA.B7 * 100 / GpuCoreClocks
  Hs0Stall: OA.B6 * 100 / GpuCoreClocks
  Ds0Stall: OA.B5 * 100 / GpuCoreClocks
  Sf0Stall: OA.B4 * 100 / GpuCoreClocks
  So0Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth00Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc00Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vf1Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs1Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl1Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs1Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds1Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs1Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf1Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So1Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl1Stall: OA.B7 * 100 / GpuCoreClocks
  Hs1Stall: OA.B6 * 100 / GpuCoreClocks
  Ds1Stall: OA.B5 * 100 / GpuCoreClocks
  Sf1Stall: OA.B4 * 100 / GpuCoreClocks
  So1Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth10Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc10Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vf4Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs4Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl4Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs4Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds4Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs4Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf4Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So4Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl4Stall: OA.B7 * 100 / GpuCoreClocks
  Hs4Stall: OA.B6 * 100 / GpuCoreClocks
  Ds4Stall: OA.B5 * 100 / GpuCoreClocks
  Sf4Stall: OA.B4 * 100 / GpuCoreClocks
  So4Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth40Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc40Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vf5Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs5Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl5Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs5Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds5Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs5Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf5Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So5Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl5Stall: OA.B7 * 100 / GpuCoreClocks
  Hs5Stall: OA.B6 * 100 / GpuCoreClocks
  Ds5Stall: OA.B5 * 100 / GpuCoreClocks
  Sf5Stall: OA.B4 * 100 / GpuCoreClocks
  So5Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth50Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc50Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vf6Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs6Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl6Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs6Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds6Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs6Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf6Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So6Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl6Stall: OA.B7 * 100 / GpuCoreClocks
  Hs6Stall: OA.B6 * 100 / GpuCoreClocks
  Ds6Stall: OA.B5 * 100 / GpuCoreClocks
  Sf6Stall: OA.B4 * 100 / GpuCoreClocks
  So6Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth60Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc60Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vf7Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs7Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl7Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs7Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds7Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs7Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf7Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So7Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl7Stall: OA.B7 * 100 / GpuCoreClocks
  Hs7Stall: OA.B6 * 100 / GpuCoreClocks
  Ds7Stall: OA.B5 * 100 / GpuCoreClocks
  Sf7Stall: OA.B4 * 100 / GpuCoreClocks
  So7Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth70Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc70Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Sampler00InputAvailable:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler01InputAvailable:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  Sampler02InputAvailable:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  Sampler03InputAvailable:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  Sampler10InputAvailable:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  Sampler11InputAvailable:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  Sampler12InputAvailable:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  Sampler13InputAvailable:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  Sampler00OutputReady:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  Sampler01OutputReady:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  Sampler02OutputReady:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  Sampler03OutputReady:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  Sampler10OutputReady:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  Sampler11OutputReady:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  Sampler12OutputReady:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  Sampler13OutputReady:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  Sampler40InputAvailable:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  Sampler41InputAvailable:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  Sampler42InputAvailable:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  Sampler43InputAvailable:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  Sampler50InputAvailable:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  Sampler51InputAvailable:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  Sampler52InputAvailable:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  Sampler53InputAvailable:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  Sampler40OutputReady:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  Sampler41OutputReady:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  Sampler42OutputReady:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  Sampler43OutputReady:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  Sampler50OutputReady:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  Sampler51OutputReady:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  Sampler52OutputReady:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  Sampler53OutputReady:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  Sampler60InputAvailable:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  Sampler61InputAvailable:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  Sampler62InputAvailable:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  Sampler63InputAvailable:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  Sampler70InputAvailable:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  Sampler71InputAvailable:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  Sampler72InputAvailable:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  Sampler73InputAvailable:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  Sampler60OutputReady:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  Sampler61OutputReady:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  Sampler62OutputReady:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  Sampler63OutputReady:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  Sampler70OutputReady:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  Sampler71OutputReady:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  Sampler72OutputReady:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  Sampler73OutputReady:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  NonPSThread00ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  NonPSThread01ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonPSThread02ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  NonPSThread03ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  NonPSThread10ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  NonPSThread11ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  NonPSThread12ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  NonPSThread13ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  ThreadHeader03ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader03ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader03ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader03ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader13ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  ThreadHeader13ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  ThreadHeader13ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  ThreadHeader13ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  PSThread00ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  PSThread01ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  PSThread02ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  PSThread03ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  PSThread10ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  PSThread11ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  PSThread12ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  PSThread13ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  ThreadHeader00Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader00ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader00ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader00ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader00ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader01Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader01ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader01ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader01ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader01ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader02Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader02ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader02ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader02ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader02ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader03Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader10Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  ThreadHeader10ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  ThreadHeader10ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  ThreadHeader10ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  ThreadHeader10ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 8)
  ThreadHeader11Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  ThreadHeader11ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  ThreadHeader11ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  ThreadHeader11ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  ThreadHeader11ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 9)
  ThreadHeader12Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  ThreadHeader12ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  ThreadHeader12ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  ThreadHeader12ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  ThreadHeader12ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 10)
  ThreadHeader13Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 11)
  NonPSThread40ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  NonPSThread41ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  NonPSThread42ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  NonPSThread43ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  NonPSThread50ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  NonPSThread51ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  NonPSThread52ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  NonPSThread53ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  ThreadHeader43ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  ThreadHeader43ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  ThreadHeader43ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  ThreadHeader43ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  ThreadHeader53ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  ThreadHeader53ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  ThreadHeader53ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  ThreadHeader53ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  PSThread40ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  PSThread41ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  PSThread42ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  PSThread43ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  PSThread50ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  PSThread51ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  PSThread52ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  PSThread53ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  ThreadHeader40Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  ThreadHeader40ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  ThreadHeader40ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  ThreadHeader40ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  ThreadHeader40ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 32)
  ThreadHeader41Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  ThreadHeader41ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  ThreadHeader41ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  ThreadHeader41ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  ThreadHeader41ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 33)
  ThreadHeader42Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  ThreadHeader42ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  ThreadHeader42ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  ThreadHeader42ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  ThreadHeader42ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 34)
  ThreadHeader43Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 35)
  ThreadHeader50Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  ThreadHeader50ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  ThreadHeader50ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  ThreadHeader50ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  ThreadHeader50ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 40)
  ThreadHeader51Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  ThreadHeader51ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  ThreadHeader51ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  ThreadHeader51ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  ThreadHeader51ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 41)
  ThreadHeader52Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  ThreadHeader52ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  ThreadHeader52ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  ThreadHeader52ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  ThreadHeader52ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 42)
  ThreadHeader53Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 43)
  NonPSThread60ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  NonPSThread61ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  NonPSThread62ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  NonPSThread63ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  NonPSThread70ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  NonPSThread71ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  NonPSThread72ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  NonPSThread73ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  ThreadHeader63ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  ThreadHeader63ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  ThreadHeader63ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  ThreadHeader63ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  ThreadHeader73ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  ThreadHeader73ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  ThreadHeader73ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  ThreadHeader73ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  PSThread60ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  PSThread61ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  PSThread62ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  PSThread63ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  PSThread70ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  PSThread71ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  PSThread72ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  PSThread73ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
  ThreadHeader60Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  ThreadHeader60ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  ThreadHeader60ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  ThreadHeader60ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  ThreadHeader60ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 48)
  ThreadHeader61Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  ThreadHeader61ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  ThreadHeader61ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  ThreadHeader61ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  ThreadHeader61ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 49)
  ThreadHeader62Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  ThreadHeader62ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  ThreadHeader62ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  ThreadHeader62ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  ThreadHeader62ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 50)
  ThreadHeader63Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 51)
  ThreadHeader70Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  ThreadHeader70ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  ThreadHeader70ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  ThreadHeader70ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  ThreadHeader70ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 56)
  ThreadHeader71Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  ThreadHeader71ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  ThreadHeader71ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  ThreadHeader71ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  ThreadHeader71ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 57)
  ThreadHeader72Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  ThreadHeader72ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  ThreadHeader72ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  ThreadHeader72ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  ThreadHeader72ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 58)
  ThreadHeader73Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 59)
