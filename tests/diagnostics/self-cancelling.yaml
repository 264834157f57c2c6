format: 1
generation: toy1
counters:
  Hits:
    formula: 100 * sum(L2.HIT) / sum(L2.HIT) + sum(L2.MISS)
    group: Memory
    unit: percentage
    description: For the test.
