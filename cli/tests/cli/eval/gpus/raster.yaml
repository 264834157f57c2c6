# A GPU for graphics, whose readings come in plain files.
format: 1
generation: raster
vendor: acme
offers: [draw]
streaming_apis: [draw]

blocks:
  CLOCK: { instances: 1, slots: 2, events: { BUSY_CYCLES: 0, ALL_CYCLES: 1 } }
  TEX: { instances: 64, slots: 2, events: { BUSY_CYCLES: 0, FETCHES: 1 } }
  TIMER:
    instances: 1
    slots: 3
    events: { TICKS: 0, START: { id: 1, rollup: min }, END: { id: 2, rollup: max } }
  WAVES:
    instances: 1
    slots: 1
    streaming_slots: 1
    events: { LEVEL: { id: 0, rollup: mean, signed_delta: true } }

defaults: { group: General, unit: items }
counters:
  GPUBusy:
    formula: CLOCK.BUSY_CYCLES / CLOCK.ALL_CYCLES * 100
    unit: percentage
    description: Share of cycles with work.
  GPUBusyCycles: { formula: CLOCK.BUSY_CYCLES, unit: cycles, description: Cycles with work. }
  TexUnitBusy:
    formula: max(TEX.BUSY_CYCLES) / CLOCK.BUSY_CYCLES * 100
    unit: percentage
    description: Share of busy cycles in which the busiest texture unit had work.
  Fetches: { formula: sum(TEX.FETCHES), description: Texels that were fetched. }
  GPUTime:
    formula: TIMER.TICKS / hertz * 1000000000
    unit: nanoseconds
    description: How long the work took.
  Start: { formula: TIMER.START, description: The tick at which the work began. }
  End: { formula: TIMER.END, description: The tick at which the work ended. }
  Waves: { formula: WAVES.LEVEL, description: Waves in flight. }
