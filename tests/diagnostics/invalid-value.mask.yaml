format: 1
vendors:
  zeta: { id: 0x7e7a, name: Zeta, platform: true, uuid_namespace: zeta }
generation: zeta1
extends: toy1
vendor: zeta
asics:
  tiny:
    devices:
      - { id: 0x1001, mask: 0xf000, name: Bits outside }
      - { id: 0x2000, mask: 0xf000, revisions: [1], name: With a revision }
