format: 1
generation: toy2
extends: toy1
helpers:
  misses: sum(L2.MISS)
