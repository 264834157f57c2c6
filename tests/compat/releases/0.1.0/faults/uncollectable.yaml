format: 1
generation: toy2
extends: toy1
blocks:
  LANE: { slots: 0 }
counters:
  CoreBusy: { streaming: true }
  CacheHit: { discrete: false }
  Time: { apis: [video] }
