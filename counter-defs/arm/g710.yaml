# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g710
title: Mali-G310, G510, G610 and G710
extends: mali_g78

asics:
  g310:
    devices:
      - { id: 0xa0040000, mask: 0xf00f0000, name: Mali-G310 }
      - { id: 0x0a000004f0000000, mask: 0xff0000fff0000000, name: Mali-G310 }
  g510:
    devices:
      - { id: 0xa0030000, mask: 0xf00f0000, name: Mali-G510 }
      - { id: 0x0a000003f0000000, mask: 0xff0000fff0000000, name: Mali-G510 }
  g610:
    devices:
      - { id: 0xa0070000, mask: 0xf00f0000, name: Mali-G610 }
      - { id: 0x0a000007f0000000, mask: 0xff0000fff0000000, name: Mali-G610 }
  g710:
    devices:
      - { id: 0xa0020000, mask: 0xf00f0000, name: Mali-G710 }
      - { id: 0x0a000002f0000000, mask: 0xff0000fff0000000, name: Mali-G710 }

remove:
  events: [
    frontend.IRQ_ACTIVE, frontend.JS0_JOBS, frontend.JS0_TASKS, frontend.JS0_ACTIVE,
    frontend.JS0_WAIT_FLUSH, frontend.JS0_WAIT_READ, frontend.JS0_WAIT_ISSUE,
    frontend.JS0_WAIT_DEPEND, frontend.JS0_WAIT_FINISH, frontend.JS1_JOBS, frontend.JS1_TASKS,
    frontend.JS1_ACTIVE, frontend.JS1_WAIT_FLUSH, frontend.JS1_WAIT_READ, frontend.JS1_WAIT_ISSUE,
    frontend.JS1_WAIT_DEPEND, frontend.JS1_WAIT_FINISH, frontend.JS2_JOBS, frontend.JS2_TASKS,
    frontend.JS2_ACTIVE, frontend.JS2_WAIT_FLUSH, frontend.JS2_WAIT_READ, frontend.JS2_WAIT_ISSUE,
    frontend.JS2_WAIT_DEPEND, frontend.JS2_WAIT_FINISH, memory.MMU_S2_REQUESTS,
    memory.MMU_S2_TABLE_READS_L3, memory.MMU_S2_TABLE_READS_L2, memory.MMU_S2_HIT_L3,
    memory.MMU_S2_HIT_L2,
    ]
  counters: [
    MaliNonFragQueueActiveCy, MaliResQueueActiveCy, MaliNonFragQueueWaitFlushCy,
    MaliNonFragQueueWaitRdCy, MaliNonFragQueueWaitDepCy, MaliNonFragQueueWaitFinishCy,
    MaliNonFragQueueWaitIssueCy, MaliFragQueueWaitFlushCy, MaliFragQueueWaitRdCy,
    MaliFragQueueWaitDepCy, MaliFragQueueWaitFinishCy, MaliFragQueueWaitIssueCy,
    MaliResQueueWaitFlushCy, MaliResQueueWaitRdCy, MaliResQueueWaitDepCy, MaliResQueueWaitFinishCy,
    MaliResQueueWaitIssueCy, MaliNonFragQueueJob, MaliResQueueJob, MaliNonFragQueueTask,
    MaliResQueueTask, MaliNonFragQueueUtil, MaliMMUS2Lookup, MaliMMUS2L2Rd, MaliMMUS2L2Hit,
    MaliMMUS2L3Rd, MaliMMUS2L3Hit,
    ]

blocks:
  frontend:
    events: {
      GPU_ACTIVE: 4, MCU_ACTIVE: 5, GPU_ITER_ACTIVE: 6, GPU_IRQ_ACTIVE: 10, GPU_IRQ_COUNT: 11,
      CACHE_FLUSH_CYCLES: 12, CACHE_FLUSH: 13, ITER_TILER_ACTIVE: 16, ITER_TILER_JOB_COMPLETED: 17,
      ITER_TILER_IDVS_TASK_COMPLETED: 18, ITER_TILER_IRQ_ACTIVE: 20, ITER_TILER_READY_BLOCKED: 22,
      ITER_TILER_EP_DRAIN: 23, ITER_COMP_ACTIVE: 24, ITER_COMP_JOB_COMPLETED: 25,
      ITER_COMP_TASK_COMPLETED: 26, ITER_COMP_IRQ_ACTIVE: 28, ITER_COMP_READY_BLOCKED: 30,
      ITER_COMP_EP_DRAIN: 31, ITER_FRAG_ACTIVE: 32, ITER_FRAG_JOB_COMPLETED: 33,
      ITER_FRAG_TASK_COMPLETED: 34, ITER_FRAG_IRQ_ACTIVE: 36, ITER_FRAG_READY_BLOCKED: 38,
      CEU_ACTIVE: 40, LSU_ACTIVE: 45, CSHWIF0_ENABLED: 48, CSHWIF0_WAIT_BLOCKED: 51,
      CSHWIF1_ENABLED: 52, CSHWIF1_WAIT_BLOCKED: 55, CSHWIF2_ENABLED: 56, CSHWIF2_WAIT_BLOCKED: 59,
      CSHWIF3_ENABLED: 60, CSHWIF3_WAIT_BLOCKED: 63,
      }
  memory:
    events: { L2_RD_MSG_IN_EVICT: 12, L2_RD_MSG_IN_CU: 13 }

