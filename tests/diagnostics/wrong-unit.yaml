format: 1
generation: toy1
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
  CORE: { events: { BUSY: { counts: cycles, rate: 1 } } }
counters:
  Busiest:
    formula: max(CORE.BUSY)
    group: Memory
    unit: items
    description: For the test.
  Hits:
    formula: sum(L2.HIT) * 100
    group: Memory
    unit: percentage
    description: For the test.
