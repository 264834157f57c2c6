format: 1
generation: toy2
extends: toy1
caller_supplies: [hertz]
asics:
  tiny: { topology: { cores: 1, hertz: 1000 }, caller_supplies: [lanes] }
