# yaml-language-server: $schema=../../schema.json
format: 1

generation: mtlgt2
title: Meteor Lake GT2
extends: acmgt3

asics:
  mtl_by_eus:
    unsupported: >-
      Its metric sets depend on its EUs. With up to 64 it is mtlgt2, and with more mtlgt3, so ask by
      that generation, or give the topology to `DeviceInfo::counters` of gpu-counters-drivers.
    devices:
      - { id: 0x7d40, name: Intel Graphics, added: true }
  mtl:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x7d45, name: Intel Graphics, added: true }
      - { id: 0x7d60, name: Intel Graphics, added: true }
