# yaml-language-server: $schema=../../schema.json
# What looks wrong in AMD's formulas for the graphics generations. The values stay AMD's.
# The reasons are model-written, and no GPU has confirmed them.
#
# A reason is also shown beside the counters that are computed from the doubted one, so it does not
# begin with "it". Entries about one fault have the same reason: a counter then shows that fault
# once, and docs/amd-data.md lists it once.
format: 1
generation: [gfx6, gfx7, gfx8, gfx9, gfx10, gfx103, gfx11, gfx12]

doubts:
  # Formulas that read only some instances
  - counters: [DBMemRead, DBMemWritten]
    generations: gfx6
    apis: dx11
    check: stale-slice
    reason: Only 4 of the 8 depth blocks are read, so the value is too low on a chip with more.
  - counters: [LocalVidMemBytes, PcieBytes]
    generations: gfx9
    check: stale-slice
    reason: Only 16 of the 32 memory arbiters are read, so the value is too low on a chip with more.
  - counters:
      [L2CacheHit, L2CacheMiss, L2CacheRequestCount, L2CacheHitCount, L2CacheMissCount, FetchSize,
       WriteSize, WriteUnitStalled, WriteUnitStalledCycles]
    generations: gfx10
    check: stale-slice
    reason: Only 16 of the 24 instances of GL2C are read, but no listed chip has more than 16.
    misleads: false
  - counters:
      [TexTriFilteringPct, TexTriFilteringCount, NoTexTriFilteringCount, TexVolFilteringPct,
       TexVolFilteringCount, NoTexVolFilteringCount]
    generations: gfx103
    check: stale-slice
    reason: >-
      Only 64 of the 80 texture units are read, probably by oversight, so the value covers only a
      part of a chip with more.
  - counters: VSLimitedByExport
    generations: gfx103
    check: stale-slice
    reason: >-
      Only 4 of the 8 export blocks are read, so the value covers only a part of a chip with more.
  - counters: [L2CacheHit, FetchSize, WriteSize, WriteUnitStalled]
    generations: gfx11
    apis: opencl
    check: stale-slice
    reason: >-
      Only 16 of the 24 L2 channels are read, so the value covers only a part of a chip with more.
  - counters: PcieBytes
    generations: gfx12
    check: stale-slice
    reason: >-
      Only 18 of the 32 memory arbiters of GC_EA_SE are read, probably by oversight, and that of
      GC_EA_CPWD is not. The value can be too low.

  # Names that the formula contradicts
  - counters: HiZTilesAccepted
    generations: [gfx6, gfx7]
    reason: The formula counts the tiles that were culled, not those that were accepted.
  - counters: HiZTilesAcceptedCount
    generations: gfx7
    reason: The formula counts the tiles that were culled, not those that were accepted.
  - counters: HiZTilesRejectedCount
    generations: gfx7
    reason: The formula counts all tiles, not only those that were rejected.
  - counters: PreZTilesDetailSurvivingCount
    generations: [gfx7, gfx8, gfx9, gfx10, gfx103, gfx11]
    reason: The formula counts all tiles, not only those that survived.
  - counters: PreZQuadsSurvivingCount
    generations: gfx7
    reason: The formula counts the quads that the early depth test culled, not those that survived.
  - counters: PreZQuadsCulledCount
    generations: gfx7
    reason: >-
      The survivors of both depth tests are taken off the rasterized quads. That is not the number
      of culled quads, and can be negative.
  - counters: [VSVALUBusy, VSVALUBusyCycles, VSSALUBusy, VSSALUBusyCycles]
    generations: gfx7
    apis: opengl
    reason: With tessellation, the domain shader's work is counted in place of the vertex shader's.
  - counters:
      [CSThreads, CSVALUInsts, CSSALUInsts, CSVFetchInsts, CSSFetchInsts, CSVWriteInsts, CSGDSInsts,
       CSLDSInsts, CSVALUUtilization, CSVALUBusy, CSSALUBusy, CSALUStalledByLDS, CSLDSBankConflict]
    generations: gfx6
    reason: The work of all shader stages is counted, not only that of compute shaders.
  - counters: CSThreads
    generations: gfx7
    apis: [vulkan, dx11, dx12]
    reason: The work of all shader stages is counted, not only that of compute shaders.
  - counters: [CSALUStalledByLDS, CSALUStalledByLDSCycles]
    generations: gfx7
    apis: opengl
    reason: The work of all shader stages is counted, not only that of compute shaders.
  - counters: RayTestsPerWave
    generations: [gfx103, gfx11]
    reason: The ray instructions are added up, and not divided by the number of waves.
  - counters: RayTestsPerWave
    generations: gfx12
    reason: >-
      The ray instructions of the busiest ray accelerator are counted, and not divided by the number
      of waves.
  - counters: LocalVidMemBytes
    generations: gfx12
    reason: >-
      Only the traffic of GC_EA_CPWD is counted. That of the shader engines' memory arbiters,
      GC_EA_SE, is left out.
  - counters: [CSBusy, CSTime, CSThreadGroups]
    generations: [gfx6, gfx7]
    reason: Only the compute work of the graphics queue is counted.
    misleads: false
  - counters: CSWavefronts
    generations: gfx6
    reason: Only the compute work of the graphics queue is counted.
    misleads: false
  - counters: CSBusyCycles
    generations: gfx7
    reason: Only the compute work of the graphics queue is counted.
    misleads: false
  - counters: CSWavefronts
    generations: gfx7
    apis: [vulkan, dx11, dx12]
    reason: Only the compute work of the graphics queue is counted.
    misleads: false
  - counters:
      [CSLimitedByVgpr, CSLimitedByLds, CSLimitedByScratch, CSLimitedByBarriers,
       CSLimitedByThreadGroupLimit]
    generations: [gfx10, gfx103, gfx11, gfx12]
    reason: Only the compute work of the graphics queue is counted.
    misleads: false
  - counters: HSPatches
    generations: [gfx6, gfx7, gfx8]
    reason: The event that is counted is named for vertices, not for patches.
    misleads: false
  - counters: CSFlatVMemInsts
    generations: [gfx8, gfx9]
    reason: >-
      All flat instructions are counted. Gfx7, and OpenCL's FlatVMemInsts, leave out those that
      reach only the local data share.
    misleads: false

  # Factors and divisors. No check can judge a peak where an API shows only a part of a block, as
  # OpenCL does, and OpenGL before Gfx8.
  - counters: DBMemWritten
    generations: gfx6
    apis: dx11
    check: wrong-scale
    reason: A quad write counts as 1 byte, where every other table counts 32.
  - counters: CSSALUBusy
    generations: [gfx6, gfx7]
    apis: [vulkan, dx11, dx12]
    check: wrong-peak
    reason: >-
      The scalar ALU cycles are multiplied by the number of shader engines, so their percentage can
      exceed 100.
  - counters: CSSALUBusy
    generations: [gfx6, gfx7]
    apis: opengl
    reason: >-
      The scalar ALU cycles are multiplied by the number of shader engines, so their percentage can
      exceed 100.
  - counters: [GSSALUBusy, PSSALUBusy]
    generations: gfx7
    apis: [vulkan, dx11, dx12]
    check: wrong-peak
    reason: >-
      The scalar ALU cycles are multiplied by the number of shader engines, so their percentage can
      exceed 100.
  - counters: SALUBusy
    generations: [gfx6, gfx7]
    reason: >-
      The scalar ALU cycles are multiplied by the number of shader engines, so their percentage can
      exceed 100.
  - counters: [GSSALUBusyCycles, PSSALUBusyCycles, CSSALUBusyCycles]
    generations: gfx7
    reason: >-
      The scalar ALU cycles are multiplied by the number of shader engines, so their percentage can
      exceed 100.
  - counters:
      [VSSALUBusy, VSSALUBusyCycles, HSSALUBusy, HSSALUBusyCycles, DSSALUBusy, DSSALUBusyCycles,
       GSSALUBusy, PSSALUBusy]
    generations: gfx7
    apis: opengl
    reason: >-
      The scalar ALU cycles are multiplied by the number of shader engines, so their percentage can
      exceed 100.
  - counters: CSALUStalledByLDS
    generations: [gfx6, gfx7]
    reason: The waits are divided by the number of shader engines, unlike on later generations.
  - counters: CSALUStalledByLDSCycles
    generations: gfx7
    reason: >-
      The waits of all waves are divided by the number of shader engines, where later generations
      divide by the number of waves.
  - counters: [VsGsSALUBusy, PostTessSALUBusy]
    generations: gfx9
    check: wrong-peak
    reason: >-
      The scalar ALU cycles have a factor 4 that the other stages lack, so their percentage can
      reach 400.
  - counters: [VsGsSALUBusyCycles, PostTessSALUBusyCycles]
    generations: gfx9
    reason: >-
      The scalar ALU cycles have a factor 4 that the other stages lack, so their percentage can
      reach 400.
  - counters: PreTessVALUBusy
    generations: gfx9
    check: wrong-peak
    reason: The factor 4 that PreTessVALUBusyCycles has is missing, so the percentage peaks at 25.
  - counters: CSSALUBusy
    generations: gfx10
    check: wrong-peak
    reason: >-
      The scalar ALU cycles are per SIMD, while those of the other stages are per compute unit, so
      the value is half as high.
  - counters: CSSALUBusyCycles
    generations: gfx10
    reason: >-
      The scalar ALU cycles are per SIMD, while those of the other stages are per compute unit, so
      the value is half as high.
  - counters: CSLDSBankConflict
    generations: [gfx8, gfx9, gfx10, gfx103, gfx11, gfx12]
    check: wrong-peak
    reason: >-
      The conflicts are divided by the SIMDs, while ROCm divides this event by the compute units. If
      ROCm is right, the value is a quarter of the true one, or half from Gfx10 on.
  - counters: CSLDSBankConflict
    generations: [gfx6, gfx7]
    apis: [vulkan, dx11, dx12]
    check: wrong-peak
    reason: >-
      The conflicts are divided by the SIMDs, while ROCm divides this event by the compute units. If
      ROCm is right, the value is a quarter of the true one, or half from Gfx10 on.
  - counters: CSLDSBankConflict
    generations: [gfx6, gfx7]
    apis: opengl
    reason: >-
      The conflicts are divided by the SIMDs, while ROCm divides this event by the compute units. If
      ROCm is right, the value is a quarter of the true one, or half from Gfx10 on.
  - counters: CSLDSBankConflictCycles
    generations: [gfx7, gfx8, gfx9, gfx10, gfx103, gfx11, gfx12]
    reason: >-
      The conflicts are divided by the SIMDs, while ROCm divides this event by the compute units. If
      ROCm is right, the value is a quarter of the true one, or half from Gfx10 on.
  - counters: LDSBankConflict
    generations: [gfx6, gfx7, gfx8, gfx9, gfx10, gfx103, gfx11]
    reason: >-
      The conflicts are divided by the SIMDs, while ROCm divides this event by the compute units. If
      ROCm is right, the value is a quarter of the true one, or half from Gfx10 on.
  - counters: [PSLimitedByScratch, CSLimitedByScratch]
    generations: [gfx10, gfx103, gfx11, gfx12]
    check: wrong-peak
    reason: >-
      The stalls of all shader engines are divided by the busy cycles of one, so the percentage can
      reach 100 times the number of engines.
  - counters: [LSHSLimitedByScratch, ESGSLimitedByScratch, VSLimitedByScratch]
    generations: [gfx10, gfx103]
    check: wrong-peak
    reason: >-
      The stalls of all shader engines are divided by the busy cycles of one, so the percentage can
      reach 100 times the number of engines.
  - counters: [HSLimitedByScratch, GSLimitedByScratch]
    generations: [gfx11, gfx12]
    check: wrong-peak
    reason: >-
      The stalls of all shader engines are divided by the busy cycles of one, so the percentage can
      reach 100 times the number of engines.
  - counters: [TexUnitBusyCycles, CSMemUnitStalledCycles]
    generations: gfx7
    apis: opengl
    reason: The cycles are not divided by the number of shader engines, while their percentage is.
    misleads: false
  - counters: VALUUtilization
    generations: [gfx10, gfx103, gfx11]
    reason: If any wave has 32 threads, every wave is taken to have 32.
    misleads: false
  - counters: CSVALUUtilization
    generations: [gfx10, gfx103]
    reason: If any wave has 32 threads, every wave is taken to have 32.
    misleads: false
  - counters: ShaderSALUBusy
    generations: [gfx11, gfx12]
    reason: >-
      The divisor is the number of compute units, as in RADV. AMD's formulas for Gfx10 disagree on
      whether that or the number of SIMDs is right. If it is the SIMDs, the value can reach 200.
    misleads: false

  # Differences of events, and events that disagree
  - counters: [CSVFetchInsts, CSVWriteInsts]
    generations: [gfx8, gfx9]
    reason: >-
      The flat accesses of all shaders are taken off the instructions of compute shaders, so the
      value can be too low, or negative.
  - counters: [HiZQuadsCulled, HiZQuadsCulledCount]
    generations: gfx12
    reason: >-
      The survivors of one pipe (P0) are taken off the rasterized quads of four (QZ0 to QZ3), so the
      value may be too high. Gfx11 reads one of each, and earlier generations four.
  - counters: [LDSInsts, CSLDSInsts]
    generations: [gfx7, gfx8]
    reason: >-
      All flat instructions are taken off. Gfx9 takes off only those that reach the local data share
      alone.
    misleads: false
  - counters: [PAStalledOnRasterizer, PAStalledOnRasterizerCycles]
    generations: gfx12
    reason: >-
      The percentage reads PERF_PAPC_SU_STALLED_SC, and the count of cycles reads
      PERF_PAB_PAPC_SU_STALLED_SC.
    misleads: false

  # Bounds
  - counters: [HiZQuadsCulled, PreZQuadsCulled]
    generations: [gfx6, gfx7]
    reason: A difference of two counts can be negative here. Later generations stop at 0.
    misleads: false
  - counters: HiZQuadsCulledCount
    generations: gfx7
    reason: A difference of two counts can be negative here. Later generations stop at 0.
    misleads: false
  - counters: [PSBusy, PSTime]
    generations: [gfx6, gfx7]
    apis: [vulkan, dx11, dx12]
    reason: The share of busy cycles has no cap, unlike that of the other shader stages.
    misleads: false
  - counters: [PSBusy, PSTime]
    generations: gfx8
    reason: The share of busy cycles has no cap, unlike that of the other shader stages.
    misleads: false
  - counters: L1CacheHit
    generations: gfx11
    apis: graphics
    reason: Without a request the hit rate is 100, where the other hit rates are 0.
    misleads: false

  # Units
  - counters: CSALUStalledByLDS
    generations: [gfx6, gfx7, gfx8, gfx9, gfx10, gfx103, gfx11]
    check: wrong-unit
    reason: >-
      The waits are divided by the waves and by the busy cycles, which both grow with the work. So
      the value falls as more is measured: the summed readings of 100 equal samples give a
      hundredth of one's.
  - counters:
      [L0TagConflictReadStalledCycles, L0TagConflictWriteStalledCycles,
       L0TagConflictAtomicStalledCycles]
    generations: [gfx8, gfx9, gfx10, gfx103, gfx11, gfx12]
    check: wrong-unit
    reason: The value is in cycles, as the name says, though AMD gives it the unit of items.
    misleads: false
