format: 1
generation: toy1
counters:
  Hits:
    formula: sum(L2.HIT)
    apis: [compute]
    streaming: true
    group: Memory
    unit: items
    description: For the test.
