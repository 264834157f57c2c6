format: 1
generation: toy1
blocks:
  BUS: { instances: 1, slots: 1, event_bits: 6, events: { READS: 63, WRITES: 64, SNOOPS: 90 } }
  CLOCK: { events: { STALLS: 300 } }
registers:
  blocks:
    CLOCK:
      event_bits: 10
      slots:
        - { select: 0x30, low: 0x40 }
        - { select: 0x34, low: 0x44, event_bits: 8 }
