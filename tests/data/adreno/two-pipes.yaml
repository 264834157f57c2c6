# An invented GPU with two pipes and free-running counts.
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw }
groups: [Work]
generation: twin
vendor: acme
offers: [draw]
event_lists:
  CLOCK:
    block: { instances: 1, slots: 1 }
    registers: { slots: [{ select: 0x10, low: 0x100, high: 0x104 }] }
    events: 1 CYCLES
  FRONT:
    block: { instances: 1, slots: 1 }
    registers:
      pipe: front
      slots: [{ select: 0x20, also_select: [0x24], low: 0x108, high: 0x10c }]
    events: 2 READS WRITES
  BACK:
    block: { instances: 1, slots: 1 }
    registers:
      pipe: back
      slots: [{ select: 0x20, also_select: [0x24], low: 0x110, high: 0x114 }]
    events_of: FRONT
registers:
  pipes: [front, back]
  free_running: true
defaults: { group: Work, unit: items }
counters:
  Cycles: { formula: CLOCK.CYCLES, description: All cycles. }
  FrontReads: { formula: FRONT.READS, description: Reads of the front pipe. }
  BackWrites: { formula: BACK.WRITES, description: Writes of the back pipe. }
