# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g71
title: Mali-G71
vendor: arm
offers: [hwcnt]
collection: all

# An id says nothing of the size of the chip.
caller_supplies: [shader_cores, l2_slices, bus_bits]
topology: { counts_per_block: 64 }

asics:
  g71:
    devices:
      - { id: 0x60000000, mask: 0xf00f0000, name: Mali-G71 }
      - { id: 0x06000000f0000000, mask: 0xff0000fff0000000, name: Mali-G71 }
  midgard:
    unsupported: It is a Midgard GPU, for which Arm's library has no table of counters.
    devices:
      - { id: 0x69560000, mask: 0xffff0000, name: Mali-T60x }
      - { id: 0x06200000, mask: 0xffff0000, name: Mali-T62x }
      - { id: 0x07200000, mask: 0xffff0000, name: Mali-T720 }
      - { id: 0x07500000, mask: 0xffff0000, name: Mali-T760 }
      - { id: 0x08200000, mask: 0xffff0000, name: Mali-T820 }
      - { id: 0x08300000, mask: 0xffff0000, name: Mali-T830 }
      - { id: 0x08600000, mask: 0xffff0000, name: Mali-T860 }
      - { id: 0x08800000, mask: 0xffff0000, name: Mali-T880 }

# An event's id is its index in the block's array of counts.
blocks:
  frontend:
    instances: 1
    events: {
      GPU_ACTIVE: 6, IRQ_ACTIVE: 7, JS0_JOBS: 8, JS0_TASKS: 9, JS0_ACTIVE: 10, JS0_WAIT_FLUSH: 11,
      JS0_WAIT_READ: 12, JS0_WAIT_ISSUE: 13, JS0_WAIT_DEPEND: 14, JS0_WAIT_FINISH: 15, JS1_JOBS: 16,
      JS1_TASKS: 17, JS1_ACTIVE: 18, JS1_WAIT_FLUSH: 19, JS1_WAIT_READ: 20, JS1_WAIT_ISSUE: 21,
      JS1_WAIT_DEPEND: 22, JS1_WAIT_FINISH: 23, JS2_JOBS: 24, JS2_TASKS: 25, JS2_ACTIVE: 26,
      JS2_WAIT_FLUSH: 27, JS2_WAIT_READ: 28, JS2_WAIT_ISSUE: 29, JS2_WAIT_DEPEND: 30,
      JS2_WAIT_FINISH: 31, CACHE_FLUSH: 63,
      }
  tiler:
    instances: 1
    events: {
      TILER_ACTIVE: 4, TRIANGLES: 6, LINES: 7, POINTS: 8, FRONT_FACING: 9, BACK_FACING: 10,
      PRIM_VISIBLE: 11, PRIM_CULLED: 12, PRIM_CLIPPED: 13, PRIM_SAT_CULLED: 14, BUS_READ: 17,
      BUS_WRITE: 19, IDVS_POS_SHAD_REQ: 21, IDVS_POS_SHAD_STALL: 23, IDVS_POS_FIFO_FULL: 24,
      VCACHE_HIT: 26, VCACHE_MISS: 27, IDVS_VBU_HIT: 34, IDVS_VBU_MISS: 35, IDVS_VAR_SHAD_REQ: 37,
      IDVS_VAR_SHAD_STALL: 38,
      }
  memory:
    instances: l2_slices
    events: {
      MMU_REQUESTS: 4, MMU_TABLE_READS_L3: 5, MMU_TABLE_READS_L2: 6, MMU_HIT_L3: 7, MMU_HIT_L2: 8,
      MMU_S2_REQUESTS: 9, MMU_S2_TABLE_READS_L3: 10, MMU_S2_TABLE_READS_L2: 11, MMU_S2_HIT_L3: 12,
      MMU_S2_HIT_L2: 13, L2_RD_MSG_IN: 16, L2_RD_MSG_IN_STALL: 17, L2_WR_MSG_IN: 18,
      L2_WR_MSG_IN_STALL: 19, L2_SNP_MSG_IN: 20, L2_SNP_MSG_IN_STALL: 21, L2_RD_MSG_OUT: 22,
      L2_RD_MSG_OUT_STALL: 23, L2_WR_MSG_OUT: 24, L2_ANY_LOOKUP: 25, L2_READ_LOOKUP: 26,
      L2_WRITE_LOOKUP: 27, L2_EXT_SNOOP_LOOKUP: 28, L2_EXT_READ: 29, L2_EXT_READ_NOSNP: 30,
      L2_EXT_READ_UNIQUE: 31, L2_EXT_READ_BEATS: 32, L2_EXT_AR_STALL: 33, L2_EXT_AR_CNT_Q1: 34,
      L2_EXT_AR_CNT_Q2: 35, L2_EXT_AR_CNT_Q3: 36, L2_EXT_RRESP_0_127: 37, L2_EXT_RRESP_128_191: 38,
      L2_EXT_RRESP_192_255: 39, L2_EXT_RRESP_256_319: 40, L2_EXT_RRESP_320_383: 41,
      L2_EXT_WRITE: 42, L2_EXT_WRITE_NOSNP_FULL: 43, L2_EXT_WRITE_NOSNP_PTL: 44,
      L2_EXT_WRITE_SNP_FULL: 45, L2_EXT_WRITE_SNP_PTL: 46, L2_EXT_WRITE_BEATS: 47,
      L2_EXT_W_STALL: 48, L2_EXT_AW_CNT_Q1: 49, L2_EXT_AW_CNT_Q2: 50, L2_EXT_AW_CNT_Q3: 51,
      L2_EXT_SNOOP: 52, L2_EXT_SNOOP_STALL: 53,
      }
  core:
    instances: shader_cores
    events: {
      FRAG_ACTIVE: 4, FRAG_PRIMITIVES: 5, FRAG_PRIM_RAST: 6, FRAG_FPK_ACTIVE: 7, FRAG_WARPS: 9,
      FRAG_PARTIAL_WARPS: 10, FRAG_QUADS_RAST: 11, FRAG_QUADS_EZS_TEST: 12,
      FRAG_QUADS_EZS_UPDATE: 13, FRAG_QUADS_EZS_KILL: 14, FRAG_LZS_TEST: 15, FRAG_LZS_KILL: 16,
      FRAG_PTILES: 18, FRAG_TRANS_ELIM: 19, QUAD_FPK_KILLER: 20, COMPUTE_ACTIVE: 22,
      COMPUTE_TASKS: 23, COMPUTE_WARPS: 24, EXEC_CORE_ACTIVE: 26, EXEC_INSTR_COUNT: 28,
      EXEC_INSTR_DIVERGED: 29, EXEC_INSTR_STARVING: 30, TEX_INSTR: 35, TEX_INSTR_MIPMAP: 36,
      TEX_INSTR_COMPRESSED: 37, TEX_INSTR_3D: 38, TEX_INSTR_TRILINEAR: 39, TEX_COORD_ISSUE: 40,
      TEX_COORD_STALL: 41, TEX_STARVE_CACHE: 42, TEX_STARVE_FILTER: 43, LS_MEM_READ_FULL: 44,
      LS_MEM_READ_SHORT: 45, LS_MEM_WRITE_FULL: 46, LS_MEM_WRITE_SHORT: 47, LS_MEM_ATOMIC: 48,
      VARY_INSTR: 49, VARY_SLOT_32: 50, VARY_SLOT_16: 51, ATTR_INSTR: 52, BEATS_RD_FTC: 54,
      BEATS_RD_FTC_EXT: 55, BEATS_RD_LSC: 56, BEATS_RD_LSC_EXT: 57, BEATS_RD_TEX: 58,
      BEATS_RD_TEX_EXT: 59, BEATS_RD_OTHER: 60, BEATS_WR_LSC: 61, BEATS_WR_TIB: 62,
      BEATS_WR_OTHER: 63,
      }

