# yaml-language-server: $schema=../../schema.json
# What the events of the graphics generations count, for the checks of meaning. Every later
# generation inherits this, so it also names their blocks.
# Model-labelled, from the events' names and from how AMD's formulas use them.
format: 1
generation: gfx6

meanings:
  GPUTime: { default: ticks }

  GRBM CPF:
    events:
      PERF_SEL_COUNT PERF_SEL_ALWAYS_COUNT: { clock: true }
      PERF_SEL_GUI_ACTIVE: { clock: true, part_of: PERF_SEL_COUNT }
      PERF_SEL_CPF_STAT_BUSY: { clock: true, part_of: PERF_SEL_ALWAYS_COUNT }

  # Geometry
  VGT GE GE1 GE2_DIST GE_SE GE2_SE PA_SU PA_SC:
    default: items
    events:
      "*_BUSY *_STALLED_SC *PC_SPACE_ZERO": { counts: cycles, rate: 1 }

  # Shaders
  SPI:
    default: items
    events:
      "*_BUSY PERF_RA_TMP_STALL_*": { counts: cycles, rate: 1 }
      PERF_RA_*_SIMD_FULL_*: { counts: cycles, per: simds }
      PERF_RA_*_CU_FULL_*: { counts: cycles, per: compute_units }

  SQ SQG SQWGP:
    default: items
    events:
      # A SIMD of GCN takes four cycles for one instruction, and its events count in such steps.
      "*_INSTS_VALU": { counts: items, per: simds, rate: 0.25 }
      "*_INST_CYCLES_VALU *_ACTIVE_INST_VALU": { counts: cycles, per: simds, rate: 0.25 }
      "*_THREAD_CYCLES_VALU": { counts: level, per: simds, rate: 16 }
      "*_INSTS_SALU": { counts: steps, per: compute_units }
      "*_INST_CYCLES_SALU *_LDS_BANK_CONFLICT": { counts: cycles, per: compute_units }
      "*_WAVE_CYCLES *_WAIT_INST_LDS": { counts: level, per: wave_slots }
      "*_LEVEL_WAVES": { counts: gauge, per: wave_slots }
      "*_WAVES_32": { part_of: [PERF_SEL_WAVES, SQ_PERF_SEL_WAVES] }
      "*_INSTS_FLAT_LDS_ONLY": { part_of: PERF_SEL_INSTS_FLAT }
      "*_ICACHE_HITS *_ICACHE_MISSES*": { part_of: SQC_PERF_SEL_ICACHE_REQ }
      "*_DCACHE_HITS *_DCACHE_MISSES*": { part_of: SQC_PERF_SEL_DCACHE_REQ }

  SX:
    default: items
    events:
      "*_PIXEL_STALL *_POS_STALL": { counts: cycles, rate: 1 }
      PERF_SEL_CLOCK: { counts: cycles, clock: true }

  # Depth and color
  DB:
    default: items
    events:
      "*_BUSY *_STALLS": { counts: cycles, rate: 1 }
      "*_TILE_CULLED *_KILLED_TILES": { part_of: PERF_SEL_SC_DB_TILE_TILES }
      PERF_SEL_TILE_RD_SENDS: { bytes: 256 }
      "*_QUAD_RD_32BYTE_REQS *_TILE_WR_SENDS *_QUAD_WR_SENDS": { bytes: 32 }

  CB:
    default: items
    events:
      "*_MC_READ_REQUEST *_MC_WRITE_REQUEST *_DCC_*_REQUEST *_GLX_REQ_*_REQUEST": { bytes: 32 }
      PERF_SEL_EXPORT_32_ABGR_QUAD_FRAGMENT: { part_of: PERF_SEL_DRAWN_QUAD_FRAGMENT }

  # Caches and memory
  TA TD:
    default: items
    events:
      "*_BUSY": { counts: cycles, rate: 1 }

  TCP GL1C:
    default: items
    events:
      "*_STALL_CYCLES *_TA_REQ_STALL *_TAGCONFLICT_STALL": { counts: cycles, rate: 1 }
      PERF_SEL_REQ_MISS: { part_of: PERF_SEL_REQ }
      PERF_SEL_TCC_*_REQ: { part_of: PERF_SEL_TOTAL_CACHE_ACCESSES }

  TCC GL2C:
    default: items
    events:
      "*_WRREQ_STALL": { counts: cycles, rate: 1 }
      PERF_SEL_HIT PERF_SEL_MISS: { counts: items, part_of: PERF_SEL_REQ }
      # The size of a whole is that of its requests which no part counts.
      PERF_SEL_MC_RDREQ PERF_SEL_MC_WRREQ: { bytes: 32 }
      PERF_SEL_EA_??REQ*_32B: { bytes: 32 }
      PERF_SEL_EA_??REQ*_64B: { bytes: 64 }
      PERF_SEL_EA_??REQ*_96B: { bytes: 96 }
      PERF_SEL_EA_??REQ*_128B: { bytes: 128 }
      PERF_SEL_EA_??REQ*_256B: { bytes: 256 }
      PERF_SEL_EA_RDREQ_32B: { part_of: PERF_SEL_EA_RDREQ }
      PERF_SEL_EA_WRREQ_64B: { part_of: [PERF_SEL_MC_WRREQ, PERF_SEL_EA_WRREQ] }

  TCC:
    events:
      PERF_SEL_EA_RDREQ: { bytes: 64 }
      PERF_SEL_EA_WRREQ: { bytes: 32 }

  GCEA GC_EA_CPWD GC_EA_SE:
    events:
      PERF_SEL_SARB_*_SIZED_REQUESTS PERF_SEL_SARB_*_SIZE_REQ: { bytes: 32 }
