# yaml-language-server: $schema=../schema.json
format: 1

generation: mali_g72
title: Mali-G72
extends: mali_g71

asics:
  g72:
    devices:
      - { id: 0x60010000, mask: 0xf00f0000, name: Mali-G72 }
      - { id: 0x06000001f0000000, mask: 0xff0000fff0000000, name: Mali-G72 }

counters:
  MaliGPUMaxPixelStorage: 256