meanings:
  frontend:
    default: items
    events:
      "*_ACTIVE *_WAIT_*": { counts: cycles, rate: 1 }
      GPU_ACTIVE: { clock: true }
  tiler:
    default: items
    events:
      "*_ACTIVE *_STALL *_FULL": { counts: cycles, rate: 1 }
  memory:
    default: items
    events:
      "*_STALL": { counts: cycles, rate: 1 }
      L2_EXT_RRESP_*: { part_of: L2_EXT_READ_BEATS }
      L2_EXT_AR_CNT_*: { part_of: L2_EXT_READ }
      L2_EXT_AW_CNT_*: { part_of: L2_EXT_WRITE }
  core:
    default: items
    events:
      "*_ACTIVE *_STALL* *_STARV* *_ISSUE LS_MEM_*": { counts: cycles, rate: 1 }
      EXEC_CORE_ACTIVE: { clock: true }
      "EXEC_INSTR_COUNT EXEC_INSTR_DIVERGED VARY_SLOT_*": steps
      BEATS_*: { bytes: 16 }
      FRAG_FPK_ACTIVE: { part_of: FRAG_ACTIVE }
      FRAG_QUADS_EZS_*: { part_of: FRAG_QUADS_RAST }
      FRAG_PARTIAL_WARPS: { part_of: FRAG_WARPS }
      EXEC_INSTR_DIVERGED: { part_of: EXEC_INSTR_COUNT }
      TEX_INSTR_*: { part_of: TEX_INSTR }

