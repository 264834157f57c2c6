# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx11
extends: gfx103
title: Gfx11 (RDNA 3 and 3.5)

# A block that is removed and defined again starts afresh.
remove:
  blocks: [SQ, SPI, CB, GCEA, GE2_DIST, GE_SE]
  events:
    [PA_SU.PERF_PAPC_PA_INPUT_PRIM, PA_SC.QZ1_QUAD_COUNT, PA_SC.QZ2_QUAD_COUNT,
     PA_SC.QZ3_QUAD_COUNT, PA_SC.P1_HIZ_QUAD_COUNT, PA_SC.P2_HIZ_QUAD_COUNT,
     PA_SC.P3_HIZ_QUAD_COUNT, SX.PERF_SEL_CLOCK, SX.PERF_SEL_SH_POS_STALL,
     DB.PERF_SEL_DB_CB_LQUAD_STALLS]

blocks:
  PA_SU:
    instances: { default: 6, opencl: 1 }
    events:
      PERF_CLPR_INPUT_PRIM: 8
  PA_SC: { instances: { default: 24, opencl: 2 } }
  SPI:
    instances: { default: 6, opencl: 1 }
    present: shader_engines
    slots: 6
    streaming_slots: { default: 16, opencl: 0 }
    partial: [opencl]
    events:
      PERF_GS_BUSY: 2
      PERF_GS_WAVE: 5
      PERF_HS_BUSY: 22
      PERF_HS_WAVE: 27
      PERF_CSGN_BUSY: 38
      PERF_CSGN_NUM_THREADGROUPS: 39
      PERF_CSGN_WAVE: 42
      PERF_CSN_BUSY: 46
      PERF_CSN_NUM_THREADGROUPS: 47
      PERF_CSN_WAVE: 50
      PERF_PS0_BUSY: 57
      PERF_PS1_BUSY: 58
      PERF_PS2_BUSY: 59
      PERF_PS3_BUSY: 60
      PERF_PS0_WAVE: 73
      PERF_PS1_WAVE: 74
      PERF_PS2_WAVE: 75
      PERF_PS3_WAVE: 76
      PERF_RA_TMP_STALL_PS: 155
      PERF_RA_TMP_STALL_GS: 156
      PERF_RA_TMP_STALL_HS: 157
      PERF_RA_TMP_STALL_CSG: 158
      PERF_RA_WAVE_SIMD_FULL_PS: 160
      PERF_RA_WAVE_SIMD_FULL_GS: 161
      PERF_RA_WAVE_SIMD_FULL_HS: 162
      PERF_RA_WAVE_SIMD_FULL_CSG: 163
      PERF_RA_VGPR_SIMD_FULL_PS: 165
      PERF_RA_VGPR_SIMD_FULL_GS: 166
      PERF_RA_VGPR_SIMD_FULL_HS: 167
      PERF_RA_VGPR_SIMD_FULL_CSG: 168
      PERF_RA_LDS_CU_FULL_PS: 170
      PERF_RA_LDS_CU_FULL_HS: 171
      PERF_RA_LDS_CU_FULL_GS: 172
      PERF_RA_LDS_CU_FULL_CSG: 173
      PERF_RA_BAR_CU_FULL_HS: 177
      PERF_RA_BAR_CU_FULL_CSG: 178
      PERF_RA_TGLIM_CU_FULL_CSG: 182

  # Sequencer logic shared by a shader engine
  SQG:
    instances: { default: 6, opencl: 1 }
    present: shader_engines
    slots: 8
    streaming_slots: { default: 8, opencl: 0 }
    stages: [gs, ps, hs, cs]
    partial: [opencl]
    events:
      PERF_SEL_WAVES: { id: 20, description: Waves launched. }
      PERF_SEL_WAVES_32: 21
      PERF_SEL_ITEMS: { id: 24, description: Threads launched. }
  SX: { instances: { default: 12, opencl: 1 } }
  TA: { instances: { default: 96, opencl: 16 } }
  TD: { instances: { default: 96, opencl: 16 } }
  TCP:
    instances: { default: 96, opencl: 16 }
    events:
      PERF_SEL_REQ_MISS: 17
      PERF_SEL_TCP_TA_REQ_STALL: 39
      PERF_SEL_READ_TAGCONFLICT_STALL: 46
      PERF_SEL_WRITE_TAGCONFLICT_STALL: 47
      PERF_SEL_ATOMIC_TAGCONFLICT_STALL: 48
  DB:
    instances: { default: 24, opencl: 4 }
    events:
      PERF_SEL_DB_CB_EXPORT_STALLS: 46
  CB:
    instances: { default: 24, opencl: 4 }
    present: shader_arrays * render_backends_per_array
    slots: 4
    streaming_slots: { default: 4, opencl: 0 }
    partial: [opencl]
    events:
      PERF_SEL_DRAWN_QUAD_FRAGMENT: 5
      PERF_SEL_CC_MA_WRITE_REQUEST: 19
      PERF_SEL_CC_MA_READ_REQUEST: 21
      PERF_SEL_DC_MA_WRITE_REQUEST: 30
      PERF_SEL_DC_MA_READ_REQUEST: 32
  GCEA:
    instances: { default: 24, opencl: 16 }
    present: memory_interfaces
    slots: 2
    streaming_slots: { default: 4, opencl: 0 }
    partial: [opencl]
    events:
      PERF_SEL_SARB_DRAM_SIZE_REQ: 55
      PERF_SEL_SARB_IO_SIZE_REQ: 57
  GL1C: { instances: { default: 48, opencl: 1 } }
  GL2C: { instances: 24 }
  GE2_DIST:
    instances: 1
    slots: 4
    streaming_slots: 16
    apis: [graphics]
    events:
      GE_DIST_WD_TE11_BUSY: 39
  GE_SE:
    instances: 6
    present: shader_engines
    slots: 4
    streaming_slots: 16
    apis: [graphics]
    events:
      DS_PRIMS: 0
      SPI_ESVERT_VALID: 12
      SPI_GSPRIM_VALID: 17
      SPI_HSVERT_VALID: 23
      API_VS_VERTS: 79
      API_DS_VERTS: 80

  # Sequencers of each work-group processor
  SQWGP:
    instances: { default: 48, opencl: 1 }
    present: shader_arrays * compute_units_per_array / 2
    working: compute_units / 2
    slots: 8
    streaming_slots: { default: 16, opencl: 0 }
    stages: { default: [gs, ps, hs, cs], opencl: [] }
    partial: [opencl]
    events:
      SQ_PERF_SEL_WAVES: { id: 4, description: Waves launched. }
      SQ_PERF_SEL_WAVES_32: 5
      SQ_PERF_SEL_LEVEL_WAVES: { id: 7, rollup: mean, description: Waves in flight. }
      SQ_PERF_SEL_ITEMS: 8
      SQ_PERF_SEL_WAVE_CYCLES:
        errata:
          - description: >-
              The count of wave cycles has 32 bits. On a full work-group processor at 3 GHz it wraps
              after 22 ms, and the value is then too low. Keep each sample under 20 ms, and add the
              samples up.
      SQ_PERF_SEL_WAIT_INST_LDS: 29
      SQ_PERF_SEL_INSTS_GDS: 54
      SQ_PERF_SEL_INSTS_FLAT: 56
      SQ_PERF_SEL_INSTS_LDS: 57
      SQ_PERF_SEL_INSTS_SALU: 58
      SQ_PERF_SEL_INSTS_SMEM: 59
      SQ_PERF_SEL_INSTS_VALU: 62
      SQ_PERF_SEL_INSTS_TEX_LOAD: 66
      SQ_PERF_SEL_INSTS_TEX_STORE: 67
      SQ_PERF_SEL_ITEM_CYCLES_VALU: 80
      SQ_PERF_SEL_INST_CYCLES_VALU: 103
      SQC_PERF_SEL_LDS_BANK_CONFLICT: 256
      SQC_PERF_SEL_ICACHE_REQ: 269
      SQC_PERF_SEL_ICACHE_HITS: 270
      SQC_PERF_SEL_ICACHE_MISSES: 271
      SQC_PERF_SEL_ICACHE_MISSES_DUPLICATE: 272
      SQC_PERF_SEL_DCACHE_REQ: 293
      SQC_PERF_SEL_DCACHE_HITS: 294
      SQC_PERF_SEL_DCACHE_MISSES: 295
      SQC_PERF_SEL_DCACHE_MISSES_DUPLICATE: 296
  GPUTime: { slots: 3 }
