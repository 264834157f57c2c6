format: 1
generation: toy1
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
helpers:
  fetched: sum(L2.MISS) * 32
counters:
  Fetched:
    formula: fetched / 1024
    group: Memory
    unit: kilobytes
    description: For the test.
  Length:
    formula: duration_ns / 1000
    group: Memory
    unit: milliseconds
    description: For the test.
  HitBytes:
    formula: sum(L2.HIT)
    group: Memory
    unit: bytes
    description: For the test.
