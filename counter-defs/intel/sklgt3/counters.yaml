# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt3

defaults: { streaming: true }
counters:
  SamplerL1Misses: (OA.B4 + OA.B5) * 8
  Fpu1ActiveAdjusted: >-
    (OA.A8 + (OA.C5 + OA.C6 + OA.C7 + OA.C2 + OA.C3 + OA.C4) * 8) * 100 / eus / GpuCoreClocks
  Vdbox1Busy: OA.C5 * 100 / GpuCoreClocks
  VeboxBusy: OA.C4 * 100 / GpuCoreClocks
  BlitterBusy: OA.C3 * 100 / GpuCoreClocks
