format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Hits: sum(L2.HIT)
