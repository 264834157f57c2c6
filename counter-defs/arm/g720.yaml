# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g720
title: Mali-G620 and G720
extends: mali_g715

asics:
  g620:
    devices:
      - { id: 0xc0010000, mask: 0xf00f0000, name: Mali-G620 }
      - { id: 0x0c000001f0000000, mask: 0xff0000fff0000000, name: Mali-G620 }
  g720:
    devices:
      - { id: 0xc0000000, mask: 0xf00f0000, name: Mali-G720 / Immortalis-G720 }
      - { id: 0x0c000000f0000000, mask: 0xff0000fff0000000, name: Mali-G720 / Immortalis-G720 }

remove:
  events: [
    core.TEX_FILT_NUM_FXR_OPERATIONS, core.TEX_FILT_NUM_FST_OPERATIONS, core.TEX_MSGO_NUM_FLITS,
    ]
  counters: [
    MaliGPUActiveRawCy, MaliVertQueueActiveCy, MaliFragQueueActiveCy, MaliVertQueuedCy,
    MaliFragQueuedCy, MaliVertQueueAssignStallCy, MaliFragQueueAssignStallCy, MaliVertQueueJob,
    MaliFragQueueJob, MaliVertQueueTask, MaliFragQueueTask, MaliVertQueueUtil, MaliFragQueueUtil,
    MaliVertQueueIRQActiveCy, MaliFragQueueIRQActiveCy, MaliGeomVarShadThreadPerPrim,
    MaliNonFragActiveCy, MaliFragActiveCy, MaliNonFragUtil, MaliFragUtil, MaliTexFullBiFiltCy,
    MaliTexFullTriFiltCy, MaliTexFiltFullRate, MaliFragQueueTaskSize,
    ]

blocks:
  tiler:
    events: { PRIMASSY_POS_SHADER_WAIT: 64, PRIM_SCISSOR_CULLED: 70, PRIM_VISIBLE_DVS: 71 }
  core:
    events: {
      TEX_RSPS_NUM_OPERATIONS: 43, TEX_CFCH_NUM_OUTPUT_OPERATIONS: 87,
      TEX_CFCH_NUM_DIRECT_PATH_OPERATIONS: 88, TEX_CFCH_NUM_L1_CL_OPERATIONS: 89,
      TEX_CFCH_NUM_L1_CT_OPERATIONS: 90, TEX_MSGO_NUM_SINGLE_QUAD_MSG: 91,
      TEX_TFCH_NUM_TCL_OPERATIONS: 92, TEX_CFCH_NUM_RP_OPERATIONS: 93, TEX_TIDX_NUM_OPERATIONS: 94,
      TEX_MSGI_CLK_STARVED: 95, TEX_TEXP_CLK_ACTIVE: 96,
      }

meanings:
  tiler:
    events:
      "*_WAIT": { counts: cycles, rate: 1 }
  core:
    events:
      "TEX_CFCH_* TEX_TFCH_NUM_TCL_* TEX_TIDX_*": { counts: cycles, rate: 1 }
      TEX_RSPS_*: { counts: steps, rate: 1 }

