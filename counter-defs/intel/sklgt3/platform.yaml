# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt3
title: Skylake GT3
extends: sklgt2

asics:
  skl_gt3:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x1923, name: Intel HD Graphics 535, added: true }
      - { id: 0x1926, name: Intel Iris Graphics 540, added: true }
      - { id: 0x1927, name: Intel Iris Graphics 550, added: true }
      - { id: 0x192b, name: Intel Iris Graphics 555, added: true }
      - { id: 0x192d, name: Intel Iris Graphics P555, added: true }
