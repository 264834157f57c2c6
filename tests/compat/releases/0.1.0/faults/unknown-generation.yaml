format: 1
generation: toy2
extends: toyy1
