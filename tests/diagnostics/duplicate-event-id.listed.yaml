format: 1
generation: toy2
extends: toy1
event_lists:
  L2:
    events: |
      122 TAG_FULL TAG_STALL
    variants:
      late: 122 TAG_STALL
asics:
  latest: { variant: late }
