format: 1
generation: toy1
defaults: { group: Timing, unit: items }
counters:
  Cycles: { formula: CLOCK_CYCLES, description: For the test. }
  Hits: { formula: L23_HIT, description: For the test. }
  Misses: { formula: MISS, description: For the test. }
