format: 1
generation: toy2
extends: toy1
counters:
  Time: { description: How long it took, in all. }
