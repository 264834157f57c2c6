# An empty map undoes an inherited override.
format: 1
generation: three
extends: two
counters:
  CacheHit: { description: {} }
  Misses: sum(L2.MISS) * 2
asics:
  third:
    topology: { cores: 4, hertz: 3000 }
    devices: [{ id: 0x0400, name: Acme 400 }]
