# yaml-language-server: $schema=../../schema.json
# An empty `description` returns an inherited one to the glossary.
format: 1
generation: gfx10

helpers:
  kernel_wave_size: if(SQ.PERF_SEL_WAVES_32, 32, 64)

counters:
  VFetchInsts: { formula: SQ.PERF_SEL_INSTS_TEX_LOAD / Wavefronts, reset: [description] }
  VWriteInsts: { formula: SQ.PERF_SEL_INSTS_TEX_STORE / Wavefronts, reset: [description] }
  LDSInsts: { formula: SQ.PERF_SEL_INSTS_LDS / Wavefronts, reset: [description] }
  VALUUtilization: >-
    min(SQ.PERF_SEL_ITEM_CYCLES_VALU / (SQ.PERF_SEL_INST_CYCLES_VALU * kernel_wave_size) * 100, 100)
  VALUBusy: SQ.PERF_SEL_INST_CYCLES_VALU / simds / busy_cycles * 100
  SALUBusy: SQ.PERF_SEL_INSTS_SALU / compute_units / busy_cycles * 100
  LDSBankConflict: SQ.SQC_PERF_SEL_LDS_BANK_CONFLICT / busy_cycles / simds * 100
