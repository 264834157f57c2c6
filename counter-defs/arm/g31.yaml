# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g31
title: Mali-G31
extends: mali_g51

asics:
  g31:
    devices:
      - { id: 0x70030000, mask: 0xf00f0000, name: Mali-G31 }
      - { id: 0x07000003f0000000, mask: 0xff0000fff0000000, name: Mali-G31 }

blocks:
  core:
    events: { BEATS_WR_LSC_WB: 61, BEATS_WR_LSC_OTHER: 63 }
