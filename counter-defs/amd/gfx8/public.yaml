# yaml-language-server: $schema=../../schema.json
# OpenGL now shows every instance, and shares the formulas of the other graphics APIs.
format: 1
generation: gfx8

defaults: { apis: [graphics] }

remove:
  helpers: [pipe_divisor, salu_divisor]
  counters:
    [DepthStencilTestBusyCount, CSThreadGroups, CSWavefronts, CSThreads, CSMemUnitBusy,
     CSMemUnitBusyCycles, CSMemUnitStalled, CSMemUnitStalledCycles, CSFetchSize, CSWriteSize,
     CSCacheHit, CSCacheHitCount, CSCacheMissCount, CSWriteUnitStalled, CSWriteUnitStalledCycles]

helpers:
  engine_divisor: { default: 1, opencl: shader_engines }
  tessellator_cycles: max(VGT.PERF_VGT_TE11_BUSY)
  assembly_cycles: max(max(clip_cycles), 0)
  assembly_stall_cycles: max(PA_SU.PERF_PAPC_SU_STALLED_SC)
  vs_valu_cycles: if(ls_items, sum(SQ_LS.PERF_SEL_INST_CYCLES_VALU), es_vs_valu_cycles)
  vs_salu_cycles: if(ls_items, sum(SQ_LS.PERF_SEL_INST_CYCLES_SALU), es_vs_salu_cycles)

  # Compute work comes from the graphics queue (CSG) and from the compute queues (CSN).
  cs_cycles: >-
    max(max(if(SPI.PERF_CSG_WAVE, SPI.PERF_CSG_BUSY, 0)),
    max(if(SPI.PERF_CSN_WAVE, SPI.PERF_CSN_BUSY, 0)))
  cs_ran: CSThreadGroupsLaunched
  cs_threads: sum(SQ_CS.PERF_SEL_ITEMS)
  cs_salu_cycles: sum(SQ_CS.PERF_SEL_INST_CYCLES_SALU) / compute_units
  cs_lds_waits: sum(SQ_CS.PERF_SEL_WAIT_INST_LDS)

  # Flat accesses, which SQ counts among the vector memory instructions.
  flat_reads: sum(TA.PERF_SEL_FLAT_READ_WAVEFRONTS)
  flat_writes: sum(TA.PERF_SEL_FLAT_WRITE_WAVEFRONTS)

  # The events of PA_SC lose their prefix.
  raster_quads: >-
    sum(PA_SC.QZ0_QUAD_COUNT) + sum(PA_SC.QZ1_QUAD_COUNT)
    + sum(PA_SC.QZ2_QUAD_COUNT) + sum(PA_SC.QZ3_QUAD_COUNT)
  hiz_quads: >-
    sum(PA_SC.P0_HIZ_QUAD_COUNT) + sum(PA_SC.P1_HIZ_QUAD_COUNT)
    + sum(PA_SC.P2_HIZ_QUAD_COUNT) + sum(PA_SC.P3_HIZ_QUAD_COUNT)
  early_z_quads: sum(PA_SC.EARLYZ_QUAD_COUNT)

