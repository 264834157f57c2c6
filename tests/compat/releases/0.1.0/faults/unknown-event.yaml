format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Hits:
    formula: sum(L2.HITS) + sum(L2.MIS)
    description: For the test.
