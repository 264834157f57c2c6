# yaml-language-server: $schema=../../schema.json
# Counters of the graphics APIs. Later generations keep these formulas and override the helpers.
format: 1
generation: gfx6

defaults: { apis: [graphics] }

helpers:
  busy_cycles: GRBM.PERF_SEL_GUI_ACTIVE

  # OpenGL and OpenCL show as many instances as one shader engine has, and AMD divides some of
  # their readings by the number of engines or of primitive pipelines.
  engine_divisor: { default: shader_engines, dx11: 1 }
  pipe_divisor: { default: 1, opengl: primitive_pipes }

  # Cycles of each API shader stage, on the busiest shader engine. A vertex shader runs on the
  # hardware stage LS before tessellation, on ES before a geometry shader, and on VS otherwise.
  vs_cycles: >-
    max(if(SPI.PERF_LS_WAVE, SPI.PERF_LS_BUSY,
    if(SPI.PERF_ES_WAVE, SPI.PERF_ES_BUSY, if(SPI.PERF_VS_WAVE, SPI.PERF_VS_BUSY, 0))))
  hs_cycles: max(if(SPI.PERF_HS_WAVE, SPI.PERF_HS_BUSY, 0))
  ds_cycles: max(if(SPI.PERF_LS_WAVE, if(SPI.PERF_ES_WAVE, SPI.PERF_ES_BUSY, SPI.PERF_VS_BUSY), 0))
  gs_cycles: max(if(SPI.PERF_GS_WAVE, SPI.PERF_GS_BUSY, 0))
  ps_cycles: max(if(SPI.PERF_PS_CTL_WAVE, SPI.PERF_PS_CTL_BUSY, 0))
  cs_cycles: max(if(SPI.PERF_CS_R0_WAVE, SPI.PERF_CS_R0_BUSY, 0))

  # Geometry
  tessellator_cycles: max(VGT.PERF_VGT_TE11_BUSY) / pipe_divisor
  ls_vertices: sum(VGT.PERF_VGT_SPI_LSVERT_VALID)
  es_vertices: sum(VGT.PERF_VGT_SPI_ESVERT_VALID)
  vs_vertices: sum(VGT.PERF_VGT_SPI_VSVERT_SEND)
  setup_primitives: >-
    PA_SU.PERF_PAPC_SU_OUTPUT_PRIM + PA_SU.PERF_PAPC_SU_OUTPUT_PRIM_DUAL
    + PA_SU.PERF_PAPC_SU_OUTPUT_CLIP_PRIM + PA_SU.PERF_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL * 2
  clip_cycles: >-
    PA_SU.PERF_PAPC_CLIP_BUSY - PA_SU.PERF_PAPC_SU_STALLED_SC
    - setup_primitives * clocks_per_primitive
  assembly_cycles: max(max(clip_cycles) / pipe_divisor, 0)
  assembly_stall_cycles: max(PA_SU.PERF_PAPC_SU_STALLED_SC) / pipe_divisor
  export_stall_cycles: >-
    max(max(SX.PERF_SEL_DB0_PIXEL_STALL), max(SX.PERF_SEL_DB1_PIXEL_STALL),
    max(SX.PERF_SEL_DB2_PIXEL_STALL), max(SX.PERF_SEL_DB3_PIXEL_STALL))

  # Compute shaders. A counter gives 0 unless cs_ran, because its events also count other work.
  cs_ran: CSThreadGroups
  cs_waves: sum(SQ.PERF_SEL_WAVES)
  cs_valu_cycles: sum(SQ.PERF_SEL_INST_CYCLES_VALU) * 4 / simds
  cs_salu_cycles: sum(SQ.PERF_SEL_INST_CYCLES_SALU) * 4 / (simds / shader_engines)
  cs_lane_share: sum(SQ.PERF_SEL_THREAD_CYCLES_VALU) / (sum(SQ.PERF_SEL_INST_CYCLES_VALU) * 64)
  cs_bank_conflicts: sum(SQ.PERF_SEL_LDS_BANK_CONFLICT)

  # Texture filtering
  one_mip: sum(TA.PERF_SEL_MIP_1_CYCLE_PIXELS)
  two_mips: sum(TA.PERF_SEL_MIP_2_CYCLE_PIXELS)
  one_slice: sum(TA.PERF_SEL_VOL_1_CYCLE_PIXELS)
  two_slices: sum(TA.PERF_SEL_VOL_2_CYCLE_PIXELS)
  aniso_cycles: >-
    sum(TA.PERF_SEL_ANISO_1_CYCLE_QUADS) + 2 * sum(TA.PERF_SEL_ANISO_2_CYCLE_QUADS)
    + 4 * sum(TA.PERF_SEL_ANISO_4_CYCLE_QUADS) + 6 * sum(TA.PERF_SEL_ANISO_6_CYCLE_QUADS)
    + 8 * sum(TA.PERF_SEL_ANISO_8_CYCLE_QUADS) + 10 * sum(TA.PERF_SEL_ANISO_10_CYCLE_QUADS)
    + 12 * sum(TA.PERF_SEL_ANISO_12_CYCLE_QUADS)
    + 14 * sum(TA.PERF_SEL_ANISO_14_CYCLE_QUADS) + 16 * sum(TA.PERF_SEL_ANISO_16_CYCLE_QUADS)
  aniso_quads: >-
    sum(TA.PERF_SEL_ANISO_1_CYCLE_QUADS) + sum(TA.PERF_SEL_ANISO_2_CYCLE_QUADS)
    + sum(TA.PERF_SEL_ANISO_4_CYCLE_QUADS) + sum(TA.PERF_SEL_ANISO_6_CYCLE_QUADS)
    + sum(TA.PERF_SEL_ANISO_8_CYCLE_QUADS) + sum(TA.PERF_SEL_ANISO_10_CYCLE_QUADS)
    + sum(TA.PERF_SEL_ANISO_12_CYCLE_QUADS)
    + sum(TA.PERF_SEL_ANISO_14_CYCLE_QUADS) + sum(TA.PERF_SEL_ANISO_16_CYCLE_QUADS)

  # Quads in the order of the depth tests: rasterized, past hierarchical Z, past early Z.
  raster_quads: >-
    sum(PA_SC.SC_QZ0_QUAD_COUNT) + sum(PA_SC.SC_QZ1_QUAD_COUNT)
    + sum(PA_SC.SC_QZ2_QUAD_COUNT) + sum(PA_SC.SC_QZ3_QUAD_COUNT)
  hiz_quads: >-
    sum(PA_SC.SC_P0_HIZ_QUAD_COUNT) + sum(PA_SC.SC_P1_HIZ_QUAD_COUNT)
    + sum(PA_SC.SC_P2_HIZ_QUAD_COUNT) + sum(PA_SC.SC_P3_HIZ_QUAD_COUNT)
  early_z_quads: sum(PA_SC.SC_EARLYZ_QUAD_COUNT)
  depth_tiles: sum(DB.PERF_SEL_SC_DB_TILE_TILES)

  # Memory, shared with OpenCL
  fetched_bytes: sum(TCC.PERF_SEL_MC_RDREQ) * 32
  written_bytes: sum(TCC.PERF_SEL_MC_WRREQ) * 32
  l2_hits: sum(TCC.PERF_SEL_HIT)
  l2_misses: sum(TCC.PERF_SEL_MISS)
  l2_requests: l2_hits + l2_misses
  memory_unit_cycles: max(TA.PERF_SEL_TA_BUSY)
  memory_stall_cycles: max(TCP.PERF_SEL_TCP_TA_DATA_STALL_CYCLES)
  write_stall_cycles: max(TCC.PERF_SEL_MC_WRREQ_STALL)

