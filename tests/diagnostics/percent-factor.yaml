format: 1
generation: toy1
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
counters:
  Misses:
    formula: sum(L2.MISS) / requests
    group: Memory
    unit: percentage
    description: For the test.
  Twice:
    formula: CacheHit * 100
    group: Memory
    unit: percentage
    description: For the test.
  Rest:
    formula: 1 - CacheHit
    group: Memory
    unit: percentage
    description: For the test.
