# yaml-language-server: $schema=../../schema.json
# The hardware stages LS, ES and VS are gone. SQ splits into SQG, one for each shader engine, and
# SQWGP, one for each work-group processor.
format: 1
generation: gfx11

defaults: { apis: [graphics] }

remove:
  helpers:
    [vs_vertices, cs_ran, cs_lane_share, gs_waves, pre_tess_waves, pre_tess_valu_cycles,
     pre_tess_salu_cycles, post_tess_valu_cycles, post_tess_salu_cycles, cs_wave_size, ls_busy,
     es_busy, vs_busy]
  counters:
    [GSVerticesOut, VsGsVALUInstCount, VsGsSALUInstCount, PreTessVALUInstCount,
     PreTessSALUInstCount, PreTessVALUBusy, PreTessVALUBusyCycles, PreTessSALUBusy,
     PreTessSALUBusyCycles, PostTessVALUInstCount, PostTessSALUInstCount, PostTessVALUBusy,
     PostTessVALUBusyCycles, PostTessSALUBusy, PostTessSALUBusyCycles, CSVALUInsts,
     CSVALUUtilization, CSSALUInsts, CSVFetchInsts, CSSFetchInsts, CSVWriteInsts, CSGDSInsts,
     CSLDSInsts, CBMemRead, CBColorAndMaskRead, CBMemWritten, CBColorAndMaskWritten, CBSlowPixelPct,
     CBSlowPixelCount, LSHSLimitedByVgpr, LSHSLimitedByLds, LSHSLimitedByScratch, ESGSLimitedByVgpr,
     ESGSLimitedByLds, ESGSLimitedByScratch, VSLimitedByVgpr, VSLimitedByScratch, VSLimitedByExport]

helpers:
  vs_gs_cycles: gs_busy
  ps_cycles: >-
    max(if(sum(SPI.PERF_PS0_WAVE), max(SPI.PERF_PS0_BUSY), 0),
    if(sum(SPI.PERF_PS1_WAVE), max(SPI.PERF_PS1_BUSY), 0), if(sum(SPI.PERF_PS2_WAVE),
    max(SPI.PERF_PS2_BUSY), 0), if(sum(SPI.PERF_PS3_WAVE), max(SPI.PERF_PS3_BUSY), 0))
  gs_primitives: sum(GE_SE.SPI_GSPRIM_VALID)

  # Compute shaders
  cs_threads: sum(SQG_CS.PERF_SEL_ITEMS)
  cs_waves: sum(SQWGP_CS.SQ_PERF_SEL_WAVES)
  cs_lds_waits: sum(SQWGP_CS.SQ_PERF_SEL_WAIT_INST_LDS)
  cs_bank_conflicts: sum(SQWGP_CS.SQC_PERF_SEL_LDS_BANK_CONFLICT)

  # Texture filtering, on every instance of TA
  one_mip: sum(TA.PERF_SEL_MIP_1_CYCLE_QUADS)
  two_mips: sum(TA.PERF_SEL_MIP_2_CYCLE_QUADS)
  one_slice: sum(TA.PERF_SEL_VOL_1_CYCLE_QUADS)
  two_slices: sum(TA.PERF_SEL_VOL_2_CYCLE_QUADS)

  # Depth tests
  raster_quads: sum(PA_SC.QZ0_QUAD_COUNT)
  hiz_quads: sum(PA_SC.P0_HIZ_QUAD_COUNT)

  # Scalar and instruction caches
  scalar_misses: sum(SQWGP.SQC_PERF_SEL_DCACHE_MISSES)
  scalar_duplicates: sum(SQWGP.SQC_PERF_SEL_DCACHE_MISSES_DUPLICATE)
  instruction_misses: sum(SQWGP.SQC_PERF_SEL_ICACHE_MISSES)
  instruction_duplicates: sum(SQWGP.SQC_PERF_SEL_ICACHE_MISSES_DUPLICATE)

  # AMD's OpenCL formulas read 16 of the 24 instances of GL2C.
  l2_requests:
    default: sum(GL2C.PERF_SEL_REQ)
    opencl: sum(GL2C[..16].PERF_SEL_REQ)
  l2_misses:
    default: sum(GL2C.PERF_SEL_MISS)
    opencl: sum(GL2C[..16].PERF_SEL_MISS)
  write_stall_cycles:
    default: max(GL2C.PERF_SEL_MC_WRREQ_STALL)
    opencl: max(GL2C[..16].PERF_SEL_MC_WRREQ_STALL)
  fetched_bytes:
    default: >-
      sum(GL2C.PERF_SEL_EA_RDREQ_32B) * 32 + sum(GL2C.PERF_SEL_EA_RDREQ_64B) * 64
      + sum(GL2C.PERF_SEL_EA_RDREQ_96B) * 96 + sum(GL2C.PERF_SEL_EA_RDREQ_128B) * 128
    opencl: >-
      sum(GL2C[..16].PERF_SEL_EA_RDREQ_32B) * 32 + sum(GL2C[..16].PERF_SEL_EA_RDREQ_64B) * 64
      + sum(GL2C[..16].PERF_SEL_EA_RDREQ_96B) * 96 + sum(GL2C[..16].PERF_SEL_EA_RDREQ_128B) * 128
  written_bytes:
    default: >-
      (sum(GL2C.PERF_SEL_MC_WRREQ) - sum(GL2C.PERF_SEL_EA_WRREQ_64B)) * 32
      + sum(GL2C.PERF_SEL_EA_WRREQ_64B) * 64
    opencl: >-
      (sum(GL2C[..16].PERF_SEL_MC_WRREQ) - sum(GL2C[..16].PERF_SEL_EA_WRREQ_64B)) * 32
      + sum(GL2C[..16].PERF_SEL_EA_WRREQ_64B) * 64

