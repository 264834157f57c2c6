# yaml-language-server: $schema=../../schema.json
# Adds the cycle and item counts behind the percentages, and ALU counters for each shader stage.
format: 1
generation: gfx7

defaults: { apis: [graphics] }

helpers:
  engine_divisor: { default: 1, opengl: shader_engines, opencl: shader_engines }
  salu_divisor: { default: simds, opengl: simds / shader_engines }
  cs_cycles: max(if(SPI.PERF_CSG_WAVE, SPI.PERF_CSG_BUSY, 0))

  # The shader before the rasterizer or the geometry shader: it runs on ES if that has work, else
  # on VS. It is the domain shader if LS has work, else the vertex shader.
  ls_items: sum(SQ_LS.PERF_SEL_ITEMS)
  es_items: sum(SQ_ES.PERF_SEL_ITEMS)
  es_vs_valu_insts: >-
    if(es_items, sum(SQ_ES.PERF_SEL_INSTS_VALU) / sum(SQ_ES.PERF_SEL_WAVES),
    sum(SQ_VS.PERF_SEL_INSTS_VALU) / sum(SQ_VS.PERF_SEL_WAVES))
  es_vs_salu_insts: >-
    if(es_items, sum(SQ_ES.PERF_SEL_INSTS_SALU) / sum(SQ_ES.PERF_SEL_WAVES),
    sum(SQ_VS.PERF_SEL_INSTS_SALU) / sum(SQ_VS.PERF_SEL_WAVES))
  es_vs_valu_cycles: >-
    if(es_items, sum(SQ_ES.PERF_SEL_INST_CYCLES_VALU), sum(SQ_VS.PERF_SEL_INST_CYCLES_VALU))
  es_vs_salu_cycles: >-
    if(es_items, sum(SQ_ES.PERF_SEL_INST_CYCLES_SALU), sum(SQ_VS.PERF_SEL_INST_CYCLES_SALU))
  vs_valu_cycles:
    default: if(ls_items, sum(SQ_LS.PERF_SEL_INST_CYCLES_VALU), es_vs_valu_cycles)
    opengl: es_vs_valu_cycles
  vs_salu_cycles:
    default: if(ls_items, sum(SQ_LS.PERF_SEL_INST_CYCLES_SALU), es_vs_salu_cycles)
    opengl: es_vs_salu_cycles

  # Compute shaders now read SQ under its stage filter, and OpenGL relies on that alone.
  cs_ran: { default: CSThreadGroups, opengl: 1 }
  cs_waves: sum(SQ_CS.PERF_SEL_WAVES)
  cs_valu_cycles: sum(SQ_CS.PERF_SEL_INST_CYCLES_VALU) * 4 / simds
  cs_salu_cycles: sum(SQ_CS.PERF_SEL_INST_CYCLES_SALU) * 4 / (simds / shader_engines)
  cs_lane_share: >-
    sum(SQ_CS.PERF_SEL_THREAD_CYCLES_VALU) / (sum(SQ_CS.PERF_SEL_INST_CYCLES_VALU) * 64)
  cs_bank_conflicts: sum(SQ_CS.PERF_SEL_LDS_BANK_CONFLICT)
  cs_lds_waits: { default: sum(SQ_CS.PERF_SEL_WAIT_INST_LDS), opengl: SQ.PERF_SEL_WAIT_INST_LDS }

