# yaml-language-server: $schema=../../schema.json
format: 1

generation: kblgt2
title: Kaby Lake GT2
extends: sklgt3

asics:
  kbl_gt1:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x5902, name: Intel HD Graphics 610, added: true }
      - { id: 0x5906, name: Intel HD Graphics 610, added: true }
      - { id: 0x5908, name: Intel HD Graphics, added: true }
      - { id: 0x590a, name: Intel HD Graphics, added: true }
      - { id: 0x590b, name: Intel HD Graphics 610, added: true }
      - { id: 0x590e, name: Intel HD Graphics, added: true }
  kbl_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x5912, name: Intel HD Graphics 630, added: true }
      - { id: 0x5916, name: Intel HD Graphics 620, added: true }
      - { id: 0x5917, name: Intel UHD Graphics 620, added: true }
      - { id: 0x591a, name: Intel HD Graphics P630, added: true }
      - { id: 0x591b, name: Intel HD Graphics 630, added: true }
      - { id: 0x591d, name: Intel HD Graphics P630, added: true }
      - { id: 0x591e, name: Intel HD Graphics 615, added: true }
  kbl_gt1_5:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x5913, name: Intel HD Graphics, added: true }
      - { id: 0x5915, name: Intel HD Graphics, added: true }
  aml_kbl:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x591c, name: Intel UHD Graphics 615, added: true }
      - { id: 0x87c0, name: Intel UHD Graphics 617, added: true }
  kbl_gt2f:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x5921, name: Intel HD Graphics 620, added: true }
