format: 1
generation: toy1
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
counters:
  Misses:
    formula: requests / sum(L2.MISS) * 100
    group: Memory
    unit: percentage
    description: For the test.
