format: 1
generation: toy1
blocks:
  L2:
    events:
      EVICT:
        id: 3
        errata: [{ description: It counts twice., asics: [smal] }]
