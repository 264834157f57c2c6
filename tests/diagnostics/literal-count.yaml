format: 1
generation: toy1
constants:
  cores: { counts: units }
meanings:
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
asics:
  huge: { topology: { cores: 12, hertz: 1000 }, devices: [{ id: 0x0300, name: Toy 300 }] }
counters:
  HitsPerCore:
    formula: sum(L2.HIT) / 12
    group: Memory
    unit: items
    description: For the test.
