# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx8

counters:
  VFetchInsts:
    formula: (SQ.PERF_SEL_INSTS_VMEM_RD - flat_reads) / Wavefronts
    description: >-
      Vector memory read instructions per wave, less the flat-address ones. A high value against
      VALUInsts means little arithmetic for each read.
  VWriteInsts:
    formula: (SQ.PERF_SEL_INSTS_VMEM_WR - flat_writes) / Wavefronts
    description: >-
      Vector memory write instructions per wave, less the flat-address ones. A high value against
      VALUInsts means little arithmetic for each write.
  SALUBusy:
    formula: SQ.PERF_SEL_INST_CYCLES_SALU / compute_units / busy_cycles * 100
    reset: [description]
