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
      It divides by the waves and by the active cycles, which both grow with the work. So it falls as
      more is measured: 100 equal samples, rolled up, give a hundredth of one's value.
  - counters: MemUnitStalled
    check: wrong-peak
    reason: >-
      It divides the stalls of one cache by the number of shader engines, so it cannot exceed 100
      over that number.
