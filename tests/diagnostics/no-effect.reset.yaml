format: 1
generation: toy2
extends: toy1
counters:
  Time:
    reset: [apis]
    errata: [{ description: It runs fast., asics: [] }]
