format: 1
generation: toy2
extends: toy1
event_lists:
  L2:
    events: |
      122 TAG_FULL
      0x7b TAG_STALL
  CORE:
    events: 50 51 IDLE
