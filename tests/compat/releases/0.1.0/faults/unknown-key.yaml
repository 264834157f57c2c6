format: 1
generation: toy2
extends: toy1
blocks:
  L2: { slot: 4, colour: red }
counters:
  Time: { formla: CLOCK.TICKS }
