format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Acme Draw, compute: Acme Compute }
groups: [Work]
constants:
  cores: { counts: units, description: Cores that are switched on. }
generation: rocket1
vendor: acme
offers: [draw, compute]
streaming_apis: [draw]
blocks:
  CLOCK: { instances: 1, slots: 1, events: { CYCLES: 0 } }
  CORE: { instances: 4, present: cores, slots: 2, event_bits: 8, events: { BUSY: 7 } }
  L2: { instances: 2, slots: 2, streaming_slots: 2, events: { HIT: 1, MISS: 2 } }
meanings:
  CLOCK: { events: { CYCLES: { clock: true } } }
  CORE: { events: { BUSY: { counts: cycles, rate: 1 } } }
  L2: { events: { HIT: items, MISS: { bytes: 64 } } }
counters:
  CoreBusy:
    formula: sum(CORE.BUSY) / cores / CLOCK.CYCLES * 100
    group: Work
    unit: percentage
    description: Share of cycles in which the average core had work.
asics:
  r100: { topology: { cores: 4 }, devices: [{ id: 0x0100, name: Rocket 100 }] }
