# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx12
extends: gfx11
title: Gfx12 (RDNA 4)
offers: [graphics]

# A block that is removed and defined again starts afresh.
remove:
  blocks: [GCEA, GE_SE, CB, GL1C, GL2C]
  events:
    [PA_SU.PERF_PAPC_CLPR_VVUCP_CLIP_PRIM, PA_SU.PERF_PAPC_SU_OUTPUT_CLIP_PRIM,
     PA_SU.PERF_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL, DB.PERF_SEL_SC_DB_TILE_TILES,
     DB.PERF_SEL_DB_SC_TILE_CULLED, DB.PERF_SEL_SC_DB_QUAD_KILLED_TILES, DB.PERF_SEL_TILE_RD_SENDS,
     DB.PERF_SEL_QUAD_RD_32BYTE_REQS, DB.PERF_SEL_TILE_WR_SENDS, DB.PERF_SEL_QUAD_WR_SENDS,
     SQWGP.SQ_PERF_SEL_WAIT_INST_LDS, SQWGP.SQ_PERF_SEL_INSTS_GDS]

blocks:
  PA_SU:
    instances: 4
    events:
      PERF_PAB_PAPC_CLPR_VVUCP_CLIP_PRIM: 533
      PERF_PAB_PAPC_SU_OUTPUT_CLIP_PRIM: 574
      PERF_PAB_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 586
      PERF_PAB_PAPC_SU_STALLED_SC: 621
  PA_SC:
    instances: 32
    # PAL has two in an array and this table four, so the number on a chip is not known.
    present: {}
    events:
      QZ1_QUAD_COUNT: 160
      QZ2_QUAD_COUNT: 161
      QZ3_QUAD_COUNT: 162
  SPI: { instances: 4, streaming_slots: 24 }
  SQG:
    instances: 4
    events:
      PERF_SEL_WAVES: 19
      PERF_SEL_WAVES_32: 20
      PERF_SEL_ITEMS: 22
  SX: { instances: 8, streaming_slots: 16 }
  TA: { instances: 64 }
  TD: { instances: 64 }
  TCP: { instances: 64, slots: 2 }
  DB:
    instances: 16
    streaming_slots: 16
    events:
      PERF_SEL_SX_DB_QUAD_QUADS: 40
      PERF_SEL_CB_DB_RDREQ_SENDS: 265
      PERF_SEL_CB_DB_WRREQ_SENDS: 267
      PERF_SEL_SC_DB_QUAD_QUADS: 293
      PERF_SEL_SC_DB_STILE_SENDS: 303
      PERF_SEL_SC_DB_STILE_BUSY: 304
  CB:
    instances: 16
    present: shader_arrays * render_backends_per_array
    slots: 4
    streaming_slots: 4
    events:
      PERF_SEL_DRAWN_PIXEL: 3
      PERF_SEL_DRAWN_FRAGMENT: 6
      PERF_SEL_TOTAL_READ_REQUEST: 13
      PERF_SEL_TOTAL_WRITE_REQUEST: 14
      PERF_SEL_CC_CRW_GLX_REQ_READ_REQUEST: 40
      PERF_SEL_CC_CRW_GLX_REQ_WRITE_REQUEST: 42

  # Geometry engine: the front end
  GE1:
    instances: 1
    slots: 4
    streaming_slots: 16
    events:
      DMA_UTCL1_TRANSLATION_HIT_EVENT: 18
      DMA_UTCL1_TRANSLATION_MISS_EVENT: 19
  GL1C:
    instances: 32
    present: shader_arrays * 4
    slots: 4
    streaming_slots: 16
    events:
      PERF_SEL_REQ: 30
  GL2C:
    instances: 32
    present: l2_channels
    slots: 4
    streaming_slots: 16
    events:
      PERF_SEL_REQ: { id: 3, description: Requests. }
      PERF_SEL_MISS: { id: 42, description: Requests that missed. }
      PERF_SEL_EA_WRREQ: 108
      PERF_SEL_EA_WRREQ_32B: 113
      PERF_SEL_EA_WRREQ_64B: 114
      PERF_SEL_EA_WRREQ_128B: 115
      PERF_SEL_EA_WRREQ_256B: 116
      PERF_SEL_EA_WRREQ_COMPRESSED_128B: 117
      PERF_SEL_EA_WRREQ_COMPRESSED_256B: 118
      PERF_SEL_EA_WRREQ_STALL: 122
      PERF_SEL_EA_RDREQ_32B: 146
      PERF_SEL_EA_RDREQ_64B: 147
      PERF_SEL_EA_RDREQ_128B: 148
      PERF_SEL_EA_RDREQ_256B: 149
      PERF_SEL_EA_RDREQ_COMPRESSED_128B: 150
      PERF_SEL_EA_RDREQ_COMPRESSED_256B: 151

  # Geometry engine: the part in each shader engine
  GE2_SE:
    instances: 4
    present: shader_engines
    slots: 4
    streaming_slots: 16
    events:
      GE_SE_DS_PRIMS: 0
      GE_SE_SPI_ESVERT_VALID: 11
      GE_SE_SPI_GSPRIM_VALID: 16
      GE_SE_SPI_HSVERT_VALID: 22
      GE_SE_API_VS_VERTS: 78
      GE_SE_API_DS_VERTS: 79
  SQWGP:
    instances: 32
    slots: 16
    events:
      SQ_PERF_SEL_INSTS_FLAT: 44
      SQ_PERF_SEL_INSTS_LDS: 45
      SQ_PERF_SEL_INSTS_SALU: 46
      SQ_PERF_SEL_INSTS_SMEM: 47
      SQ_PERF_SEL_INSTS_VALU: 50
      SQ_PERF_SEL_INSTS_TEX_LOAD: 54
      SQ_PERF_SEL_INSTS_TEX_STORE: 55
      SQ_PERF_SEL_ITEM_CYCLES_VALU: 68
      SQ_PERF_SEL_WAVE32_INSTS: 70
      SQ_PERF_SEL_INST_CYCLES_VALU: 99
      SQC_PERF_SEL_LDS_BANK_CONFLICT: 288
      SQC_PERF_SEL_ICACHE_REQ: 301
      SQC_PERF_SEL_ICACHE_HITS: 302
      SQC_PERF_SEL_ICACHE_MISSES: 303
      SQC_PERF_SEL_ICACHE_MISSES_DUPLICATE: 304
      SQC_PERF_SEL_DCACHE_REQ: 325
      SQC_PERF_SEL_DCACHE_HITS: 326
      SQC_PERF_SEL_DCACHE_MISSES: 327
      SQC_PERF_SEL_DCACHE_MISSES_DUPLICATE: 328

  # Memory arbiter of the command processor and work distributor
  GC_EA_CPWD:
    instances: 1
    slots: 2
    streaming_slots: 4
    events:
      PERF_SEL_SARB_DRAM_RD_SIZE_REQ: 3
      PERF_SEL_SARB_DRAM_WR_SIZE_REQ: 4

  # Memory arbiters of the shader engines
  GC_EA_SE:
    instances: 32
    present: l2_channels
    slots: 2
    streaming_slots: 4
    events:
      PERF_SEL_SARB_IO_RD_SIZE_REQ: 1
      PERF_SEL_SARB_IO_WR_SIZE_REQ: 2
