# yaml-language-server: $schema=../../schema.json
format: 1

generation: bxt
title: Broxton
extends: sklgt2

asics:
  bxt_3:
    topology: { threads_per_eu: 6, timestamp_frequency: 19200000, context_valid_bit: 16 }
    devices:
      - { id: 0x0a84, name: Intel HD Graphics, added: true }
      - { id: 0x1a84, name: Intel HD Graphics, added: true }
  bxt_2:
    topology: { threads_per_eu: 6, timestamp_frequency: 19200000, context_valid_bit: 16 }
    devices:
      - { id: 0x1a85, name: Intel HD Graphics, added: true }
  apl_3:
    topology: { threads_per_eu: 6, timestamp_frequency: 19200000, context_valid_bit: 16 }
    devices:
      - { id: 0x5a84, name: Intel HD Graphics 505, added: true }
  apl_2:
    topology: { threads_per_eu: 6, timestamp_frequency: 19200000, context_valid_bit: 16 }
    devices:
      - { id: 0x5a85, name: Intel HD Graphics 500, added: true }
