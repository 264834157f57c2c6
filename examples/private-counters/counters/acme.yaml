format: 1
generation: [gfx11, gfx12]

groups: [Acme]

counters:
  AcmeIdle:
    formula: 100 - GPUBusy
    group: Acme
    unit: percentage
    description: Share of all cycles in which the GPU had no work.
    examples:
      - readings: { CPF.PERF_SEL_CPF_STAT_BUSY: 250, CPF.PERF_SEL_ALWAYS_COUNT: 1000 }
        value: 75
