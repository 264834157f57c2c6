format: 1
generation: toy1
blocks:
  L2: { slots: 4, events: { HIT: { rollup: max }, EVICT: 6 } }
counters:
  Time: CLOCK.TICKS
asics:
  small:
    devices:
      - { id: 0x0100, revisions: [0x02], name: Toy 100 LE }
