format: 1
generation: toy1
helpers:
  slices: 0
counters:
  Hits:
    formula: sum(L2.HIT) / slices
    group: Memory
    unit: items
    description: For the test.
