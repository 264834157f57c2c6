format: 1
aliases:
  Big Toy: { generations: toy1, devices: large }
  big-toy: { generations: toy1 }
  Toy 1: { generations: toy1 }
