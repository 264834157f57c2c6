# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g1
title: Mali G1
extends: mali_g725

asics:
  g1_pro:
    devices:
      - { id: 0xe0030000, mask: 0xf00f0000, name: Mali G1-Pro }
      - { id: 0x0e000003f0000000, mask: 0xff0000fff0000000, name: Mali G1-Pro }
  g1_premium:
    devices:
      - { id: 0xe0010000, mask: 0xf00f0000, name: Mali G1-Premium }
      - { id: 0x0e000001f0000000, mask: 0xff0000fff0000000, name: Mali G1-Premium }
  g1_ultra:
    devices:
      - { id: 0xe0000000, mask: 0xf00f0000, name: Mali G1-Ultra }
      - { id: 0x0e000000f0000000, mask: 0xff0000fff0000000, name: Mali G1-Ultra }

remove:
  events: [
    memory.L2_EXT_SNOOP_LOOKUP, memory.L2_EXT_SNOOP, memory.L2_EXT_SNOOP_STALL,
    core.FULL_QUAD_WARPS, core.EXEC_ICACHE_MISS, core.BEATS_WR_LSC_OTHER, core.BEATS_WR_LSC_WB,
    core.RT_RAY_TRI, core.RT_RAY_BOX, core.RT_RAY_TRI_BIN_1_4, core.RT_RAY_TRI_BIN_5_8,
    core.RT_RAY_TRI_BIN_9_12, core.RT_RAY_TRI_BIN_13_16, core.RT_RAY_BOX_BIN_1_4,
    core.RT_RAY_BOX_BIN_5_8, core.RT_RAY_BOX_BIN_9_12, core.RT_RAY_BOX_BIN_13_16,
    core.RT_RAY_BOX_ISSUED, core.RT_RAY_TRI_ISSUED,
    ]
  counters: [
    MaliL2CacheIncSnp, MaliL2CacheIncSnpStallCy, MaliEngICacheMiss, MaliRTUTriBin1, MaliRTUTriBin5,
    MaliRTUTriBin9, MaliRTUTriBin13, MaliRTUBoxBin1, MaliRTUBoxBin5, MaliRTUBoxBin9,
    MaliRTUBoxBin13, MaliRTUBox, MaliRTUTri, MaliSCBusLSWBWrBt, MaliSCBusLSOtherWrBt,
    MaliL2CacheSnpLookup,
    ]

blocks:
  core:
    events: {
      FULL_WARPS: 21, EXEC_STARVE_ICACHE: 32, BEATS_RD_RTU: 40, BEATS_RD_RTU_EXT: 41,
      BEATS_WR_LSC: 61, BEATS_WR_OTHER: 63, RT_TRAVERSAL_STACK_OVERFLOW: 77,
      RT_BOX_ISSUE_CYCLES: 78, RT_TRI_ISSUE_CYCLES: 79, RT_BOX_ISSUE_COUNT: 85,
      RT_TRI_ISSUE_COUNT: 86, BLEND_ISSUE: 107, ATTR_ISSUE: 108, EXEC_MSG_STALLED_RTU: 109,
      RT_CACHE_READ_HIT: 110, RT_CACHE_READ_MISS: 111, RT_TRACE_MSG_NEW: 120,
      RT_TRACE_MSG_RESUME: 121, RT_ACTIVE: 122, RT_TRACE_RESUME: 123, RT_RAY_BOX_TLAS: 124,
      RT_RAY_INSTANCE: 125, RT_RAY_TRI_CULL: 126, RT_RAY_INSTANCE_CULL: 127,
      }

meanings:
  core:
    events:
      "*_ISSUE_CYCLES": { counts: cycles, rate: 1 }

counters:
  MaliAttrUtil: MaliAttrIssueCy / MaliCoreActiveCy * 100
  MaliBlendUtil: MaliBlendIssueCy / MaliCoreActiveCy * 100
  MaliEngRTUBackpressureCy: sum(core.EXEC_MSG_STALLED_RTU)
  MaliEngRTUBackpressureRate: MaliEngRTUBackpressureCy / MaliCoreActiveCy * 100
  MaliEngStarveICacheCy: sum(core.EXEC_STARVE_ICACHE)
  MaliCoreFullWarp: sum(core.FULL_WARPS)
  MaliRTUActiveCy: sum(core.RT_ACTIVE)
  MaliRTUBoxIssueCy: sum(core.RT_BOX_ISSUE_CYCLES)
  MaliRTUTriIssueCy: sum(core.RT_TRI_ISSUE_CYCLES)
  MaliRTUResumeTraceRays: sum(core.RT_TRACE_RESUME)
  MaliRTUStackOverflows: sum(core.RT_TRAVERSAL_STACK_OVERFLOW)
  MaliRTUNewTraceInstr: sum(core.RT_TRACE_MSG_NEW)
  MaliRTUResumeTraceInstr: sum(core.RT_TRACE_MSG_RESUME)
  MaliRTUPrimCull: sum(core.RT_RAY_TRI_CULL)
  MaliRTUBLASIssue: sum(core.RT_RAY_INSTANCE)
  MaliRTUBLASCull: sum(core.RT_RAY_INSTANCE_CULL)
  MaliRTUBoxIssue: sum(core.RT_BOX_ISSUE_COUNT)
  MaliRTUTLASBoxIssue: sum(core.RT_RAY_BOX_TLAS)
  MaliRTUTriCull: sum(core.RT_TRI_ISSUE_COUNT)
  MaliRTUCacheHit: sum(core.RT_CACHE_READ_HIT)
  MaliRTUCacheMiss: sum(core.RT_CACHE_READ_MISS)
  MaliAttrIssueCy: sum(core.ATTR_ISSUE)
  MaliBlendIssueCy: sum(core.BLEND_ISSUE)
  MaliSCBusRTUL2RdBt: sum(core.BEATS_RD_RTU)
  MaliSCBusRTUExtRdBt: sum(core.BEATS_RD_RTU_EXT)
  MaliSCBusLSWrBt: sum(core.BEATS_WR_LSC)
  MaliSCBusOtherWrBt: sum(core.BEATS_WR_OTHER)
  MaliSCBusRTUL2RdBy: MaliSCBusRTUL2RdBt * MaliSCBusBeatSize
  MaliSCBusRTUExtRdBy: MaliSCBusRTUExtRdBt * MaliSCBusBeatSize
  MaliSCBusOtherWrBy: MaliSCBusOtherWrBt * MaliSCBusBeatSize
