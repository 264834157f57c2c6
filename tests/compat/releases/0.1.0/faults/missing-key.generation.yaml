format: 1
counters:
  Time: CLOCK.TICKS
