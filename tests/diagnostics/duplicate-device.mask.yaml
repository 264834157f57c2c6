format: 1
vendors:
  zeta: { id: 0x7e7a, name: Zeta, platform: true }
generation: zeta1
extends: toy1
vendor: zeta
asics:
  tiny:
    devices:
      - { id: 0x1000, mask: 0xf000, name: Family }
      - { id: 0x1200, mask: 0xff00, name: Member of the family }
      - { id: 0x0003, mask: 0x000f, name: Across families }
      - { id: 0x1200, mask: 0xff00, name: Member again }
