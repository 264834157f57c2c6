format: 1
generation: toy2
extends: toy1
blocks:
  CORE1: { instances: 1, slots: 1, events: { BUSY: 0 } }
helpers:
  cores: 4
counters:
  Time: cores
