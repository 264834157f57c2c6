# yaml-language-server: $schema=../../schema.json
format: 1

generation: dg1
title: DG1
extends: tglgt2

asics:
  dg1:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4905, name: Intel Iris Xe MAX Graphics, added: true }
      - { id: 0x4906, name: Intel Graphics, added: true }
      - { id: 0x4908, name: Intel Iris Xe Graphics, added: true }
      - { id: 0x4909, name: Intel Graphics, added: true }
  sg1:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4907, name: Intel Graphics, added: true }
