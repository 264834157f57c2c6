# yaml-language-server: $schema=../../schema.json
format: 1

generation: a5xx
title: Adreno 5xx
vendor: qualcomm
offers: [perfetto]

registers:
  free_running: true

# The mask 0xffffff00 ignores the patch level and the speed bin, and 0xffff0000ffffffff only the bin.
asics:
  a505:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x05000500, mask: 0xffffff00, name: Adreno 505, added: true }
  a506:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x05000600, mask: 0xffffff00, name: Adreno 506, added: true }
  a508:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x05000800, mask: 0xffffff00, name: Adreno 508, added: true }
  a509:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x05000900, mask: 0xffffff00, name: Adreno 509, added: true }
  a510:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0x05010000, mask: 0xffffff00, name: Adreno 510, added: true }
  a512:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0x05010200, mask: 0xffffff00, name: Adreno 512, added: true }
  a530:
    topology: { sp_cores: 4 }
    devices:
      - { id: 0x05030000, mask: 0xffffff00, name: Adreno 530, added: true }
  a540:
    topology: { sp_cores: 4 }
    devices:
      - { id: 0x05040000, mask: 0xffffff00, name: Adreno 540, added: true }
  before_a5xx:
    unsupported: The catalog has no counters for Adreno 2xx, 3xx or 4xx.
    devices:
      - { id: 0x02000000, mask: 0xffffff00, name: Adreno 200, added: true }
      - { id: 0x02000100, mask: 0xffffff00, name: Adreno 201, added: true }
      - { id: 0x02000500, mask: 0xffffff00, name: Adreno 205, added: true }
      - { id: 0x02020000, mask: 0xffffff00, name: Adreno 220, added: true }
      - { id: 0x03000500, mask: 0xffffff00, name: Adreno 305, added: true }
      - { id: 0x03000700, mask: 0xffffff00, name: Adreno 307, added: true }
      - { id: 0x03020000, mask: 0xffffff00, name: Adreno 320, added: true }
      - { id: 0x03030000, mask: 0xffffff00, name: Adreno 330, added: true }
      - { id: 0x03000620, name: Adreno 306A, added: true }
      - { id: 0x04000500, mask: 0xffffff00, name: Adreno 405, added: true }
      - { id: 0x04020000, mask: 0xffffff00, name: Adreno 420, added: true }
      - { id: 0x04030000, mask: 0xffffff00, name: Adreno 430, added: true }
      - { id: 0x02020506, name: Unnamed chip, added: true }
      - { id: 0x03000600, name: Unnamed chip, added: true }
