format: 1
generation: toy2
extends: toy1
remove:
  events: [L2.MISS]