counters:
  # Timing
  ExecutionDuration:
    formula: GPUTime.TOP_TO_BOTTOM_DURATION / timestamp_frequency * 1000000000
    apis: [vulkan, dx12]
  ExecutionStart:
    formula: GPUTime.TOP_TO_BOTTOM_START / timestamp_frequency * 1000000000
    apis: [vulkan, dx12]
  ExecutionEnd:
    formula: GPUTime.TOP_TO_BOTTOM_END / timestamp_frequency * 1000000000
    apis: [vulkan, dx12]
  GPUBusyCycles: busy_cycles
  TessellatorBusyCycles:
    formula: tessellator_cycles
    description:
      opengl: >-
        Cycles in which the tessellator had work. Of several, the busiest counts. Divided by the
        number of primitive pipelines.
  VSBusyCycles: vs_cycles
  HSBusyCycles: hs_cycles
  DSBusyCycles: ds_cycles
  GSBusyCycles: gs_cycles
  PSBusyCycles: ps_cycles
  CSBusyCycles:
    formula: cs_cycles
    description: >-
      Cycles in which the graphics queue's compute shaders had work on the busiest shader engine.
  PrimitiveAssemblyBusyCycles:
    formula: assembly_cycles
    description:
      opengl: >-
        Cycles that the busiest primitive assembler spent on clipping and culling: its busy cycles,
        less its stalls and an estimate for the setup of its output, and at least 0. Divided by the
        number of primitive pipelines.
  TexUnitBusyCycles: memory_unit_cycles
  DepthStencilTestBusyCount:
    formula: max(DB.PERF_SEL_OP_PIPE_BUSY) / engine_divisor
    description:
      opengl: >-
        Cycles in which the busiest depth block ran depth and stencil tests. Divided by the number
        of shader engines.

  # Vertex shaders
  VSVALUInstCount: >-
    if(ls_items, sum(SQ_LS.PERF_SEL_INSTS_VALU) / sum(SQ_LS.PERF_SEL_WAVES), es_vs_valu_insts)
  VSSALUInstCount: >-
    if(ls_items, sum(SQ_LS.PERF_SEL_INSTS_SALU) / sum(SQ_LS.PERF_SEL_WAVES), es_vs_salu_insts)
  VSVALUBusy:
    formula: VSVALUBusyCycles / busy_cycles * 100
    description:
      opengl: >-
        Share of GPU busy cycles that the vector ALUs spent on vertex shaders, per SIMD. With
        tessellation it counts the domain shaders instead. A high value suggests that vector
        arithmetic is the bottleneck.
  VSVALUBusyCycles:
    formula: vs_valu_cycles * 4 / simds
    description:
      opengl: >-
        Cycles that the vector ALUs spent on vertex shaders, per SIMD. With tessellation it counts
        the domain shaders instead.
  VSSALUBusy:
    formula: VSSALUBusyCycles / busy_cycles * 100
    description:
      opengl: >-
        Share of GPU busy cycles that the scalar ALUs spent on vertex shaders, per compute unit.
        Multiplied by the number of shader engines, so it can exceed 100. With tessellation it
        counts the domain shaders instead.
  VSSALUBusyCycles:
    formula: vs_salu_cycles * 4 / salu_divisor
    description:
      opengl: >-
        Cycles that the scalar ALUs spent on vertex shaders, per compute unit. Multiplied by the
        number of shader engines. With tessellation it counts the domain shaders instead.

  # Hull shaders
  HSVALUInstCount: sum(SQ_HS.PERF_SEL_INSTS_VALU) / sum(SQ_HS.PERF_SEL_WAVES)
  HSSALUInstCount: sum(SQ_HS.PERF_SEL_INSTS_SALU) / sum(SQ_HS.PERF_SEL_WAVES)
  HSVALUBusy: HSVALUBusyCycles / busy_cycles * 100
  HSVALUBusyCycles: sum(SQ_HS.PERF_SEL_INST_CYCLES_VALU) * 4 / simds
  HSSALUBusy:
    formula: HSSALUBusyCycles / busy_cycles * 100
    description:
      opengl: >-
        Share of GPU busy cycles that the scalar ALUs spent on hull shaders, per compute unit.
        Multiplied by the number of shader engines, so it can exceed 100.
  HSSALUBusyCycles:
    formula: sum(SQ_HS.PERF_SEL_INST_CYCLES_SALU) * 4 / salu_divisor
    description:
      opengl: >-
        Cycles that the scalar ALUs spent on hull shaders, per compute unit. Multiplied by the
        number of shader engines.

  # Domain shaders
  DSVALUInstCount: if(ls_items, es_vs_valu_insts, 0)
  DSSALUInstCount: if(ls_items, es_vs_salu_insts, 0)
  DSVALUBusy: DSVALUBusyCycles / busy_cycles * 100
  DSVALUBusyCycles: if(ls_items, es_vs_valu_cycles, 0) * 4 / simds
  DSSALUBusy:
    formula: DSSALUBusyCycles / busy_cycles * 100
    description:
      opengl: >-
        Share of GPU busy cycles that the scalar ALUs spent on domain shaders, per compute unit. 0
        without tessellation. Multiplied by the number of shader engines, so it can exceed 100.
  DSSALUBusyCycles:
    formula: if(ls_items, es_vs_salu_cycles, 0) * 4 / salu_divisor
    description:
      opengl: >-
        Cycles that the scalar ALUs spent on domain shaders, per compute unit. 0 without
        tessellation. Multiplied by the number of shader engines.

  # Geometry shaders and primitive assembly
  GSVALUInstCount: sum(SQ_GS.PERF_SEL_INSTS_VALU) / sum(SQ_GS.PERF_SEL_WAVES)
  GSSALUInstCount: sum(SQ_GS.PERF_SEL_INSTS_SALU) / sum(SQ_GS.PERF_SEL_WAVES)
  GSVALUBusy: GSVALUBusyCycles / busy_cycles * 100
  GSVALUBusyCycles: sum(SQ_GS.PERF_SEL_INST_CYCLES_VALU) * 4 / simds
  GSSALUBusy:
    formula: GSSALUBusyCycles / busy_cycles * 100
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on geometry shaders, per compute unit.
      Multiplied by the number of shader engines, so it can exceed 100.
  GSSALUBusyCycles:
    formula: sum(SQ_GS.PERF_SEL_INST_CYCLES_SALU) * 4 / (simds / shader_engines)
    description: >-
      Cycles that the scalar ALUs spent on geometry shaders, per compute unit. Multiplied by the
      number of shader engines.
  PAStalledOnRasterizerCycles:
    formula: assembly_stall_cycles
    description:
      opengl: >-
        Cycles in which the most stalled primitive assembler waited for the rasterizer. Divided by
        the number of primitive pipelines.

  # Pixel shaders
  PSExportStallsCycles:
    formula: export_stall_cycles / engine_divisor
    description:
      opengl: >-
        Cycles in which the most stalled pixel export path waited for its depth block. Divided by
        the number of shader engines.
  PSVALUInstCount: sum(SQ_PS.PERF_SEL_INSTS_VALU) / sum(SQ_PS.PERF_SEL_WAVES)
  PSSALUInstCount: sum(SQ_PS.PERF_SEL_INSTS_SALU) / sum(SQ_PS.PERF_SEL_WAVES)
  PSVALUBusy: PSVALUBusyCycles / busy_cycles * 100
  PSVALUBusyCycles: sum(SQ_PS.PERF_SEL_INST_CYCLES_VALU) * 4 / simds
  PSSALUBusy:
    formula: PSSALUBusyCycles / busy_cycles * 100
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on pixel shaders, per compute unit.
      Multiplied by the number of shader engines, so it can exceed 100.
  PSSALUBusyCycles:
    formula: sum(SQ_PS.PERF_SEL_INST_CYCLES_SALU) * 4 / (simds / shader_engines)
    description: >-
      Cycles that the scalar ALUs spent on pixel shaders, per compute unit. Multiplied by the number
      of shader engines.

  # Compute shaders
  CSThreadGroups: sum(SPI.PERF_CSG_NUM_THREADGROUPS)
  CSWavefronts:
    formula: { default: sum(SPI.PERF_CSG_WAVE), opengl: cs_waves }
    description: { opengl: Compute shader waves that were launched. }
  CSThreads:
    formula:
      default: if(cs_ran, sum(SQ.PERF_SEL_ITEMS), 0)
      opengl: SQ_CS.PERF_SEL_ITEMS
    description: { opengl: Compute shader threads that were launched. }
  CSVALUInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_VALU) / cs_waves, 0)
    reset: [description]
  CSSALUInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_SALU) / cs_waves, 0)
    reset: [description]
  CSVFetchInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_VMEM_RD) / cs_waves, 0)
    reset: [description]
  CSSFetchInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_SMEM) / cs_waves, 0)
    reset: [description]
  CSVWriteInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_VMEM_WR) / cs_waves, 0)
    reset: [description]
  CSGDSInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_GDS) / cs_waves, 0)
    reset: [description]
  CSLDSInsts:
    formula: >-
      if(cs_ran, (sum(SQ_CS.PERF_SEL_INSTS_LDS) - sum(SQ_CS.PERF_SEL_INSTS_FLAT)) / cs_waves, 0)
    description: >-
      Local data share instructions per compute shader wave, less all flat-address instructions.
  CSFlatVMemInsts: >-
    if(cs_ran,
    (sum(SQ_CS.PERF_SEL_INSTS_FLAT) - sum(SQ_CS.PERF_SEL_INSTS_FLAT_LDS_ONLY)) / cs_waves, 0)
  CSFlatLDSInsts: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_FLAT_LDS_ONLY) / cs_waves, 0)
  CSVALUUtilization: { reset: [description] }
  CSVALUBusy: { reset: [description] }
  CSVALUBusyCycles: cs_valu_cycles
  CSSALUBusy:
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on compute shaders, per compute unit.
      Multiplied by the number of shader engines, so it can exceed 100.
  CSSALUBusyCycles:
    formula: cs_salu_cycles
    description: >-
      Cycles that the scalar ALUs spent on compute shaders, per compute unit. Multiplied by the
      number of shader engines.
  CSALUStalledByLDS:
    formula:
      default: if(cs_ran, cs_lds_waits / cs_waves / busy_cycles / shader_engines * 100, 0)
      opengl: cs_lds_waits / SQ.PERF_SEL_WAVES / busy_cycles / shader_engines * 100
    description:
      default: >-
        Cycles that the average compute shader wave waited to issue local data share instructions,
        as a share of GPU busy cycles. Divided by the number of shader engines. It falls as more
        work is measured or rolled up.
      opengl: >-
        Cycles that the average wave of any stage waited to issue local data share instructions, as
        a share of GPU busy cycles. Divided by the number of shader engines. It falls as more work
        is measured or rolled up.
  CSALUStalledByLDSCycles:
    formula: cs_lds_waits / shader_engines
    description:
      default: >-
        Cycles that compute shader waves waited to issue a local data share instruction, added up
        over the waves and divided by the number of shader engines.
      opengl: >-
        Cycles that waves of any stage waited to issue a local data share instruction, added up over
        the waves and divided by the number of shader engines.
  CSLDSBankConflict: { reset: [description] }
  CSLDSBankConflictCycles: cs_bank_conflicts / simds
  CSMemUnitBusyCycles:
    formula: memory_unit_cycles / engine_divisor
    description:
      opengl: >-
        Cycles in which the busiest vector memory unit had work from any shader. Divided by the
        number of shader engines.
  CSMemUnitStalledCycles: memory_stall_cycles
  CSWriteUnitStalledCycles: write_stall_cycles
  CSCacheHitCount: l2_hits
  CSCacheMissCount: l2_misses

  # Texture filtering
  TexTriFilteringCount: two_mips
  NoTexTriFilteringCount: one_mip
  TexVolFilteringCount: two_slices
  NoTexVolFilteringCount: one_slice

  # Depth and stencil. Several of these count something else than their names say.
  HiZTilesAcceptedCount:
    formula: sum(DB.PERF_SEL_DB_SC_TILE_CULLED)
    description: >-
      Tiles that the hierarchical depth test culled. On this generation the formula counts culled
      tiles, despite the name.
  HiZTilesRejectedCount:
    formula: depth_tiles
    description: >-
      Tiles sent to the hierarchical depth test. On this generation the formula counts all tiles,
      despite the name.
  PreZTilesDetailCulledCount: sum(DB.PERF_SEL_SC_DB_QUAD_KILLED_TILES)
  PreZTilesDetailSurvivingCount: depth_tiles
  HiZQuadsCulledCount:
    formula: raster_quads - hiz_quads
    description: >-
      Rasterized quads that the hierarchical depth test culled. It is a difference of two counts,
      and can be negative.
  HiZQuadsAcceptedCount: hiz_quads
  PreZQuadsCulledCount:
    formula:
      default: raster_quads - early_z_quads - hiz_quads
      opengl: >-
        raster_quads - early_z_quads - PA_SC.SC_P0_HIZ_QUAD_COUNT
        - PA_SC.SC_P1_HIZ_QUAD_COUNT - PA_SC.SC_P2_HIZ_QUAD_COUNT - PA_SC.SC_P3_HIZ_QUAD_COUNT
    description: >-
      Rasterized quads, less those that passed the hierarchical depth test, less those that passed
      the early depth test. On this generation it is not the count behind PreZQuadsCulled, and can
      be negative.
  PreZQuadsSurvivingCount:
    formula: hiz_quads - early_z_quads
    description: >-
      Quads that passed the hierarchical depth test and failed the early one. On this generation the
      formula counts culled quads, despite the name.
  PostZQuadCount: early_z_quads
  ZUnitStalledCycles:
    formula: max(DB.PERF_SEL_DB_CB_LQUAD_STALLS) / engine_divisor
    description:
      opengl: >-
        Cycles in which the most stalled depth block waited for its color block. Divided by the
        number of shader engines.
  DBMemRead:
    formula: sum(DB.PERF_SEL_TILE_RD_SENDS) * 256 + sum(DB.PERF_SEL_QUAD_RD_32BYTE_REQS) * 32
    reset: [description]
  DBMemWritten:
    formula: sum(DB.PERF_SEL_TILE_WR_SENDS) * 32 + sum(DB.PERF_SEL_QUAD_WR_SENDS) * 32
    reset: [description]

  # Color
  CBSlowPixelCount: sum(CB.PERF_SEL_EXPORT_32_ABGR_QUAD_FRAGMENT)
