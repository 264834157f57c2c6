# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g51
title: Mali-G51
extends: mali_g72

asics:
  g51:
    devices:
      - { id: 0x70000000, mask: 0xf00f0000, name: Mali-G51 }
      - { id: 0x07000000f0000000, mask: 0xff0000fff0000000, name: Mali-G51 }

remove:
  events: [
    core.TEX_INSTR, core.TEX_INSTR_MIPMAP, core.TEX_INSTR_COMPRESSED, core.TEX_INSTR_3D,
    core.TEX_INSTR_TRILINEAR, core.TEX_COORD_ISSUE, core.TEX_COORD_STALL, core.TEX_STARVE_CACHE,
    core.TEX_STARVE_FILTER, core.BEATS_WR_LSC, core.BEATS_WR_OTHER,
    ]
  counters: [
    MaliTexInstr, MaliTex3DInstr, MaliTexCompressInstr, MaliTexMipInstr, MaliTexTriInstr,
    MaliTexCoordStallCy, MaliTexDataStallCy, MaliTexPartDataStallCy, MaliTex3DInstrRate,
    MaliTexCompressInstrRate, MaliSCBusOtherWrBt, MaliSCBusOtherWrBy,
    ]

blocks:
  core:
    events: {
      TEX_MSGI_NUM_QUADS: 35, TEX_DFCH_NUM_PASSES: 36, TEX_DFCH_NUM_PASSES_MISS: 37,
      TEX_DFCH_NUM_PASSES_MIP_MAP: 38, TEX_TIDX_NUM_SPLIT_MIP_MAP: 39,
      TEX_TFCH_NUM_LINES_FETCHED: 40, TEX_TFCH_NUM_LINES_FETCHED_BLOCK_COMPRESSED: 41,
      TEX_TFCH_NUM_OPERATIONS: 42, TEX_FILT_NUM_OPERATIONS: 43, BEATS_WR_LSC_OTHER: 61,
      BEATS_WR_LSC_WB: 63,
      }

meanings:
  core:
    events:
      TEX_FILT_NUM_*: { counts: cycles, rate: 1 }
      TEX_TFCH_NUM_OPERATIONS: { counts: steps, rate: 1 }
      TEX_DFCH_NUM_PASSES_*: { part_of: TEX_DFCH_NUM_PASSES }
      "*_BLOCK_COMPRESSED": { part_of: TEX_TFCH_NUM_LINES_FETCHED }

counters:
  MaliTexSample: MaliTexQuads * 4
  MaliTexQuads: sum(core.TEX_MSGI_NUM_QUADS)
  MaliTexQuadPass: sum(core.TEX_DFCH_NUM_PASSES)
  MaliTexQuadPassDescMiss: sum(core.TEX_DFCH_NUM_PASSES_MISS)
  MaliTexQuadPassMip: sum(core.TEX_DFCH_NUM_PASSES_MIP_MAP)
  MaliTexQuadPassTri: sum(core.TEX_TIDX_NUM_SPLIT_MIP_MAP)
  MaliTexFiltIssueCy: sum(core.TEX_FILT_NUM_OPERATIONS)
  MaliTexCacheCompressFetchRate: MaliTexCacheCompressFetch / MaliTexCacheFetch * 100
  MaliTexMipInstrRate: MaliTexQuadPassMip / MaliTexQuadPass * 100
  MaliTexTriInstrRate: MaliTexQuadPassTri / MaliTexQuads * 100
  MaliTexCacheUtil: MaliTexCacheLookup / MaliCoreActiveCy * 100
  MaliTexCacheLookup: sum(core.TEX_TFCH_NUM_OPERATIONS)
  MaliTexCacheFetch: sum(core.TEX_TFCH_NUM_LINES_FETCHED)
  MaliTexCacheCompressFetch: sum(core.TEX_TFCH_NUM_LINES_FETCHED_BLOCK_COMPRESSED)
  MaliSCBusLSWrBt: MaliSCBusLSWBWrBt + MaliSCBusLSOtherWrBt
  MaliSCBusLSWBWrBt: sum(core.BEATS_WR_LSC_WB)
  MaliSCBusLSOtherWrBt: sum(core.BEATS_WR_LSC_OTHER)
  MaliTexSamplePerCy: 2
  MaliTexCyPerSample: 0.5
