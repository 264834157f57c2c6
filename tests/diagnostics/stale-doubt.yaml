format: 1
generation: toy1
doubts:
  - counters: [CacheHit, CacheHits]
    check: stale-slice
    reason: It reads half of the cache.
