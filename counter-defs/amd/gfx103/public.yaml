# yaml-language-server: $schema=../../schema.json
# Adds ray tracing.
format: 1
generation: gfx103

defaults: { apis: [graphics] }

remove:
  helpers: [cs_valu_cycles, cs_salu_cycles]
  counters: [CSVALUBusy, CSVALUBusyCycles, CSSALUBusy, CSSALUBusyCycles]

helpers:
  # GE splits into a distributor and one part for each shader engine.
  tessellator_cycles: GE2_DIST.GE_DIST_WD_TE11_BUSY
  es_vertices: sum(GE_SE.SPI_ESVERT_VALID)
  vs_vertices: sum(GE_SE.SPI_VSVERT_VALID)
  hs_vertices: sum(GE_SE.SPI_HSVERT_VALID)
  ds_primitives: sum(GE_SE.DS_PRIMS)

  # TA counts quads in place of pixels. AMD's formulas read 64 of its 80 instances.
  one_mip: sum(TA[..64].PERF_SEL_MIP_1_CYCLE_QUADS)
  two_mips: sum(TA[..64].PERF_SEL_MIP_2_CYCLE_QUADS)
  one_slice: sum(TA[..64].PERF_SEL_VOL_1_CYCLE_QUADS)
  two_slices: sum(TA[..64].PERF_SEL_VOL_2_CYCLE_QUADS)

  # Every instance of GL2C counts.
  l2_requests: sum(GL2C.PERF_SEL_REQ)
  l2_misses: sum(GL2C.PERF_SEL_MISS)
  fetched_bytes: >-
    sum(GL2C.PERF_SEL_EA_RDREQ_32B) * 32 + sum(GL2C.PERF_SEL_EA_RDREQ_64B) * 64
    + sum(GL2C.PERF_SEL_EA_RDREQ_96B) * 96 + sum(GL2C.PERF_SEL_EA_RDREQ_128B) * 128
  written_bytes: >-
    (sum(GL2C.PERF_SEL_MC_WRREQ) - sum(GL2C.PERF_SEL_EA_WRREQ_64B)) * 32
    + sum(GL2C.PERF_SEL_EA_WRREQ_64B) * 64
  write_stall_cycles: max(GL2C.PERF_SEL_MC_WRREQ_STALL)

  # Ray tracing
  fp16_box_tests: sum(TD.PERF_SEL_RAY_TRACING_BVH4_FP16_BOX_NODE)
  fp32_box_tests: sum(TD.PERF_SEL_RAY_TRACING_BVH4_FP32_BOX_NODE)

counters:
  # Shaders
  VsGsVALUInstCount: >-
    if(hs_waves, 0, if(gs_waves, sum(SQ_GS.PERF_SEL_INSTS_VALU) / gs_waves,
    sum(SQ_VS.PERF_SEL_INSTS_VALU) / sum(SQ_VS.PERF_SEL_WAVES)))
  VsGsSALUInstCount: >-
    if(hs_waves, 0, if(gs_waves, sum(SQ_GS.PERF_SEL_INSTS_SALU) / gs_waves,
    sum(SQ_VS.PERF_SEL_INSTS_SALU) / sum(SQ_VS.PERF_SEL_WAVES)))
  CSWavefrontsLaunched: cs_launched_waves
  VSLimitedByExport:
    formula: >-
      max(max(SX[..4].PERF_SEL_SH_POS_STALL), GE2_DIST.GE_DIST_PC_SPACE_ZERO)
      / max(SX[..4].PERF_SEL_CLOCK) * 100
    description: >-
      Share of the export unit's cycles in which position exports stalled or the parameter cache was
      full, whichever is higher. Only the first 4 export units count. A high value means that vertex
      shaders often had to wait to export.

  # Texture filtering, at 4 pixels a quad
  TexTriFilteringCount:
    formula: two_mips * 4
    description: >-
      Pixels whose texture lookup blended two mip levels (trilinear filtering). Each quad is taken
      as 4 pixels. Only the first 64 texture units count.
  NoTexTriFilteringCount:
    formula: one_mip * 4
    description: >-
      Pixels whose texture lookup read one mip level. Each quad is taken as 4 pixels. Only the first
      64 texture units count.
  TexVolFilteringCount:
    formula: two_slices * 4
    description: >-
      Pixels whose texture lookup blended two slices of a volume texture. Each quad is taken as 4
      pixels. Only the first 64 texture units count.
  NoTexVolFilteringCount:
    formula: one_slice * 4
    description: >-
      Pixels whose texture lookup read one slice. Each quad is taken as 4 pixels. Only the first 64
      texture units count.
  TexTriFilteringPct:
    description: >-
      Share of texture lookups that blended two mip levels (trilinear filtering). Each takes two
      cycles in place of one, so a high value costs texture time. Only the first 64 texture units
      count.
  TexVolFilteringPct:
    description: >-
      Share of texture lookups that blended two slices of a volume texture. Each takes two cycles in
      place of one, so a high value costs texture time. Only the first 64 texture units count.

  # Ray tracing
  RayTriTests:
    formula: sum(TD.PERF_SEL_RAY_TRACING_BVH4_TRI_NODE)
    apis: [vulkan, dx12]
    streaming: true
  RayBoxTests: { formula: fp16_box_tests + fp32_box_tests, apis: [vulkan, dx12], streaming: true }
  TotalRayTests:
    formula: RayTriTests + fp16_box_tests + fp32_box_tests
    apis: [vulkan, dx12]
    streaming: true
  RayTestsPerWave:
    formula: sum(TD.PERF_SEL_TOTAL_NUM_RAY_TRACING_BVH4_INSTR)
    apis: [vulkan, dx12]
    streaming: true

  # These now read the whole L2 cache.
  L2CacheHit: { reset: [description] }
  L2CacheMiss: { reset: [description] }
  L2CacheRequestCount: { reset: [description] }
  L2CacheHitCount: { reset: [description] }
  L2CacheMissCount: { reset: [description] }
  FetchSize: { reset: [description] }
  WriteSize: { reset: [description] }
  WriteUnitStalled: { reset: [description] }
  WriteUnitStalledCycles: { reset: [description] }

  # Changed only in how they can be collected
  L1CacheRequestCount: { streaming: false }
  ESGSLimitedByVgpr: { discrete: false }
