# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g725
title: Mali-G625 and G725
extends: mali_g720

asics:
  g625:
    devices:
      - { id: 0xd0010000, mask: 0xf00f0000, name: Mali-G625 }
      - { id: 0x0d000001f0000000, mask: 0xff0000fff0000000, name: Mali-G625 }
  g725:
    devices:
      - { id: 0xd0000000, mask: 0xf00f0000, name: Mali-G725 / Immortalis-G925 }
      - { id: 0x0d000000f0000000, mask: 0xff0000fff0000000, name: Mali-G725 / Immortalis-G925 }

remove:
  events: [
    tiler.IDVS_POS_SHAD_REQ, tiler.IDVS_POS_SHAD_STALL, tiler.IDVS_POS_FIFO_FULL,
    tiler.IDVS_VBU_HIT, tiler.IDVS_VBU_MISS, tiler.IDVS_VAR_SHAD_REQ, tiler.IDVS_VAR_SHAD_STALL,
    ]
  counters: [
    MaliFragFPKKillQd, MaliFragEZSKillRate, MaliFragEZSTestRate, MaliFragEZSUpdateRate,
    MaliFragOpaqueQdRate, MaliFragFPKKillRate, MaliFragTransparentQd, MaliTilerVarCacheMiss,
    MaliTilerVarCacheHitRate,
    ]

blocks:
  frontend:
    events: {
      DOORBELL_IRQ_ACTIVE: 14, CEU_ACTIVE: 16, LSU_ACTIVE: 21, ITER_COMP_ACTIVE: 32,
      ITER_COMP_JOB_COMPLETED: 33, ITER_COMP_TASK_COMPLETED: 34, ITER_COMP_IRQ_ACTIVE: 36,
      ITER_COMP_READY_BLOCKED: 38, ITER_COMP_EP_DRAIN: 39, ITER_FRAG_ACTIVE: 48,
      ITER_FRAG_JOB_COMPLETED: 49, ITER_FRAG_TASK_COMPLETED: 50, ITER_FRAG_IRQ_ACTIVE: 52,
      ITER_FRAG_READY_BLOCKED: 54, ITER_TILER_ACTIVE: 64, ITER_TILER_JOB_COMPLETED: 65,
      ITER_TILER_IDVS_TASK_COMPLETED: 66, ITER_TILER_IRQ_ACTIVE: 68, ITER_TILER_READY_BLOCKED: 70,
      ITER_TILER_EP_DRAIN: 71, CSHWIF0_ENABLED: 80, CSHWIF0_WAIT_BLOCKED: 84, CSHWIF1_ENABLED: 86,
      CSHWIF1_WAIT_BLOCKED: 90, CSHWIF2_ENABLED: 92, CSHWIF2_WAIT_BLOCKED: 96, CSHWIF3_ENABLED: 98,
      CSHWIF3_WAIT_BLOCKED: 102, CSHWIF4_ENABLED: 104, CSHWIF4_WAIT_BLOCKED: 108,
      CSHWIF5_ENABLED: 110, CSHWIF5_WAIT_BLOCKED: 114,
      }
  tiler:
    events: {
      POS_SHADER_WARPS: 21, POS_SHADER_PARTIAL_WARPS: 22, POS_SHADER_STALL: 23, POS_FIFO_FULL: 24,
      VBU_HIT: 34, VAR_SHADER_WARPS: 36, VAR_SHADER_PARTIAL_WARPS: 37, VAR_SHADER_STALL: 38,
      }
  core:
    events: {
      FRAG_PRIMITIVES_OUT: 97, FRAG_PRIMITIVES_HSR_CULLED: 98, FRAG_PRIMITIVES_OUT_PRE_PASS: 99,
      FRAG_PRIMITIVES_HSR_DISABLED: 100, FRAG_QUADS_HSR_BUF_EZS_UPDATE: 101,
      FRAG_QUADS_HSR_BUF_TEST: 102, FRAG_QUADS_HSR_BUF_KILLED: 103, FRAG_WARPS_PRE_PASS: 104,
      FRAG_MAIN_PASS_STALLED_BY_PRE_PASS: 105, DVS_WARPS: 106, EXEC_MSG_STALLED_TEX: 112,
      EXEC_MSG_STALLED_VARY: 113, EXEC_MSG_STALLED_BLEND: 114, EXEC_MSG_STALLED_ZS: 115,
      EXEC_MSG_STALLED_LSC: 116, EXEC_MSG_STALLED_ATTR: 117, EXEC_INSTR_SLOT_1: 118,
      EXEC_ISSUE_SLOT_ANY: 119,
      }

meanings:
  core:
    events:
      "EXEC_INSTR_SLOT_1 EXEC_ISSUE_SLOT_ANY": { counts: cycles, rate: 1 }
      FRAG_WARPS_PRE_PASS: { part_of: FRAG_WARPS }
      FRAG_QUADS_HSR_BUF_KILLED: { part_of: FRAG_QUADS_HSR_BUF_TEST }

