# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g76
title: Mali-G76
extends: mali_g52

asics:
  g76:
    devices:
      - { id: 0x70010000, mask: 0xf00f0000, name: Mali-G76 }
      - { id: 0x07000001f0000000, mask: 0xff0000fff0000000, name: Mali-G76 }

blocks:
  core:
    events: { BEATS_WR_LSC_OTHER: 61, BEATS_WR_LSC_WB: 63 }
