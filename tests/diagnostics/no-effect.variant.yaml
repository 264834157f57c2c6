format: 1
generation: toy2
extends: toy1
event_lists:
  L2:
    events: 122 TAG_STALL
    variants:
      late: 123 TAG_STALL
      laet: 124 TAG_STALL
asics:
  latest: { variant: late, topology: { cores: 2, hertz: 1000 } }
