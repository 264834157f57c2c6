format: 1
generation: toy1
constants:
  cores: { counts: units }
meanings:
  CORE: { events: { BUSY: { counts: cycles, rate: 1 } } }
  CLOCK: { events: { CYCLES: { clock: true } } }
replace: { blocks: [CORE] }
blocks:
  CORE: { instances: 4, present: cores }
counters:
  Load:
    formula: sum(CORE.BUSY) / CLOCK.CYCLES * 100
    group: Memory
    unit: percentage
    description: For the test.
  LoadOfFour:
    formula: sum(CORE.BUSY) / 4 / CLOCK.CYCLES * 100
    group: Memory
    unit: percentage
    description: For the test.