counters:
  MaliGPUActiveCy: frontend.GPU_ACTIVE
  MaliNonFragQueueActiveCy: frontend.JS1_ACTIVE
  MaliFragQueueActiveCy: frontend.JS0_ACTIVE
  MaliResQueueActiveCy: frontend.JS2_ACTIVE
  MaliTilerActiveCy: tiler.TILER_ACTIVE
  MaliGPUIRQActiveCy: frontend.IRQ_ACTIVE
  MaliNonFragQueueWaitFlushCy: frontend.JS1_WAIT_FLUSH
  MaliNonFragQueueWaitRdCy: frontend.JS1_WAIT_READ
  MaliNonFragQueueWaitDepCy: frontend.JS1_WAIT_DEPEND
  MaliNonFragQueueWaitFinishCy: frontend.JS1_WAIT_FINISH
  MaliNonFragQueueWaitIssueCy: frontend.JS1_WAIT_ISSUE
  MaliFragQueueWaitFlushCy: frontend.JS0_WAIT_FLUSH
  MaliFragQueueWaitRdCy: frontend.JS0_WAIT_READ
  MaliFragQueueWaitDepCy: frontend.JS0_WAIT_DEPEND
  MaliFragQueueWaitFinishCy: frontend.JS0_WAIT_FINISH
  MaliFragQueueWaitIssueCy: frontend.JS0_WAIT_ISSUE
  MaliResQueueWaitFlushCy: frontend.JS2_WAIT_FLUSH
  MaliResQueueWaitRdCy: frontend.JS2_WAIT_READ
  MaliResQueueWaitDepCy: frontend.JS2_WAIT_DEPEND
  MaliResQueueWaitFinishCy: frontend.JS2_WAIT_FINISH
  MaliResQueueWaitIssueCy: frontend.JS2_WAIT_ISSUE
  MaliNonFragQueueJob: frontend.JS1_JOBS
  MaliFragQueueJob: frontend.JS0_JOBS
  MaliResQueueJob: frontend.JS2_JOBS
  MaliNonFragQueueTask: frontend.JS1_TASKS
  MaliFragQueueTask: frontend.JS0_TASKS
  MaliResQueueTask: frontend.JS2_TASKS
  MaliNonFragQueueUtil: MaliNonFragQueueActiveCy / MaliGPUActiveCy * 100
  MaliFragQueueUtil: MaliFragQueueActiveCy / MaliGPUActiveCy * 100
  MaliTilerUtil: MaliTilerActiveCy / MaliGPUActiveCy * 100
  MaliGPUIRQUtil: MaliGPUIRQActiveCy / MaliGPUActiveCy * 100
  MaliL2CacheFlush: frontend.CACHE_FLUSH
  MaliExtBusRd: sum(memory.L2_EXT_READ)
  MaliExtBusWr: sum(memory.L2_EXT_WRITE)
  MaliExtBusRdNoSnoop: sum(memory.L2_EXT_READ_NOSNP)
  MaliExtBusRdUnique: sum(memory.L2_EXT_READ_UNIQUE)
  MaliL2CacheIncSnp: sum(memory.L2_EXT_SNOOP)
  MaliExtBusWrNoSnoopFull: sum(memory.L2_EXT_WRITE_NOSNP_FULL)
  MaliExtBusWrNoSnoopPart: sum(memory.L2_EXT_WRITE_NOSNP_PTL)
  MaliExtBusWrSnoopFull: sum(memory.L2_EXT_WRITE_SNP_FULL)
  MaliExtBusWrSnoopPart: sum(memory.L2_EXT_WRITE_SNP_PTL)
  MaliExtBusRdBt: sum(memory.L2_EXT_READ_BEATS)
  MaliExtBusWrBt: sum(memory.L2_EXT_WRITE_BEATS)
  MaliExtBusRdBy: MaliExtBusRdBt * MaliConfigExtBusBeatSize
  MaliExtBusWrBy: MaliExtBusWrBt * MaliConfigExtBusBeatSize
  MaliExtBusRdBPS: MaliExtBusRdBy / (duration_ns / 1e9)
  MaliExtBusWrBPS: MaliExtBusWrBy / (duration_ns / 1e9)
  MaliExtBusRdStallCy: sum(memory.L2_EXT_AR_STALL)
  MaliExtBusWrStallCy: sum(memory.L2_EXT_W_STALL)
  MaliL2CacheIncSnpStallCy: sum(memory.L2_EXT_SNOOP_STALL)
  MaliExtBusRdStallRate: MaliExtBusRdStallCy / MaliConfigL2CacheCount / MaliGPUActiveCy * 100
  MaliExtBusWrStallRate: MaliExtBusWrStallCy / MaliConfigL2CacheCount / MaliGPUActiveCy * 100
  MaliExtBusRdLat0: sum(memory.L2_EXT_RRESP_0_127)
  MaliExtBusRdLat128: sum(memory.L2_EXT_RRESP_128_191)
  MaliExtBusRdLat192: sum(memory.L2_EXT_RRESP_192_255)
  MaliExtBusRdLat256: sum(memory.L2_EXT_RRESP_256_319)
  MaliExtBusRdLat320: sum(memory.L2_EXT_RRESP_320_383)
  MaliExtBusRdLat384:
    MaliExtBusRdBt - MaliExtBusRdLat0 - MaliExtBusRdLat128 - MaliExtBusRdLat192 - MaliExtBusRdLat256
    - MaliExtBusRdLat320
  MaliExtBusRdOTQ1: sum(memory.L2_EXT_AR_CNT_Q1)
  MaliExtBusRdOTQ2: sum(memory.L2_EXT_AR_CNT_Q2)
  MaliExtBusRdOTQ3: sum(memory.L2_EXT_AR_CNT_Q3)
  MaliExtBusRdOTQ4: MaliExtBusRd - MaliExtBusRdOTQ1 - MaliExtBusRdOTQ2 - MaliExtBusRdOTQ3
  MaliExtBusWrOTQ1: sum(memory.L2_EXT_AW_CNT_Q1)
  MaliExtBusWrOTQ2: sum(memory.L2_EXT_AW_CNT_Q2)
  MaliExtBusWrOTQ3: sum(memory.L2_EXT_AW_CNT_Q3)
  MaliExtBusWrOTQ4: MaliExtBusWr - MaliExtBusWrOTQ1 - MaliExtBusWrOTQ2 - MaliExtBusWrOTQ3
  MaliGeomTotalPrim: MaliGeomTotalCullPrim + MaliGeomVisiblePrim
  MaliGeomTrianglePrim: tiler.TRIANGLES
  MaliGeomLinePrim: tiler.LINES
  MaliGeomPointPrim: tiler.POINTS
  MaliGeomFrontFacePrim: tiler.FRONT_FACING
  MaliGeomBackFacePrim: tiler.BACK_FACING
  MaliGeomVisiblePrim: tiler.PRIM_VISIBLE
  MaliGeomTotalCullPrim:
    MaliGeomFaceXYPlaneCullPrim + MaliGeomZPlaneCullPrim + MaliGeomSampleCullPrim
  MaliGeomFaceXYPlaneCullPrim: tiler.PRIM_CULLED
  MaliGeomZPlaneCullPrim: tiler.PRIM_CLIPPED
  MaliGeomSampleCullPrim: tiler.PRIM_SAT_CULLED
  MaliGeomVisibleRate: MaliGeomVisiblePrim / MaliGeomTotalPrim * 100
  MaliGeomFaceXYPlaneCullRate: MaliGeomFaceXYPlaneCullPrim / MaliGeomTotalPrim * 100
  MaliGeomZPlaneCullRate:
    MaliGeomZPlaneCullPrim / (MaliGeomTotalPrim - MaliGeomFaceXYPlaneCullPrim) * 100
  MaliGeomSampleCullRate:
    MaliGeomSampleCullPrim / (MaliGeomTotalPrim - MaliGeomFaceXYPlaneCullPrim
    - MaliGeomZPlaneCullPrim) * 100
  MaliGeomPosShadThread: MaliGeomPosShadTask * MaliGPUGeomTaskSize
  MaliGeomVarShadThread: MaliGeomVarShadTask * MaliGPUGeomTaskSize
  MaliGeomPosShadThreadPerPrim: MaliGeomPosShadThread / MaliGeomTotalPrim
  MaliGeomVarShadThreadPerPrim: MaliGeomVarShadThread / MaliGeomVisiblePrim
  MaliGPUPix: MaliFragQueueTask * MaliFragQueueTaskSize * MaliFragQueueTaskSize
  MaliFragOverdraw: MaliFragThread / MaliGPUPix
  MaliGPUCyPerPix: MaliGPUActiveCy / MaliGPUPix
  MaliNonFragThroughputCy: MaliNonFragActiveCy / MaliNonFragThread
  MaliFragThroughputCy: MaliFragActiveCy / MaliFragThread
  MaliNonFragActiveCy: sum(core.COMPUTE_ACTIVE)
  MaliFragActiveCy: sum(core.FRAG_ACTIVE)
  MaliFragFPKActiveCy: sum(core.FRAG_FPK_ACTIVE)
  MaliCoreActiveCy: sum(core.EXEC_CORE_ACTIVE)
  MaliNonFragUtil: MaliNonFragActiveCy / MaliConfigCoreCount / MaliGPUActiveCy * 100
  MaliFragUtil: MaliFragActiveCy / MaliConfigCoreCount / MaliGPUActiveCy * 100
  MaliFragFPKBUtil: MaliFragFPKActiveCy / MaliFragActiveCy * 100
  MaliCoreUtil: MaliCoreActiveCy / MaliConfigCoreCount / MaliGPUActiveCy * 100
  MaliNonFragTask: sum(core.COMPUTE_TASKS)
  MaliFragTile: sum(core.FRAG_PTILES)
  MaliFragTileKill: sum(core.FRAG_TRANS_ELIM)
  MaliFragRdPrim: sum(core.FRAG_PRIMITIVES)
  MaliFragRastPrim: sum(core.FRAG_PRIM_RAST)
  MaliFragRastQd: sum(core.FRAG_QUADS_RAST)
  MaliFragShadedQd: MaliFragWarp
  MaliFragEZSTestQd: sum(core.FRAG_QUADS_EZS_TEST)
  MaliFragEZSKillQd: sum(core.FRAG_QUADS_EZS_KILL)
  MaliFragEZSUpdateQd: sum(core.FRAG_QUADS_EZS_UPDATE)
  MaliFragFPKKillQd: MaliFragRastQd - MaliFragEZSKillQd - MaliFragShadedQd
  MaliFragLZSKillQd: sum(core.FRAG_LZS_KILL)
  MaliFragLZSTestQd: sum(core.FRAG_LZS_TEST)
  MaliFragEZSKillRate: MaliFragEZSKillQd / MaliFragRastQd * 100
  MaliFragEZSTestRate: MaliFragEZSTestQd / MaliFragRastQd * 100
  MaliFragEZSUpdateRate: MaliFragEZSUpdateQd / MaliFragRastQd * 100
  MaliFragOpaqueQdRate: MaliFragOpaqueQd / (MaliFragRastQd - MaliFragEZSKillQd) * 100
  MaliFragFPKKillRate: MaliFragFPKKillQd / MaliFragRastQd * 100
  MaliFragLZSKillRate: MaliFragLZSKillQd / MaliFragRastQd * 100
  MaliFragLZSTestRate: MaliFragLZSTestQd / MaliFragRastQd * 100
  MaliFragTransparentQd: MaliFragRastQd - MaliFragEZSKillQd - MaliFragOpaqueQd
  MaliFragOpaqueQd: sum(core.QUAD_FPK_KILLER)
  MaliFragPartWarpRate: MaliFragPartWarp / MaliFragWarp * 100
  MaliFragTileKillRate: MaliFragTileKill / MaliFragTile * 100
  MaliALUUtil: MaliALUIssueCy / MaliCoreActiveCy * 100
  MaliLSUtil: MaliLSIssueCy / MaliCoreActiveCy * 100
  MaliVarUtil: MaliVarIssueCy / MaliCoreActiveCy * 100
  MaliTexUtil: MaliTexIssueCy / MaliCoreActiveCy * 100
  MaliEngStarveCy: {
    formula: sum(core.EXEC_INSTR_STARVING), title: Execution engine starvation cycles,
    }
  MaliNonFragWarp: sum(core.COMPUTE_WARPS)
  MaliFragWarp: sum(core.FRAG_WARPS)
  MaliFragPartWarp: sum(core.FRAG_PARTIAL_WARPS)
  MaliNonFragThread: MaliNonFragWarp * MaliGPUWarpSize
  MaliFragThread: MaliFragWarp * MaliGPUWarpSize
  MaliEngDivergedInstrRate: MaliEngDivergedInstr / MaliEngInstr * 100
  MaliALUIssueCy: MaliEngInstr
  MaliEngInstr: sum(core.EXEC_INSTR_COUNT)
  MaliEngDivergedInstr: sum(core.EXEC_INSTR_DIVERGED)
  MaliLSIssueCy: MaliLSRdCy + MaliLSWrCy + MaliLSAtomic
  MaliLSRdCy: MaliLSFullRd + MaliLSPartRd
  MaliLSFullRd: sum(core.LS_MEM_READ_FULL)
  MaliLSPartRd: sum(core.LS_MEM_READ_SHORT)
  MaliLSWrCy: MaliLSFullWr + MaliLSPartWr
  MaliLSFullWr: sum(core.LS_MEM_WRITE_FULL)
  MaliLSPartWr: sum(core.LS_MEM_WRITE_SHORT)
  MaliLSAtomic: sum(core.LS_MEM_ATOMIC)
  MaliVarInstr: sum(core.VARY_INSTR)
  MaliVar16IssueSlot: sum(core.VARY_SLOT_16)
  MaliVar32IssueSlot: sum(core.VARY_SLOT_32)
  MaliVarIssueCy: MaliVar32IssueCy + MaliVar16IssueCy
  MaliVar16IssueCy: MaliVar16IssueSlot / MaliVarSlotPerCy
  MaliVar32IssueCy: MaliVar32IssueSlot / MaliVarSlotPerCy
  MaliTexInstr: sum(core.TEX_INSTR)
  MaliTexSample: MaliTexInstr
  MaliTex3DInstr: sum(core.TEX_INSTR_3D)
  MaliTexCompressInstr: sum(core.TEX_INSTR_COMPRESSED)
  MaliTexMipInstr: sum(core.TEX_INSTR_MIPMAP)
  MaliTexTriInstr: sum(core.TEX_INSTR_TRILINEAR)
  MaliTexIssueCy: MaliTexFiltIssueCy
  MaliTexFiltIssueCy: sum(core.TEX_COORD_ISSUE)
  MaliTexCoordStallCy: sum(core.TEX_COORD_STALL)
  MaliTexDataStallCy: sum(core.TEX_STARVE_CACHE)
  MaliTexPartDataStallCy: sum(core.TEX_STARVE_FILTER)
  MaliTex3DInstrRate: MaliTex3DInstr / MaliTexInstr * 100
  MaliTexCompressInstrRate: MaliTexCompressInstr / MaliTexInstr * 100
  MaliTexMipInstrRate: MaliTexMipInstr / MaliTexInstr * 100
  MaliTexTriInstrRate: MaliTexTriInstr / MaliTexInstr * 100
  MaliTexCPI: MaliTexIssueCy / MaliTexSample
  MaliAttrInstr: sum(core.ATTR_INSTR)
  MaliSCBusFFEL2RdBt: sum(core.BEATS_RD_FTC)
  MaliSCBusLSL2RdBt: sum(core.BEATS_RD_LSC)
  MaliSCBusTexL2RdBt: sum(core.BEATS_RD_TEX)
  MaliSCBusOtherL2RdBt: sum(core.BEATS_RD_OTHER)
  MaliSCBusFFEExtRdBt: sum(core.BEATS_RD_FTC_EXT)
  MaliSCBusLSExtRdBt: sum(core.BEATS_RD_LSC_EXT)
  MaliSCBusTexExtRdBt: sum(core.BEATS_RD_TEX_EXT)
  MaliSCBusLSWrBt: sum(core.BEATS_WR_LSC)
  MaliSCBusTileWrBt: sum(core.BEATS_WR_TIB)
  MaliSCBusOtherWrBt: sum(core.BEATS_WR_OTHER)
  MaliSCBusFFEL2RdBy: MaliSCBusFFEL2RdBt * MaliSCBusBeatSize
  MaliSCBusLSL2RdBy: MaliSCBusLSL2RdBt * MaliSCBusBeatSize
  MaliSCBusTexL2RdBy: MaliSCBusTexL2RdBt * MaliSCBusBeatSize
  MaliSCBusFFEExtRdBy: MaliSCBusFFEExtRdBt * MaliSCBusBeatSize
  MaliSCBusLSExtRdBy: MaliSCBusLSExtRdBt * MaliSCBusBeatSize
  MaliSCBusTexExtRdBy: MaliSCBusTexExtRdBt * MaliSCBusBeatSize
  MaliSCBusLSWrBy: MaliSCBusLSWrBt * MaliSCBusBeatSize
  MaliSCBusTileWrBy: MaliSCBusTileWrBt * MaliSCBusBeatSize
  MaliSCBusOtherWrBy: MaliSCBusOtherWrBt * MaliSCBusBeatSize
  MaliSCBusLSL2RdByPerRd: MaliSCBusLSL2RdBy / MaliLSRdCy
  MaliSCBusLSWrByPerWr: MaliSCBusLSWrBy / MaliLSWrCy
  MaliSCBusLSExtRdByPerRd: MaliSCBusLSExtRdBy / MaliLSRdCy
  MaliSCBusTexL2RdByPerRd: MaliSCBusTexL2RdBy / MaliTexFiltIssueCy
  MaliSCBusTexExtRdByPerRd: MaliSCBusTexExtRdBy / MaliTexFiltIssueCy
  MaliSCBusTileWrBPerPx: MaliSCBusTileWrBy / MaliGPUPix
  MaliTilerPosShadFIFOFullCy: tiler.IDVS_POS_FIFO_FULL
  MaliTilerPosShadStallCy: tiler.IDVS_POS_SHAD_STALL
  MaliTilerVarShadStallCy: tiler.IDVS_VAR_SHAD_STALL
  MaliTilerPosCacheHit: tiler.VCACHE_HIT
  MaliTilerPosCacheMiss: tiler.VCACHE_MISS
  MaliTilerVarCacheHit: tiler.IDVS_VBU_HIT
  MaliTilerVarCacheMiss: tiler.IDVS_VBU_MISS
  MaliTilerRdBt: tiler.BUS_READ
  MaliTilerWrBt: tiler.BUS_WRITE
  MaliGeomPosShadTask: tiler.IDVS_POS_SHAD_REQ
  MaliGeomVarShadTask: tiler.IDVS_VAR_SHAD_REQ
  MaliTilerPosCacheHitRate:
    MaliTilerPosCacheHit / (MaliTilerPosCacheHit + MaliTilerPosCacheMiss) * 100
  MaliTilerVarCacheHitRate:
    MaliTilerVarCacheHit / (MaliTilerVarCacheHit + MaliTilerVarCacheMiss) * 100
  MaliL2CacheRd: sum(memory.L2_RD_MSG_IN)
  MaliL2CacheWr: sum(memory.L2_WR_MSG_IN)
  MaliL2CacheSnp: sum(memory.L2_SNP_MSG_IN)
  MaliL2CacheL1Rd: sum(memory.L2_RD_MSG_OUT)
  MaliL2CacheL1Wr: sum(memory.L2_WR_MSG_OUT)
  MaliL2CacheLookup: sum(memory.L2_ANY_LOOKUP)
  MaliL2CacheRdLookup: sum(memory.L2_READ_LOOKUP)
  MaliL2CacheWrLookup: sum(memory.L2_WRITE_LOOKUP)
  MaliL2CacheSnpLookup: sum(memory.L2_EXT_SNOOP_LOOKUP)
  MaliL2CacheRdStallCy: sum(memory.L2_RD_MSG_IN_STALL)
  MaliL2CacheWrStallCy: sum(memory.L2_WR_MSG_IN_STALL)
  MaliL2CacheSnpStallCy: sum(memory.L2_SNP_MSG_IN_STALL)
  MaliL2CacheL1RdStallCy: sum(memory.L2_RD_MSG_OUT_STALL)
  MaliL2CacheRdMissRate: MaliExtBusRd / MaliL2CacheRdLookup * 100
  MaliL2CacheWrMissRate: MaliExtBusWr / MaliL2CacheWrLookup * 100
  MaliMMULookup: sum(memory.MMU_REQUESTS)
  MaliMMUL2Rd: sum(memory.MMU_TABLE_READS_L2)
  MaliMMUL2Hit: sum(memory.MMU_HIT_L2)
  MaliMMUL3Rd: sum(memory.MMU_TABLE_READS_L3)
  MaliMMUL3Hit: sum(memory.MMU_HIT_L3)
  MaliMMUS2Lookup: sum(memory.MMU_S2_REQUESTS)
  MaliMMUS2L2Rd: sum(memory.MMU_S2_TABLE_READS_L2)
  MaliMMUS2L2Hit: sum(memory.MMU_S2_HIT_L2)
  MaliMMUS2L3Rd: sum(memory.MMU_S2_TABLE_READS_L3)
  MaliMMUS2L3Hit: sum(memory.MMU_S2_HIT_L3)
  MaliConfigCoreCount: shader_cores
  MaliConfigL2CacheCount: l2_slices
  MaliConfigExtBusBeatSize: bus_bits / 8
  MaliFragQueueTaskSize: 32
  MaliGPUGeomTaskSize: 4
  MaliGPUTileSize: 16
  MaliGPUMaxPixelStorage: 128
  MaliGPUWarpSize: 4
  MaliVarSlotPerCy: 1
  MaliTexSamplePerCy: 1
  MaliTexCyPerSample: 1
  MaliSCBusBeatSize: 16
