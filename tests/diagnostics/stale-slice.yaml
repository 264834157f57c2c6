format: 1
generation: toy1
counters:
  Hits:
    formula: sum(L2[..4].HIT)
    group: Memory
    unit: items
    description: For the test.
