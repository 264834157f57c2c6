# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g715
title: Mali-G615 and G715
extends: mali_g710
topology: { counts_per_block: 128 }

asics:
  g615:
    devices:
      - { id: 0xb0030000, mask: 0xf00f0000, name: Mali-G615 }
      - { id: 0x0b000003f0000000, mask: 0xff0000fff0000000, name: Mali-G615 }
  g715:
    devices:
      - { id: 0xb0020000, mask: 0xf00f0000, name: Mali-G715 / Immortalis-G715 }
      - { id: 0x0b000002f0000000, mask: 0xff0000fff0000000, name: Mali-G715 / Immortalis-G715 }

remove:
  events: [
    tiler.PRIM_CULLED, tiler.PRIM_CLIPPED, tiler.PRIM_SAT_CULLED, tiler.VCACHE_MISS,
    core.FRAG_PRIMITIVES_OUT,
    ]
  counters: [
    MaliGeomFaceXYPlaneCullPrim, MaliGeomZPlaneCullPrim, MaliGeomFaceXYPlaneCullRate,
    MaliGeomZPlaneCullRate, MaliFragRdPrim, MaliTilerPosCacheMiss, MaliTilerPosCacheHitRate,
    ]

blocks:
  tiler:
    events: { PRIM_FACE_CULLED: 12, PRIM_FRUSTUM_CULLED: 13, PRIM_SAMPLE_CULLED: 14 }
  core:
    events: {
      EXEC_INSTR_NARROW: 5, FRAG_QUADS_COARSE: 68, FRAG_SHADER_THREADS: 69, RT_RAY_TRI: 70,
      RT_RAY_BOX: 71, RT_RAY_TRI_BIN_1_4: 72, RT_RAY_TRI_BIN_5_8: 73, RT_RAY_TRI_BIN_9_12: 74,
      RT_RAY_TRI_BIN_13_16: 75, RT_RAY_BOX_BIN_1_4: 76, RT_RAY_BOX_BIN_5_8: 77,
      RT_RAY_BOX_BIN_9_12: 78, RT_RAY_BOX_BIN_13_16: 79, RT_OPAQUE_HIT: 80, RT_NON_OPAQUE_HIT: 81,
      RT_TERM_FIRST_HIT: 82, RT_MISS: 83, RT_RAYS_STARTED: 84, RT_RAY_BOX_ISSUED: 85,
      RT_RAY_TRI_ISSUED: 86,
      }

meanings:
  frontend:
    events:
      GPU_ITER_ACTIVE: { clock: true }
  core:
    events:
      EXEC_INSTR_NARROW: steps
      RT_*_ISSUED: { counts: cycles, rate: 1 }

counters:
  MaliGPUActiveCy: MaliGPUAnyQueueActiveCy
  MaliGPUActiveRawCy: frontend.GPU_ACTIVE
  MaliGeomTotalCullPrim: MaliGeomFaceCullPrim + MaliGeomPlaneCullPrim + MaliGeomSampleCullPrim
  MaliGeomFaceCullPrim: tiler.PRIM_FACE_CULLED
  MaliGeomPlaneCullPrim: tiler.PRIM_FRUSTUM_CULLED
  MaliGeomSampleCullPrim: tiler.PRIM_SAMPLE_CULLED
  MaliGeomFaceCullRate: MaliGeomFaceCullPrim / MaliGeomTotalPrim * 100
  MaliGeomPlaneCullRate: MaliGeomPlaneCullPrim / (MaliGeomTotalPrim - MaliGeomFaceCullPrim) * 100
  MaliGeomSampleCullRate:
    MaliGeomSampleCullPrim / (MaliGeomTotalPrim - MaliGeomFaceCullPrim - MaliGeomPlaneCullPrim)
    * 100
  MaliFragRastCoarseQd: sum(core.FRAG_QUADS_COARSE)
  MaliFragShadRate: MaliFragRastCoarseQd / MaliFragRastQd * 100
  MaliRTUUtil: MaliRTUIssueCy / MaliCoreActiveCy * 100
  MaliFragThread: sum(core.FRAG_SHADER_THREADS) * 4
  MaliCoreFragWarpOcc: MaliFragThread / (MaliFragWarp * MaliGPUWarpSize) * 100
  MaliEngNarrowInstrRate: MaliEngNarrowInstr / MaliEngArithInstr * 100
  MaliALUIssueCy:
    max(MaliEngCVTInstr + MaliEngSFUInstr + (MaliEngFMAInstr
    - min(MaliEngFMAInstr, MaliEngCVTInstr + MaliEngSFUInstr)) / 2, MaliEngSFUInstr * 4)
  MaliEngNarrowInstr: sum(core.EXEC_INSTR_NARROW)
  MaliEngFMAPipeUtil: MaliEngFMAInstr / (2 * MaliCoreActiveCy) * 100
  MaliRTUIssueCy: max(MaliRTUBoxIssueCy, MaliRTUTriIssueCy)
  MaliRTUBoxIssueCy: sum(core.RT_RAY_BOX_ISSUED)
  MaliRTUTriIssueCy: sum(core.RT_RAY_TRI_ISSUED)
  MaliRTURay: sum(core.RT_RAYS_STARTED)
  MaliRTUFirstHitTerm: sum(core.RT_TERM_FIRST_HIT)
  MaliRTUMiss: sum(core.RT_MISS)
  MaliRTUTriBin1: sum(core.RT_RAY_TRI_BIN_1_4)
  MaliRTUTriBin5: sum(core.RT_RAY_TRI_BIN_5_8)
  MaliRTUTriBin9: sum(core.RT_RAY_TRI_BIN_9_12)
  MaliRTUTriBin13: sum(core.RT_RAY_TRI_BIN_13_16)
  MaliRTUBoxBin1: sum(core.RT_RAY_BOX_BIN_1_4)
  MaliRTUBoxBin5: sum(core.RT_RAY_BOX_BIN_5_8)
  MaliRTUBoxBin9: sum(core.RT_RAY_BOX_BIN_9_12)
  MaliRTUBoxBin13: sum(core.RT_RAY_BOX_BIN_13_16)
  MaliRTUBox: sum(core.RT_RAY_BOX)
  MaliRTUOpaqueHit: sum(core.RT_OPAQUE_HIT)
  MaliRTUNonOpaqueHit: sum(core.RT_NON_OPAQUE_HIT)
  MaliRTUTri: sum(core.RT_RAY_TRI)
  MaliVarSlotPerCy: 4
