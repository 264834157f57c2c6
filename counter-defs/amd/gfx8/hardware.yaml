# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx8
extends: gfx7
title: Gfx8 (GCN 3 and 4)

# A block that is removed and defined again starts afresh.
remove:
  blocks: [PA_SC]

blocks:
  VGT:
    instances: { default: 4, opencl: 1 }
    partial: [opencl]
    events:
      PERF_VGT_TE11_BUSY: 124
  PA_SU: { instances: { default: 4, opencl: 1 }, partial: [opencl] }
  PA_SC:
    instances: { default: 4, opencl: 1 }
    present: shader_engines
    slots: 8
    partial: [opencl]
    events:
      QZ0_QUAD_COUNT: 163
      QZ1_QUAD_COUNT: 164
      QZ2_QUAD_COUNT: 165
      QZ3_QUAD_COUNT: 166
      P0_HIZ_QUAD_COUNT: 239
      P1_HIZ_QUAD_COUNT: 240
      P2_HIZ_QUAD_COUNT: 241
      P3_HIZ_QUAD_COUNT: 242
      EARLYZ_QUAD_COUNT: 263
  SPI:
    instances: { default: 4, opencl: 1 }
    partial: [opencl]
    events:
      PERF_CSN_BUSY: 64
      PERF_CSN_NUM_THREADGROUPS: 65
      PERF_CSN_WAVE: 68
  SQ: { instances: { default: 4, opencl: 1 }, partial: [opencl] }
  SX: { instances: { default: 4, opencl: 1 }, partial: [opencl] }
  TA:
    instances: { default: 64, opencl: 16 }
    partial: [opencl]
    events:
      PERF_SEL_TA_BUSY: 15
      PERF_SEL_FLAT_READ_WAVEFRONTS: 101
      PERF_SEL_FLAT_WRITE_WAVEFRONTS: 102
  TCP:
    instances: { default: 64, opencl: 16 }
    partial: [opencl]
    events:
      PERF_SEL_READ_TAGCONFLICT_STALL_CYCLES: 7
      PERF_SEL_WRITE_TAGCONFLICT_STALL_CYCLES: 8
      PERF_SEL_ATOMIC_TAGCONFLICT_STALL_CYCLES: 9
  TCC:
    events:
      PERF_SEL_HIT: 18
      PERF_SEL_MISS: 19
      PERF_SEL_MC_WRREQ: 26
      PERF_SEL_MC_WRREQ_STALL: 28
      PERF_SEL_MC_RDREQ: 35
  DB: { instances: { default: 16, opencl: 4 }, partial: [opencl] }
  CB:
    instances: { default: 16, opencl: 4 }
    partial: [opencl]
    events:
      PERF_SEL_CM_MC_WRITE_REQUEST: 116
      PERF_SEL_FC_MC_WRITE_REQUEST: 117
      PERF_SEL_CC_MC_WRITE_REQUEST: 118
      PERF_SEL_CM_MC_READ_REQUEST: 126
      PERF_SEL_FC_MC_READ_REQUEST: 127
      PERF_SEL_CC_MC_READ_REQUEST: 128
      PERF_SEL_EXPORT_32_ABGR_QUAD_FRAGMENT: 162
      PERF_SEL_FC_MC_DCC_WRITE_REQUEST: 257
      PERF_SEL_FC_MC_DCC_READ_REQUEST: 259

# The ASICs of this variant select these events by other ids.
variants:
  tonga:
    VGT: { PERF_VGT_TE11_BUSY: 125 }
