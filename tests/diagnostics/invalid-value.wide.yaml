format: 1
generation: toy1
asics:
  wide:
    topology: { cores: 2, hertz: 1000 }
    devices: [{ id: 0xffff, name: Widest }, { id: 0x10000, name: Too wide }]
