format: 1
generation: toy2
extends: toy1
event_lists:
  L2:
    events: TAG_FULL 123 TAG_STALL
