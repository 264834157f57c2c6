# yaml-language-server: $schema=../../schema.json
format: 1

generation: a6xx
title: Adreno 6xx
vendor: qualcomm
offers: [perfetto]
caller_supplies: [max_frequency]

registers:
  free_running: true

# The mask 0xffffff00 ignores the patch level and the speed bin, and 0xffff0000ffffffff only the bin.
asics:
  a605:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06000500, mask: 0xffffff00, name: Adreno 605, added: true }
  a610:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06010000, mask: 0xffffff00, name: Adreno 610, added: true }
  a608:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06000800, mask: 0xffffff00, name: Adreno 608, added: true }
  a612:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06010200, mask: 0xffffff00, name: Adreno 612, added: true }
  a615:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06010500, mask: 0xffffff00, name: Adreno 615, added: true }
  a616:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06010600, mask: 0xffffff00, name: Adreno 616, added: true }
  a618:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06010800, mask: 0xffffff00, name: Adreno 618, added: true }
  a619:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06010900, mask: 0xffffff00, name: Adreno 619, added: true }
  a620:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x06020000, mask: 0xffffff00, name: Adreno 620, added: true }
  a621:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0x06020100, mask: 0xffff0000ffffffff, name: Adreno 621, added: true }
  a623:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0x06020300, mask: 0xffff0000ffffffff, name: Adreno 623, added: true }
  a630:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0x06030000, mask: 0xffffff00, name: Adreno 630, added: true }
  a640:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0x06040000, mask: 0xffffff00, name: Adreno 640, added: true }
  a680:
    topology: { sp_cores: 4 }
    devices:
      - { id: 0x06080000, mask: 0xffffff00, name: Adreno 680, added: true }
  a650:
    topology: { sp_cores: 3 }
    devices:
      - { id: 0x06050000, mask: 0xffffff00, name: Adreno 650, added: true }
  a7c_gen3:
    topology: { sp_cores: 2 }
    devices:
      - { id: 0xbe06030500, name: Adreno 8c Gen 3, added: true }
      - { id: 0x6006030500, name: Adreno 7c+ Gen 3 Lite, added: true }
      - { id: 0xac06030500, name: Adreno 643, added: true }
      - { id: 0x06030500, mask: 0xffff0000ffffffff, name: Adreno 7c+ Gen 3, added: true }
  a660:
    topology: { sp_cores: 3 }
    devices:
      - { id: 0x06060000, mask: 0xffffff00, name: Adreno 660, added: true }
  a644:
    topology: { sp_cores: 3 }
    devices:
      - { id: 0x06060201, name: Adreno 644, added: true }
  a663:
    topology: { sp_cores: 3 }
    devices:
      - { id: 0x06060300, mask: 0xffff0000ffffffff, name: Adreno 663, added: true }
  a690:
    topology: { sp_cores: 8 }
    devices:
      - { id: 0x06090000, mask: 0xffffff00, name: Adreno 690, added: true }
  a702:
    topology: { sp_cores: 1 }
    devices:
      - { id: 0x07000200, mask: 0xffffff00, name: Adreno 702, added: true }
      - { id: 0x07002000, mask: 0xffff0000ffffffff, name: Adreno 702, added: true }
  # Only Linux lists these ids, and it gives no size.
  other_a6xx:
    caller_supplies: [sp_cores]
    devices:
      - { id: 0x07000400, mask: 0xffff0000ffffffff, name: Unnamed chip, added: true }
