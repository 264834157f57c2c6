# yaml-language-server: $schema=../../schema.json
format: 1

generation: rkl
title: Rocket Lake
extends: tglgt1

asics:
  rkl:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4c80, name: Intel Rocket Lake, added: true }
  rkl_gt1:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4c8a, name: Intel Graphics, added: true }
      - { id: 0x4c8b, name: Intel Graphics, added: true }
      - { id: 0x4c90, name: Intel Graphics, added: true }
      - { id: 0x4c9a, name: Intel Graphics, added: true }
  rkl_gt0_5:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4c8c, name: Intel Graphics, added: true }
