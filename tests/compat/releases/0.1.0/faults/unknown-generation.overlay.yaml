format: 1
generation: tyo1
helpers: { one: 1 }
