format: 1
generation: toy1
asics:
  small:
    devices: [{ id: 0x0300, mask: 0xff00, name: Masked }]
