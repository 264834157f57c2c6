generation: toy1
