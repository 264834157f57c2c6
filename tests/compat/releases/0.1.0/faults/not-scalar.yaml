format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Hits:
    formula: L2.HIT * 2
    description: For the test.
