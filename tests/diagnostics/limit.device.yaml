format: 1
generation: toy1
asics:
  small:
    devices: [{ id: 0x100000300, name: Wide }]
