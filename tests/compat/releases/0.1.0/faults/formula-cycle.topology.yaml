format: 1
generation: toy2
extends: toy1
topology: { cores: lanes / 8 }
