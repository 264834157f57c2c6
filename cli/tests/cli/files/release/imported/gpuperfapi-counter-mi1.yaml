format: 1
generation: mi1
counters:
  MyFirstHits:
    formula: TCC[0].TCC_HIT
    group: All
    unit: items
    description: Hits of the first channel.
    apis:
    - vulkan
