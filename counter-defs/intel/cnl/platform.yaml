# yaml-language-server: $schema=../../schema.json
format: 1

generation: cnl
title: Cannon Lake
extends: bdw

caller_supplies: [subslices, slice_mask, subslice_mask, timestamp_frequency]

remove:
  events: [OA.PERFCNT0, OA.PERFCNT1]

asics:
  cnl:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x5a40, name: Intel Cannon Lake, added: true }
      - { id: 0x5a41, name: Intel Cannon Lake, added: true }
      - { id: 0x5a42, name: Intel Cannon Lake, added: true }
      - { id: 0x5a44, name: Intel Cannon Lake, added: true }
      - { id: 0x5a49, name: Intel Cannon Lake, added: true }
      - { id: 0x5a4a, name: Intel Cannon Lake, added: true }
      - { id: 0x5a4c, name: Intel Cannon Lake, added: true }
      - { id: 0x5a50, name: Intel Cannon Lake, added: true }
      - { id: 0x5a51, name: Intel Cannon Lake, added: true }
      - { id: 0x5a52, name: Intel Cannon Lake, added: true }
      - { id: 0x5a54, name: Intel Cannon Lake, added: true }
      - { id: 0x5a59, name: Intel Cannon Lake, added: true }
      - { id: 0x5a5a, name: Intel Cannon Lake, added: true }
      - { id: 0x5a5c, name: Intel Cannon Lake, added: true }
