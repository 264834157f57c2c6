# Private counters over shipped events, counters and constants.
format: 1
generation: [gfx9, gfx11, gfx12]
groups: [Acme]
helpers:
  acme_idle_cycles: CPF.PERF_SEL_ALWAYS_COUNT - CPF.PERF_SEL_CPF_STAT_BUSY
defaults: { group: Acme, unit: percentage }
counters:
  AcmeIdle:
    formula: 100 - GPUBusy
    description: Share of all cycles in which the GPU had no work.
    apis: [graphics]
  AcmeIdlePerUnit:
    formula: acme_idle_cycles / compute_units
    group: Timing
    unit: cycles
    description: Idle cycles for each compute unit.
    apis: [graphics]
  AcmeTextureBusy:
    formula: { default: max(TA.PERF_SEL_TA_BUSY), opencl: avg(TA.PERF_SEL_TA_BUSY) }
    unit: cycles
    description: Busy cycles of the texture units.
