format: 1
glossary:
  Cycles: { group: Timing, unit: cycles, description: All cycles., renamed_from: [Clocks] }
generation: toy1
counters:
  Clocks: CLOCK.CYCLES
