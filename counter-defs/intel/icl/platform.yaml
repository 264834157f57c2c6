# yaml-language-server: $schema=../../schema.json
format: 1

generation: icl
title: Ice Lake
extends: sklgt3

topology:
  subslice_stride: 8

caller_supplies: [subslices, timestamp_frequency]

remove:
  events: [OA.PERFCNT0, OA.PERFCNT1]

asics:
  icl_gt2:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x8a50, name: Intel HD Graphics, added: true }
      - { id: 0x8a51, name: Intel Iris Plus Graphics, added: true }
      - { id: 0x8a52, name: Intel Iris Plus Graphics, added: true }
      - { id: 0x8a53, name: Intel Iris Plus Graphics, added: true }
  icl_gt1_5:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x8a54, name: Intel Iris Plus Graphics, added: true }
      - { id: 0x8a57, name: Intel HD Graphics, added: true }
      - { id: 0x8a59, name: Intel HD Graphics, added: true }
      - { id: 0x8a5a, name: Intel Iris Plus Graphics, added: true }
      - { id: 0x8a5c, name: Intel Iris Plus Graphics, added: true }
  icl_gt1:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x8a56, name: Intel UHD Graphics, added: true }
      - { id: 0x8a58, name: Intel UHD Graphics, added: true }
      - { id: 0x8a5b, name: Intel HD Graphics, added: true }
      - { id: 0x8a5d, name: Intel HD Graphics, added: true }
  icl:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x8a70, name: Intel Ice Lake, added: true }
  icl_gt0_5:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x8a71, name: Intel HD Graphics, added: true }
