format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  PerCore:
    formula: sum(CORE.BUSY) / core
    description: For the test.
