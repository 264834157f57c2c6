format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Idle:
    formula: 100 - CoreBussy
    description: For the test.
remove:
  counters: [Tim]
