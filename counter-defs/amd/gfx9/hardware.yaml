# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx9
extends: gfx8
title: Gfx9 (GCN 5)

# A block that is removed and defined again starts afresh.
remove:
  blocks: [SPI, TCC]
  events:
    [VGT.PERF_VGT_SPI_VSVERT_SEND, VGT.PERF_VGT_SPI_LSVERT_VALID, SQ.PERF_SEL_INST_CYCLES_VALU]

blocks:
  SX: { present: shader_engines }
  # Command processor fetcher
  CPF:
    instances: 1
    slots: 2
    events:
      PERF_SEL_ALWAYS_COUNT: { id: 0, description: Every cycle. }
      PERF_SEL_CPF_STAT_BUSY: { id: 23, description: Cycles in which it had work. }
  VGT:
    events:
      PERF_DS_PRIMS: 114
      PERF_VGT_TE11_BUSY: 125
      PERF_VGT_SPI_VSVERT_VALID: 146
  PA_SC:
    present: shader_arrays
    events:
      QZ0_QUAD_COUNT: 159
      QZ1_QUAD_COUNT: 160
      QZ2_QUAD_COUNT: 161
      QZ3_QUAD_COUNT: 162
      P0_HIZ_QUAD_COUNT: 235
      P1_HIZ_QUAD_COUNT: 236
      P2_HIZ_QUAD_COUNT: 237
      P3_HIZ_QUAD_COUNT: 238
      EARLYZ_QUAD_COUNT: 259
  SPI:
    instances: { default: 4, opencl: 1 }
    present: shader_engines
    slots: 6
    partial: [opencl]
    events:
      PERF_VS_BUSY: 1
      PERF_VS_WAVE: 10
      PERF_GS_BUSY: 20
      PERF_GS_WAVE: 23
      PERF_HS_BUSY: 32
      PERF_HS_WAVE: 38
      PERF_CSG_BUSY: 42
      PERF_CSG_NUM_THREADGROUPS: 43
      PERF_CSG_WAVE: 46
      PERF_CSN_BUSY: 48
      PERF_CSN_NUM_THREADGROUPS: 49
      PERF_CSN_WAVE: 52
      PERF_PS_BUSY: 54
      PERF_PS_WAVE: 59
  SQ:
    events:
      PERF_SEL_WAIT_INST_LDS: 63
      PERF_SEL_ACTIVE_INST_VALU: 71
      PERF_SEL_INST_CYCLES_SALU: 84
      PERF_SEL_THREAD_CYCLES_VALU: 85
      PERF_SEL_LDS_BANK_CONFLICT: 93
  TCP:
    events:
      PERF_SEL_TCP_TA_DATA_STALL_CYCLES: 6
      PERF_SEL_READ_TAGCONFLICT_STALL_CYCLES: 11
      PERF_SEL_WRITE_TAGCONFLICT_STALL_CYCLES: 12
      PERF_SEL_ATOMIC_TAGCONFLICT_STALL_CYCLES: 13
      PERF_SEL_TOTAL_CACHE_ACCESSES: 60
      PERF_SEL_TCC_READ_REQ: 69
      PERF_SEL_TCC_WRITE_REQ: 70
      PERF_SEL_TCC_ATOMIC_WITH_RET_REQ: 71
      PERF_SEL_TCC_ATOMIC_WITHOUT_RET_REQ: 72
  TCC:
    instances: 16
    present: l2_channels
    slots: 4
    isolated: true
    events:
      PERF_SEL_HIT: { id: 20, description: Requests that hit. }
      PERF_SEL_MISS: { id: 22, description: Requests that missed. }
      PERF_SEL_EA_WRREQ: 29
      PERF_SEL_EA_WRREQ_64B: 30
      PERF_SEL_EA_WRREQ_STALL: 33
      PERF_SEL_EA_RDREQ: 41
      PERF_SEL_EA_RDREQ_32B: 42

  # Arbiters between the L2 cache and memory
  GCEA:
    instances: 32
    present: memory_interfaces
    slots: 2
    events:
      PERF_SEL_SARB_DRAM_SIZED_REQUESTS: 55
      PERF_SEL_SARB_IO_SIZED_REQUESTS: 57
