# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g77
title: Mali-G57 and G77
extends: mali_g76

asics:
  g57:
    devices:
      - { id: 0x90010000, mask: 0xf00f0000, name: Mali-G57 }
      - { id: 0x09000001f0000000, mask: 0xff0000fff0000000, name: Mali-G57 }
      - { id: 0x90030000, mask: 0xf00f0000, name: Mali-G57 }
      - { id: 0x09000003f0000000, mask: 0xff0000fff0000000, name: Mali-G57 }
  g77:
    devices:
      - { id: 0x90000000, mask: 0xf00f0000, name: Mali-G77 }
      - { id: 0x09000000f0000000, mask: 0xff0000fff0000000, name: Mali-G77 }

remove:
  events: [
    tiler.BUS_WRITE, core.FRAG_PRIMITIVES, core.FRAG_PARTIAL_WARPS, core.EXEC_INSTR_COUNT,
    core.EXEC_INSTR_STARVING, core.TEX_MSGI_NUM_QUADS, core.TEX_DFCH_NUM_PASSES,
    core.TEX_DFCH_NUM_PASSES_MISS, core.TEX_DFCH_NUM_PASSES_MIP_MAP,
    core.TEX_TIDX_NUM_SPLIT_MIP_MAP, core.TEX_TFCH_NUM_LINES_FETCHED,
    core.TEX_TFCH_NUM_LINES_FETCHED_BLOCK_COMPRESSED, core.TEX_TFCH_NUM_OPERATIONS,
    ]
  counters: [
    MaliFragPartWarpRate, MaliFragPartWarp, MaliEngInstr, MaliTexQuadPass, MaliTexQuadPassDescMiss,
    MaliTexQuadPassMip, MaliTexQuadPassTri, MaliTexCacheCompressFetchRate, MaliTexMipInstrRate,
    MaliTexTriInstrRate, MaliTexCacheUtil, MaliTexCacheLookup, MaliTexCacheFetch,
    MaliTexCacheCompressFetch, MaliTilerWrBt,
    ]

blocks:
  core:
    events: {
      FRAG_PRIMITIVES_OUT: 5, FRAG_PARTIAL_QUADS_RAST: 10, EXEC_INSTR_FMA: 27, EXEC_INSTR_CVT: 28,
      EXEC_INSTR_SFU: 29, EXEC_INSTR_DIVERGED: 31, EXEC_ICACHE_MISS: 32, EXEC_STARVE_ARITH: 33,
      CALL_BLEND_SHADER: 34, TEX_MSGI_NUM_FLITS: 35, TEX_DFCH_CLK_STALLED: 36,
      TEX_TFCH_CLK_STALLED: 37, TEX_TFCH_STARVED_PENDING_DATA_FETCH: 38,
      TEX_FILT_NUM_OPERATIONS: 39, TEX_FILT_NUM_FXR_OPERATIONS: 40, TEX_FILT_NUM_FST_OPERATIONS: 41,
      TEX_MSGO_NUM_MSG: 42, TEX_MSGO_NUM_FLITS: 43,
      }

meanings:
  core:
    events:
      "EXEC_INSTR_??? EXEC_INSTR_DIVERGED": steps
      "*_FLITS": { counts: steps, rate: 1 }
      TEX_FILT_NUM_F*: { part_of: TEX_FILT_NUM_OPERATIONS }
      FRAG_PARTIAL_QUADS_RAST: { part_of: FRAG_QUADS_RAST }

counters:
  MaliFragRdPrim: sum(core.FRAG_PRIMITIVES_OUT)
  MaliFragRastPartQd: sum(core.FRAG_PARTIAL_QUADS_RAST)
  MaliFragRastPartQdRate: MaliFragRastPartQd / MaliFragRastQd * 100
  MaliEngStarveCy: { formula: sum(core.EXEC_STARVE_ARITH), reset: [title] }
  MaliEngDivergedInstrRate: MaliEngDivergedInstr / MaliEngArithInstr * 100
  MaliEngSWBlendRate: MaliEngSWBlendInstr * 2 / MaliFragWarp * 100
  MaliALUIssueCy: max(MaliEngFMAInstr, MaliEngCVTInstr, MaliEngSFUInstr * 4)
  MaliEngICacheMiss: sum(core.EXEC_ICACHE_MISS)
  MaliEngArithInstr: MaliEngFMAInstr + MaliEngCVTInstr + MaliEngSFUInstr
  MaliEngFMAInstr: sum(core.EXEC_INSTR_FMA)
  MaliEngCVTInstr: sum(core.EXEC_INSTR_CVT)
  MaliEngSFUInstr: sum(core.EXEC_INSTR_SFU)
  MaliEngSWBlendInstr: sum(core.CALL_BLEND_SHADER)
  MaliEngFMAPipeUtil: MaliEngFMAInstr / MaliCoreActiveCy * 100
  MaliEngCVTPipeUtil: MaliEngCVTInstr / MaliCoreActiveCy * 100
  MaliEngSFUPipeUtil: MaliEngSFUInstr * 4 / MaliCoreActiveCy * 100
  MaliTexQuads: MaliTexOutMsg
  MaliTexOutMsg: sum(core.TEX_MSGO_NUM_MSG)
  MaliTexFullBiFiltCy: sum(core.TEX_FILT_NUM_FXR_OPERATIONS)
  MaliTexFullTriFiltCy: sum(core.TEX_FILT_NUM_FST_OPERATIONS)
  MaliTexDescStallCy: sum(core.TEX_DFCH_CLK_STALLED)
  MaliTexDataFetchStallCy: sum(core.TEX_TFCH_CLK_STALLED)
  MaliTexFiltStallCy: sum(core.TEX_TFCH_STARVED_PENDING_DATA_FETCH)
  MaliTexFiltFullRate: (MaliTexFullBiFiltCy + MaliTexFullTriFiltCy) / MaliTexFiltIssueCy * 100
  MaliTexInBusUtil: MaliTexInBt / MaliCoreActiveCy * 100
  MaliTexOutBusUtil: MaliTexOutBt / MaliCoreActiveCy * 100
  MaliTexInBt: sum(core.TEX_MSGI_NUM_FLITS)
  MaliTexOutBt: sum(core.TEX_MSGO_NUM_FLITS)
  MaliGPUWarpSize: 16
  MaliTexSamplePerCy: 4
  MaliTexCyPerSample: 0.25
