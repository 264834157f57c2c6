format: 1
generation: toy2
extends: toy1
blocks:
  L2: { events: { TAG_STALL: 113 } }
event_lists:
  L2:
    events: |
      122 TAG_FULL TAG_STALL
