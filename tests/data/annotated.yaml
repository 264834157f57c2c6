# An invented GPU whose events say what they count, for testing the checks of meaning.
format: 1

vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Acme Draw, compute: Acme Compute }
groups: [All]
constants:
  engines: { counts: units }
  cores: { counts: units }
  lanes: { counts: units }
  slots: { counts: units }
  bus_bytes: { counts: number }
  setup_cycles: { counts: cycles_per_item }
  core_hertz: { counts: cycles_per_second }
  timer_hertz: { counts: ticks_per_second }
  secret: {}

generation: one
vendor: acme
offers: [draw, compute]
topology:
  lanes: cores * 4
  slots: lanes * 10
  bus_bytes: 16
  setup_cycles: 2
  core_hertz: 1000
  timer_hertz: 1000
  secret: 3

blocks:
  CLOCK: { instances: 1, slots: 4, events: { ALL: 0, ACTIVE: 1, TICKS: 2 } }
  ENGINE:
    instances: 4
    present: engines
    slots: 8
    stages: [pixel]
    events: { WAVES: 0, VECTOR: 1, SCALAR: 2, WAVE_CYCLES: 3, RESIDENT: 4, PRIVATE: 5 }
  CORE:
    instances: { default: 24, compute: 6 }
    present: cores
    partial: [compute]
    slots: 2
    events: { BUSY: 0, STALL: 1 }
  L2:
    instances: 8
    slots: 8
    events: { REQ: 0, HIT: 1, MISS: 2, READ: 3, READ_32B: 4, WIDE_128B: 5, SENT: 6, WAITING: 7 }

meanings:
  CLOCK:
    events:
      ALL: { clock: true }
      ACTIVE: { clock: true, part_of: ALL }
      TICKS: ticks
  ENGINE:
    events:
      WAVES: items
      VECTOR: { counts: cycles, per: lanes, rate: 0.25 }
      SCALAR: { counts: steps, per: cores }
      WAVE_CYCLES: { counts: level, per: slots }
      RESIDENT: { counts: gauge, per: slots }
  CORE:
    default: { counts: cycles, rate: 1 }
    events:
      STALL: { part_of: BUSY }
  L2:
    default: items
    events:
      HIT MISS: { part_of: REQ }
      READ: { bytes: 64 }
      "*_32B": { bytes: 32, part_of: READ }
      "*_128B": { bytes: 128 }
      SENT: bytes
      WAITING: level

helpers:
  clock: CLOCK.ACTIVE

counters:
  Busy:
    formula: clock / CLOCK.ALL * 100
    group: All
    unit: percentage
    description: Share of cycles with work.

asics:
  big: { topology: { engines: 4, cores: 24 }, devices: [{ id: 1, name: Big }] }
  small: { topology: { engines: 2, cores: 6 }, devices: [{ id: 2, name: Small }] }
