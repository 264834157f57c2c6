# yaml-language-server: $schema=../../schema.json
# RDNA 3 and 3.5.
format: 1
generation: [gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153]

topology:
  waves_per_simd: 16

blocks:
  GL2C:
    events:
      GL2C_HIT: 42
      GL2C_MISS: 43
      GL2C_MC_WRREQ: 83
      GL2C_EA_WRREQ_64B: 85
      GL2C_MC_WRREQ_STALL: 88
      GL2C_MC_RDREQ: 96
      GL2C_EA_RDREQ_32B: 99
      GL2C_EA_RDREQ_64B: 100
      GL2C_EA_RDREQ_96B: 101
      GL2C_EA_RDREQ_128B: 102
  SQ:
    instances: shader_arrays * ceil(compute_units / 2 / shader_arrays)
    slots: 8
    modes: { LOW_RES: SQ_ACCUM_PREV, HIGH_RES: SQ_ACCUM_PREV }
    events:
      SQ_WAVE_CYCLES: 24
      SQ_INSTS_FLAT: 56
      SQ_INSTS_LDS: 57
      SQ_INSTS_SALU: 58
      SQ_INSTS_SMEM: 59
      SQ_INSTS_VALU: 62
      SQ_INSTS_TEX_LOAD: 66
      SQ_INSTS_TEX_STORE: 67
      SQ_INSTS_WAVE32: 70
      SQ_INSTS_WAVE32_LDS: 72
      SQ_INSTS_WAVE32_VALU: 73
      SQ_WAVE32_INSTS: 82
      SQ_WAVE64_INSTS: 83
      SQC_LDS_BANK_CONFLICT: 256
      SQC_LDS_IDX_ACTIVE: 261

counters:
  MeanOccupancyPerActiveCU:
    formula: sum(SQ.SQ_WAVE_CYCLES) / sum(SQ.SQ_BUSY_CYCLES)
    description: >-
      Mean number of waves on a workgroup processor, which is two compute units, while it was busy.
      A low value means few waves to switch to while others wait.
  MeanOccupancyPerCU: sum(SQ.SQ_WAVE_CYCLES) / active_cycles / compute_units
