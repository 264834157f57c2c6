# yaml-language-server: $schema=../../schema.json
# RDNA 1 and 2.
format: 1
generation: [gfx1010, gfx1030, gfx1031, gfx1032]

blocks:
  GL2C:
    instances: 32
    slots: 4
  GRBM:
    events:
      GRBM_CP_BUSY: 3
      GRBM_SPI_BUSY: 11
      GRBM_TA_BUSY: 13
      GRBM_GDS_BUSY: 25
      GRBM_EA_BUSY: 35
      GRBM_GL2CC_BUSY: 40
  SQ:
    instances: shader_engines
    slots: 8
    modes: { LOW_RES: SQ_ACCUM_PREV, HIGH_RES: SQ_ACCUM_PREV }
    events:
      SQ_LEVEL_WAVES: 7
      SQ_WAVE_CYCLES: 26
      SQ_WAIT_INST_ANY: 28
      SQ_WAIT_INST_LDS: 31
      SQ_WAIT_ANY: 37
      SQ_INSTS_GDS: 55
      SQ_INSTS_FLAT: 57
      SQ_INSTS_LDS: 59
      SQ_INSTS_SALU: 60
      SQ_INSTS_SMEM: 61
      SQ_INSTS_VALU: 64
      SQ_INSTS_WAVE32: 71
      SQ_INSTS_WAVE32_LDS: 74
      SQ_INSTS_WAVE32_VALU: 75
      SQ_WAVE32_INSTS: 84
      SQ_WAVE64_INSTS: 85
      SQ_INST_LEVEL_GDS: 98
      SQ_INST_LEVEL_LDS: 99
      SQ_INST_CYCLES_VMEM: 120
      SQC_LDS_BANK_CONFLICT: 285
      SQC_LDS_IDX_ACTIVE: 290
      SQ_INST_LEVEL_LDS_ACCUM: { of: SQ_INST_LEVEL_LDS, mode: HIGH_RES }
      SQ_LEVEL_WAVES_ACCUM: { of: SQ_LEVEL_WAVES, mode: HIGH_RES }
  TA:
    events:
      TA_FLAT_LOAD_WAVEFRONTS: 101
      TA_FLAT_STORE_WAVEFRONTS: 102

counter_rules:
  sums_of_rdna1_and_2:
    name: "{event}_sum"
    reduce: sum
    events: [TA.TA_FLAT_LOAD_WAVEFRONTS, TA.TA_FLAT_STORE_WAVEFRONTS]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  ALUStalledByLDS: 400 * sum(SQ.SQ_WAIT_INST_LDS) / launched_waves / active_cycles
  CP_UTIL: 100 * max(GRBM.GRBM_CP_BUSY) / active_cycles
  EA_UTIL: 100 * max(GRBM.GRBM_EA_BUSY) / active_cycles
  GDSInsts: sum(SQ.SQ_INSTS_GDS) / launched_waves
  GDS_UTIL: 100 * max(GRBM.GRBM_GDS_BUSY) / active_cycles
  LdsLatency: sum(SQ.SQ_INST_LEVEL_LDS_ACCUM) / sum(SQ.SQ_INSTS_LDS)
  MeanOccupancyPerCU: sum(SQ.SQ_LEVEL_WAVES_ACCUM) / active_cycles / compute_units
  SPI_UTIL: 100 * max(GRBM.GRBM_SPI_BUSY) / active_cycles
  TA_UTIL: 100 * max(GRBM.GRBM_TA_BUSY) / active_cycles
  WAVE_DEP_WAIT: 100 * sum(SQ.SQ_WAIT_ANY) / sum(SQ.SQ_WAVE_CYCLES)
  WAVE_ISSUE_WAIT: 100 * sum(SQ.SQ_WAIT_INST_ANY) / sum(SQ.SQ_WAVE_CYCLES)
