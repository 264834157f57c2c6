# yaml-language-server: $schema=../../schema.json
format: 1

generation: a7xx
title: Adreno 7xx
vendor: qualcomm
offers: [perfetto, vulkan]
caller_supplies: [max_frequency]

registers:
  free_running: true
  pipes: [BR, BV] # The first renders, and the second sorts primitives into bins.

# The mask 0xffffff00 ignores the patch level and the speed bin, and 0xffff0000ffffffff only the bin.
asics:
  a725:
    topology: { sp_cores: 4 }
    devices:
      - { id: 0x07030002, mask: 0xffff0000ffffffff, name: Adreno 725, added: true }
  a730:
    topology: { sp_cores: 4 }
    devices:
      - { id: 0x07030001, mask: 0xffff0000ffffffff, name: Adreno 730, added: true }
  x1_45:
    topology: { sp_cores: 3 }
    devices:
      - { id: 0x43030c00, mask: 0xffff0000ffffffff, name: Adreno X1-45, added: true }
  a735:
    topology: { sp_cores: 3 }
    devices:
      - { id: 0x43030b00, name: Adreno 735, added: true }
  a740:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x43050a01, mask: 0xffff0000ffffffff, name: Adreno 740, added: true }
      - { id: 0x07040000, mask: 0xffffff00, name: Adreno 740, added: true }
  x1_85:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x43050c01, mask: 0xffff0000ffffffff, name: Adreno X1-85, added: true }
  a32:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x43050a00, mask: 0xffff0000ffffffff, name: Adreno A32, added: true }
  a740v3:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x43050b00, mask: 0xffff0000ffffffff, name: Adreno 740v3, added: true }
  a750:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x43051401, mask: 0xffff0000ffffffff, name: Adreno 750, added: true }
  # Only Linux lists these ids, and it gives no size.
  other_a7xx:
    caller_supplies: [sp_cores]
    devices:
      - { id: 0x43020100, mask: 0xffff0000ffffffff, name: Unnamed chip, added: true }
