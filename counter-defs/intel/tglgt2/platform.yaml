# yaml-language-server: $schema=../../schema.json
format: 1

generation: tglgt2
title: Tiger Lake GT2
extends: icl

asics:
  tgl_gt2:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x9a40, name: Intel Iris Xe Graphics, added: true }
      - { id: 0x9a49, name: Intel Iris Xe Graphics, added: true }
      - { id: 0x9a59, name: Intel Graphics, added: true }
      - { id: 0x9a78, name: Intel UHD Graphics, added: true }
      - { id: 0x9ac0, name: Intel UHD Graphics, added: true }
      - { id: 0x9ac9, name: Intel UHD Graphics, added: true }
      - { id: 0x9ad9, name: Intel UHD Graphics, added: true }
      - { id: 0x9af8, name: Intel UHD Graphics, added: true }
