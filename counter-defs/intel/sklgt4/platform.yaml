# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt4
title: Skylake GT4
extends: sklgt3

asics:
  skl_gt4:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x192a, name: Intel HD Graphics, added: true }
      - { id: 0x1932, name: Intel Iris Pro Graphics 580, added: true }
      - { id: 0x193a, name: Intel Iris Pro Graphics P580, added: true }
      - { id: 0x193b, name: Intel Iris Pro Graphics 580, added: true }
      - { id: 0x193d, name: Intel Iris Pro Graphics P580, added: true }
