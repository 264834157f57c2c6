# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx10
extends: gfx9
title: Gfx10 (RDNA)
streaming_apis: [dx12]

# A block that is removed and defined again starts afresh.
remove:
  blocks: [VGT, TCC, SPI, SQ, TCP]

blocks:
  CPF:
    streaming_slots: { default: 4, opencl: 0 }
    events:
      PERF_SEL_CPF_STAT_BUSY: 24
  PA_SU: { streaming_slots: { default: 16, opencl: 0 }, present: shader_arrays }
  PA_SC:
    instances: { default: 8, opencl: 2 }
    streaming_slots: { default: 4, opencl: 0 }
    present: shader_arrays * 2
  SPI:
    instances: { default: 2, opencl: 1 }
    present: shader_engines
    slots: 6
    streaming_slots: { default: 16, opencl: 0 }
    partial: [opencl]
    events:
      PERF_VS_BUSY: 1
      PERF_VS_WAVE: 9
      PERF_GS_BUSY: 18
      PERF_GS_WAVE: 21
      PERF_HS_BUSY: 34
      PERF_HS_WAVE: 41
      PERF_CSGN_BUSY: 45
      PERF_CSGN_NUM_THREADGROUPS: 46
      PERF_CSGN_WAVE: 49
      PERF_CSN_BUSY: 51
      PERF_CSN_NUM_THREADGROUPS: 52
      PERF_CSN_WAVE: 55
      PERF_PS0_BUSY: 60
      PERF_PS1_BUSY: 61
      PERF_PS2_BUSY: 62
      PERF_PS3_BUSY: 63
      PERF_PS0_WAVE: 80
      PERF_PS1_WAVE: 81
      PERF_PS2_WAVE: 82
      PERF_PS3_WAVE: 83
      PERF_RA_TMP_STALL_PS: 160
      PERF_RA_TMP_STALL_VS: 161
      PERF_RA_TMP_STALL_ES: 162
      PERF_RA_TMP_STALL_GS: 163
      PERF_RA_TMP_STALL_LS: 164
      PERF_RA_TMP_STALL_HS: 165
      PERF_RA_TMP_STALL_CSG: 166
      PERF_RA_WAVE_SIMD_FULL_PS: 168
      PERF_RA_WAVE_SIMD_FULL_VS: 169
      PERF_RA_WAVE_SIMD_FULL_ES: 170
      PERF_RA_WAVE_SIMD_FULL_GS: 171
      PERF_RA_WAVE_SIMD_FULL_LS: 172
      PERF_RA_WAVE_SIMD_FULL_HS: 173
      PERF_RA_WAVE_SIMD_FULL_CSG: 174
      PERF_RA_VGPR_SIMD_FULL_PS: 176
      PERF_RA_VGPR_SIMD_FULL_VS: 177
      PERF_RA_VGPR_SIMD_FULL_ES: 178
      PERF_RA_VGPR_SIMD_FULL_GS: 179
      PERF_RA_VGPR_SIMD_FULL_HS: 180
      PERF_RA_VGPR_SIMD_FULL_LS: 181
      PERF_RA_VGPR_SIMD_FULL_CSG: 182
      PERF_RA_LDS_CU_FULL_PS: 192
      PERF_RA_LDS_CU_FULL_LS: 193
      PERF_RA_LDS_CU_FULL_HS: 194
      PERF_RA_LDS_CU_FULL_ES: 195
      PERF_RA_LDS_CU_FULL_GS: 196
      PERF_RA_LDS_CU_FULL_CSG: 197
      PERF_RA_BAR_CU_FULL_HS: 199
      PERF_RA_BAR_CU_FULL_CSG: 200
      PERF_RA_TGLIM_CU_FULL_CSG: 204
      PERF_ES_BUSY: 308
      PERF_ES_WAVE: 314
      PERF_LS_BUSY: 320
      PERF_LS_WAVE: 326
  SQ:
    instances: { default: 2, opencl: 1 }
    present: shader_engines
    slots: 16
    streaming_slots: { default: 16, opencl: 0 }
    stages: [es, gs, vs, ps, ls, hs, cs]
    partial: [opencl]
    events:
      PERF_SEL_WAVES: { id: 4, description: Waves launched. }
      PERF_SEL_WAVES_32: 5
      PERF_SEL_LEVEL_WAVES:
        id: 7
        rollup: mean
        signed_delta: true
        description: Waves in flight.
      PERF_SEL_ITEMS: { id: 8, description: Threads launched. }
      PERF_SEL_WAIT_INST_LDS: 31
      PERF_SEL_INSTS_GDS: 55
      PERF_SEL_INSTS_FLAT: 57
      PERF_SEL_INSTS_LDS: 59
      PERF_SEL_INSTS_SALU: 60
      PERF_SEL_INSTS_SMEM: 61
      PERF_SEL_INSTS_VALU: 64
      PERF_SEL_INSTS_TEX_LOAD: 69
      PERF_SEL_INSTS_TEX_STORE: 70
      PERF_SEL_ITEM_CYCLES_VALU: 82
      PERF_SEL_INST_CYCLES_VALU: 117
      SQC_PERF_SEL_LDS_BANK_CONFLICT: 285
      SQC_PERF_SEL_ICACHE_REQ: 299
      SQC_PERF_SEL_ICACHE_HITS: 300
      SQC_PERF_SEL_ICACHE_MISSES: 301
      SQC_PERF_SEL_ICACHE_MISSES_DUPLICATE: 302
      SQC_PERF_SEL_DCACHE_REQ: 334
      SQC_PERF_SEL_DCACHE_HITS: 335
      SQC_PERF_SEL_DCACHE_MISSES: 336
      SQC_PERF_SEL_DCACHE_MISSES_DUPLICATE: 337
  SX:
    present: shader_arrays
    streaming_slots: { default: 8, opencl: 0 }
    events:
      PERF_SEL_CLOCK: 3
      PERF_SEL_SH_POS_STALL: 10
  TA: { instances: { default: 40, opencl: 16 }, streaming_slots: { default: 4, opencl: 0 } }
  TCP:
    instances: { default: 40, opencl: 16 }
    present: shader_arrays * compute_units_per_array
    working: compute_units
    slots: 4
    streaming_slots: { default: 8, opencl: 0 }
    isolated: true
    partial: [opencl]
    events:
      PERF_SEL_REQ: 9
      PERF_SEL_REQ_MISS: 18
      PERF_SEL_TCP_TA_REQ_STALL: 36
      PERF_SEL_READ_TAGCONFLICT_STALL: 44
      PERF_SEL_WRITE_TAGCONFLICT_STALL: 45
      PERF_SEL_ATOMIC_TAGCONFLICT_STALL: 46
  DB: { streaming_slots: { default: 8, opencl: 0 } }
  CB: { streaming_slots: { default: 4, opencl: 0 } }
  GCEA: { instances: 16, streaming_slots: { default: 4, opencl: 0 } }

  # Geometry engine
  GE:
    instances: 1
    slots: 12
    streaming_slots: { default: 16, opencl: 0 }
    events:
      SPI_ESVERT_VALID: 211
      SPI_GSPRIM_VALID: 221
      SPI_HSVERT_VALID: 227
      TE11_BUSY: 247
      SPI_VSVERT_VALID: 275
      PC_SPACE_ZERO: 290

  # L1 caches, shared by a shader array
  GL1C:
    instances: { default: 16, opencl: 1 }
    present: shader_arrays * 4
    slots: 4
    streaming_slots: { default: 4, opencl: 0 }
    partial: [opencl]
    events:
      PERF_SEL_REQ: 14
      PERF_SEL_REQ_MISS: 18

  # L2 cache channels
  GL2C:
    instances: 24
    present: l2_channels
    slots: 4
    streaming_slots: { default: 8, opencl: 0 }
    events:
      PERF_SEL_REQ: { id: 3, description: Requests. }
      PERF_SEL_MISS: { id: 35, description: Requests that missed. }
      PERF_SEL_MC_WRREQ: 75
      PERF_SEL_EA_WRREQ_64B: 76
      PERF_SEL_MC_WRREQ_STALL: 79
      PERF_SEL_EA_RDREQ_32B: 89
      PERF_SEL_EA_RDREQ_64B: 90
      PERF_SEL_EA_RDREQ_96B: 91
      PERF_SEL_EA_RDREQ_128B: 92
  GPUTime: { slots: 3 }
