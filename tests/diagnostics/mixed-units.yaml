format: 1
generation: toy1
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
  CORE: { events: { BUSY: { counts: cycles, rate: 1 } } }
helpers:
  traffic: sum(L2.MISS) * 64 + sum(CORE.BUSY)
counters:
  Traffic:
    formula: traffic
    group: Memory
    unit: bytes
    description: For the test.
  TrafficInKilobytes:
    formula: traffic / 1024
    group: Memory
    unit: kilobytes
    description: For the test.
