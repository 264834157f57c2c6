format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Hits:
    formula: sum(L3.HIT)
    description: For the test.
