format: 1
generation: toy2
extends: toy1
blocks:
  L2: { events: { HIT: { errata: [It counts twice.] } } }
counters:
  Time:
    errata: It runs fast.
