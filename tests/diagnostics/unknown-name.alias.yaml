format: 1
aliases:
  Big Toy: { generations: toy1, devices: larg }
