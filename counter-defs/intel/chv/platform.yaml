# yaml-language-server: $schema=../../schema.json
format: 1

generation: chv
title: Cherryview
extends: bdw

asics:
  chv:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000, context_valid_bit: 25 }
    devices:
      - { id: 0x22b0, name: Intel HD Graphics, added: true }
      - { id: 0x22b2, name: Intel HD Graphics, added: true }
      - { id: 0x22b3, name: Intel HD Graphics, added: true }
  bsw:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000, context_valid_bit: 25 }
    devices:
      - { id: 0x22b1, name: Intel HD Graphics XXX, added: true }
