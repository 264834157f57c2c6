format: 1
generation: toy2
extends: toy1
counters:
  Time: CLOCK.TICKS * 010 + 0.05 + 0 + 100 + 1e-05
  CoreBusy: "sum(L2[..08].HIT) + L2[0].HIT * 00.5"
  LaneUse: 0100
