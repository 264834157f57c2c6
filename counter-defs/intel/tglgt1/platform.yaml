# yaml-language-server: $schema=../../schema.json
format: 1

generation: tglgt1
title: Tiger Lake GT1
extends: tglgt2

asics:
  tgl_gt1:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x9a60, name: Intel UHD Graphics, added: true }
      - { id: 0x9a68, name: Intel UHD Graphics, added: true }
      - { id: 0x9a70, name: Intel UHD Graphics, added: true }