counters:
  # Geometry and depth
  VsGsVerticesIn:
    formula: if(hs_waves, 0, es_vertices)
    streaming: true
  VsGsPrimsIn:
    formula: if(hs_waves, 0, gs_primitives)
    streaming: true
  PrimitivesIn:
    formula: sum(PA_SU.PERF_CLPR_INPUT_PRIM)
    description: Primitives that reached the clipper in primitive assembly.
  ZUnitStalledCycles: max(DB.PERF_SEL_DB_CB_EXPORT_STALLS)

  # Compute shaders
  CSThreadsLaunched: cs_threads
  CSALUStalledByLDS: CSALUStalledByLDSCycles / busy_cycles * 100
  CSALUStalledByLDSCycles: cs_lds_waits / cs_waves
  CSLDSBankConflict: CSLDSBankConflictCycles / busy_cycles * 100
  CSLDSBankConflictCycles: cs_bank_conflicts / simds

  # Caches and memory. OpenGL gains those of Vulkan, and keeps L2CacheHit, which AMD's table lacks.
  L1CacheHit:
    formula:
      default: (1 - l1_misses / l1_requests) * 100
      opencl: if(l1_requests, (1 - l1_misses / l1_requests) * 100, 0)
    description:
      graphics: >-
        Share of requests to the L1 caches that hit. 100 where there was no request. A low value
        means that many requests went on to L2.
  ScalarCacheHit: { apis: [opengl, vulkan, dx12] }
  ScalarCacheRequestCount: { apis: [opengl, vulkan, dx12] }
  ScalarCacheHitCount:
    formula: sum(SQWGP.SQC_PERF_SEL_DCACHE_HITS)
    apis: [opengl, vulkan, dx12]
  ScalarCacheMissCount: { apis: [opengl, vulkan, dx12] }
  InstCacheHit: { apis: [opengl, vulkan, dx12] }
  InstCacheRequestCount: { apis: [opengl, vulkan, dx12] }
  InstCacheHitCount: { formula: sum(SQWGP.SQC_PERF_SEL_ICACHE_HITS), apis: [opengl, vulkan, dx12] }
  InstCacheMissCount: { apis: [opengl, vulkan, dx12] }
  LocalVidMemBytes:
    formula: sum(GCEA.PERF_SEL_SARB_DRAM_SIZE_REQ) * 32
    apis: [opengl, vulkan, dx12]
  PcieBytes:
    formula: sum(GCEA.PERF_SEL_SARB_IO_SIZE_REQ) * 32
    apis: [opengl, vulkan, dx12]
    streaming: true
  L2CacheHit:
    description:
      opencl: >-
        Share of requests to the L2 cache that hit. Only the first 16 channels count. A low value
        means that many requests went on to memory.
  FetchSize:
    description:
      opencl: >-
        Data that the L2 cache read from memory, for any client. Only the first 16 channels count. A
        value far above the size of the input suggests that data was fetched again and again.
  WriteSize:
    description:
      opencl: >-
        Data that the L2 cache wrote to memory, for any client. Only the first 16 channels count. A
        value far above the size of the output suggests repeated or partial writes.
  WriteUnitStalled:
    description:
      opencl: >-
        Share of GPU busy cycles in which the most stalled L2 channel waited to write to memory.
        Only the first 16 channels count. A high value means that memory could not keep up with the
        writes.

  # These now read every texture unit.
  TexTriFilteringPct: { reset: [description] }
  TexTriFilteringCount:
    description: >-
      Pixels whose texture lookup blended two mip levels (trilinear filtering). Each quad is taken
      as 4 pixels.
  NoTexTriFilteringCount:
    description: Pixels whose texture lookup read one mip level. Each quad is taken as 4 pixels.
  TexVolFilteringPct: { reset: [description] }
  TexVolFilteringCount:
    description: >-
      Pixels whose texture lookup blended two slices of a volume texture. Each quad is taken as 4
      pixels.
  NoTexVolFilteringCount:
    description: Pixels whose texture lookup read one slice. Each quad is taken as 4 pixels.

  # Changed only in how they can be collected
  ClippedPrims: { streaming: false }
  PreZQuadsSurvivingCount: { streaming: true }
