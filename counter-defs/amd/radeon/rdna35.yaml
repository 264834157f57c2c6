# yaml-language-server: $schema=../../schema.json
# RDNA 3.5.
format: 1
generation: [gfx1150, gfx1151, gfx1152, gfx1153]
title: RDNA 3.5 under ROCm
chip_of: gfx11

blocks:
  CPF:
    instances: 1
    slots: 2
    events:
      CPF_CPF_STAT_BUSY: 24
  GL1A:
    instances: shader_arrays * 4
    slots: 4
    events:
      GL1A_BUSY: 0
      GL1A_CYCLE: 23
  GL1C:
    instances: shader_arrays * 4
    slots: 4
    events:
      GL1C_ARB_RET_LEVEL: 3
      GL1C_REQ_READ_128B: 22
      GL1C_REQ_READ_32B: 23
      GL1C_REQ_READ_64B: 24
  SQ:
    events:
      SQ_WAIT_INST_VALU: 27
      SQ_WAIT_INST_SCA: 28
      SQ_WAIT_INST_VMEM: 32
      SQ_WAIT_CNT_VMVS: 37
      SQ_WAIT_CNT_LGKM: 38
      SQ_WAIT_DELAY_ALU: 45
      SQ_INST_LEVEL_TEX_LOAD: 90
      SQ_VALU_STARVE: 115
      SQ_VMEM_BUS_ACTIVE: 119
      SQ_VMEM_BUS_STALL: 120
      SQ_INSTS_DUAL_VALU_WAVE32: 178
  SQG:
    instances: shader_engines
    slots: 8
    events:
      SQG_WAVES_INITIAL_PREFETCH: 10
      SQG_WAVES_RESTORED: 12
      SQG_WAVES_SAVED: 13
      SQG_CYCLES: 15
      SQG_BUSY_CYCLES: 16
      SQG_MSG: 18
      SQG_WAVES: 20
      SQG_ITEMS: 24
      SQG_REFCLKS:
        id: 33
        errata:
          - description: >-
              PAL has WAVES_LT_16 under this id, so it may count small waves and not cycles.
  TA:
    events:
      TA_ADDRESSER_BUSY: 11
      TA_ADDRESSER_FIFO_BUSY: 12
      TA_ALIGNER_BUSY: 13
      TA_WRITE_PATH_BUSY: 14
      TA_ALIGNER_CYCLES: 35
      TA_FLAT_TOTAL_CYCLES: 42
      TA_BUFFER_TOTAL_CYCLES: 49
      TA_ADDR_STALLED_BY_TC_CYCLES: 54
      TA_ADDR_STALLED_BY_TD_CYCLES: 55
      TA_ADDRESSER_STALLED_CYCLES: 58
      TA_STORE_WRITE_DATA_INPUT_CYCLES: 98
      TA_STORE_WRITE_DATA_OUTPUT_CYCLES: 99
      TA_VMEMCMD_CYCLES: 144
      TA_VMEMREQ_CYCLES: 145
  TCP:
    events:
      TCP_TA_REQ: 2
      TCP_PENDING_STALL_CYCLES: 54
  TD:
    # No source gives this count. It is TA's, since each address unit has one data unit.
    instances: shader_engines * 16
    slots: 2
    events:
      TD_TD_BUSY: 1
      TD_INPUT_BUSY: 2
      TD_SAMPLER_LERP_BUSY: 3
      TD_SAMPLER_OUT_BUSY: 4
      TD_NOFILTER_BUSY: 5
      TD_RAY_TRACING_BVH4_BUSY: 6
      TD_TA_DATA_STALL: 40
      TD_TC_STALL: 41
      TD_TC_RAM_STALL: 42
      TD_LDS_STALL: 43

counter_rules:
  sums_of_rdna35:
    name: "{event}_sum"
    reduce: sum
    events: [
      TD.TD_INPUT_BUSY, TD.TD_LDS_STALL, TD.TD_NOFILTER_BUSY, TD.TD_RAY_TRACING_BVH4_BUSY,
      TD.TD_SAMPLER_LERP_BUSY, TD.TD_SAMPLER_OUT_BUSY, TD.TD_TA_DATA_STALL, TD.TD_TC_RAM_STALL,
      TD.TD_TC_STALL, TD.TD_TD_BUSY,
    ]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  SIMD_UTILIZATION:
    formula: sum(SQ.SQ_BUSY_CYCLES) / elapsed_cycles / (simds / 4)
    description: >-
      Busy time of the average workgroup processor over the elapsed cycles; 1 is always busy. A low
      value means that the processors often had no work.
  WGPUtilization: 100 * sum(SQG.SQG_BUSY_CYCLES) / sum(SQG.SQG_CYCLES)
