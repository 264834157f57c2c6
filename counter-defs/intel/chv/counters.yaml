# yaml-language-server: $schema=../../schema.json
format: 1

generation: chv

defaults: { streaming: true }
counters:
  Sampler0Busy:
    reset: [when]
  Sampler1Busy:
    reset: [when]
  SamplersBusy: (OA.B0 + OA.B1) / GpuCoreClocks / 2 * 100
  Sampler0Bottleneck:
    reset: [when]
  Sampler1Bottleneck:
    reset: [when]
  L3SamplerThroughput: OA.A29 * 64
  GtiReadThroughput:
    formula:
      default: OA.C6 * 64
      ComputeBasic: OA.C0 * 64
  GtiWriteThroughput:
    formula:
      default: OA.C7 * 64
      ComputeBasic: OA.C1 * 64
  TypedBytesRead: (OA.B0 + OA.B1) * 64
  TypedBytesWritten: (OA.B2 + OA.B3) * 64
  UntypedBytesRead: (OA.B4 + OA.B5) * 64
  UntypedBytesWritten: (OA.B6 + OA.B7) * (slices * 64)
  GtiRingThroughput: OA.C2 * 128
  GtiRoStall: OA.C3 * 100 / GpuCoreClocks
  GtiRwStall: OA.C4 * 100 / GpuCoreClocks
