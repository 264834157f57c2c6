# yaml-language-server: $schema=../../schema.json
format: 1

generation: mtlgt3

defaults: { streaming: true }
counters:
  NonSamplerShader00AccessStalledOnL3: OA.B4 * 100 / GpuCoreClocks
  NonSamplerShader01AccessStalledOnL3: OA.B3 * 100 / GpuCoreClocks
  NonSamplerShader03AccessStalledOnL3: OA.B1 * 100 / GpuCoreClocks
  Poly0DataReady: OA.B0 * 100 / GpuCoreClocks
  NonSamplerShader10AccessStalledOnL3: OA.B3 * 100 / GpuCoreClocks
  NonSamplerShader11AccessStalledOnL3: OA.B2 * 100 / GpuCoreClocks
  NonSamplerShader12AccessStalledOnL3: OA.B1 * 100 / GpuCoreClocks
  NonSamplerShader13AccessStalledOnL3: OA.B0 * 100 / GpuCoreClocks
  Poly1DataReady: OA.B4 * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE_L3BANK0: OA.B4 * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE_L3BANK1: OA.B5 * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE_L3BANK2: OA.B6 * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE_L3BANK3: OA.B7 * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE_L3BANK4:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_INPUT_AVAILABLE_L3BANK5:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_INPUT_AVAILABLE_L3BANK6:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_INPUT_AVAILABLE_L3BANK7:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK0: OA.B0 * 100 / GpuCoreClocks
  L3_OUTPUT_READY_L3BANK1: OA.B1 * 100 / GpuCoreClocks
  L3_OUTPUT_READY_L3BANK2: OA.B2 * 100 / GpuCoreClocks
  L3_OUTPUT_READY_L3BANK3: OA.B3 * 100 / GpuCoreClocks
  L3_OUTPUT_READY_L3BANK4:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK5:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK6:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK7:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  PixelData10Ready: OA.B5 * 100 / GpuCoreClocks
  PixelData11Ready: OA.B4 * 100 / GpuCoreClocks
  PixelData00Ready: OA.B2 * 100 / GpuCoreClocks
  PixelData01Ready: OA.B3 * 100 / GpuCoreClocks
  Rasterizer0InputAvailable: OA.B1 * 100 / GpuCoreClocks
  PSOutput00Available: OA.C3 * 100 / GpuCoreClocks
  PixelValues00Ready: OA.C2 * 100 / GpuCoreClocks
  PSOutput01Available: OA.C5 * 100 / GpuCoreClocks
  PixelValues01Ready: OA.C4 * 100 / GpuCoreClocks
  Rasterizer1OutputReady: OA.C6 * 100 / GpuCoreClocks
  Vf0Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Vs0Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Cl0Bottleneck: OA.C1 * 100 / GpuCoreClocks
  Hs0Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Ds0Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Gs0Bottleneck: OA.B7 * 100 / GpuCoreClocks
  Sf0Bottleneck: OA.C3 * 100 / GpuCoreClocks
  So0Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Cl0Stall: OA.B6 * 100 / GpuCoreClocks
  Hs0Stall: OA.B5 * 100 / GpuCoreClocks
  Ds0Stall: OA.B0 * 100 / GpuCoreClocks
  Sf0Stall: OA.B1 * 100 / GpuCoreClocks
  So0Stall: OA.B2 * 100 / GpuCoreClocks
  HiDepth00Bottleneck: OA.B4 * 100 / GpuCoreClocks
  Bc00Bottleneck: OA.B3 * 100 / GpuCoreClocks
  HiDepth11Bottleneck: OA.B1 * 100 / GpuCoreClocks
  Sampler00InputAvailable: OA.B0 * 100 / GpuCoreClocks
  Sampler01InputAvailable: OA.B1 * 100 / GpuCoreClocks
  Sampler02InputAvailable: OA.B2 * 100 / GpuCoreClocks
  Sampler03InputAvailable: OA.B3 * 100 / GpuCoreClocks
  Sampler00OutputReady: OA.B4 * 100 / GpuCoreClocks
  Sampler01OutputReady: OA.B5 * 100 / GpuCoreClocks
  Sampler02OutputReady: OA.B6 * 100 / GpuCoreClocks
  Sampler03OutputReady: OA.B7 * 100 / GpuCoreClocks
  Sampler10InputAvailable: OA.C7 * 100 / GpuCoreClocks
  Sampler11InputAvailable: OA.C6 * 100 / GpuCoreClocks
  Sampler12InputAvailable: OA.C5 * 100 / GpuCoreClocks
  Sampler13InputAvailable: OA.C4 * 100 / GpuCoreClocks
  Sampler10OutputReady: OA.C3 * 100 / GpuCoreClocks
  Sampler11OutputReady: OA.C2 * 100 / GpuCoreClocks
  Sampler12OutputReady: OA.C1 * 100 / GpuCoreClocks
  Sampler13OutputReady: OA.C0 * 100 / GpuCoreClocks
  NonPSThread10ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  PSThread10ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  ThreadHeader10Ready: OA.B2 * 100 / GpuCoreClocks
  NonPSThread11ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  PSThread11ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  ThreadHeader11Ready: OA.B5 * 100 / GpuCoreClocks
  NonPSThread12ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  PSThread12ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  ThreadHeader12ReadyPort0: OA.C7 * 100 / GpuCoreClocks
  ThreadHeader12ReadyPort1: OA.C6 * 100 / GpuCoreClocks
  ThreadHeader12ReadyPort2: OA.C5 * 100 / GpuCoreClocks
  ThreadHeader12ReadyPort3: OA.C4 * 100 / GpuCoreClocks
  NonPSThread13ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  PSThread13ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  ThreadHeader13Ready: OA.B5 * 100 / GpuCoreClocks
  Counter8: OA.C0
  Counter9: OA.C1
