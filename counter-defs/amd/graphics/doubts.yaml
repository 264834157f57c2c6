# yaml-language-server: $schema=../../schema.json
# What looks wrong in AMD's formulas for the graphics generations. The values stay AMD's.
# The reasons are model-written, and no GPU has confirmed them.
format: 1
generation: [gfx6, gfx7, gfx8, gfx9, gfx10, gfx103, gfx11, gfx12]

doubts:
  # Formulas that read only some instances
  - counters: [DBMemRead, DBMemWritten]
    generations: gfx6
    apis: dx11
    check: stale-slice
    reason: It reads 4 of the 8 depth blocks, so it is too low on a chip with more.
  - counters: [LocalVidMemBytes, PcieBytes]
    generations: gfx9
    check: stale-slice
    reason: It reads 16 of the 32 memory arbiters, so it is too low on a chip with more.
  - counters:
      [L2CacheHit, L2CacheMiss, L2CacheRequestCount, L2CacheHitCount, L2CacheMissCount, FetchSize,
       WriteSize, WriteUnitStalled, WriteUnitStalledCycles]
    generations: gfx10
    check: stale-slice
    reason: It reads 16 of the 24 instances of GL2C, and misses any further channels of a chip.
  - counters:
      [TexTriFilteringPct, TexTriFilteringCount, NoTexTriFilteringCount, TexVolFilteringPct,
       TexVolFilteringCount, NoTexVolFilteringCount]
    generations: gfx103
    check: stale-slice
    reason: It reads 64 of the 80 texture units, and misses the others on a chip with more.
  - counters: VSLimitedByExport
    generations: gfx103
    check: stale-slice
    reason: It reads 4 of the 8 export blocks, and misses the others on a chip with more.
  - counters: [L2CacheHit, FetchSize, WriteSize, WriteUnitStalled]
    generations: gfx11
    apis: opencl
    check: stale-slice
    reason: It reads 16 of the 24 L2 channels, and misses the others on a chip with more.
  - counters: PcieBytes
    generations: gfx12
    check: stale-slice
    reason: It reads 18 of the 32 memory arbiters, so it is too low on a chip with more.

  # Factors and divisors
  - counters: DBMemWritten
    generations: gfx6
    apis: dx11
    check: wrong-scale
    reason: A quad write counts as 1 byte, where every other table counts 32.
  - counters: CSSALUBusy
    generations: [gfx6, gfx7]
    check: wrong-peak
    reason: It is multiplied by the number of shader engines, so it can exceed 100.
  - counters: [GSSALUBusy, PSSALUBusy]
    generations: gfx7
    check: wrong-peak
    reason: It is multiplied by the number of shader engines, so it can exceed 100.
  - counters: [VsGsSALUBusy, PostTessSALUBusy]
    generations: gfx9
    check: wrong-peak
    reason: It has a factor 4 that the other stages lack, so it can reach 400.
  - counters: PreTessVALUBusy
    generations: gfx9
    check: wrong-peak
    reason: It lacks the factor 4 that PreTessVALUBusyCycles has, so it peaks at 25.
  - counters: CSSALUBusy
    generations: gfx10
    check: wrong-peak
    reason: It is per SIMD, while the other stages are per compute unit, so it reads half as much.
  - counters: CSLDSBankConflict
    check: wrong-peak
    reason: >-
      It is per SIMD, while ROCm divides this event by the compute units. If ROCm is right, it peaks
      at 25, or at 50 from Gfx10 on.
  - counters: [PSLimitedByScratch, CSLimitedByScratch]
    generations: [gfx10, gfx103, gfx11, gfx12]
    check: wrong-peak
    reason: >-
      It divides the stalls of all shader engines by the busy cycles of one, so it can reach 100
      times the number of engines.
  - counters: [LSHSLimitedByScratch, ESGSLimitedByScratch, VSLimitedByScratch]
    generations: [gfx10, gfx103]
    check: wrong-peak
    reason: >-
      It divides the stalls of all shader engines by the busy cycles of one, so it can reach 100
      times the number of engines.
  - counters: [HSLimitedByScratch, GSLimitedByScratch]
    generations: [gfx11, gfx12]
    check: wrong-peak
    reason: >-
      It divides the stalls of all shader engines by the busy cycles of one, so it can reach 100
      times the number of engines.

  # Units
  - counters: CSALUStalledByLDS
    generations: [gfx6, gfx7, gfx8, gfx9, gfx10, gfx103, gfx11]
    check: wrong-unit
    reason: >-
      It divides by the waves and by the busy cycles, which both grow with the work. So it falls as
      more is measured: 100 equal samples, rolled up, give a hundredth of one's value.
  - counters:
      [L0TagConflictReadStalledCycles, L0TagConflictWriteStalledCycles,
       L0TagConflictAtomicStalledCycles]
    generations: [gfx8, gfx9, gfx10, gfx103, gfx11, gfx12]
    check: wrong-unit
    reason: It counts cycles, as its name says, though AMD gives it the unit of items.
    misleads: false
