format: 1
generation: toy2
extends: toy1
blocks:
  TEX: { slots: { draw: 2 } }
counters:
  CoreBussy: { streaming: false, description: For the test., group: Timing, unit: items }
  Time: { formula: { draw: CLOCK.TICKS } }
