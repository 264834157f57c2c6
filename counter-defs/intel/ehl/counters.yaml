# yaml-language-server: $schema=../../schema.json
format: 1

generation: ehl

defaults: { streaming: true }
counters:
  SamplerL1Misses: (OA.C4 + OA.C5) * 8
  L3ShaderThroughput: (OA.A30 + OA.A31 + OA.A32) * 64
  GtiReadThroughput:
    formula:
      default: 64 * (OA.B5 + OA.B4)
      ComputeBasic: 64 * (OA.B7 + OA.B6)
      ComputeL3Cache: OA.B2 * 64
  L3Lookups: (OA.B7 + OA.B6) * 8 + OA.A32
  L3Misses: 2 * (OA.B5 + OA.B4)
  L3SamplerThroughput: 64 * ((OA.B7 + OA.B6) * 8)
  GtiL3Throughput: L3Misses * 64
  NonSamplerShader00AccessStalledOnL3:
    when: max(bit(subslice_mask, 0), bit(subslice_mask, 1))
  NonSamplerShader01AccessStalledOnL3:
    when: max(bit(subslice_mask, 2), bit(subslice_mask, 3))
  NonSamplerShader02AccessStalledOnL3:
    when: max(bit(subslice_mask, 4), bit(subslice_mask, 5))
  NonSamplerShader03AccessStalledOnL3:
    when: max(bit(subslice_mask, 6), bit(subslice_mask, 7))
  VsEuActivePerThread: trunc(OA.A13 / OA.A1)
  VsEuStallPerThread: trunc(OA.A14 / OA.A1)
  PsEuActivePerThread: trunc(OA.A19 / OA.A6)
  PsEuStallPerThread: trunc(OA.A20 / OA.A6)
