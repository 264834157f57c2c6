# An invented GPU that counts in metric sets.
format: 1

vendors:
  omega: { id: 0x03e6, name: Omega, optional: true }
apis:
  observe: Omega Observer
belongs_to: omega
groups: [Work]
constants:
  tiles: { description: Tiles that are on. }
  tile_mask: { description: A bit for each tile that is on. }
  stepping: { description: The revision of the silicon., min: 0 }

glossary:
  Cycles: { group: Work, unit: cycles, description: Cycles of the clock. }
  Busy: { group: Work, unit: percentage, description: Share of cycles with work. }
  Reads: { group: Work, unit: items, description: Reads. }
  Writes: { group: Work, unit: items, description: Writes. }
  "Tile{tile}Jobs": { group: Work, unit: items, description: "Jobs of tile {tile}." }

report_layouts:
  Short:
    size: 32
    block: RAW
    context_offset: 0
    ids: { omega_drm: 7 }
    fields:
      - { offset: 4, bits: 32, events: CLOCK }
      - { offset: 8, bits: 40, high_byte: 16, events: [R0, R1] }
      - { offset: 24, bits: 64, events: R2 }

register_lists:
  route_early: "0x100: 0x1 0x2 0x104: 0x3 0x100: 0x4"
  route_late: "0x100: 0x5"
  filter: "0x200: 0xffffffff"

generation: omega1
vendor: omega
offers: [observe]
collection: sets
caller_supplies: [tiles, tile_mask, stepping]

blocks:
  RAW: { instances: 1, events: { CLOCK: 0, R0: 1, R1: 2, R2: 3, STORED: 4 } }

counters:
  Cycles: RAW.CLOCK
  Busy: trunc(RAW.R0 / tiles) * 100 / Cycles
  Reads:
    formula: { Draw: RAW.R1, Memory: 2 * RAW.R0 }
    errata: [{ description: It counts prefetches too., sets: Memory }]
    examples:
      - { sets: Memory, readings: { RAW.R0: 4 }, value: 8 }
  Writes:
    formula: RAW.R1
    errata: [{ description: Early silicon counts twice., when: stepping < 2 }]
  Tile0Jobs: { formula: RAW.R1, when: "bit(tile_mask, 0)" }
  Tile60Jobs: { formula: RAW.R2, when: "bit(tile_mask, 60)" }

metric_sets:
  Draw:
    guid: 00000000-0000-4000-8000-000000000001
    report: Short
    counters: [Cycles, Busy, Reads]
    registers:
      route: [route_early, { list: route_late, when: stepping >= 2 }]
      filter: filter
  Memory:
    guid: 00000000-0000-4000-8000-000000000002
    report: Short
    counters: [Cycles, Reads, Writes]
    registers: { route: route_late }
  Tiles:
    guid: 00000000-0000-4000-8000-000000000003
    report: Short
    counters: [Cycles, Tile0Jobs, Tile60Jobs]

asics:
  o100:
    devices:
      - { id: 0x0100, name: Omega 100 }
