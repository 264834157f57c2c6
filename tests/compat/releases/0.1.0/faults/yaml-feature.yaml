format: 1
generation: toy2
extends: toy1
helpers:
  a: &shared sum(L2.HIT)
  b: *shared
