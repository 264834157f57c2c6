# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt1

defaults: { streaming: true }
counters:
  GpuTime: trunc(OA.GPU_TIME * 1000000000 / timestamp_frequency)
  GpuCoreClocks: OA.GPU_CLOCK
  AvgGpuCoreFrequency: trunc(GpuCoreClocks * 1000000000 / GpuTime)
  CsThreads: OA.A4
  GpuBusy: OA.A0 * 100 / GpuCoreClocks
  XveActive:
    formula:
      default: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A18 / eus) * 100 / GpuCoreClocks
  XveStall:
    formula:
      default: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A19 / eus) * 100 / GpuCoreClocks
  XveThreadOccupancy:
    formula:
      default: trunc(trunc(8 * OA.A9 / threads_per_eu) / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(trunc(8 * OA.A15 / threads_per_eu) / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(trunc(8 * OA.A17 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  XveFpuEmActive:
    formula:
      default: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  VsFpuActive:
    formula:
      default: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  VsEmActive:
    formula:
      default: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  VsSendActive: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  PsFpuActive:
    formula:
      default: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
  PsEmActive:
    formula:
      default: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  PsSendActive: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  SamplesWritten: OA.A26 * 4
  SamplesBlended: OA.A27 * 4
  SamplerTexels: OA.A28 * 4
  SamplerTexelMisses: OA.A29 * 4
  SlmReads: OA.A30
  SlmWrites: OA.A31
  ShaderMemoryAccesses: OA.A32
  ShaderAtomics: OA.A34
  ShaderBarriers: OA.A35
  GtiReadThroughput: 128 * OA.A36
  GtiWriteThroughput:
    formula:
      default: (OA.C6 + OA.C7) * 128
      ComputeBasic: (OA.C7 + OA.C6) * 128
  Sampler20Busy:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  SamplersBusy:
    formula: Sampler20Busy
    when: bit(subslice_mask, 16)
  Sampler20Bottleneck:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  SamplerBottleneck:
    formula: Sampler20Bottleneck
    when: bit(subslice_mask, 16)
  FpuActive:
    formula:
      default: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  EmActive:
    formula:
      default: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
      AsyncCompute: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  XmxActive: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  XveFpuXmxActive: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  XveAvgIpcRate: OA.A12 / (OA.A9 + OA.A10 - OA.A10) + 1
  SendActive: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  XveFpuFlt16: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  XveFpuFlt32: trunc(OA.A17 / eus) * 100 / GpuCoreClocks
  XveFpuFlt64: trunc(OA.A18 / eus) * 100 / GpuCoreClocks
  VsThreads: OA.C7 + OA.C6 + OA.C5 + OA.C4 + OA.C3 + OA.C2 + OA.C1 + OA.C0
  HsThreads: OA.B7 + OA.B6 + OA.B5 + OA.B4
  DsThreads: OA.B3 + OA.B2 + OA.B1 + OA.B0
  PsThreads: OA.B0 + OA.B1 + OA.B2 + OA.B3 + OA.B4 + OA.B5 + OA.B6 + OA.B7
  GsThreads: OA.C7 + OA.C6 + OA.C5 + OA.C4
  HiDepthTestFails: >-
    4 * 2 * (OA.C3 + 2 * OA.C2 + 4 * OA.C1 + 8 * OA.C0 + 16 * OA.B7 + 32 * OA.B6 + 64 * OA.B5 + 128
    * OA.B4 + 256 * OA.B3 + 512 * OA.B2 + 1024 * OA.B1)
  EarlyDepthTestFails: >-
    4 * (OA.C7 + OA.C6 + 2 * (OA.C5 + OA.C4) + 4 * (OA.C3 + OA.C2) + 8 * (OA.C1 + OA.C0) + 16 *
    (OA.B7 + OA.B6))
  CsFpuActive: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  AsyncCsFpuActive: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  CsEmActive: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  AsyncCsEmActive: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  HsFpuActive: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  DsFpuActive: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  GsFpuActive: trunc(OA.A9 / eus) * 100 / GpuCoreClocks
  HsEmActive: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  DsEmActive: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  GsEmActive: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  HsSendActive: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  DsSendActive: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  GsSendActive: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  CsSendActive: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  RenderBusy: OA.C7 * 100 / GpuCoreClocks
  ComputeEngine0Busy: OA.C6 * 100 / GpuCoreClocks
  ComputeEngine1Busy: OA.C5 * 100 / GpuCoreClocks
  ComputeEngine2Busy: OA.C4 * 100 / GpuCoreClocks
  ComputeEngine3Busy: OA.C3 * 100 / GpuCoreClocks
  BlitterBusy: OA.C1 * 100 / GpuCoreClocks
  Vdbox00Busy: OA.C0 * 100 / GpuCoreClocks
  Vebox0Busy: OA.B7 * 100 / GpuCoreClocks
  Vdbox10Busy: OA.B6 * 100 / GpuCoreClocks
  Vebox1Busy: OA.B5 * 100 / GpuCoreClocks
  AnyComputeEngineBusy: OA.B1 * 100 / GpuCoreClocks
  RenderAndAnyComputeEngineBusy: OA.B0 * 100 / GpuCoreClocks
  Vf2Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs2Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl2Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs2Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds2Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs2Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf2Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So2Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl2Stall: OA.B7 * 100 / GpuCoreClocks
  Hs2Stall: OA.B6 * 100 / GpuCoreClocks
  Ds2Stall: OA.B5 * 100 / GpuCoreClocks
  Sf2Stall: OA.B4 * 100 / GpuCoreClocks
  So2Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth20Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc20Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vf3Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Vs3Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Cl3Bottleneck: OA.C5 * 100 / GpuCoreClocks
  Hs3Bottleneck: OA.C4 * 100 / GpuCoreClocks
  Ds3Bottleneck: OA.C3 * 100 / GpuCoreClocks
  Gs3Bottleneck: OA.C2 * 100 / GpuCoreClocks
  Sf3Bottleneck: OA.C1 * 100 / GpuCoreClocks
  So3Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Cl3Stall: OA.B7 * 100 / GpuCoreClocks
  Hs3Stall: OA.B6 * 100 / GpuCoreClocks
  Ds3Stall: OA.B5 * 100 / GpuCoreClocks
  Sf3Stall: OA.B4 * 100 / GpuCoreClocks
  So3Stall: OA.B3 * 100 / GpuCoreClocks
  HiDepth30Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Bc30Bottleneck: OA.B0 * 100 / GpuCoreClocks
  L31Bank0InputAvailable: OA.C7 * 100 / GpuCoreClocks
  L31Bank1InputAvailable: OA.C6 * 100 / GpuCoreClocks
  L31Bank2InputAvailable: OA.C5 * 100 / GpuCoreClocks
  L31Bank3InputAvailable: OA.C4 * 100 / GpuCoreClocks
  L31Bank4InputAvailable: OA.C3 * 100 / GpuCoreClocks
  L31Bank5InputAvailable: OA.C2 * 100 / GpuCoreClocks
  L31Bank6InputAvailable: OA.C1 * 100 / GpuCoreClocks
  L31Bank7InputAvailable: OA.C0 * 100 / GpuCoreClocks
  L31Bank0OutputReady: OA.B7 * 100 / GpuCoreClocks
  L31Bank1OutputReady: OA.B6 * 100 / GpuCoreClocks
  L31Bank2OutputReady: OA.B5 * 100 / GpuCoreClocks
  L31Bank3OutputReady: OA.B4 * 100 / GpuCoreClocks
  L31Bank4OutputReady: OA.B3 * 100 / GpuCoreClocks
  L31Bank5OutputReady: OA.B2 * 100 / GpuCoreClocks
  L31Bank6OutputReady: OA.B1 * 100 / GpuCoreClocks
  L31Bank7OutputReady: OA.B0 * 100 / GpuCoreClocks
  Sampler20InputAvailable:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  Sampler21InputAvailable:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  Sampler22InputAvailable:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  Sampler23InputAvailable:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  Sampler30InputAvailable:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  Sampler31InputAvailable:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  Sampler32InputAvailable:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  Sampler33InputAvailable:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  Sampler20OutputReady:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  Sampler21OutputReady:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  Sampler22OutputReady:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  Sampler23OutputReady:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  Sampler30OutputReady:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  Sampler31OutputReady:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  Sampler32OutputReady:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  Sampler33OutputReady:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  NonSamplerShader20AccessStalledOnL3:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  NonSamplerShader21AccessStalledOnL3:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  NonSamplerShader22AccessStalledOnL3:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  NonSamplerShader23AccessStalledOnL3:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  NonSamplerShader30AccessStalledOnL3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  NonSamplerShader31AccessStalledOnL3:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  NonSamplerShader32AccessStalledOnL3:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  NonSamplerShader33AccessStalledOnL3:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  Poly2DataReady: OA.B0 * 100 / GpuCoreClocks
  Poly3DataReady: OA.B1 * 100 / GpuCoreClocks
  GTRequestQueue20Full: OA.C6 * 100 / GpuCoreClocks
  GTRequestQueue30Full: OA.C7 * 100 / GpuCoreClocks
  Rasterizer2InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 2)
  Rasterizer3OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 3)
  PixelData20Ready: OA.B1 * 100 / GpuCoreClocks
  PixelData21Ready: OA.B2 * 100 / GpuCoreClocks
  PSOutput10Available: OA.C6 * 100 / GpuCoreClocks
  PSOutput11Available: OA.C5 * 100 / GpuCoreClocks
  PixelValues10Ready: OA.C4 * 100 / GpuCoreClocks
  PixelValues11Ready: OA.C3 * 100 / GpuCoreClocks
  Rasterizer3InputAvailable:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(slice_mask, 3)
  Rasterizer2OutputReady:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(slice_mask, 2)
  PixelData30Ready: OA.B1 * 100 / GpuCoreClocks
  PixelData31Ready: OA.B2 * 100 / GpuCoreClocks
  NonPSThread20ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  NonPSThread21ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  NonPSThread22ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  NonPSThread23ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  NonPSThread30ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  NonPSThread31ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  NonPSThread32ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  NonPSThread33ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  ThreadHeader23ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  ThreadHeader23ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  ThreadHeader23ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  ThreadHeader23ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  ThreadHeader33ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  ThreadHeader33ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  ThreadHeader33ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  ThreadHeader33ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  PSThread20ReadyForDispatch:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  PSThread21ReadyForDispatch:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  PSThread22ReadyForDispatch:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  PSThread23ReadyForDispatch:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  PSThread30ReadyForDispatch:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  PSThread31ReadyForDispatch:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  PSThread32ReadyForDispatch:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  PSThread33ReadyForDispatch:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  ThreadHeader20Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  ThreadHeader20ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  ThreadHeader20ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  ThreadHeader20ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  ThreadHeader20ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 16)
  ThreadHeader21Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  ThreadHeader21ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  ThreadHeader21ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  ThreadHeader21ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  ThreadHeader21ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 17)
  ThreadHeader22Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  ThreadHeader22ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  ThreadHeader22ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  ThreadHeader22ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  ThreadHeader22ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 18)
  ThreadHeader23Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 19)
  ThreadHeader30Ready:
    formula: OA.B0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  ThreadHeader30ReadyPort0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  ThreadHeader30ReadyPort1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  ThreadHeader30ReadyPort2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  ThreadHeader30ReadyPort3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 24)
  ThreadHeader31Ready:
    formula: OA.B1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  ThreadHeader31ReadyPort0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  ThreadHeader31ReadyPort1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  ThreadHeader31ReadyPort2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  ThreadHeader31ReadyPort3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 25)
  ThreadHeader32Ready:
    formula: OA.B2 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  ThreadHeader32ReadyPort0:
    formula: OA.B7 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  ThreadHeader32ReadyPort1:
    formula: OA.B6 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  ThreadHeader32ReadyPort2:
    formula: OA.B5 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  ThreadHeader32ReadyPort3:
    formula: OA.B4 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 26)
  ThreadHeader33Ready:
    formula: OA.B3 * 100 / GpuCoreClocks
    when: bit(subslice_mask, 27)
  L3_BYTE_READ: (OA.B7 + OA.B6 + OA.B5 + OA.B4 + OA.B3 + OA.B2 + OA.B1 + OA.B0) * 64
  L3_BYTE_WRITE: (OA.C7 + OA.C6 + OA.C5 + OA.C4 + OA.C3 + OA.C2 + OA.C1 + OA.C0) * 64
  GPU_MEMORY_BYTE_READ: OA.A36 * 128
  GPU_MEMORY_BYTE_WRITE: OA.A37 * 128
  XVE_ACTIVE: trunc(OA.A7 / eus) * 100 / GpuCoreClocks
  XVE_STALL: trunc(OA.A8 / eus) * 100 / GpuCoreClocks
  XVE_BUSY: OA.A9 > 0
  XVE_THREADS_OCCUPANCY_ALL: trunc(trunc(8 * OA.A9 / threads_per_eu) / eus) * 100 / GpuCoreClocks
  XVE_COMPUTE_THREAD_COUNT: OA.A4
  XVE_ATOMIC_ACCESS_COUNT: OA.A34
  XVE_BARRIER_MESSAGE_COUNT: OA.A35
  XVE_INST_EXECUTED_ALU0_ALL: OA.A10
  XVE_INST_EXECUTED_ALU1_ALL: OA.A11
  XVE_INST_EXECUTED_XMX_ALL: OA.A12
  XVE_INST_EXECUTED_SEND_ALL: OA.A13
  XVE_INST_EXECUTED_CONTROL_ALL: OA.A14
  XVE_PIPE_ALU0_AND_ALU1_ACTIVE: trunc(OA.A15 / eus) * 100 / GpuCoreClocks
  XVE_PIPE_ALU0_AND_XMX_ACTIVE: trunc(OA.A16 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_ALL_UTILIZATION: trunc(OA.A10 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_ALL_UTILIZATION: trunc(OA.A11 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_SEND_ALL_UTILIZATION: trunc(OA.A13 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_CONTROL_ALL_UTILIZATION: trunc(OA.A14 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_XMX_ALL_UTILIZATION: trunc(OA.A12 / eus) * 100 / GpuCoreClocks
  LOAD_STORE_CACHE_BYTE_READ:
    formula:
      default: >-
        trunc(4 * subslices * (OA.B0 + 2 * OA.B1 + 4 * OA.B2 + 8 * OA.B3 + 16 * OA.B4 + 32 * OA.B5 +
        64 * OA.B6) / (bit(subslice_mask, 0) + bit(subslice_mask, 8) + bit(subslice_mask, 16) +
        bit(subslice_mask, 24) + bit(subslice_mask, 32) + bit(subslice_mask, 40) +
        bit(subslice_mask, 48) + bit(subslice_mask, 56)))
      L1ProfileReads_XeCore3: >-
        trunc(4 * subslices * (OA.B0 + 2 * OA.B1 + 4 * OA.B2 + 8 * OA.B3 + 16 * OA.B4 + 32 * OA.B5 +
        64 * OA.B6) / (bit(subslice_mask, 3) + bit(subslice_mask, 11) + bit(subslice_mask, 19) +
        bit(subslice_mask, 27) + bit(subslice_mask, 35) + bit(subslice_mask, 43) +
        bit(subslice_mask, 51) + bit(subslice_mask, 59)))
  SLM_BYTE_READ:
    formula:
      default: >-
        trunc(4 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 0) + bit(subslice_mask, 8) + bit(subslice_mask, 16) +
        bit(subslice_mask, 24) + bit(subslice_mask, 32) + bit(subslice_mask, 40) +
        bit(subslice_mask, 48) + bit(subslice_mask, 56)))
      L1ProfileReads_XeCore3: >-
        trunc(4 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 3) + bit(subslice_mask, 11) + bit(subslice_mask, 19) +
        bit(subslice_mask, 27) + bit(subslice_mask, 35) + bit(subslice_mask, 43) +
        bit(subslice_mask, 51) + bit(subslice_mask, 59)))
  SLM_BANK_CONFLICT_COUNT:
    formula:
      default: >-
        trunc((OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + OA.C3 + 2 * OA.C2 + 4 * OA.C1 + 8 * OA.C0
        + OA.B7 + 2 * OA.B6 + 4 * OA.B5 + 8 * OA.B4 + OA.B3 + 2 * OA.B2 + 4 * OA.B1 + 8 * OA.B0) *
        subslices / (bit(subslice_mask, 0) + bit(subslice_mask, 8) + bit(subslice_mask, 16) +
        bit(subslice_mask, 24) + bit(subslice_mask, 32) + bit(subslice_mask, 40) +
        bit(subslice_mask, 48) + bit(subslice_mask, 56)))
      L1ProfileSlmBankConflicts_XeCore3: >-
        trunc((OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + OA.C3 + 2 * OA.C2 + 4 * OA.C1 + 8 * OA.C0
        + OA.B7 + 2 * OA.B6 + 4 * OA.B5 + 8 * OA.B4 + OA.B3 + 2 * OA.B2 + 4 * OA.B1 + 8 * OA.B0) *
        subslices / (bit(subslice_mask, 3) + bit(subslice_mask, 11) + bit(subslice_mask, 19) +
        bit(subslice_mask, 27) + bit(subslice_mask, 35) + bit(subslice_mask, 43) +
        bit(subslice_mask, 51) + bit(subslice_mask, 59)))
  LOAD_STORE_CACHE_BYTE_WRITE:
    formula:
      default: >-
        trunc(4 * subslices * (OA.B0 + 2 * OA.B1 + 4 * OA.B2 + 8 * OA.B3 + 16 * OA.B4 + 32 * OA.B5 +
        64 * OA.B6) / (bit(subslice_mask, 0) + bit(subslice_mask, 8) + bit(subslice_mask, 16) +
        bit(subslice_mask, 24) + bit(subslice_mask, 32) + bit(subslice_mask, 40) +
        bit(subslice_mask, 48) + bit(subslice_mask, 56)))
      L1ProfileWrites_XeCore3: >-
        trunc(4 * subslices * (OA.B0 + 2 * OA.B1 + 4 * OA.B2 + 8 * OA.B3 + 16 * OA.B4 + 32 * OA.B5 +
        64 * OA.B6) / (bit(subslice_mask, 3) + bit(subslice_mask, 11) + bit(subslice_mask, 19) +
        bit(subslice_mask, 27) + bit(subslice_mask, 35) + bit(subslice_mask, 43) +
        bit(subslice_mask, 51) + bit(subslice_mask, 59)))
  SLM_BYTE_WRITE:
    formula:
      default: >-
        trunc(4 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 0) + bit(subslice_mask, 8) + bit(subslice_mask, 16) +
        bit(subslice_mask, 24) + bit(subslice_mask, 32) + bit(subslice_mask, 40) +
        bit(subslice_mask, 48) + bit(subslice_mask, 56)))
      L1ProfileWrites_XeCore3: >-
        trunc(4 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 3) + bit(subslice_mask, 11) + bit(subslice_mask, 19) +
        bit(subslice_mask, 27) + bit(subslice_mask, 35) + bit(subslice_mask, 43) +
        bit(subslice_mask, 51) + bit(subslice_mask, 59)))
  DATAPORT_BYTE_READ: 64 * 2 * (OA.B4 + OA.B0 + OA.B5 + OA.B1 + OA.B2 + OA.B6 + OA.B3 + OA.B7)
  HOST_TO_GPUMEM_BYTE_READ: 64 * OA.C6
  HOST_TO_GPUMEM_BYTE_WRITE: 64 * OA.C7
  DATAPORT_BYTE_WRITE: 32 * (OA.B4 + OA.B5 + OA.B6 + OA.B7)
  SAMPLER_L3_READ: OA.C7 + OA.C6 + OA.C5 + OA.C4 + OA.C3 + OA.C2 + OA.C1 + OA.C0
  SYSMEM_BYTE_READ: 64 * OA.B0
  SYSMEM_BYTE_WRITE: 64 * OA.B1
  Counter0: OA.B0
  Counter1: OA.B1
  Counter2: OA.B2
  Counter3: OA.B3
  Counter4: OA.B4
  Counter5: OA.B5
  Counter6: OA.B6
  Counter7: OA.B7
  Counter8: OA.C0
  Counter9: OA.C1
