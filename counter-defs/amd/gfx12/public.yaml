# yaml-language-server: $schema=../../schema.json
# OpenCL is no longer offered, and memory requests come in more sizes.
format: 1
generation: gfx12

defaults: { apis: [graphics] }

remove:
  helpers:
    [cs_waves, depth_tiles, cs_lds_waits, l1_requests, l1_misses, cs_resident_waves,
     kernel_wave_size, kernel_waves]
  counters:
    [Wavefronts, VALUInsts, SALUInsts, VFetchInsts, SFetchInsts, VWriteInsts, GDSInsts,
     VALUUtilization, VALUBusy, SALUBusy, CSALUStalledByLDS, CSALUStalledByLDSCycles,
     CSALUStalledByLDSPerWave, HiZTilesAccepted, HiZTilesAcceptedCount, HiZTilesRejectedCount,
     PreZTilesDetailCulled, PreZTilesDetailCulledCount, PreZTilesDetailSurvivingCount, DBMemRead,
     DBMemWritten, L1CacheHit, L1CacheHitCount, L1CacheMissCount, L1CacheRequestCount, LDSInsts,
     LDSBankConflict]

helpers:
  # Geometry and depth
  es_vertices: sum(GE2_SE.GE_SE_SPI_ESVERT_VALID)
  hs_vertices: sum(GE2_SE.GE_SE_SPI_HSVERT_VALID)
  gs_primitives: sum(GE2_SE.GE_SE_SPI_GSPRIM_VALID)
  ds_primitives: sum(GE2_SE.GE_SE_DS_PRIMS)
  setup_primitives: >-
    PA_SU.PERF_PAPC_SU_OUTPUT_PRIM + PA_SU.PERF_PAPC_SU_OUTPUT_PRIM_DUAL
    + PA_SU.PERF_PAB_PAPC_SU_OUTPUT_CLIP_PRIM + PA_SU.PERF_PAB_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL * 2
  raster_quads: >-
    sum(PA_SC.QZ0_QUAD_COUNT) + sum(PA_SC.QZ1_QUAD_COUNT)
    + sum(PA_SC.QZ2_QUAD_COUNT) + sum(PA_SC.QZ3_QUAD_COUNT)

  # Memory
  fetched_bytes: >-
    sum(GL2C.PERF_SEL_EA_RDREQ_32B) * 32 + sum(GL2C.PERF_SEL_EA_RDREQ_64B) * 64
    + sum(GL2C.PERF_SEL_EA_RDREQ_128B) * 128 + sum(GL2C.PERF_SEL_EA_RDREQ_256B) * 256
    + sum(GL2C.PERF_SEL_EA_RDREQ_COMPRESSED_128B) * 128
    + sum(GL2C.PERF_SEL_EA_RDREQ_COMPRESSED_256B) * 256
  written_bytes: >-
    sum(GL2C.PERF_SEL_EA_WRREQ_32B) * 32 + sum(GL2C.PERF_SEL_EA_WRREQ_64B) * 64
    + sum(GL2C.PERF_SEL_EA_WRREQ_128B) * 128 + sum(GL2C.PERF_SEL_EA_WRREQ_256B) * 256
    + sum(GL2C.PERF_SEL_EA_WRREQ_COMPRESSED_128B) * 128
    + sum(GL2C.PERF_SEL_EA_WRREQ_COMPRESSED_256B) * 256
  write_stall_cycles: max(GL2C.PERF_SEL_EA_WRREQ_STALL)

counters:
  # Primitive assembly. AMD's cycle count reads another event than PAStalledOnRasterizer does.
  ClippedPrims: sum(PA_SU.PERF_PAB_PAPC_CLPR_VVUCP_CLIP_PRIM)
  PAStalledOnRasterizerCycles:
    formula: max(PA_SU.PERF_PAB_PAPC_SU_STALLED_SC)
    description: >-
      Cycles in which the most stalled primitive assembler waited for the rasterizer. It reads
      another event than PAStalledOnRasterizer.

  # Compute shaders and ray tracing
  CSLDSBankConflict: if(CSThreadGroupsLaunched, cs_bank_conflicts / busy_cycles / simds * 100, 0)
  CSLDSBankConflictCycles: if(CSThreadGroupsLaunched, cs_bank_conflicts / simds, 0)
  RayTestsPerWave:
    formula: max(TD.PERF_SEL_TOTAL_NUM_RAY_TRACING_BVH4_INSTR)
    description: >-
      Ray intersection instructions that waves issued to the busiest ray accelerator. It is not
      divided by the number of waves.

  # Color and memory. AMD's PcieBytes reads 18 of the 32 instances of GC_EA_SE.
  CBMemRead: { formula: sum(CB.PERF_SEL_CC_CRW_GLX_REQ_READ_REQUEST) * 32, streaming: true }
  CBMemWritten: { formula: sum(CB.PERF_SEL_CC_CRW_GLX_REQ_WRITE_REQUEST) * 32, streaming: true }
  LocalVidMemBytes:
    formula: >-
      (GC_EA_CPWD.PERF_SEL_SARB_DRAM_RD_SIZE_REQ + GC_EA_CPWD.PERF_SEL_SARB_DRAM_WR_SIZE_REQ) * 32
    description: >-
      Bytes that the memory arbiter of the command processor and work distributor read from and
      wrote to the GPU's own memory. The arbiters of the shader engines are left out.
  PcieBytes:
    formula: >-
      (sum(GC_EA_SE[..18].PERF_SEL_SARB_IO_RD_SIZE_REQ)
      + sum(GC_EA_SE[..18].PERF_SEL_SARB_IO_WR_SIZE_REQ)) * 32
    description: >-
      Bytes that the memory arbiters read and wrote over the I/O link (PCI Express). Only the first
      18 arbiters count. A high value means much traffic to memory that is not the GPU's own.

  # Changed only in how they can be collected
  CSThreadGroupSize: { streaming: true }

  # Changed only in their descriptions
  HiZQuadsCulled:
    description: >-
      Share of rasterized quads that the hierarchical depth test culled. It takes the survivors of
      one pipe off the quads of four, so it may be too high.
  HiZQuadsCulledCount:
    description: >-
      Rasterized quads that the hierarchical depth test culled. It takes the survivors of one pipe
      off the quads of four, so it may be too high.
