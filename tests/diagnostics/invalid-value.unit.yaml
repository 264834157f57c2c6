format: 1
generation: toy1
counters:
  Idle: { formula: 100 - CoreBusy, group: Timing, unit: percent, description: For the test. }
