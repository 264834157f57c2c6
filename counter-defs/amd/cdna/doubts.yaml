# yaml-language-server: $schema=../../schema.json
# What looks wrong in ROCm's formulas. The values stay ROCm's.
# The reasons are model-written, and no GPU has confirmed them.
format: 1
generation: [gfx908, gfx90a, gfx942, gfx950]

doubts:
  - counters: ALUStalledByLDS
    generations: [gfx908, gfx90a]
    check: wrong-unit
    reason: >-
      The waits are divided by the waves and by the active cycles, which both grow with the work. So
      the value falls as more is measured: the summed readings of 100 equal dispatches give a
      hundredth of one's.
  - counters: MemUnitStalled
    check: wrong-peak
    reason: >-
      The stalls of the worst cache are divided by the number of shader engines, so the percentage
      peaks at 100 divided by that number.
  - counters: MeanOccupancyPerActiveCU
    generations: [gfx90a, gfx942, gfx950]
    reason: The waves are counted only every fourth cycle, so the value is a quarter of their mean.
  - counters: TA_BUSY_min
    reason: >-
      Address units whose compute unit is switched off are included, so the minimum can be 0 however
      busy the others are.
  - counters: TA_BUSY_avr
    reason: Address units whose compute unit is switched off are included, and lower the mean.
    misleads: false
  - counters: TOTAL_64_OPS
    generations: [gfx90a, gfx942, gfx950]
    reason: Transcendental operations are left out, which the 16-bit and 32-bit totals count.
    misleads: false
