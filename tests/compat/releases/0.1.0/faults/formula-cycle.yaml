format: 1
generation: toy2
extends: toy1
helpers:
  requests: CacheHit + 1
