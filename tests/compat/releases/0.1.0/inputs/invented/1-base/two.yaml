# An heir that drops one thing of each kind, and overrides others by key.
format: 1
generation: two
extends: one
offers: [draw, compute]
remove:
  blocks: [PIXEL]
  events: [LANE.IDLE]
  helpers: [idle]
  counters: [LaneIdle, PixelWaves]
  counter_rules: [peaks]
blocks:
  L2: { events: { MISS: 12 } }
defaults: { apis: [compute], group: Memory, unit: items }
counters:
  Time: { description: { default: How long the frame took., compute: How long the kernel took. } }
  CacheHit: { description: Hits of the second generation. }
  Misses: { formula: sum(L2.MISS), description: Requests that missed. }
  Lanes: { formula: lanes, description: Lanes of the chip., renamed_from: [LaneUse0] }
registers:
  remove: { scopes: [pipe], blocks: [PIXEL] }
asics:
  second:
    topology: { cores: 4, hertz: 2000 }
    devices: [{ id: 0x0300, revisions: [0x01], name: Acme 300 }]
