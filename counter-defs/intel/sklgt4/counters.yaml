# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt4

defaults: { streaming: true }
counters:
  SamplerL1Misses: (OA.B4 + OA.B5 + OA.B3) * 8
  SamplerBottleneck: Sampler0Bottleneck
