# yaml-language-server: $schema=../../schema.json
# A SIMD now has 32 lanes and a wave 32 or 64 threads, and the caches are L0, L1 and L2.
# Counters whose only change is that they can be streamed are in streaming.yaml.
format: 1
generation: gfx10

defaults: { apis: [graphics], streaming: true }

remove:
  helpers:
    [flat_reads, flat_writes, gs_primitives, vs_gs_valu_insts, vs_gs_salu_insts, vs_gs_valu_issues,
     vs_gs_salu_issues]
  counters:
    [FlatVMemInsts, VsGsVerticesIn, VsGsPrimsIn, VsGsVALUInstCount, VsGsSALUInstCount, VsGsVALUBusy,
     VsGsVALUBusyCycles, VsGsSALUBusy, VsGsSALUBusyCycles, PSVALUInstCount, PSSALUInstCount,
     PSVALUBusy, PSVALUBusyCycles, PSSALUBusy, PSSALUBusyCycles, CSFlatVMemInsts, CSFlatLDSInsts,
     FlatLDSInsts]

helpers:
  engine_divisor: { default: 1, opencl: shader_arrays }

  # Cycles of the shader stages. SPI counts pixel shaders on four packers.
  vs_gs_cycles: max(max(SPI.PERF_VS_BUSY), max(SPI.PERF_GS_BUSY))
  hs_cycles: if(hs_waves, max(SPI.PERF_HS_BUSY), 0)
  ps_cycles: >-
    max(max(if(SPI.PERF_PS0_WAVE, SPI.PERF_PS0_BUSY, 0)),
    max(if(SPI.PERF_PS1_WAVE, SPI.PERF_PS1_BUSY, 0)),
    max(if(SPI.PERF_PS2_WAVE, SPI.PERF_PS2_BUSY, 0)),
    max(if(SPI.PERF_PS3_WAVE, SPI.PERF_PS3_BUSY, 0)))
  cs_cycles: >-
    max(max(if(SPI.PERF_CSGN_WAVE, SPI.PERF_CSGN_BUSY, 0)),
    max(if(SPI.PERF_CSN_WAVE, SPI.PERF_CSN_BUSY, 0)))

  # GE takes the place of VGT.
  tessellator_cycles: GE.TE11_BUSY
  es_vertices: GE.SPI_ESVERT_VALID
  vs_vertices: GE.SPI_VSVERT_VALID
  hs_vertices: GE.SPI_HSVERT_VALID
  ds_primitives: GE.SPI_GSPRIM_VALID

  # ALU work before and after the tessellator. A scalar instruction counts as one cycle.
  pre_tess_waves: hs_waves
  pre_tess_valu_cycles: sum(SQ_HS.PERF_SEL_INST_CYCLES_VALU) / simds
  pre_tess_salu_cycles: sum(SQ_HS.PERF_SEL_INSTS_SALU) / compute_units
  post_tess_valu_cycles: sum(SQ_GS.PERF_SEL_INST_CYCLES_VALU) / simds
  post_tess_salu_cycles: sum(SQ_GS.PERF_SEL_INSTS_SALU) / compute_units

  # Compute shaders. Only Direct3D 11 still checks that a thread group was launched.
  cs_ran: { default: 1, dx11: CSThreadGroupsLaunched }
  cs_launched_waves: sum(SPI.PERF_CSGN_WAVE) + sum(SPI.PERF_CSN_WAVE)
  cs_valu_cycles: sum(SQ_CS.PERF_SEL_INST_CYCLES_VALU) / simds
  cs_salu_cycles: sum(SQ_CS.PERF_SEL_INSTS_SALU) / simds
  cs_wave_size: if(sum(SQ_CS.PERF_SEL_WAVES_32), 32, 64)
  cs_lane_share: >-
    sum(SQ_CS.PERF_SEL_ITEM_CYCLES_VALU) / (sum(SQ_CS.PERF_SEL_INST_CYCLES_VALU) * cs_wave_size)
  cs_bank_conflicts: sum(SQ_CS.SQC_PERF_SEL_LDS_BANK_CONFLICT)

  # Memory. AMD's formulas read 16 of the 24 instances of GL2C.
  l0_requests: sum(TCP.PERF_SEL_REQ)
  l0_misses: sum(TCP.PERF_SEL_REQ_MISS)
  l1_requests: sum(GL1C.PERF_SEL_REQ)
  l1_misses: sum(GL1C.PERF_SEL_REQ_MISS)
  l2_requests: sum(GL2C[..16].PERF_SEL_REQ)
  l2_misses: sum(GL2C[..16].PERF_SEL_MISS)
  l2_hits: l2_requests - l2_misses
  fetched_bytes: >-
    sum(GL2C[..16].PERF_SEL_EA_RDREQ_32B) * 32 + sum(GL2C[..16].PERF_SEL_EA_RDREQ_64B) * 64
    + sum(GL2C[..16].PERF_SEL_EA_RDREQ_96B) * 96 + sum(GL2C[..16].PERF_SEL_EA_RDREQ_128B) * 128
  written_bytes: >-
    (sum(GL2C[..16].PERF_SEL_MC_WRREQ) - sum(GL2C[..16].PERF_SEL_EA_WRREQ_64B)) * 32
    + sum(GL2C[..16].PERF_SEL_EA_WRREQ_64B) * 64
  memory_stall_cycles: max(TCP.PERF_SEL_TCP_TA_REQ_STALL)
  write_stall_cycles: max(GL2C[..16].PERF_SEL_MC_WRREQ_STALL)

  # Scalar and instruction caches. A duplicate is a miss on a line that is already on its way.
  scalar_misses: sum(SQ.SQC_PERF_SEL_DCACHE_MISSES)
  scalar_duplicates: sum(SQ.SQC_PERF_SEL_DCACHE_MISSES_DUPLICATE)
  instruction_misses: sum(SQ.SQC_PERF_SEL_ICACHE_MISSES)
  instruction_duplicates: sum(SQ.SQC_PERF_SEL_ICACHE_MISSES_DUPLICATE)

