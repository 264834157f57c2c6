format: 1
generation: toy2
extends: toy1
counters:
  Time: min(CLOCK.TICKS, 1,000) + min(CLOCK.TICKS, 2,500,000.5) + min(CLOCK.TICKS, 1, 500)
  CoreBusy: min(sum(CORE.BUSY),1,500)
  LaneUse: max(0,100 - sum(CORE.BUSY)) + max(1,100 - sum(CORE.BUSY))
