# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt2
title: Alchemist G12
extends: acmgt1

asics:
  dg2:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x5696, name: Intel Arc A570M Graphics, added: true }
      - { id: 0x5697, name: Intel Arc A530M Graphics, added: true }
      - { id: 0x56a3, name: Intel Graphics, added: true }
      - { id: 0x56a4, name: Intel Graphics, added: true }
      - { id: 0x56b2, name: Intel Arc Pro A60M Graphics, added: true }
      - { id: 0x56b3, name: Intel Arc Pro A60 Graphics, added: true }
