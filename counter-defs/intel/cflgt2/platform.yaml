# yaml-language-server: $schema=../../schema.json
format: 1

generation: cflgt2
title: Coffee Lake GT2
extends: kblgt2

asics:
  cfl_gt1:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x3e90, name: Intel UHD Graphics 610, added: true }
      - { id: 0x3e93, name: Intel UHD Graphics 610, added: true }
      - { id: 0x3e99, name: Intel UHD Graphics 610, added: true }
      - { id: 0x3e9c, name: Intel UHD Graphics 610, added: true }
  cfl_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x3e91, name: Intel UHD Graphics 630, added: true }
      - { id: 0x3e92, name: Intel UHD Graphics 630, added: true }
      - { id: 0x3e94, name: Intel UHD Graphics P630, added: true }
      - { id: 0x3e96, name: Intel UHD Graphics P630, added: true }
      - { id: 0x3e98, name: Intel UHD Graphics 630, added: true }
      - { id: 0x3e9a, name: Intel UHD Graphics P630, added: true }
      - { id: 0x3e9b, name: Intel UHD Graphics 630, added: true }
      - { id: 0x3ea9, name: Intel UHD Graphics 620, added: true }
  whl_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x3ea0, name: Intel UHD Graphics 620, added: true }
      - { id: 0x3ea3, name: Intel UHD Graphics, added: true }
  whl_gt1:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x3ea1, name: Intel UHD Graphics 610, added: true }
      - { id: 0x3ea4, name: Intel UHD Graphics, added: true }
  aml_cfl:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x87ca, name: Intel UHD Graphics, added: true }
  cml_gt1:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x9b21, name: Intel UHD Graphics, added: true }
      - { id: 0x9ba0, name: Intel UHD Graphics, added: true }
      - { id: 0x9ba2, name: Intel UHD Graphics, added: true }
      - { id: 0x9ba4, name: Intel UHD Graphics, added: true }
      - { id: 0x9ba5, name: Intel UHD Graphics 610, added: true }
      - { id: 0x9ba8, name: Intel UHD Graphics 610, added: true }
      - { id: 0x9baa, name: Intel UHD Graphics, added: true }
      - { id: 0x9bab, name: Intel UHD Graphics, added: true }
      - { id: 0x9bac, name: Intel UHD Graphics, added: true }
  cml_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x9b41, name: Intel UHD Graphics, added: true }
      - { id: 0x9bc0, name: Intel UHD Graphics, added: true }
      - { id: 0x9bc2, name: Intel UHD Graphics, added: true }
      - { id: 0x9bc4, name: Intel UHD Graphics, added: true }
      - { id: 0x9bc5, name: Intel UHD Graphics 630, added: true }
      - { id: 0x9bc6, name: Intel UHD Graphics P630, added: true }
      - { id: 0x9bc8, name: Intel UHD Graphics 630, added: true }
      - { id: 0x9bca, name: Intel UHD Graphics, added: true }
      - { id: 0x9bcb, name: Intel UHD Graphics, added: true }
      - { id: 0x9bcc, name: Intel UHD Graphics, added: true }
      - { id: 0x9be6, name: Intel UHD Graphics P630, added: true }
      - { id: 0x9bf6, name: Intel UHD Graphics P630, added: true }
