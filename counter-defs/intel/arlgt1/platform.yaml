# yaml-language-server: $schema=../../schema.json
format: 1

generation: arlgt1
title: Arrow Lake GT1
extends: mtlgt2

asics:
  arl:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x7d41, name: Intel Graphics, added: true }
      - { id: 0x7d67, name: Intel Graphics, added: true }
  arl_by_eus:
    unsupported: >-
      Its metric sets depend on its EUs. With up to 64 it is arlgt1, and with more arlgt2, so ask by
      that generation, or give the topology to `DeviceInfo::counters` of gpu-counters-drivers.
    devices:
      - { id: 0xb640, name: Intel Graphics, added: true }
