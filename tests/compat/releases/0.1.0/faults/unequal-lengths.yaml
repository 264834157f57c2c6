format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Mixed:
    formula: sum(L2.HIT / CORE.BUSY)
    description: For the test.
