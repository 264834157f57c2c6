# yaml-language-server: $schema=../../schema.json
format: 1

generation: ptl
title: Panther Lake
extends: lnl

topology:
  cores_per_slice: 6

caller_supplies: [threads_per_eu]

asics:
  ptl:
    devices:
      - { id: 0xb080, name: Intel Arc B390, added: true }
      - { id: 0xb081, name: Intel Arc B370, added: true }
      - { id: 0xb082, name: Intel Arc B390, added: true }
      - { id: 0xb083, name: Intel Arc B370, added: true }
      - { id: 0xb084, name: Intel Arc Pro B390, added: true }
      - { id: 0xb085, name: Intel Arc Pro B370, added: true }
      - { id: 0xb086, name: Intel Arc Pro B390, added: true }
      - { id: 0xb087, name: Intel Arc Pro B370, added: true }
      - { id: 0xb08f, name: Intel Graphics, added: true }
      - { id: 0xb090, name: Intel Graphics, added: true }
      - { id: 0xb0a0, name: Intel Graphics, added: true }
      - { id: 0xb0b0, name: Intel Graphics, added: true }
  wcl:
    devices:
      - { id: 0xfd80, name: Intel Graphics, added: true }
      - { id: 0xfd81, name: Intel Graphics, added: true }
