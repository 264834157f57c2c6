format: 1
generation: toy2
extends: toy1
counters:
  Time: CLOCK.TICKS
  Time: CLOCK.CYCLES
