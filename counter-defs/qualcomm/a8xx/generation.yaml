# yaml-language-server: $schema=../../schema.json
format: 1

generation: a8xx
title: Adreno 8xx
vendor: qualcomm
offers: [perfetto]

registers:
  free_running: true
  pipes: [BR, BV] # The first renders, and the second sorts primitives into bins.

# The mask 0xffffff00 ignores the patch level and the speed bin, and 0xffff0000ffffffff only the bin.
asics:
  a810:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x44010000, mask: 0xffff0000ffffffff, name: Adreno 810, added: true }
  a830:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x44050000, mask: 0xffff0000ffffffff, name: Adreno 830, added: true }
      - { id: 0x44050001, name: Adreno 830, added: true }
  a829:
    topology: { sp_cores: 4 }
    devices:
      - { id: 0x44030a20, name: Adreno 829, added: true }
  a840:
    topology: { sp_cores: 6 }
    devices:
      - { id: 0x44050a31, mask: 0xffff0000ffffffff, name: Adreno 840, added: true }
  x2_85:
    topology: { sp_cores: 8 }
    devices:
      - { id: 0x44070041, mask: 0xffff0000ffffffff, name: Adreno X2-85, added: true }
  # Only Linux lists these ids, and it gives no size.
  other_a8xx:
    devices:
      - { id: 0x44070001, mask: 0xffff0000ffffffff, name: Unnamed chip, added: true }
      - { id: 0x44050a01, mask: 0xffff0000ffffffff, name: Unnamed chip, added: true }
