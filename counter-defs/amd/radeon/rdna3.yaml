# yaml-language-server: $schema=../../schema.json
# RDNA 3, without 3.5.
format: 1
generation: [gfx1100, gfx1101, gfx1102, gfx1103]
title: RDNA 3 under ROCm
chip_of: gfx11

blocks:
  GL2C:
    instances: 32
    slots: 4
  SQ:
    events:
      SQ_WAIT_INST_ANY: 26
      SQ_WAIT_INST_LDS: 29
      SQ_WAIT_ANY: 35
      SQ_INSTS_GDS: 54
      SQ_INST_LEVEL_GDS: 87
      SQ_INST_LEVEL_LDS: 88
      SQ_INST_CYCLES_VMEM: 106
      SQ_INST_LEVEL_LDS_ACCUM: { of: SQ_INST_LEVEL_LDS, mode: HIGH_RES }
  TA:
    events:
      TA_BUFFER_LOAD_WAVEFRONTS: 45
      TA_BUFFER_STORE_WAVEFRONTS: 46

counter_rules:
  sums_of_rdna3:
    name: "{event}_sum"
    reduce: sum
    events: [TA.TA_BUFFER_LOAD_WAVEFRONTS, TA.TA_BUFFER_STORE_WAVEFRONTS]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  ALUStalledByLDS: 400 * sum(SQ.SQ_WAIT_INST_LDS) / launched_waves / active_cycles
  GDSInsts: sum(SQ.SQ_INSTS_GDS) / launched_waves
  LdsLatency: sum(SQ.SQ_INST_LEVEL_LDS_ACCUM) / sum(SQ.SQ_INSTS_LDS)
  WAVE_DEP_WAIT: 100 * sum(SQ.SQ_WAIT_ANY) / sum(SQ.SQ_WAVE_CYCLES)
  WAVE_ISSUE_WAIT: 100 * sum(SQ.SQ_WAIT_INST_ANY) / sum(SQ.SQ_WAVE_CYCLES)
