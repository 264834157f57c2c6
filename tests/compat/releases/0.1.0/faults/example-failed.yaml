format: 1
generation: toy2
extends: toy1
counters:
  CacheHit:
    examples:
      - { readings: { L2.HIT: [1, 0], L2.MISS: [0, 99] }, value: 50 }
      - { readings: { L2.HIT: [1, 0], L2.MISS: [0] }, value: 100 }
