# yaml-language-server: $schema=../../schema.json
format: 1

generation: ehl
title: Elkhart Lake, Jasper Lake
extends: icl

asics:
  ehl:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x4541, name: Intel UHD Graphics, added: true }
      - { id: 0x4551, name: Intel UHD Graphics, added: true }
      - { id: 0x4555, name: Intel UHD Graphics, added: true }
      - { id: 0x4557, name: Intel UHD Graphics, added: true }
      - { id: 0x4570, name: Intel UHD Graphics, added: true }
      - { id: 0x4571, name: Intel UHD Graphics, added: true }
  jsl:
    topology: { threads_per_eu: 7, context_valid_bit: 16 }
    devices:
      - { id: 0x4e51, name: Intel UHD Graphics, added: true }
      - { id: 0x4e55, name: Intel UHD Graphics, added: true }
      - { id: 0x4e57, name: Intel UHD Graphics, added: true }
      - { id: 0x4e61, name: Intel UHD Graphics, added: true }
      - { id: 0x4e71, name: Intel UHD Graphics, added: true }
