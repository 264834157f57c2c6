# yaml-language-server: $schema=../../schema.json
format: 1

generation: cflgt3
title: Coffee Lake GT3
extends: kblgt3

asics:
  whl_gt3:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x3ea2, name: Intel UHD Graphics, added: true }
  cfl_gt3:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x3ea5, name: Intel Iris Plus Graphics 655, added: true }
      - { id: 0x3ea6, name: Intel Iris Plus Graphics 645, added: true }
      - { id: 0x3ea7, name: Intel HD Graphics, added: true }
      - { id: 0x3ea8, name: Intel Iris Plus Graphics 655, added: true }
