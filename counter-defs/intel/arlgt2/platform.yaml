# yaml-language-server: $schema=../../schema.json
format: 1

generation: arlgt2
title: Arrow Lake GT2
extends: mtlgt3

asics:
  arl:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x7d51, name: Intel Graphics, added: true }
      - { id: 0x7dd1, name: Intel Graphics, added: true }