counters:
  # Timing and stalls
  TessellatorBusy: { reset: [description] }
  TessellatorBusyCycles: { reset: [description] }
  PrimitiveAssemblyBusy: { reset: [description] }
  PrimitiveAssemblyBusyCycles: { reset: [description] }
  PAStalledOnRasterizer: { reset: [description] }
  PAStalledOnRasterizerCycles: { reset: [description] }
  VSVALUBusyCycles: { reset: [description] }
  PSBusy:
    formula: ps_cycles / busy_cycles * 100
    description: >-
      Share of GPU busy cycles in which pixel shaders had work on the busiest shader engine, with no
      cap. Stages overlap, so a high value means that this one was seldom empty, not that it is the
      bottleneck.
  PSTime: ps_cycles / busy_cycles * GPUTime
  TexUnitBusy:
    formula: TexUnitBusyCycles / busy_cycles * 100
    reset: [description]
    examples:
      - readings: { TA.PERF_SEL_TA_BUSY: [100, 500, 250], GRBM.PERF_SEL_GUI_ACTIVE: 1000 }
        value: 50
  DepthStencilTestBusy:
    formula: DepthStencilTestBusyCycles / busy_cycles * 100
    reset: [description]
  DepthStencilTestBusyCycles: max(DB.PERF_SEL_OP_PIPE_BUSY)
  PSExportStalls: { formula: PSExportStallsCycles / busy_cycles * 100, reset: [description] }
  PSExportStallsCycles: { formula: export_stall_cycles, reset: [description] }
  ZUnitStalled: { formula: ZUnitStalledCycles / busy_cycles * 100, reset: [description] }
  ZUnitStalledCycles: { formula: max(DB.PERF_SEL_DB_CB_LQUAD_STALLS), reset: [description] }

  # A compute unit has one scalar ALU.
  VSSALUBusyCycles: { formula: vs_salu_cycles / compute_units, reset: [description] }
  HSSALUBusyCycles:
    formula: sum(SQ_HS.PERF_SEL_INST_CYCLES_SALU) / compute_units
    reset: [description]
  DSSALUBusyCycles:
    formula: if(ls_items, es_vs_salu_cycles, 0) / compute_units
    reset: [description]
  GSSALUBusyCycles:
    formula: sum(SQ_GS.PERF_SEL_INST_CYCLES_SALU) / compute_units
    reset: [description]
  PSSALUBusyCycles:
    formula: sum(SQ_PS.PERF_SEL_INST_CYCLES_SALU) / compute_units
    reset: [description]

  # Compute shaders
  CSThreadGroupsLaunched: sum(SPI.PERF_CSG_NUM_THREADGROUPS) + sum(SPI.PERF_CSN_NUM_THREADGROUPS)
  CSWavefrontsLaunched: sum(SPI.PERF_CSG_WAVE) + sum(SPI.PERF_CSN_WAVE)
  CSThreadsLaunched: if(cs_ran, cs_threads, 0)
  CSThreadGroupSize: cs_threads / CSThreadGroupsLaunched
  CSVFetchInsts:
    formula: if(cs_ran, (sum(SQ_CS.PERF_SEL_INSTS_VMEM_RD) - flat_reads) / cs_waves, 0)
    description: >-
      Vector memory read instructions per compute shader wave, less the flat-address reads of all
      shaders, so it can be negative.
  CSVWriteInsts:
    formula: if(cs_ran, (sum(SQ_CS.PERF_SEL_INSTS_VMEM_WR) - flat_writes) / cs_waves, 0)
    description: >-
      Vector memory write instructions per compute shader wave, less the flat-address writes of all
      shaders, so it can be negative.
  CSFlatVMemInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_FLAT) / cs_waves, 0)
    description: >-
      Flat-address instructions per compute shader wave, including those that reach only the local
      data share.
  CSVALUBusyCycles: if(cs_ran, cs_valu_cycles, 0)
  CSSALUBusyCycles:
    formula: if(cs_ran, cs_salu_cycles, 0)
    reset: [description]
  CSSALUBusy: { reset: [description] }
  CSALUStalledByLDS:
    formula: if(cs_ran, cs_lds_waits / cs_waves / busy_cycles * 100, 0)
    reset: [description]
  CSALUStalledByLDSCycles:
    formula: if(cs_ran, cs_lds_waits / cs_waves, 0)
    reset: [description]
  CSLDSBankConflictCycles: if(cs_ran, cs_bank_conflicts / simds, 0)

  # Depth and stencil: these now count what their names say.
  HiZTilesAccepted:
    formula: HiZTilesAcceptedCount / depth_tiles * 100
    reset: [description]
    examples:
      - readings:
          DB.PERF_SEL_SC_DB_TILE_TILES: [60, 40]
          DB.PERF_SEL_DB_SC_TILE_CULLED: [20, 5]
        value: 75
  HiZTilesAcceptedCount:
    formula: max(depth_tiles - HiZTilesRejectedCount, 0)
    reset: [description]
  HiZTilesRejectedCount: { formula: sum(DB.PERF_SEL_DB_SC_TILE_CULLED), reset: [description] }
  HiZQuadsCulled: { formula: HiZQuadsCulledCount / raster_quads * 100, reset: [description] }
  HiZQuadsCulledCount:
    formula: max(raster_quads - hiz_quads, 0)
    reset: [description]
  PreZQuadsCulled: { formula: PreZQuadsCulledCount / raster_quads * 100, reset: [description] }
  PreZQuadsCulledCount:
    formula: max(hiz_quads - early_z_quads, 0)
    reset: [description]
  PreZQuadsSurvivingCount: { formula: early_z_quads, reset: [description] }

  # Color
  CBColorAndMaskRead: >-
    (sum(CB.PERF_SEL_FC_MC_DCC_READ_REQUEST) + sum(CB.PERF_SEL_CM_MC_READ_REQUEST)
    + sum(CB.PERF_SEL_FC_MC_READ_REQUEST) + sum(CB.PERF_SEL_CC_MC_READ_REQUEST)) * 32
  CBColorAndMaskWritten: >-
    (sum(CB.PERF_SEL_FC_MC_DCC_WRITE_REQUEST) + sum(CB.PERF_SEL_CM_MC_WRITE_REQUEST)
    + sum(CB.PERF_SEL_FC_MC_WRITE_REQUEST) + sum(CB.PERF_SEL_CC_MC_WRITE_REQUEST)) * 32

  # Memory: the graphics APIs gain the counters of OpenCL, with sizes in bytes.
  FetchSize:
    formula: { default: fetched_bytes, opencl: fetched_bytes / 1024 }
    apis: [graphics, opencl]
    unit: { opencl: kilobytes }
  WriteSize:
    formula: { default: written_bytes, opencl: written_bytes / 1024 }
    apis: [graphics, opencl]
    unit: { opencl: kilobytes }
  CacheHit: { apis: [graphics, opencl] }
  CacheMiss: l2_misses / l2_requests * 100
  CacheHitCount: l2_hits
  CacheMissCount: l2_misses
  MemUnitBusy: { apis: [graphics, opencl] }
  MemUnitBusyCycles: memory_unit_cycles
  MemUnitStalled: { apis: [graphics, opencl] }
  MemUnitStalledCycles: memory_stall_cycles
  WriteUnitStalled: { apis: [graphics, opencl] }
  WriteUnitStalledCycles: write_stall_cycles
  L0TagConflictReadStalledCycles: max(TCP.PERF_SEL_READ_TAGCONFLICT_STALL_CYCLES)
  L0TagConflictWriteStalledCycles: max(TCP.PERF_SEL_WRITE_TAGCONFLICT_STALL_CYCLES)
  L0TagConflictAtomicStalledCycles: max(TCP.PERF_SEL_ATOMIC_TAGCONFLICT_STALL_CYCLES)

  # Changed only in their descriptions
  CSBusy: { reset: [description] }
  CSBusyCycles: { reset: [description] }
  VSVALUBusy: { reset: [description] }
  VSSALUBusy: { reset: [description] }
  HSSALUBusy: { reset: [description] }
  DSSALUBusy: { reset: [description] }
  GSSALUBusy: { reset: [description] }
  PSSALUBusy: { reset: [description] }
