format: 1
generation: toy2
extends: toy1
blocks:
  CORE: { events: { BUSY: 7 } }
confirmed_ids:
  CLOCK: The manual of toy2.
  LANE: The manual of toy2.
