format: 1
generation: toy2
extends: toy1
event_lists:
  L2:
    events: |
      SEL_*
      122 TAG_FULL TAG_STALL
    variants:
      late: absent SEL_TAG_FUL
counters:
  Stalls: { formula: sum(L2.SEL_TAG_STAL), group: Timing, unit: items, description: For the test. }
asics:
  latest: { variant: late }
