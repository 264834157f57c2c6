# yaml-language-server: $schema=../../schema.json
format: 1

generation: adl

defaults: { streaming: true }
counters:
  Vdbox0Busy: OA.C2 * 100 / GpuCoreClocks
  Vdbox1Busy: OA.C1 * 100 / GpuCoreClocks
