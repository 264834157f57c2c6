format: 1
generation: toy2
extends: toy1
counters:
  Time:
    description: >-
      How long the work took, told at a length that no tool has room for.
      How long the work took, told at a length that no tool has room for.
      How long the work took, told at a length that no tool has room for.
      How long the work took, told at a length that no tool has room for.
