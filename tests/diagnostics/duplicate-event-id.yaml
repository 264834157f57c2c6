format: 1
generation: toy2
extends: toy1
blocks:
  L2:
    events: { EVICT: 0x02, FILL: 3, SPILL: 3 }
