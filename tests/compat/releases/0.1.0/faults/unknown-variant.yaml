format: 1
generation: toy2
extends: toy1
variants: { early: {} }
asics:
  tiny: { variant: erly }
