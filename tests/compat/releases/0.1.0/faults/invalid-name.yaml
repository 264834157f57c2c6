format: 1
generation: toy2
extends: toy1
blocks:
  L2:
    events: { 64B_READS: 9 }
defaults: { group: Timing, unit: items }
counters:
  self:
    formula: 1
    description: For the test.
