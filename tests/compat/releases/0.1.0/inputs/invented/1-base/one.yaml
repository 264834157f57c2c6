format: 1
generation: one
title: Acme One
vendor: acme
offers: [graphics, compute]
streaming_apis: [draw]
hardware_names: { single: "{block}_{event}", multiple: "{block}_{instance}_{event}" }
staged_event_limit: event_limit
topology: { lanes: "max(1, ceil(cores * 3 / 2))", event_limit: 2, fused_halves: 0 }

blocks:
  CLOCK: { instances: 1, slots: 2, streaming_slots: 2, events: { CYCLES: 0, TICKS: 1 } }
  CORE:
    instances: { default: 4, compute: 2 }
    slots: { default: 2, compute: 1 }
    stages: { default: [pixel], compute: [] }
    partial: [compute]
    events:
      BUSY: 7
      WAVES: { id: 8, aliases: [WARPS], description: Waves that were started. }
      STALLS: 10
  L2:
    instances: 4
    slots: 2
    streaming_slots: { default: 2, compute: 0 }
    isolated: true
    modes: { peak: LEVEL }
    events:
      HIT: 1
      MISS: { id: 2, rollup: sum }
      DEPTH: { id: 3, rollup: max, signed_delta: true }
      FREE: { id: 4, rollup: min }
      HEAT: { id: 5, rollup: mean, pass_group: slow }
      LEVEL: 6
      FOUND: { same_as: HIT }
      PEAK: { of: HIT, mode: peak }
  LANE: { instances: lanes, slots: 1, events: { ACTIVE: 3, IDLE: 4 } }
  PIXEL: { instances: 2, slots: 1, apis: [graphics], events: { DRAWN: 0x10 } }

variants:
  late: { CORE: { BUSY: 9 } }

helpers:
  requests: sum(L2.HIT) + sum(L2.MISS)
  busy: { default: CORE.BUSY, compute: CORE.BUSY + CORE.STALLS }
  idle: sum(LANE.IDLE)

defaults: { group: Timing, unit: percentage, discrete: true, streaming: false }
counters:
  CoreBusy:
    formula: max(busy) / CLOCK.CYCLES * 100
    description: Share of cycles in which the busiest core had work.
    renamed_from: [ShaderBusy]
    examples:
      - { readings: { CORE.BUSY: [10, 50], CLOCK.CYCLES: 200 }, api: draw, value: 25 }
  Time:
    formula: CLOCK.TICKS / hertz * 1000000000
    unit: nanoseconds
    description: How long the work took.
    examples:
      - { readings: { CLOCK.TICKS: 5 }, topology: { hertz: 1000 }, value: 5000000 }
  LaneUse: { formula: avg(LANE.ACTIVE) / CLOCK.CYCLES * 100, description: Active lanes. }
  LaneIdle: { formula: idle, unit: cycles, description: Idle cycles of all lanes. }
  CacheHit:
    formula: { default: sum(L2.HIT) / requests * 100, compute: sum(L2.FOUND) / requests }
    streaming: true
  Depth:
    formula: max(L2.DEPTH)
    apis: [draw]
    group: Memory
    unit: bytes
    discrete: false
    streaming: true
    description: Depth of the fullest queue.
  Sliced:
    formula: sum(if(L2[..2].HIT, L2[..2].MISS, -L2[3].FREE)) - (min(L2.PEAK) + 0.5)
    unit: kilobytes
    description: Slices, a condition and a negation.
  Bounded:
    formula: sum(min(L2.HIT, L2.MISS, 4000)) + avg(max(L2.HEAT, L2.FREE)) + CoreBusy / 0
    unit: milliseconds
    description: Extremes element by element, and a division by zero.
  PixelWaves:
    formula: sum(CORE_PIXEL.WAVES) / sum(PIXEL.DRAWN)
    apis: [graphics]
    unit: ratio
    description: Pixel waves for each pixel.

counter_rules:
  sums:
    name: "{event}_sum"
    reduce: sum
    blocks: [LANE]
    events: [CORE.WAVES]
    group: Totals
    unit: items
    description: All {event} of {block}.
  peaks:
    name: "{block}_{event}_most"
    reduce: max
    events: [CORE.STALLS]
    group: Totals
    unit: cycles
    description: Most {event} of {block}.

registers:
  steering: { offset: 0x10, broadcast: 0x80000000 }
  stage_registers: [0x14]
  stage_masks: { all: 3, pixel: 1 }
  hold: [[0x18, 4]]
  setup: [[0x20, 0]]
  start: [[0x20, 1]]
  stop: [[0x20, 2]]
  finish: [[0x20, 3]]
  scopes:
    half: { count: 2, shift: 8, bits: 2, skip: fused_halves }
    core: { count: ceil(cores / 2), at_least: cores, within: half, shift: 0, bits: 4, parts: [0x10, 0x20] }
    slice: { count: 4, shift: 12, bits: 3, codes: [0, 2, 4, 6], with: 0x40000000 }
    pipe: { count: 2, shift: 16, bits: 1 }
  blocks:
    CLOCK: { supplied: true }
    CORE:
      scope: core
      event_shift: 4
      event_bits: 8
      with: 0x1000
      result_bits: 48
      setup: [[0x130, 1]]
      start: [[0x130, 2]]
      stop: [[0x130, 3]]
      finish: [[0x130, 4]]
      slots:
        - { select: 0x100, zero: 0x10c, low: 0x104, high: 0x108, before_read: [0x120, 0] }
        - { select: 0x110, low: 0x104, high: 0x108, before_read: [0x120, 1] }
      alternatives:
        - when: { cores: 2 }
          slots: [{ select: 0x140, low: 0x144, high: 0x148 }, { select: 0x150, low: 0x154, high: 0x158 }]
          setup: [[0x160, 1]]
          start: [[0x160, 2]]
          stop: [[0x160, 3]]
          finish: [[0x160, 4]]
    L2:
      scope: slice
      zero_results: true
      slots:
        - { select: 0x200, low: 0x204, event_shift: 2, event_bits: 6, with: 0x100, result_bits: 24 }
        - { select: 0x210, low: 0x214 }
    PIXEL: { scope: pipe, slots: [{ select: 0x300, low: 0x304 }] }

asics:
  small:
    topology: { cores: 2, hertz: 1000 }
    devices:
      - { id: 0x0100, revisions: [0x00], name: Acme 100 }
  large:
    chip: boulder
    variant: late
    topology: { cores: 4, hertz: 1000 }
    devices:
      - { id: 0x0200, name: Acme 200, chip: Rock }
