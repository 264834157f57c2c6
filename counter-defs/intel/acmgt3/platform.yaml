# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt3
title: Alchemist G10
extends: acmgt1

asics:
  dg2:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x5690, name: Intel Arc A770M Graphics, added: true }
      - { id: 0x5691, name: Intel Arc A730M Graphics, added: true }
      - { id: 0x5692, name: Intel Arc A550M Graphics, added: true }
      - { id: 0x56a0, name: Intel Arc A770 Graphics, added: true }
      - { id: 0x56a1, name: Intel Arc A750 Graphics, added: true }
      - { id: 0x56a2, name: Intel Arc A580 Graphics, added: true }
      - { id: 0x56be, name: Intel Arc A750E Graphics, added: true }
      - { id: 0x56bf, name: Intel Arc A580E Graphics, added: true }
  ats_m:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x56c0, name: Intel Data Center GPU Flex 170, added: true }
      - { id: 0x56c2, name: Intel Data Center GPU Flex 170V, added: true }
