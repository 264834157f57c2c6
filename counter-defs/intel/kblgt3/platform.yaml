# yaml-language-server: $schema=../../schema.json
format: 1

generation: kblgt3
title: Kaby Lake GT3
extends: sklgt3

asics:
  kbl_gt3:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x5923, name: Intel HD Graphics 635, added: true }
      - { id: 0x5926, name: Intel Iris Plus Graphics 640 (Kaby Lake GT3e), added: true }
      - { id: 0x5927, name: Intel Iris Plus Graphics 650 (Kaby Lake GT3e), added: true }
  kbl_gt4:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x593b, name: Intel HD Graphics, added: true }
