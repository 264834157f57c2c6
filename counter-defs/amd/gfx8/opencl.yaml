# yaml-language-server: $schema=../../schema.json
# An empty `description` returns an inherited one to the glossary.
format: 1
generation: gfx8

counters:
  VFetchInsts:
    formula: (SQ.PERF_SEL_INSTS_VMEM_RD - flat_reads) / Wavefronts
    description: Vector memory reads per wave, less flat reads.
  VWriteInsts:
    formula: (SQ.PERF_SEL_INSTS_VMEM_WR - flat_writes) / Wavefronts
    description: Vector memory writes per wave, less flat writes.
  SALUBusy:
    formula: SQ.PERF_SEL_INST_CYCLES_SALU / compute_units / busy_cycles * 100
    reset: [description]
