format: 1
generation: toy2
extends: toy1
blocks:
  L2:
    instances: { default: 8, compte: 4 }
