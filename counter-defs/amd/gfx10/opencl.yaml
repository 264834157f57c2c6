# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx10

helpers:
  kernel_wave_size: if(SQ.PERF_SEL_WAVES_32, 32, 64)

counters:
  VFetchInsts: { formula: SQ.PERF_SEL_INSTS_TEX_LOAD / Wavefronts, reset: [description] }
  VWriteInsts: { formula: SQ.PERF_SEL_INSTS_TEX_STORE / Wavefronts, reset: [description] }
  LDSInsts: { formula: SQ.PERF_SEL_INSTS_LDS / Wavefronts, reset: [description] }
  VALUUtilization:
    formula: >-
      min(SQ.PERF_SEL_ITEM_CYCLES_VALU / (SQ.PERF_SEL_INST_CYCLES_VALU * kernel_wave_size) * 100,
      100)
    description:
      opencl: >-
        Share of a wave's threads that were active in vector ALU instructions, capped at 100. If any
        wave had 32 threads, all are taken to have 32. A low value means idle lanes, from divergence
        or part-filled waves.
  VALUBusy: SQ.PERF_SEL_INST_CYCLES_VALU / simds / busy_cycles * 100
  SALUBusy:
    formula: SQ.PERF_SEL_INSTS_SALU / compute_units / busy_cycles * 100
    description:
      opencl: >-
        Scalar ALU instructions per compute unit, as a share of GPU busy cycles. A high value
        suggests that scalar work is the bottleneck.
  LDSBankConflict: SQ.SQC_PERF_SEL_LDS_BANK_CONFLICT / busy_cycles / simds * 100
