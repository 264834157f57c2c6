# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx9

counters:
  LDSInsts:
    formula: (SQ.PERF_SEL_INSTS_LDS - SQ.PERF_SEL_INSTS_FLAT_LDS_ONLY) / Wavefronts
    description: >-
      Local data share instructions per wave, less the flat-address ones that reach only the local
      data share.
  VALUUtilization: >-
    min(SQ.PERF_SEL_THREAD_CYCLES_VALU / (SQ.PERF_SEL_ACTIVE_INST_VALU * 64) * 100, 100)
  VALUBusy: SQ.PERF_SEL_ACTIVE_INST_VALU * 4 / simds / busy_cycles * 100
