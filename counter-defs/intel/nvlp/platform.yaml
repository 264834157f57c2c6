# yaml-language-server: $schema=../../schema.json
format: 1

generation: nvlp
title: Nova Lake P
extends: nvl

topology:
  cores_per_slice: 6

asics:
  nvl_p:
    devices:
      - { id: 0xd750, name: Intel Graphics, added: true }
      - { id: 0xd751, name: Intel Graphics, added: true }
      - { id: 0xd752, name: Intel Graphics, added: true }
      - { id: 0xd753, name: Intel Graphics, added: true }
      - { id: 0xd754, name: Intel Graphics, added: true }
      - { id: 0xd755, name: Intel Graphics, added: true }
      - { id: 0xd756, name: Intel Graphics, added: true }
      - { id: 0xd757, name: Intel Graphics, added: true }
      - { id: 0xd75f, name: Intel Graphics, added: true }
