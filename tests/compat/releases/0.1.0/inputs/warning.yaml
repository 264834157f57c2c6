format: 1
generation: one
helpers: { spare: 1 }
