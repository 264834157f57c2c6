format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Some:
    formula: sum(CORE[..3].BUSY) + L2[8].HIT
    description: For the test.
