# yaml-language-server: $schema=../../schema.json
format: 1

generation: tglgt2

defaults: { streaming: true }
counters:
  EuActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  EuStall: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  EuThreadOccupancy: >-
    trunc(trunc(8 * (OA.A15 + OA.A16 + OA.A17 + OA.A18) / threads_per_eu) / eus) * 100 /
    GpuCoreClocks
  Sampler00Busy: OA.B0 * 100 / GpuCoreClocks
  Sampler00Bottleneck: OA.B1 * 100 / GpuCoreClocks
  SamplersBusy:
    when: bit(subslice_mask, 0)
  SamplerBottleneck:
    when: bit(subslice_mask, 0)
  GtiReadThroughput:
    formula:
      default: 64 * (OA.C7 + OA.C6 + OA.C5 + OA.C4)
      RenderBasic: 64 * (OA.C5 + OA.C4 + OA.C3 + OA.C2)
  GtiWriteThroughput:
    formula:
      default: 64 * (OA.C3 + OA.C2)
      RenderBasic: 64 * (OA.C1 + OA.C0)
  HsBottleneck: OA.B5 * 100 / GpuCoreClocks
  DsBottleneck: OA.C5 * 100 / GpuCoreClocks
  GsBottleneck: OA.B4 * 100 / GpuCoreClocks
  SoBottleneck: OA.C4 * 100 / GpuCoreClocks
  ClBottleneck: OA.C3 * 100 / GpuCoreClocks
  SfBottleneck: OA.C2 * 100 / GpuCoreClocks
  HiDepthBottleneck: OA.B3 * 100 / GpuCoreClocks
  BcBottleneck: OA.C1 * 100 / GpuCoreClocks
  HsStall: OA.B2 * 100 / GpuCoreClocks
  DsStall: OA.C0 * 100 / GpuCoreClocks
  SoStall: OA.B7 * 100 / GpuCoreClocks
  SfStall: OA.B6 * 100 / GpuCoreClocks
  NonSamplerShader00AccessStalledOnL3:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  NonSamplerShader01AccessStalledOnL3:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  NonSamplerShader02AccessStalledOnL3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  NonSamplerShader03AccessStalledOnL3:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  NonSamplerShader04AccessStalledOnL3:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  NonSamplerShader05AccessStalledOnL3:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  PolyDataReady: OA.B6 * 100 / GpuCoreClocks
  Rasterizer0OutputReady: OA.C3 * 100 / GpuCoreClocks
  PSOutput00Available: OA.C2 * 100 / GpuCoreClocks
  PSOutput01Available: OA.C1 * 100 / GpuCoreClocks
  PSOutput02Available: OA.C0 * 100 / GpuCoreClocks
  PixelValues00Ready: OA.B7 * 100 / GpuCoreClocks
  PixelValues01Ready: OA.B6 * 100 / GpuCoreClocks
  PixelValues02Ready: OA.B5 * 100 / GpuCoreClocks
  GTRequestQueue00Full: OA.C4 * 100 / GpuCoreClocks
  GTRequestQueue01Full: OA.C5 * 100 / GpuCoreClocks
  GTRequestQueue10Full: OA.C6 * 100 / GpuCoreClocks
  GTRequestQueue11Full: OA.C7 * 100 / GpuCoreClocks
  L30Bank0InputAvailable:
    formula: trunc((OA.C7 + OA.C6 + OA.C5 + OA.C4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank1InputAvailable:
    formula: trunc((OA.C3 + OA.C2 + OA.C1 + OA.C0) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank4InputAvailable:
    formula: trunc((OA.B3 + OA.B2 + OA.B1 + OA.B0) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank5InputAvailable:
    formula: trunc((OA.B7 + OA.B6 + OA.B5 + OA.B4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank2InputAvailable:
    formula: trunc((OA.B3 + OA.B2 + OA.B1 + OA.B0) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank3InputAvailable:
    formula: trunc((OA.B7 + OA.B6 + OA.B5 + OA.B4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank6InputAvailable:
    formula: trunc((OA.C3 + OA.C2 + OA.C1 + OA.C0) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank7InputAvailable:
    formula: trunc((OA.C7 + OA.C6 + OA.C5 + OA.C4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank0OutputReady:
    formula: trunc((OA.C7 + OA.C6) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank4OutputReady:
    formula: trunc((OA.C5 + OA.C4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank1OutputReady:
    formula: trunc((OA.C5 + OA.C4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank5OutputReady:
    formula: trunc((OA.C7 + OA.C6) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank2OutputReady:
    formula: trunc((OA.C5 + OA.C4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank6OutputReady:
    formula: trunc((OA.C7 + OA.C6) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank3OutputReady:
    formula: trunc((OA.C5 + OA.C4) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  L30Bank7OutputReady:
    formula: trunc((OA.C7 + OA.C6) / 4 * 100) / GpuCoreClocks
    when: bit(slice_mask, 0)
  Sampler00InputAvailable: OA.B5 * 100 / GpuCoreClocks
  Sampler01InputAvailable: OA.B4 * 100 / GpuCoreClocks
  Sampler02InputAvailable: OA.B3 * 100 / GpuCoreClocks
  Sampler03InputAvailable: OA.B2 * 100 / GpuCoreClocks
  Sampler04InputAvailable: OA.B1 * 100 / GpuCoreClocks
  Sampler05InputAvailable: OA.B0 * 100 / GpuCoreClocks
  Sampler00OutputReady: OA.B5 * 100 / GpuCoreClocks
  Sampler01OutputReady: OA.B4 * 100 / GpuCoreClocks
  Sampler02OutputReady: OA.B3 * 100 / GpuCoreClocks
  Sampler03OutputReady: OA.B2 * 100 / GpuCoreClocks
  Sampler04OutputReady: OA.B1 * 100 / GpuCoreClocks
  Sampler05OutputReady: OA.B0 * 100 / GpuCoreClocks
  NonPSThread00ReadyForDispatch: OA.B5 * 100 / GpuCoreClocks
  NonPSThread01ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  NonPSThread02ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  NonPSThread03ReadyForDispatch: OA.B2 * 100 / GpuCoreClocks
  NonPSThread04ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  NonPSThread05ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort0: OA.C0 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort1: OA.C1 * 100 / GpuCoreClocks
  ThreadHeader00ReadyPort2:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader00ReadyPort3:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader01ReadyPort0: OA.C4 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort1: OA.C5 * 100 / GpuCoreClocks
  ThreadHeader01ReadyPort2:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader01ReadyPort3:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  ThreadHeader00Ready:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 0)
  ThreadHeader01Ready:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 1)
  PSThread00ReadyForDispatch: OA.B5 * 100 / GpuCoreClocks
  PSThread01ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  PSThread02ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  PSThread03ReadyForDispatch: OA.B2 * 100 / GpuCoreClocks
  PSThread04ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  PSThread05ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  ThreadHeader05Ready:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader05ReadyPort0: OA.C4 * 100 / GpuCoreClocks
  ThreadHeader05ReadyPort1: OA.C5 * 100 / GpuCoreClocks
  ThreadHeader05ReadyPort2:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader05ReadyPort3:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 5)
  ThreadHeader02Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader03Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader04Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  ThreadHeader02ReadyPort0: OA.C7 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort1: OA.C6 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader02ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 2)
  ThreadHeader03ReadyPort0: OA.C3 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort1: OA.C2 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader03ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 3)
  ThreadHeader04ReadyPort0: OA.B7 * 100 / GpuCoreClocks
  ThreadHeader04ReadyPort1: OA.B6 * 100 / GpuCoreClocks
  ThreadHeader04ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  ThreadHeader04ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 4)
  RenderBusy:
    formula:
      default: OA.C1 * 100 / GpuCoreClocks
      GpuBusyness: OA.C6 * 100 / GpuCoreClocks
  ComputeBusy:
    formula:
      default: OA.C0 * 100 / GpuCoreClocks
      GpuBusyness: OA.C3 * 100 / GpuCoreClocks
  PoshEngineBusy: OA.C5 * 100 / GpuCoreClocks
  BlitterBusy: OA.C4 * 100 / GpuCoreClocks
  VeboxBusy: OA.C7 * 100 / GpuCoreClocks
  Vdbox0Busy: OA.C1 * 100 / GpuCoreClocks
  Vdbox1Busy: OA.C2 * 100 / GpuCoreClocks
  RenderAndComputeBusy: OA.B0 * 100 / GpuCoreClocks
  AnyEngineBusy: OA.B1 * 100 / GpuCoreClocks
  VsFpuActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  PsFpuActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  EuSendActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  CsEmActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  CsFpuActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  CsSendActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  VsEmActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  PsEmActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  PsSendActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  HsFpuActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  DsFpuActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  VsSendActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  HsEmActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  DsEmActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  HsSendActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  GsFpuActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  GsEmActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  GsSendActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  FpuActive: trunc((OA.A11 + OA.A12 + OA.A13 + OA.A14) / eus) * 100 / GpuCoreClocks
  EmActive: trunc((OA.A15 + OA.A16 + OA.A17 + OA.A18) / eus) * 100 / GpuCoreClocks
  EuFpuEmActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  EuAvgIpcRate: >-
    (OA.A7 + OA.A8 + OA.A9 + OA.A10) / (OA.A11 + OA.A12 + OA.A13 + OA.A14 + OA.A15 + OA.A16 + OA.A17
    + OA.A18 - (OA.A7 + OA.A8 + OA.A9 + OA.A10)) + 1
  DsSendActive: trunc((OA.A7 + OA.A8 + OA.A9 + OA.A10) / eus) * 100 / GpuCoreClocks
  Counter9: OA.C1
