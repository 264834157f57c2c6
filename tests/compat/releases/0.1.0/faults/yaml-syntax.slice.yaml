format: 1
generation: toy1
helpers: { first: L2[0].HIT }
