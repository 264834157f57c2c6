# It replaces one thing of each kind in the generation `one`, and must not reach its heirs.
format: 1
glossary:
  CacheHit: { group: Totals }

generation: one
title: Acme One Plus
replace:
  blocks: [LANE]
  events: [L2.MISS]
  helpers: [requests]
  counters: [Time]
  counter_rules: [sums]
  asics: [small]
  devices: [0x0200]
  glossary: [CacheHit]
  settings: [title, registers]
blocks:
  LANE: { slots: 2 }
  L2: { events: { MISS: 13, EVICT: 14 } }
helpers:
  requests: sum(L2.HIT) + sum(L2.MISS) + sum(L2.EVICT)
counters:
  Time: CLOCK.TICKS / hertz * 500000000
counter_rules:
  sums: { reduce: avg }
variants:
  late: { L2: { HIT: 15 } }
registers:
  start: [[0x20, 5]]
asics:
  small: { topology: { hertz: 4000 } }
  tiny:
    topology: { cores: 2, hertz: 500 }
    devices: [{ id: 0x0200, name: Acme 200 LE }]
