format: 1
generation: toy2
extends: toy1
event_lists:
  L3: { events: 0 HITS }
  CORE: { inherit: true }