counters:
  MaliGPUActiveCy: frontend.GPU_ACTIVE
  MaliBinningQueueActiveCy: MaliBinningQueuedCy - MaliBinningQueueAssignStallCy
  MaliMainQueueActiveCy: MaliMainQueuedCy - MaliMainQueueAssignStallCy
  MaliBinningQueuedCy: frontend.ITER_TILER_ACTIVE
  MaliMainQueuedCy: frontend.ITER_FRAG_ACTIVE
  MaliTilerQueueDrainStallCy: { reset: [title] }
  MaliBinningQueueAssignStallCy: frontend.ITER_TILER_READY_BLOCKED
  MaliMainQueueAssignStallCy: frontend.ITER_FRAG_READY_BLOCKED
  MaliBinningQueueJob: frontend.ITER_TILER_JOB_COMPLETED
  MaliMainQueueJob: frontend.ITER_FRAG_JOB_COMPLETED
  MaliBinningQueueTask: frontend.ITER_TILER_IDVS_TASK_COMPLETED
  MaliMainQueueTask: frontend.ITER_FRAG_TASK_COMPLETED
  MaliBinningQueueUtil: MaliBinningQueueActiveCy / MaliGPUActiveCy * 100
  MaliMainQueueUtil: MaliMainQueueActiveCy / MaliGPUActiveCy * 100
  MaliBinningQueueIRQActiveCy: frontend.ITER_TILER_IRQ_ACTIVE
  MaliMainQueueIRQActiveCy: frontend.ITER_FRAG_IRQ_ACTIVE
  MaliGeomTotalCullPrim:
    MaliGeomFaceCullPrim + MaliGeomPlaneCullPrim + MaliGeomSampleCullPrim + MaliGeomScissorCullPrim
  MaliGeomScissorCullPrim: tiler.PRIM_SCISSOR_CULLED
  MaliGeomFaceCullRate:
    MaliGeomFaceCullPrim / (MaliGeomTotalPrim - MaliGeomPlaneCullPrim - MaliGeomScissorCullPrim)
    * 100
  MaliGeomPlaneCullRate: MaliGeomPlaneCullPrim / MaliGeomTotalPrim * 100
  MaliGeomScissorCullRate:
    MaliGeomScissorCullPrim / (MaliGeomTotalPrim - MaliGeomPlaneCullPrim) * 100
  MaliGeomSampleCullRate:
    MaliGeomSampleCullPrim / (MaliGeomTotalPrim - MaliGeomPlaneCullPrim - MaliGeomScissorCullPrim
    - MaliGeomFaceCullPrim) * 100
  MaliGeomVarShadThread: { level: advanced_application }
  MaliGPUPix: MaliMainQueueTask * MaliMainQueueTaskSize * MaliMainQueueTaskSize
  MaliNonFragThroughputCy: MaliCompOrBinningActiveCy / MaliNonFragThread
  MaliFragThroughputCy: MaliMainActiveCy / MaliFragThread
  MaliCompOrBinningActiveCy: sum(core.COMPUTE_ACTIVE)
  MaliMainActiveCy: sum(core.FRAG_ACTIVE)
  MaliCompOrBinningUtil: MaliCompOrBinningActiveCy / MaliAnyActiveCy * 100
  MaliMainUtil: MaliMainActiveCy / MaliAnyActiveCy * 100
  MaliFragFPKBUtil: MaliFragFPKActiveCy / MaliMainActiveCy * 100
  MaliNonFragTask: { title: Non-main phase core tasks }
  MaliTexQuads: MaliTexOutMsg * 2 - MaliTexOutSingleMsg
  MaliTexOutSingleMsg: sum(core.TEX_MSGO_NUM_SINGLE_QUAD_MSG)
  MaliTexClkActiveCy: sum(core.TEX_TEXP_CLK_ACTIVE)
  MaliTexIssueCy:
    max(MaliTexFiltIssueCy, MaliTexCacheLookupCy, MaliTexCacheSimpleLoadCy,
    MaliTexCacheComplexLoadCy, MaliTexInBt, MaliTexOutBt, MaliTexL1CacheOutputCy,
    MaliTexL1CacheLookupCy, MaliTexIndexCy)
  MaliTexIndexCy: sum(core.TEX_TIDX_NUM_OPERATIONS)
  MaliTexClkStarvedCy: sum(core.TEX_MSGI_CLK_STARVED)
  MaliTexCacheLookupCy: sum(core.TEX_TFCH_NUM_TCL_OPERATIONS)
  MaliTexL1CacheLoadCy: sum(core.TEX_CFCH_NUM_OUTPUT_OPERATIONS)
  MaliTexL1CacheLookupCy: sum(core.TEX_CFCH_NUM_L1_CT_OPERATIONS)
  MaliTexL1CacheOutputCy: sum(core.TEX_CFCH_NUM_L1_CL_OPERATIONS)
  MaliTexCacheSimpleLoadCy: sum(core.TEX_CFCH_NUM_DIRECT_PATH_OPERATIONS)
  MaliTexCacheComplexLoadCy: sum(core.TEX_CFCH_NUM_RP_OPERATIONS)
  MaliTexOutBt: sum(core.TEX_RSPS_NUM_OPERATIONS)
  MaliTilerPrimAsPosShadStallCy: tiler.PRIMASSY_POS_SHADER_WAIT
  MaliGeomVarShadTask: { level: advanced_application }
  MaliGeomVisibleDVSPrim: tiler.PRIM_VISIBLE_DVS
  MaliMainQueueTaskSize: 64
