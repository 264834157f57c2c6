# yaml-language-server: $schema=../../schema.json
format: 1

generation: bmg
title: Battlemage
extends: lnl

asics:
  bmg_g21:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0xe202, name: Intel Graphics, added: true }
      - { id: 0xe209, name: Intel Graphics, added: true }
      - { id: 0xe20b, name: Intel Arc B580 Graphics, added: true }
      - { id: 0xe20c, name: Intel Arc B570 Graphics, added: true }
      - { id: 0xe20d, name: Intel Graphics, added: true }
      - { id: 0xe210, name: Intel Graphics, added: true }
      - { id: 0xe211, name: Intel Arc Pro B60 Graphics, added: true }
      - { id: 0xe212, name: Intel Arc Pro B50 Graphics, added: true }
  bmg:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0xe215, name: Intel Graphics, added: true }
      - { id: 0xe216, name: Intel Graphics, added: true }
  bmg_g31:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0xe220, name: Intel Graphics, added: true }
      - { id: 0xe221, name: Intel Graphics, added: true }
      - { id: 0xe222, name: Intel Graphics, added: true }
      - { id: 0xe223, name: Intel Graphics, added: true }
