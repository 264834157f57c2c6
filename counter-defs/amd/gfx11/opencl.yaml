# yaml-language-server: $schema=../../schema.json
# The instruction counts come from SQWGP, so the ratios use its waves and not those of SQG.
format: 1
generation: gfx11

helpers:
  kernel_waves: SQWGP.SQ_PERF_SEL_WAVES
  kernel_wave_size: if(SQWGP.SQ_PERF_SEL_WAVES_32, 32, 64)

counters:
  Wavefronts: SQG.PERF_SEL_WAVES
  VALUInsts: SQWGP.SQ_PERF_SEL_INSTS_VALU / kernel_waves
  SALUInsts: SQWGP.SQ_PERF_SEL_INSTS_SALU / kernel_waves
  VFetchInsts: SQWGP.SQ_PERF_SEL_INSTS_TEX_LOAD / kernel_waves
  SFetchInsts: SQWGP.SQ_PERF_SEL_INSTS_SMEM / kernel_waves
  VWriteInsts: SQWGP.SQ_PERF_SEL_INSTS_TEX_STORE / kernel_waves
  LDSInsts: SQWGP.SQ_PERF_SEL_INSTS_LDS / kernel_waves
  GDSInsts: SQWGP.SQ_PERF_SEL_INSTS_GDS / kernel_waves
  VALUUtilization: >-
    min(SQWGP.SQ_PERF_SEL_ITEM_CYCLES_VALU
    / (SQWGP.SQ_PERF_SEL_INST_CYCLES_VALU * kernel_wave_size) * 100, 100)
  VALUBusy: SQWGP.SQ_PERF_SEL_INST_CYCLES_VALU / simds / busy_cycles * 100
  SALUBusy: SQWGP.SQ_PERF_SEL_INSTS_SALU / compute_units / busy_cycles * 100
  LDSBankConflict: SQWGP.SQC_PERF_SEL_LDS_BANK_CONFLICT / busy_cycles / simds * 100
