# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt2
title: Skylake GT2
extends: bdw

asics:
  skl_gt1:
    unsupported: No public source has metric sets for this part.
    devices:
      - { id: 0x1902, name: Intel HD Graphics 510, added: true }
      - { id: 0x1906, name: Intel HD Graphics 510, added: true }
      - { id: 0x190a, name: Intel HD Graphics, added: true }
      - { id: 0x190b, name: Intel HD Graphics 510, added: true }
      - { id: 0x190e, name: Intel HD Graphics, added: true }
  skl_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x1912, name: Intel HD Graphics 530, added: true }
      - { id: 0x1916, name: Intel HD Graphics 520, added: true }
      - { id: 0x191a, name: Intel HD Graphics, added: true }
      - { id: 0x191b, name: Intel HD Graphics 530, added: true }
      - { id: 0x191d, name: Intel HD Graphics P530, added: true }
      - { id: 0x191e, name: Intel HD Graphics 515, added: true }
      - { id: 0x1921, name: Intel HD Graphics 520, added: true }
  skl_gt2f:
    topology: { threads_per_eu: 7, timestamp_frequency: 12000000, context_valid_bit: 16 }
    devices:
      - { id: 0x1913, name: Intel HD Graphics, added: true }
      - { id: 0x1915, name: Intel HD Graphics, added: true }
      - { id: 0x1917, name: Intel HD Graphics, added: true }
