# yaml-language-server: $schema=../../schema.json
format: 1

generation: kblgt2

defaults: { streaming: true }
counters:
  SamplerL1Misses: OA.B4 * 8
  Fpu1ActiveAdjusted: (OA.A8 + (OA.C7 + OA.C6 + OA.C5) * 8) * 100 / eus / GpuCoreClocks
  VeboxBusy: OA.C5 * 100 / GpuCoreClocks
  BlitterBusy: OA.C4 * 100 / GpuCoreClocks