confirmed_ids:
  tiler: Arm's libGPUCounters.
  memory: Arm's libGPUCounters.
  core: Arm's libGPUCounters.

meanings:
  frontend:
    events:
      "*_BLOCKED *_DRAIN *_ENABLED *_CYCLES": { counts: cycles, rate: 1 }

counters:
  MaliGPUAnyQueueActiveCy: frontend.GPU_ITER_ACTIVE
  MaliCompQueueActiveCy: MaliCompQueuedCy - MaliCompQueueAssignStallCy
  MaliVertQueueActiveCy: MaliVertQueuedCy - MaliVertQueueAssignStallCy
  MaliFragQueueActiveCy: MaliFragQueuedCy - MaliFragQueueAssignStallCy
  MaliGPUIRQActiveCy: frontend.GPU_IRQ_ACTIVE
  MaliCompQueuedCy: frontend.ITER_COMP_ACTIVE
  MaliVertQueuedCy: frontend.ITER_TILER_ACTIVE
  MaliFragQueuedCy: frontend.ITER_FRAG_ACTIVE
  MaliCompQueueDrainStallCy: frontend.ITER_COMP_EP_DRAIN
  MaliCompQueueAssignStallCy: frontend.ITER_COMP_READY_BLOCKED
  MaliTilerQueueDrainStallCy: {
    formula: frontend.ITER_TILER_EP_DRAIN, title: Vertex queue endpoint drain stall cycles,
    }
  MaliVertQueueAssignStallCy: frontend.ITER_TILER_READY_BLOCKED
  MaliFragQueueAssignStallCy: frontend.ITER_FRAG_READY_BLOCKED
  MaliCompQueueJob: frontend.ITER_COMP_JOB_COMPLETED
  MaliVertQueueJob: frontend.ITER_TILER_JOB_COMPLETED
  MaliFragQueueJob: frontend.ITER_FRAG_JOB_COMPLETED
  MaliCompQueueTask: frontend.ITER_COMP_TASK_COMPLETED
  MaliVertQueueTask: frontend.ITER_TILER_IDVS_TASK_COMPLETED
  MaliFragQueueTask: frontend.ITER_FRAG_TASK_COMPLETED
  MaliCompQueueUtil: MaliCompQueueActiveCy / MaliGPUActiveCy * 100
  MaliVertQueueUtil: MaliVertQueueActiveCy / MaliGPUActiveCy * 100
  MaliGPUIRQ: frontend.GPU_IRQ_COUNT
  MaliL2CacheFlushCy: frontend.CACHE_FLUSH_CYCLES
  MaliCSFCEUActiveCy: frontend.CEU_ACTIVE
  MaliCSFLSUActiveCy: frontend.LSU_ACTIVE
  MaliCSFMCUActiveCy: frontend.MCU_ACTIVE
  MaliCSFCEUUtil: MaliCSFCEUActiveCy / MaliGPUActiveCy * 100
  MaliCSFLSUUtil: MaliCSFLSUActiveCy / MaliGPUActiveCy * 100
  MaliCSFMCUUtil: MaliCSFMCUActiveCy / MaliGPUActiveCy * 100
  MaliCompQueueIRQActiveCy: frontend.ITER_COMP_IRQ_ACTIVE
  MaliVertQueueIRQActiveCy: frontend.ITER_TILER_IRQ_ACTIVE
  MaliFragQueueIRQActiveCy: frontend.ITER_FRAG_IRQ_ACTIVE
  MaliCSFCS0ActiveCy: frontend.CSHWIF0_ENABLED
  MaliCSFCS1ActiveCy: frontend.CSHWIF1_ENABLED
  MaliCSFCS2ActiveCy: frontend.CSHWIF2_ENABLED
  MaliCSFCS3ActiveCy: frontend.CSHWIF3_ENABLED
  MaliCS0WaitStallCy: frontend.CSHWIF0_WAIT_BLOCKED
  MaliCS1WaitStallCy: frontend.CSHWIF1_WAIT_BLOCKED
  MaliCS2WaitStallCy: frontend.CSHWIF2_WAIT_BLOCKED
  MaliCS3WaitStallCy: frontend.CSHWIF3_WAIT_BLOCKED
  MaliFragTileKillRate: MaliFragTileKill / (4 * MaliFragTile) * 100
  MaliEngSWBlendRate: MaliEngSWBlendInstr * 4 / MaliFragWarp * 100
  MaliALUIssueCy: max(MaliEngFMAInstr + MaliEngCVTInstr + MaliEngSFUInstr, MaliEngSFUInstr * 4)
  MaliTexQuads: MaliTexOutMsg * 2
  MaliL2CacheCleanUnique: sum(memory.L2_RD_MSG_IN_CU)
  MaliL2CacheEvict: sum(memory.L2_RD_MSG_IN_EVICT)
  MaliGPUTileSize: 32
  MaliVarSlotPerCy: 2
  MaliTexSamplePerCy: 8
  MaliTexCyPerSample: 0.125