counters:
  # Geometry
  VsGsBusyCycles:
    formula: if(hs_waves, 0, vs_gs_cycles)
    streaming: true
  PostTessellationBusyCycles:
    formula: if(hs_waves, vs_gs_cycles, 0)
    streaming: true
  PreTessVALUBusy: { reset: [description], streaming: true }
  PreTessVALUBusyCycles:
    formula: if(pre_tess_waves, pre_tess_valu_cycles, 0)
    streaming: true
  PostTessVALUInstCount:
    formula: if(hs_waves, sum(SQ_GS.PERF_SEL_INSTS_VALU) / gs_waves, 0)
    streaming: true
  PostTessSALUInstCount:
    formula: if(hs_waves, sum(SQ_GS.PERF_SEL_INSTS_SALU) / gs_waves, 0)
    streaming: false
  PostTessSALUBusyCycles:
    description: >-
      Scalar ALU instructions of the shaders after the tessellator, per compute unit. Each is taken
      as one cycle. 0 without tessellation.
    streaming: true
  PreTessSALUBusy:
    description: >-
      Scalar ALU instructions of the shaders before the tessellator, per compute unit, as a share of
      GPU busy cycles. A high value suggests that scalar work is the bottleneck.
    streaming: true
  PreTessSALUBusyCycles:
    description: >-
      Scalar ALU instructions of the shaders before the tessellator, per compute unit. Each is taken
      as one cycle.
    streaming: true
  PostTessSALUBusy:
    description: >-
      Scalar ALU instructions of the shaders after the tessellator, per compute unit, as a share of
      GPU busy cycles. 0 without tessellation. A high value suggests that scalar work is the
      bottleneck.
    streaming: true

  # Compute shaders
  CSThreadGroupsLaunched:
    formula: sum(SPI.PERF_CSGN_NUM_THREADGROUPS) + sum(SPI.PERF_CSN_NUM_THREADGROUPS)
    streaming: true
  CSWavefrontsLaunched:
    formula: if(cs_ran, cs_launched_waves, 0)
    streaming: true
  CSVFetchInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_TEX_LOAD) / cs_waves, 0)
    reset: [description]
    streaming: false
  CSVWriteInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_TEX_STORE) / cs_waves, 0)
    reset: [description]
    streaming: false
  CSLDSInsts:
    formula: if(cs_ran, sum(SQ_CS.PERF_SEL_INSTS_LDS) / cs_waves, 0)
    reset: [description]
    streaming: false
  CSLDSBankConflict:
    formula: if(cs_ran, cs_bank_conflicts / simds / busy_cycles * 100, 0)
    streaming: true
  CSSALUBusy:
    description: >-
      Scalar ALU instructions of compute shaders, per SIMD, as a share of GPU busy cycles. A high
      value suggests that scalar work is the bottleneck.
    streaming: true
  CSSALUBusyCycles:
    description: Scalar ALU instructions of compute shaders, per SIMD. Each is taken as one cycle.
    streaming: true

  # Vector caches
  L0CacheHit:
    formula: if(l0_requests, (1 - l0_misses / l0_requests) * 100, 0)
    apis: [graphics, opencl]
    group: { opencl: GlobalMemory }
    examples:
      - readings: { TCP.PERF_SEL_REQ: [30, 10], TCP.PERF_SEL_REQ_MISS: [4, 6] }
        value: 75
  L0CacheRequestCount: l0_requests
  L0CacheHitCount: l0_requests - l0_misses
  L0CacheMissCount: l0_misses
  L0TagConflictReadStalledCycles:
    formula: max(TCP.PERF_SEL_READ_TAGCONFLICT_STALL)
    streaming: true
  L0TagConflictWriteStalledCycles:
    formula: max(TCP.PERF_SEL_WRITE_TAGCONFLICT_STALL)
    streaming: true
  L0TagConflictAtomicStalledCycles:
    formula: max(TCP.PERF_SEL_ATOMIC_TAGCONFLICT_STALL)
    streaming: true
  L1CacheHit: { reset: [description], group: { opencl: GlobalMemory }, streaming: true }
  L1CacheRequestCount: l1_requests
  L1CacheHitCount: { reset: [description], group: MemoryCache, streaming: true }
  L1CacheMissCount: { reset: [description], group: MemoryCache, streaming: true }
  L2CacheHit:
    formula: if(l2_requests, (1 - l2_misses / l2_requests) * 100, 0)
    description: >-
      Share of requests to the L2 cache that hit. Only the first 16 channels count. A low value
      means that many requests went on to memory.
    group: { opencl: GlobalMemory }
    streaming: true
  L2CacheMiss:
    description: >-
      Share of requests to the L2 cache that missed. Only the first 16 channels count. A high value
      means that many requests went on to memory.
    group: MemoryCache
    streaming: true
  L2CacheRequestCount:
    formula: l2_requests
    description: Requests to the L2 cache. Only the first 16 channels count.
  L2CacheHitCount:
    description: Requests to the L2 cache that hit. Only the first 16 channels count.
    group: MemoryCache
    streaming: true
  L2CacheMissCount:
    description: Requests to the L2 cache that missed. Only the first 16 channels count.
    group: MemoryCache
    streaming: true

  # Scalar and instruction caches
  ScalarCacheHit:
    formula: ScalarCacheHitCount / ScalarCacheRequestCount * 100
    apis: [vulkan, dx12]
  ScalarCacheRequestCount:
    formula: ScalarCacheHitCount + scalar_misses + scalar_duplicates
    apis: [vulkan, dx12]
  ScalarCacheHitCount: { formula: sum(SQ.SQC_PERF_SEL_DCACHE_HITS), apis: [vulkan, dx12] }
  ScalarCacheMissCount: { formula: scalar_misses + scalar_duplicates, apis: [vulkan, dx12] }
  InstCacheHit: { formula: InstCacheHitCount / InstCacheRequestCount * 100, apis: [vulkan, dx12] }
  InstCacheRequestCount:
    formula: InstCacheHitCount + instruction_misses + instruction_duplicates
    apis: [vulkan, dx12]
  InstCacheHitCount: { formula: sum(SQ.SQC_PERF_SEL_ICACHE_HITS), apis: [vulkan, dx12] }
  InstCacheMissCount: { formula: instruction_misses + instruction_duplicates, apis: [vulkan, dx12] }

  # Memory
  LocalVidMemBytes:
    formula: sum(GCEA.PERF_SEL_SARB_DRAM_SIZED_REQUESTS) * 32
    reset: [description]
    streaming: false
  PcieBytes:
    formula: sum(GCEA.PERF_SEL_SARB_IO_SIZED_REQUESTS) * 32
    reset: [description]
    streaming: false
  FetchSize:
    description: >-
      Data that the L2 cache read from memory, for any client. Only the first 16 channels count. A
      value far above the size of the input suggests that data was fetched again and again.
    streaming: true
  WriteSize:
    description: >-
      Data that the L2 cache wrote to memory, for any client. Only the first 16 channels count. A
      value far above the size of the output suggests repeated or partial writes.
    streaming: true
  WriteUnitStalled:
    description: >-
      Share of GPU busy cycles in which the most stalled L2 channel waited to write to memory. Only
      the first 16 channels count. A high value means that memory could not keep up with the writes.
    streaming: true
  WriteUnitStalledCycles:
    description: >-
      Cycles in which the most stalled L2 channel waited to write to memory. Only the first 16
      channels count.
    streaming: true
  MemUnitBusy:
    description:
      opencl: >-
        Share of GPU busy cycles in which the busiest vector memory unit had work. Divided by the
        number of shader arrays. A high value suggests that memory accesses are the bottleneck.
    streaming: true
  MemUnitStalled:
    description:
      opencl: >-
        Share of GPU busy cycles in which the most stalled vector cache held up its memory unit.
        Divided by the number of shader arrays. A high value means that the cache could not keep up
        with the accesses.
    streaming: true

  # Changed only in their descriptions
  CSVALUUtilization:
    description: >-
      Share of a wave's threads that were active in the vector ALU instructions of compute shaders,
      capped at 100. If any wave had 32 threads, all are taken to have 32. A low value means idle
      lanes, from divergence or part-filled waves.
