format: 1
aliases:
  Toys: { generations: [toy1, toy2] }
