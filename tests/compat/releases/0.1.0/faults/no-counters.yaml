format: 1
generation: blank
vendor: acme
offers: [draw]
asics:
  tiny:
    devices:
      - { id: 0x0300, name: Toy 300 }
