# It lies over toy.yaml, and has the keys that toy.yaml lacks.
format: 1
api_sets: { most: [draw, compute] }
glossary:
  HIT_sum: { unit: { default: bytes, compute: items }, renamed_from: [Hits] }

generation: toy1
title: Toy One
hardware_names: { single: "{block}.{event}", multiple: "{block}[{instance}].{event}" }
staged_event_limit: cores
remove: { counters: [LaneUse], blocks: [LANE] }
replace: { blocks: [L2], events: [L2.MISS], helpers: [requests], devices: [0x0200] }

blocks:
  L2:
    modes: { peak: LEVEL }
    partial: [compute]
    events:
      MISS: { id: 5, rollup: max, signed_delta: true }
      LEVEL: { id: 6, pass_group: late }
      FOUND: { same_as: HIT }
      PEAK: { of: HIT, mode: peak }
variants:
  late: { L2: { HIT: 9 } }

helpers:
  requests: { most: "sum(if(L2[..4].HIT, L2[..4].MISS, -L2[2].FOUND))" }
counter_rules:
  sums:
    name: "{event}_sum"
    reduce: sum
    blocks: [L2]
    events: [CORE.BUSY]
    group: Memory
    unit: items
    description: All {event} of {block}.

registers:
  steering: { offset: 0x10, broadcast: 0x80000000 }
  stage_registers: [0x14]
  stage_masks: { all: 3, pixel: 1 }
  start: [[0x20, 1]]
  scopes:
    half: { count: 2, shift: 8, bits: 2, codes: [0, 2] }
    core: { count: ceil(cores / 2), within: half, shift: 0, bits: 4, parts: [0x10, 0x20] }
  blocks:
    CLOCK: { supplied: true }
    CORE:
      scope: core
      event_shift: 4
      with: 0x1000
      slots:
        - { select: 0x100, low: 0x104, high: 0x108, result_bits: 48, before_read: [0x120, 0] }
        - { select: 0x110, low: 0x104, event_bits: 6, before_read: [0x120, 1] }
      alternatives:
        - { when: { cores: 2 }, stop: [[0x24, 1]] }

asics:
  tiny:
    topology: { cores: 1 }
    devices: [{ id: 0x0200, name: Toy 200 LE, chip: Pebble }]
