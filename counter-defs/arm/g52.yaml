# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g52
title: Mali-G52
extends: mali_g51

asics:
  g52:
    devices:
      - { id: 0x70020000, mask: 0xf00f0000, name: Mali-G52 }
      - { id: 0x07000002f0000000, mask: 0xff0000fff0000000, name: Mali-G52 }

blocks:
  core:
    events: {
      WARP_REG_SIZE_64: 17, FULL_QUAD_WARPS: 21, BEATS_WR_LSC_WB: 61, BEATS_WR_LSC_OTHER: 63,
      }

counters:
  MaliFragShadedQd: MaliFragWarp * MaliGPUWarpSize / 4
  MaliCoreFullWarp: sum(core.FULL_QUAD_WARPS)
  MaliCoreAllRegsWarp: sum(core.WARP_REG_SIZE_64)
  MaliCoreFullWarpRate: MaliCoreFullWarp / (MaliNonFragWarp + MaliFragWarp) * 100
  MaliCoreAllRegsWarpRate: MaliCoreAllRegsWarp / (MaliNonFragWarp + MaliFragWarp) * 100
  MaliGPUWarpSize: 8
