format: 1
generation: toy2
extends: toy1
helpers:
blocks:
  L2:
    stages:
counters:
  Time:
    formula:
    description: # of nanoseconds
