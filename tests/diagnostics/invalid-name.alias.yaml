format: 1
aliases:
  "acme:toy": { generations: toy1 }
  auto: { generations: toy1 }
