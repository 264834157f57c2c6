format: 1
generation: toy1
counters: {}
