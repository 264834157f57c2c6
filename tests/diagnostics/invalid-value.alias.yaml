format: 1
generation: toy2
extends: toy1
aliases:
  Nothing: { generations: [] }
  Old Toy: { generations: toy1, usual: toy2 }
  Lost Toy: { generations: toy1, device_ids: 0x0300 }
  Big Toy: { generations: [toy1, toy2], devices: large }
