# An invented GPU with a full list of events, and two chips that differ in it.
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw }
groups: [Work]
generation: list1
vendor: acme
offers: [draw]

blocks:
  CORE:
    instances: 2
    slots: 2
    stages: [ps]
    events:
      SEL_CYCLES: { id: 0, aliases: [TICKS] }
      SEL_BUSY: { description: Cycles with work. }

event_lists:
  CORE:
    events: |
      SEL_*
      0 CYCLES BUSY WAVES
      7 STALLS SPILLS
    variants:
      small: |
        SEL_*
        8 STALLS
        20 NAPS
        absent SPILLS
  BUS:
    block: { instances: 1, slots: 1 }
    registers: { slots: [{ select: 0x100, low: 0x104 }] }
    events: 4 READS WRITES

defaults: { group: Work, unit: items }
counters:
  Waves: { formula: sum(CORE.SEL_WAVES), description: Waves of all cores. }

asics:
  big:
    devices: [{ id: 0x0001, name: Big }]
  small:
    variant: small
    devices: [{ id: 0x0002, name: Small }]
