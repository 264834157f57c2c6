# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx7
extends: gfx6
title: Gfx7 (GCN 2)
offers: [graphics, opencl]

remove:
  events: [SPI.PERF_CS_R0_BUSY, SPI.PERF_CS_R0_NUM_THREADGROUPS, SPI.PERF_CS_R0_WAVE]

blocks:
  CB: { instances: { default: 16, opengl: 4, opencl: 4 } }
  DB:
    instances: { default: 16, opengl: 4, opencl: 4 }
    events:
      PERF_SEL_DB_CB_LQUAD_STALLS: 46
      PERF_SEL_TILE_RD_SENDS: 48
      PERF_SEL_QUAD_RD_32BYTE_REQS: 55
      PERF_SEL_TILE_WR_SENDS: 60
      PERF_SEL_QUAD_WR_SENDS: 63
      PERF_SEL_OP_PIPE_BUSY: 144
      PERF_SEL_POSTZ_SAMPLES_PASSING_Z: 174
      PERF_SEL_POSTZ_SAMPLES_FAILING_Z: 175
      PERF_SEL_POSTZ_SAMPLES_FAILING_S: 176
      PERF_SEL_PREZ_SAMPLES_PASSING_Z: 177
      PERF_SEL_PREZ_SAMPLES_FAILING_Z: 178
      PERF_SEL_PREZ_SAMPLES_FAILING_S: 179
  PA_SU: { instances: { default: 4, opengl: 1, opencl: 1 } }
  PA_SC: { instances: { default: 4, opengl: 1, opencl: 1 } }
  SPI:
    instances: { default: 4, opengl: 1, opencl: 1 }
    slots: 6
    events:
      PERF_GS_BUSY: 17
      PERF_GS_WAVE: 20
      PERF_ES_BUSY: 26
      PERF_ES_WAVE: 32
      PERF_HS_BUSY: 38
      PERF_HS_WAVE: 44
      PERF_LS_BUSY: 48
      PERF_LS_WAVE: 54
      PERF_CSG_BUSY: 58
      PERF_CSG_NUM_THREADGROUPS: 59
      PERF_CSG_WAVE: 62
      PERF_PS_CTL_BUSY: 70
      PERF_PS_CTL_WAVE: 75
  SQ:
    instances: { default: 4, opengl: 1, opencl: 1 }
    stages: [es, gs, vs, ps, ls, hs, cs]
    events:
      PERF_SEL_ITEMS: 14
      PERF_SEL_INSTS_VALU: 26
      PERF_SEL_INSTS_VMEM_WR: 27
      PERF_SEL_INSTS_VMEM_RD: 28
      PERF_SEL_INSTS_SALU: 30
      PERF_SEL_INSTS_SMEM: 31
      PERF_SEL_INSTS_FLAT: 32
      PERF_SEL_INSTS_FLAT_LDS_ONLY: 33
      PERF_SEL_INSTS_LDS: 34
      PERF_SEL_INSTS_GDS: 35
      PERF_SEL_WAIT_INST_LDS: 61
      PERF_SEL_INST_CYCLES_VALU: 81
      PERF_SEL_INST_CYCLES_SALU: 86
      PERF_SEL_THREAD_CYCLES_VALU: 89
      PERF_SEL_LDS_BANK_CONFLICT: 97
  TA: { instances: { default: 44, opengl: 11, opencl: 11 } }
  TCC: { instances: 16 }
  TCP: { instances: { default: 44, opengl: 11, opencl: 11 } }
  VGT: { instances: { default: 4, opengl: 1, opencl: 1 } }
