format: 1
generation: toy1
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
counters:
  HitsPerMiss:
    formula: sum(L2.HIT) / max(L2.MISS)
    group: Memory
    unit: ratio
    description: For the test.
  Requests:
    formula: sum(L2.HIT) + avg(L2.MISS)
    group: Memory
    unit: items
    description: For the test.
