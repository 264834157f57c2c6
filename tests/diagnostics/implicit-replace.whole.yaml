format: 1
generation: toy1
counters:
  Time: { formula: CLOCK.TICKS, group: Timing, unit: cycles, description: Ticks. }
