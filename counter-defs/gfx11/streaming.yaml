# yaml-language-server: $schema=../schema.json
# Inherited counters that change only in how they can be collected.
format: 1
generation: gfx11

counters:
  ClippedPrims: { streaming: false }
  PreZQuadsSurvivingCount: { streaming: true }
