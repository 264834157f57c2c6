# yaml-language-server: $schema=../../schema.json
format: 1

generation: pvc
title: Ponte Vecchio
extends: acmgt2

topology:
  cores_per_slice: 8

asics:
  pvc:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x0b69, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0b6e, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bd4, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bd5, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bd6, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bd7, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bd8, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bd9, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bda, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0bdb, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0be0, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0be1, name: Intel Ponte Vecchio, added: true }
      - { id: 0x0be5, name: Intel Ponte Vecchio, added: true }