counters:
  MaliCSDoorbellIRQCy: frontend.DOORBELL_IRQ_ACTIVE
  MaliCSFCS4ActiveCy: frontend.CSHWIF4_ENABLED
  MaliCSFCS5ActiveCy: frontend.CSHWIF5_ENABLED
  MaliCS4WaitStallCy: frontend.CSHWIF4_WAIT_BLOCKED
  MaliCS5WaitStallCy: frontend.CSHWIF5_WAIT_BLOCKED
  MaliFragThroughputCy: MaliMainActiveCy / MaliFragMainThread
  MaliFragInputPrim: MaliFragPrim + MaliFragPrepassCullPrim - MaliFragPrepassPrim
  MaliFragPrim: sum(core.FRAG_PRIMITIVES_OUT)
  MaliFragPrepassPrim: sum(core.FRAG_PRIMITIVES_OUT_PRE_PASS)
  MaliFragPrepassCullPrim: sum(core.FRAG_PRIMITIVES_HSR_CULLED)
  MaliFragPrepassSkippedPrim: sum(core.FRAG_PRIMITIVES_HSR_DISABLED)
  MaliFragPrepassPrimRate: MaliFragPrepassPrim / MaliFragInputPrim * 100
  MaliFragPrepassWarpRate: MaliFragPrepassWarp / (MaliFragWarp - MaliFragPrepassWarp) * 100
  MaliFragPrepassCullPrimRate: MaliFragPrepassCullPrim / MaliFragInputPrim * 100
  MaliFragPrepassSkipPrimRate: MaliFragPrepassSkippedPrim / MaliFragInputPrim * 100
  MaliFragPrepassKillRate: MaliFragPrepassKillQd / MaliFragPrepassTestQd * 100
  MaliFragMainPassStallRate: MaliFragMainPassStallCy / MaliMainActiveCy * 100
  MaliFragPrepassTestQd: sum(core.FRAG_QUADS_HSR_BUF_TEST)
  MaliFragPrepassKillQd: sum(core.FRAG_QUADS_HSR_BUF_KILLED)
  MaliFragPrepassEZSUpdateQd: sum(core.FRAG_QUADS_HSR_BUF_EZS_UPDATE)
  MaliFragLZSKillRate: MaliFragLZSKillQd / (4 * MaliFragWarp) * 100
  MaliFragLZSTestRate: MaliFragLZSTestQd / (4 * MaliFragWarp) * 100
  MaliFragOpaqueQd: { level: advanced_application }
  MaliEngLSBackpressureCy: sum(core.EXEC_MSG_STALLED_LSC)
  MaliEngVarBackpressureCy: sum(core.EXEC_MSG_STALLED_VARY)
  MaliEngTexBackpressureCy: sum(core.EXEC_MSG_STALLED_TEX)
  MaliEngAttrBackpressureCy: sum(core.EXEC_MSG_STALLED_ATTR)
  MaliEngZSBackpressureCy: sum(core.EXEC_MSG_STALLED_ZS)
  MaliEngBlendBackpressureCy: sum(core.EXEC_MSG_STALLED_BLEND)
  MaliEngLSBackpressureRate: MaliEngLSBackpressureCy / MaliCoreActiveCy * 100
  MaliEngVarBackpressureRate: MaliEngVarBackpressureCy / MaliCoreActiveCy * 100
  MaliEngTexBackpressureRate: MaliEngTexBackpressureCy / MaliCoreActiveCy * 100
  MaliEngAttrBackpressureRate: MaliEngAttrBackpressureCy / MaliCoreActiveCy * 100
  MaliEngZSBackpressureRate: MaliEngZSBackpressureCy / MaliCoreActiveCy * 100
  MaliEngBlendBackpressureRate: MaliEngBlendBackpressureCy / MaliCoreActiveCy * 100
  MaliFragMainPassStallCy: sum(core.FRAG_MAIN_PASS_STALLED_BY_PRE_PASS)
  MaliDefVertWarp: sum(core.DVS_WARPS)
  MaliFragPrepassWarp: sum(core.FRAG_WARPS_PRE_PASS)
  MaliFragThread: { title: All fragment threads, level: advanced_application }
  MaliFragPrepassThread: MaliFragPrepassWarp * MaliGPUWarpSize
  MaliFragMainThread: (MaliFragWarp - MaliFragPrepassWarp) * MaliGPUWarpSize
  MaliALUIssueCy: max(MaliEngSlot0IssueCy, MaliEngSlot1IssueCy, MaliEngSFUInstr * 4)
  MaliEngCVTPipeUtil: MaliEngCVTInstr / (2 * MaliCoreActiveCy) * 100
  MaliEngSlotAnyIssueCy: sum(core.EXEC_ISSUE_SLOT_ANY)
  MaliEngSlot0IssueCy: MaliEngFMAInstr + MaliEngCVTInstr + MaliEngSFUInstr - MaliEngSlot1IssueCy
  MaliEngSlot1IssueCy: sum(core.EXEC_INSTR_SLOT_1)
  MaliTilerPosShadFIFOFullCy: tiler.POS_FIFO_FULL
  MaliTilerPosShadStallCy: tiler.POS_SHADER_STALL
  MaliTilerVarShadStallCy: tiler.VAR_SHADER_STALL
  MaliTilerPosCacheHit: tiler.VCACHE_HIT * 16
  MaliTilerVarCacheHit: tiler.VBU_HIT * 16
  MaliGeomPosShadTask: tiler.POS_SHADER_WARPS
  MaliGeomVarShadTask: tiler.VAR_SHADER_WARPS
  MaliGeomPosShadPartTask: tiler.POS_SHADER_PARTIAL_WARPS
  MaliGeomVarShadPartTask: tiler.VAR_SHADER_PARTIAL_WARPS
  MaliGPUGeomTaskSize: 16