counters:
  # Timing
  GPUTime:
    formula: GPUTime.BOTTOM_TO_BOTTOM_DURATION / timestamp_frequency * 1000000000
    examples:
      - readings: { GPUTime.BOTTOM_TO_BOTTOM_DURATION: 500 }
        topology: { timestamp_frequency: 1000 }
        value: 500000000
  GPUBusy:
    formula: min(busy_cycles / GRBM.PERF_SEL_COUNT * 100, 100)
    examples:
      - readings: { GRBM.PERF_SEL_GUI_ACTIVE: 750, GRBM.PERF_SEL_COUNT: 1000 }
        value: 75
  TessellatorBusy:
    formula: tessellator_cycles / busy_cycles * 100
    description:
      opengl: >-
        Share of GPU busy cycles in which the tessellator had work. Of several, the busiest counts.
        Divided by the number of primitive pipelines. A high value suggests that tessellation is the
        bottleneck.
  VSBusy: min(vs_cycles / busy_cycles * 100, 100)
  VSTime: min(vs_cycles / busy_cycles, 1) * GPUTime
  HSBusy: min(hs_cycles / busy_cycles * 100, 100)
  HSTime: min(hs_cycles / busy_cycles, 1) * GPUTime
  DSBusy: min(ds_cycles / busy_cycles * 100, 100)
  DSTime: min(ds_cycles / busy_cycles, 1) * GPUTime
  GSBusy: min(gs_cycles / busy_cycles * 100, 100)
  GSTime: min(gs_cycles / busy_cycles, 1) * GPUTime
  PSBusy:
    formula:
      default: ps_cycles / busy_cycles * 100
      opengl: min(ps_cycles / busy_cycles * 100, 100)
    description:
      default: >-
        Share of GPU busy cycles in which pixel shaders had work on the busiest shader engine, with
        no cap. Stages overlap, so a high value means that this one was seldom empty, not that it is
        the bottleneck.
      opengl: >-
        Share of GPU busy cycles in which pixel shaders had work on the busiest shader engine,
        capped at 100. Stages overlap, so a high value means that this one was seldom empty, not
        that it is the bottleneck.
  PSTime:
    formula:
      default: ps_cycles / busy_cycles * GPUTime
      opengl: min(ps_cycles / busy_cycles, 1) * GPUTime
  CSBusy:
    formula: min(cs_cycles / busy_cycles * 100, 100)
    description: >-
      Share of GPU busy cycles in which the graphics queue's compute shaders had work on the busiest
      shader engine, capped at 100. Stages overlap, so a high value means that this one was seldom
      empty, not that it is the bottleneck.
  CSTime: min(cs_cycles / busy_cycles, 1) * GPUTime
  PrimitiveAssemblyBusy:
    formula: min(assembly_cycles / busy_cycles * 100, 100)
    description:
      opengl: >-
        Share of GPU busy cycles that the busiest primitive assembler spent on clipping and culling,
        without stalls and the setup of its output, capped at 100. Divided by the number of
        primitive pipelines. A high value suggests that this work is the bottleneck.
  TexUnitBusy:
    formula: memory_unit_cycles / busy_cycles / engine_divisor * 100
    description:
      opengl: >-
        Share of GPU busy cycles in which the busiest texture unit had work, from textures or other
        vector memory accesses. Divided by the number of shader engines. A high value suggests that
        this unit is the bottleneck.
  DepthStencilTestBusy:
    formula: max(DB.PERF_SEL_OP_PIPE_BUSY) / busy_cycles / engine_divisor * 100
    description:
      opengl: >-
        Share of GPU busy cycles in which the busiest depth block ran depth and stencil tests.
        Divided by the number of shader engines. A high value suggests that these tests are the
        bottleneck.

  # Geometry
  VSVerticesIn: if(ls_vertices, ls_vertices, if(es_vertices, es_vertices, vs_vertices))
  HSPatches: sum(VGT.PERF_VGT_SPI_HSVERT_VALID)
  DSVerticesIn: if(ls_vertices, if(es_vertices, es_vertices, vs_vertices), 0)
  GSPrimsIn: sum(VGT.PERF_VGT_SPI_GSPRIM_VALID)
  GSVerticesOut: if(es_vertices, vs_vertices, 0)
  PrimitivesIn: sum(PA_SU.PERF_PAPC_PA_INPUT_PRIM)
  CulledPrims: >-
    sum(PA_SU.PERF_PAPC_CLPR_CULL_PRIM) + sum(PA_SU.PERF_PAPC_SU_ZERO_AREA_CULL_PRIM)
    + sum(PA_SU.PERF_PAPC_SU_BACK_FACE_CULL_PRIM)
    + sum(PA_SU.PERF_PAPC_SU_FRONT_FACE_CULL_PRIM) + sum(PA_SU.PERF_PAPC_SU_POLYMODE_FACE_CULL)
  ClippedPrims: sum(PA_SU.PERF_PAPC_CLPR_VVUCP_CLIP_PRIM)
  PAStalledOnRasterizer:
    formula: assembly_stall_cycles / busy_cycles * 100
    description:
      opengl: >-
        Share of GPU busy cycles in which the most stalled primitive assembler waited for the
        rasterizer. Divided by the number of primitive pipelines. A high value means that the
        rasterizer or a later stage could not keep up.

  # Pixel shaders
  PSPixelsOut: >-
    sum(SX.PERF_SEL_DB0_PIXELS) + sum(SX.PERF_SEL_DB1_PIXELS)
    + sum(SX.PERF_SEL_DB2_PIXELS) + sum(SX.PERF_SEL_DB3_PIXELS)
  PSExportStalls:
    formula: export_stall_cycles / busy_cycles / engine_divisor * 100
    description:
      opengl: >-
        Share of GPU busy cycles in which the most stalled pixel export path waited for its depth
        block. Divided by the number of shader engines. A high value means that the depth and color
        blocks could not keep up with pixel shaders.

  # Compute shaders
  CSThreadGroups: sum(SPI.PERF_CS_R0_NUM_THREADGROUPS)
  CSWavefronts: sum(SPI.PERF_CS_R0_WAVE)
  CSThreads: if(cs_ran, sum(SQ.PERF_SEL_ITEMS), 0)
  CSVALUInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_VALU) / cs_waves, 0)
    description: Vector ALU instructions per wave of any stage. 0 unless a compute shader ran.
  CSSALUInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_SALU) / cs_waves, 0)
    description: Scalar ALU instructions per wave of any stage. 0 unless a compute shader ran.
  CSVFetchInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_VMEM_RD) / cs_waves, 0)
    description: Vector memory reads per wave of any stage. 0 unless a compute shader ran.
  CSSFetchInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_SMEM) / cs_waves, 0)
    description: Scalar memory instructions per wave of any stage. 0 unless a compute shader ran.
  CSVWriteInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_VMEM_WR) / cs_waves, 0)
    description: Vector memory writes per wave of any stage. 0 unless a compute shader ran.
  CSGDSInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_GDS) / cs_waves, 0)
    description: >-
      Global data share instructions per wave of any stage. 0 unless a compute shader ran.
  CSLDSInsts:
    formula: if(cs_ran, sum(SQ.PERF_SEL_INSTS_LDS) / cs_waves, 0)
    description: Local data share instructions per wave of any stage. 0 unless a compute shader ran.
  CSVALUUtilization:
    formula: if(cs_ran, min(cs_lane_share * 100, 100), 0)
    description: >-
      Share of a wave's threads that were active in the vector ALU instructions of any stage, capped
      at 100. 0 unless a compute shader ran. A low value means idle lanes, from divergence or
      part-filled waves.
  CSVALUBusy:
    formula: if(cs_ran, cs_valu_cycles / busy_cycles * 100, 0)
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on any stage, per SIMD. 0 unless a compute
      shader ran. A high value suggests that vector arithmetic is the bottleneck.
  CSSALUBusy:
    formula: if(cs_ran, cs_salu_cycles / busy_cycles * 100, 0)
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on any stage, per compute unit. Multiplied
      by the number of shader engines, so it can exceed 100. 0 unless a compute shader ran.
  CSALUStalledByLDS:
    formula: >-
      if(cs_ran, sum(SQ.PERF_SEL_WAIT_INST_LDS) / cs_waves / busy_cycles / shader_engines * 100, 0)
    description: >-
      Cycles that the average wave of any stage waited to issue local data share instructions, as a
      share of GPU busy cycles. Divided by the number of shader engines. It falls as more work is
      measured or rolled up.
  CSLDSBankConflict:
    formula: if(cs_ran, cs_bank_conflicts / busy_cycles / simds * 100, 0)
    description: >-
      Cycles that any stage lost to bank conflicts in the local data share, per SIMD, as a share of
      GPU busy cycles. 0 unless a compute shader ran. A high value means that threads often needed
      the same bank at once.
  CSMemUnitBusy:
    formula: if(CSThreadGroups, MemUnitBusy, 0)
    description:
      opengl: >-
        Share of GPU busy cycles in which the busiest vector memory unit had work from any shader. 0
        unless a compute shader ran. Divided by the number of shader engines. A high value suggests
        that memory accesses are the bottleneck.
  CSMemUnitStalled:
    formula: if(CSThreadGroups, MemUnitStalled, 0)
    description:
      opengl: >-
        Share of GPU busy cycles in which the most stalled vector cache held up its memory unit. 0
        unless a compute shader ran. Divided by the number of shader engines. A high value means
        that the cache could not keep up with the accesses.
  CSWriteUnitStalled: if(CSThreadGroups, WriteUnitStalled, 0)
  CSFetchSize: if(CSThreadGroups, FetchSize, 0)
  CSWriteSize: if(CSThreadGroups, WriteSize, 0)
  CSCacheHit: if(CSThreadGroups, CacheHit, 0)

  # Texture filtering
  TexTriFilteringPct:
    formula: two_mips / (one_mip + two_mips) * 100
    examples:
      - readings:
          TA.PERF_SEL_MIP_1_CYCLE_PIXELS: [200, 100]
          TA.PERF_SEL_MIP_2_CYCLE_PIXELS: [0, 100]
        value: 25
  TexVolFilteringPct: two_slices / (one_slice + two_slices) * 100
  TexAveAnisotropy: aniso_cycles / aniso_quads

  # Depth and stencil
  HiZTilesAccepted:
    formula: sum(DB.PERF_SEL_DB_SC_TILE_CULLED) / depth_tiles * 100
    description: >-
      Share of tiles that the hierarchical depth test culled. On this generation the formula counts
      culled tiles, despite the name.
  PreZTilesDetailCulled: sum(DB.PERF_SEL_SC_DB_QUAD_KILLED_TILES) / depth_tiles * 100
  HiZQuadsCulled:
    formula: (raster_quads - hiz_quads) / raster_quads * 100
    description: >-
      Share of rasterized quads that the hierarchical depth test culled. It is a difference of two
      counts, and can be negative. A high value means that much hidden work was dropped before the
      finer tests and pixel shading.
  PreZQuadsCulled:
    formula: (hiz_quads - early_z_quads) / raster_quads * 100
    description: >-
      Share of rasterized quads that passed the hierarchical depth test and failed the early one. It
      is a difference of two counts, and can be negative. A high value means that much hidden work
      escaped the coarse test, but was not shaded.
  PostZQuads: early_z_quads / raster_quads * 100
  PreZSamplesPassing: sum(DB.PERF_SEL_PREZ_SAMPLES_PASSING_Z)
  PreZSamplesFailingS: sum(DB.PERF_SEL_PREZ_SAMPLES_FAILING_S)
  PreZSamplesFailingZ: sum(DB.PERF_SEL_PREZ_SAMPLES_FAILING_Z)
  PostZSamplesPassing: sum(DB.PERF_SEL_POSTZ_SAMPLES_PASSING_Z)
  PostZSamplesFailingS: sum(DB.PERF_SEL_POSTZ_SAMPLES_FAILING_S)
  PostZSamplesFailingZ: sum(DB.PERF_SEL_POSTZ_SAMPLES_FAILING_Z)
  ZUnitStalled:
    formula: max(DB.PERF_SEL_DB_CB_LQUAD_STALLS) / busy_cycles / engine_divisor * 100
    description:
      opengl: >-
        Share of GPU busy cycles in which the most stalled depth block waited for its color block.
        Divided by the number of shader engines. A high value means that the color blocks could not
        keep up.
  DBMemRead:
    formula:
      default: sum(DB.PERF_SEL_TILE_RD_SENDS) * 256 + sum(DB.PERF_SEL_QUAD_RD_32BYTE_REQS) * 32
      dx11: >-
        sum(DB[..4].PERF_SEL_TILE_RD_SENDS) * 256 + sum(DB[..4].PERF_SEL_QUAD_RD_32BYTE_REQS) * 32
    description:
      dx11: Bytes that the first 4 depth blocks read from memory.
  DBMemWritten:
    formula:
      default: sum(DB.PERF_SEL_TILE_WR_SENDS) * 32 + sum(DB.PERF_SEL_QUAD_WR_SENDS) * 32
      dx11: sum(DB[..4].PERF_SEL_TILE_WR_SENDS) * 32 + sum(DB[..4].PERF_SEL_QUAD_WR_SENDS)
    description:
      dx11: >-
        Bytes that the first 4 depth blocks wrote to memory, with a quad write counted as 1 byte
        where other tables count 32.

  # Color
  CBMemRead: sum(CB.PERF_SEL_CC_MC_READ_REQUEST) * 32
  CBMemWritten: sum(CB.PERF_SEL_CC_MC_WRITE_REQUEST) * 32
  CBSlowPixelPct: >-
    min(sum(CB.PERF_SEL_EXPORT_32_ABGR_QUAD_FRAGMENT) / sum(CB.PERF_SEL_DRAWN_QUAD_FRAGMENT) * 100,
    100)
