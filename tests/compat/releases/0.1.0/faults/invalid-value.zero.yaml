format: 1
generation: toy1
asics:
  small:
    devices: [{ id: 0300, revisions: [00, 07], name: Toy 300 }]
