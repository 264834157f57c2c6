# yaml-language-server: $schema=../../schema.json
# What looks wrong in ROCm's formulas. The values stay ROCm's.
# The reasons are model-written, and no GPU has confirmed them.
format: 1
generation: [
  gfx900, gfx906, gfx1010, gfx1030, gfx1031, gfx1032, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150,
  gfx1151, gfx1152, gfx1153, gfx1200, gfx1201,
]

doubts:
  - counters: ALUStalledByLDS
    generations: [
      gfx906, gfx1010, gfx1030, gfx1031, gfx1032, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150,
      gfx1151, gfx1152,
    ]
    check: wrong-unit
    reason: >-
      The waits are divided by the waves and by the active cycles, which both grow with the work. So
      the value falls as more is measured: the summed readings of 100 equal dispatches give a
      hundredth of one's.
  - counters: MemUnitStalled
    generations: [gfx900, gfx906]
    check: wrong-peak
    reason: >-
      The stalls of the worst cache are divided by the number of shader engines, so the percentage
      peaks at 100 divided by that number.
  - counters: WriteUnitStalled
    generations: [gfx906]
    reason: Only the stalls of the first of the two memory interfaces are counted.
    misleads: false
  - counters: OccupancyPercent
    generations: [gfx1010]
    reason: The waves are divided by 32, but a compute unit holds 40, so the percentage peaks at 125.
  - counters: [VALUBusy, ValuPipeIssueUtil]
    generations: [gfx1100, gfx1101, gfx1102, gfx1200, gfx1201]
    reason: >-
      The cycles are divided by a quarter of the SIMDs, while RADV and GPUPerfAPI divide this event by
      all of them. If they are right, the percentage peaks at 400.
  - counters: TA_BUSY_min
    reason: >-
      ROCm can read more address units than the chip has switched on, so the minimum can be 0 however
      busy the others are.
  - counters: TA_BUSY_avr
    reason: ROCm can read more address units than the chip has switched on, and these lower the mean.
    misleads: false
