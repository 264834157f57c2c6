# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g78
title: Mali-G68, G78 and G78AE
extends: mali_g77

asics:
  g68:
    devices:
      - { id: 0x90040000, mask: 0xf00f0000, name: Mali-G68 }
      - { id: 0x09000004f0000000, mask: 0xff0000fff0000000, name: Mali-G68 }
  g78:
    devices:
      - { id: 0x90020000, mask: 0xf00f0000, name: Mali-G78 }
      - { id: 0x09000002f0000000, mask: 0xff0000fff0000000, name: Mali-G78 }
  g78ae:
    devices:
      - { id: 0x90050000, mask: 0xf00f0000, name: Mali-G78AE }
      - { id: 0x09000005f0000000, mask: 0xff0000fff0000000, name: Mali-G78AE }

blocks:
  core:
    events: { SHADER_CORE_ACTIVE: 53 }

meanings:
  core:
    events:
      SHADER_CORE_ACTIVE: { clock: true }

counters:
  MaliAnyActiveCy: sum(core.SHADER_CORE_ACTIVE)
  MaliNonFragUtil: MaliNonFragActiveCy / MaliAnyActiveCy * 100
  MaliFragUtil: MaliFragActiveCy / MaliAnyActiveCy * 100
  MaliCoreUtil: MaliCoreActiveCy / MaliAnyActiveCy * 100
  MaliAnyUtil: MaliAnyActiveCy / MaliConfigCoreCount / MaliGPUActiveCy * 100
