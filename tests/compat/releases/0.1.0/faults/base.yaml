# An invented GPU, for testing the tools apart from the real data.
format: 1

vendors:
  acme: { id: 0xac3e, name: Acme }
  rival: { id: 0x0bad, name: Rival }
apis: { draw: Acme Draw, compute: Acme Compute, video: Acme Video }
groups: [Timing, Memory]
constants:
  cores: { description: Cores that are switched on., max: 64 }
  lanes: { description: Lanes of all cores. }
  hertz: { description: Ticks a second. }

generation: toy1
vendor: acme
offers: [draw, compute]
streaming_apis: [draw]
topology: { lanes: cores * 8 }

blocks:
  CLOCK: { instances: 1, slots: 2, streaming_slots: 2, events: { CYCLES: 0, TICKS: 1 } }
  CORE:
    instances: { default: 4, compute: 2 }
    slots: 2
    stages: [pixel]
    events: { BUSY: 7, WAVES: { id: 8, aliases: [WARPS] } }
  L2: { instances: 8, slots: 2, streaming_slots: 2, events: { HIT: 1, MISS: 2 } }
  LANE: { instances: lanes, slots: 1, events: { ACTIVE: 3 } }

variants:
  late: { CORE: { BUSY: 9 } }

helpers:
  requests: sum(L2.HIT) + sum(L2.MISS)

defaults: { group: Timing, unit: percentage }
counters:
  CoreBusy:
    formula: max(CORE.BUSY) / CLOCK.CYCLES * 100
    description: Share of cycles in which the busiest core had work.
    renamed_from: [ShaderBusy]
    examples:
      - { readings: { CORE.BUSY: [10, 50], CLOCK.CYCLES: 200 }, value: 25 }
  Time:
    formula: CLOCK.TICKS / hertz * 1000000000
    unit: nanoseconds
    description: How long the work took.
  LaneUse:
    formula: avg(LANE.ACTIVE) / CLOCK.CYCLES * 100
    description: Share of cycles in which a lane was active, over all lanes.
  CacheHit:
    formula: sum(L2.HIT) / requests * 100
    group: Memory
    streaming: true
    description: Share of requests that hit.

asics:
  small:
    topology: { cores: 2, hertz: 1000 }
    devices:
      - { id: 0x0100, revisions: [0x00], name: Toy 100 }
  large:
    variant: late
    topology: { cores: 4, hertz: 1000 }
    devices:
      - { id: 0x0100, revisions: [0x01, 0x02], name: Toy 100 XL }
      - { id: 0x0200, name: Toy 200 }
