format: 1
generation: one
counters:
  Time: 1
  Odd: { formula: CLOCK.TOCKS, group: Timing, unit: items, description: Odd. }
