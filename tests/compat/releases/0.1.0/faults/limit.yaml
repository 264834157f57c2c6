format: 1
generation: toy2
extends: toy1
blocks:
  L2: { instances: 5000, slots: 256 }
