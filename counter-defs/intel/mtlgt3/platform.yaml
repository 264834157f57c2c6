# yaml-language-server: $schema=../../schema.json
format: 1

generation: mtlgt3
title: Meteor Lake GT3
extends: mtlgt2

asics:
  mtl:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x7d55, name: Intel Arc Graphics, added: true }
      - { id: 0x7dd5, name: Intel Graphics, added: true }
