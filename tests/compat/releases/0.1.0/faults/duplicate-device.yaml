format: 1
generation: toy2
extends: toy1
asics:
  tiny:
    devices:
      - { id: 0x0100, revisions: [0x07], name: Toy 100 again }
      - { id: 0x0300, revisions: [0x00, 0x01], name: Toy 300 }
      - { id: 768, revisions: [1], name: Toy 300 again }
