format: 1
generation: toy2
extends: toy1
blocks:
  L2:
    events: { EVICT: 0x02 }
