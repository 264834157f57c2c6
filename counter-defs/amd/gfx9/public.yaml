# yaml-language-server: $schema=../../schema.json
# The hardware merges shader stages: LS with HS, and ES with GS. So the counters of the vertex,
# hull, domain and geometry shaders give way to VsGs (no tessellation), PreTess and PostTess.
format: 1
generation: gfx9

defaults: { apis: [graphics] }

remove:
  helpers:
    [vs_cycles, ds_cycles, gs_cycles, ls_vertices, ls_items, es_items, es_vs_valu_insts,
     es_vs_salu_insts, es_vs_valu_cycles, es_vs_salu_cycles, vs_valu_cycles, vs_salu_cycles]
  counters:
    [VSBusy, VSBusyCycles, VSTime, HSBusy, HSBusyCycles, HSTime, DSBusy, DSBusyCycles, DSTime,
     GSBusy, GSBusyCycles, GSTime, VSVerticesIn, VSVALUInstCount, VSSALUInstCount, VSVALUBusy,
     VSVALUBusyCycles, VSSALUBusy, VSSALUBusyCycles, HSPatches, HSVALUInstCount, HSSALUInstCount,
     HSVALUBusy, HSVALUBusyCycles, HSSALUBusy, HSSALUBusyCycles, DSVerticesIn, DSVALUInstCount,
     DSSALUInstCount, DSVALUBusy, DSVALUBusyCycles, DSSALUBusy, DSSALUBusyCycles, GSPrimsIn,
     GSVALUInstCount, GSSALUInstCount, GSVALUBusy, GSVALUBusyCycles, GSSALUBusy, GSSALUBusyCycles,
     CacheHit, CacheMiss, CacheHitCount, CacheMissCount]

helpers:
  busy_cycles: CPF.PERF_SEL_CPF_STAT_BUSY
  ps_cycles: max(if(SPI.PERF_PS_WAVE, SPI.PERF_PS_BUSY, 0))

  # Hull shader waves are the sign of tessellation.
  hs_waves: sum(SPI.PERF_HS_WAVE)
  vs_vertices: sum(VGT.PERF_VGT_SPI_VSVERT_VALID)
  hs_vertices: sum(VGT.PERF_VGT_SPI_HSVERT_VALID)
  gs_primitives: sum(VGT.PERF_VGT_SPI_GSPRIM_VALID)
  ds_primitives: sum(VGT.PERF_DS_PRIMS)

  # The last shader before the rasterizer, on the hardware stages VS and GS.
  vs_gs_cycles: max(SPI.PERF_VS_BUSY, SPI.PERF_GS_BUSY)
  gs_waves: sum(SQ_GS.PERF_SEL_WAVES)
  vs_gs_valu_insts: >-
    if(gs_waves, sum(SQ_GS.PERF_SEL_INSTS_VALU) / gs_waves,
    sum(SQ_VS.PERF_SEL_INSTS_VALU) / sum(SQ_VS.PERF_SEL_WAVES))
  vs_gs_salu_insts: >-
    if(gs_waves, sum(SQ_GS.PERF_SEL_INSTS_SALU) / gs_waves,
    sum(SQ_VS.PERF_SEL_INSTS_SALU) / sum(SQ_VS.PERF_SEL_WAVES))
  vs_gs_valu_issues: sum(SQ_VS.PERF_SEL_ACTIVE_INST_VALU) + sum(SQ_GS.PERF_SEL_ACTIVE_INST_VALU)
  vs_gs_salu_issues: sum(SQ_VS.PERF_SEL_INST_CYCLES_SALU) + sum(SQ_GS.PERF_SEL_INST_CYCLES_SALU)

  # ALU work before and after the tessellator
  pre_tess_waves: sum(SQ_HS.PERF_SEL_WAVES)
  pre_tess_valu_cycles: sum(SQ_HS.PERF_SEL_ACTIVE_INST_VALU) / simds
  pre_tess_salu_cycles: sum(SQ_HS.PERF_SEL_INST_CYCLES_SALU) / compute_units
  post_tess_valu_cycles: vs_gs_valu_issues * 4 / simds
  post_tess_salu_cycles: vs_gs_salu_issues * 4 / compute_units

  # Compute shaders
  cs_valu_cycles: sum(SQ_CS.PERF_SEL_ACTIVE_INST_VALU) * 4 / simds
  cs_lane_share: >-
    sum(SQ_CS.PERF_SEL_THREAD_CYCLES_VALU) / (sum(SQ_CS.PERF_SEL_ACTIVE_INST_VALU) * 64)

  # Memory. A request has 32 or 64 bytes, and an L1 miss is a request to L2.
  fetched_bytes: >-
    (sum(TCC.PERF_SEL_EA_RDREQ) - sum(TCC.PERF_SEL_EA_RDREQ_32B)) * 64
    + sum(TCC.PERF_SEL_EA_RDREQ_32B) * 32
  written_bytes: >-
    (sum(TCC.PERF_SEL_EA_WRREQ) - sum(TCC.PERF_SEL_EA_WRREQ_64B)) * 32
    + sum(TCC.PERF_SEL_EA_WRREQ_64B) * 64
  write_stall_cycles: max(TCC.PERF_SEL_EA_WRREQ_STALL)
  l1_requests: sum(TCP.PERF_SEL_TOTAL_CACHE_ACCESSES)
  l1_misses: >-
    sum(TCP.PERF_SEL_TCC_READ_REQ) + sum(TCP.PERF_SEL_TCC_WRITE_REQ)
    + sum(TCP.PERF_SEL_TCC_ATOMIC_WITH_RET_REQ) + sum(TCP.PERF_SEL_TCC_ATOMIC_WITHOUT_RET_REQ)

counters:
  # Timing
  GPUBusy:
    formula: min(busy_cycles / CPF.PERF_SEL_ALWAYS_COUNT * 100, 100)
    examples:
      - readings: { CPF.PERF_SEL_CPF_STAT_BUSY: 1010, CPF.PERF_SEL_ALWAYS_COUNT: 1000 }
        value: 100
  VsGsBusy: min(VsGsBusyCycles / busy_cycles * 100, 100)
  VsGsBusyCycles: max(if(SPI.PERF_HS_WAVE, 0, vs_gs_cycles))
  VsGsTime: min(VsGsBusyCycles / busy_cycles, 1) * GPUTime
  PreTessellationBusy: min(PreTessellationBusyCycles / busy_cycles * 100, 100)
  PreTessellationBusyCycles: hs_cycles
  PreTessellationTime: min(PreTessellationBusyCycles / busy_cycles, 1) * GPUTime
  PostTessellationBusy: min(PostTessellationBusyCycles / busy_cycles * 100, 100)
  PostTessellationBusyCycles: max(if(SPI.PERF_HS_WAVE, vs_gs_cycles, 0))
  PostTessellationTime: min(PostTessellationBusyCycles / busy_cycles, 1) * GPUTime
  PSBusy:
    formula: min(ps_cycles / busy_cycles * 100, 100)
    reset: [description]
  PSTime: min(ps_cycles / busy_cycles, 1) * GPUTime

  # Without tessellation
  VsGsVerticesIn: if(hs_waves, 0, if(es_vertices, es_vertices, vs_vertices))
  VsGsPrimsIn:
    formula: if(hs_waves, 0, if(gs_primitives, gs_primitives, PrimitivesIn))
    description: >-
      Primitives sent to geometry shaders or, where there are none, to primitive assembly. 0 with
      tessellation.
  GSVerticesOut:
    formula: if(hs_waves, 0, if(es_vertices, vs_vertices, 0))
    description: >-
      Vertices that geometry shaders put out. 0 without a geometry shader, and with tessellation.
    group: VertexGeometry
  VsGsVALUInstCount: if(hs_waves, 0, vs_gs_valu_insts)
  VsGsSALUInstCount: if(hs_waves, 0, vs_gs_salu_insts)
  VsGsVALUBusy: VsGsVALUBusyCycles / busy_cycles * 100
  VsGsVALUBusyCycles: if(hs_waves, 0, vs_gs_valu_issues) * 4 / simds
  VsGsSALUBusy: VsGsSALUBusyCycles / busy_cycles * 100
  VsGsSALUBusyCycles: if(hs_waves, 0, vs_gs_salu_issues) * 4 / compute_units

  # Before the tessellator. Only the cycle count has the factor of 4 cycles an instruction.
  PreTessVerticesIn: if(hs_waves, hs_vertices, 0)
  PreTessVALUInstCount: sum(SQ_HS.PERF_SEL_INSTS_VALU) / pre_tess_waves
  PreTessSALUInstCount: sum(SQ_HS.PERF_SEL_INSTS_SALU) / pre_tess_waves
  PreTessVALUBusy:
    formula: if(pre_tess_waves, pre_tess_valu_cycles / busy_cycles * 100, 0)
    description: >-
      A quarter of the share of GPU busy cycles that the vector ALUs spent on the shaders before the
      tessellator, per SIMD. On this generation the formula leaves out the 4 cycles that a vector
      instruction takes.
  PreTessVALUBusyCycles: if(pre_tess_waves, sum(SQ_HS.PERF_SEL_ACTIVE_INST_VALU) * 4 / simds, 0)
  PreTessSALUBusy: if(pre_tess_waves, pre_tess_salu_cycles / busy_cycles * 100, 0)
  PreTessSALUBusyCycles: if(pre_tess_waves, pre_tess_salu_cycles, 0)

  # After the tessellator
  PostTessPrimsOut: if(hs_waves, ds_primitives, 0)
  PostTessVALUInstCount: if(hs_waves, vs_gs_valu_insts, 0)
  PostTessSALUInstCount: if(hs_waves, vs_gs_salu_insts, 0)
  PostTessVALUBusy: if(hs_waves, post_tess_valu_cycles / busy_cycles * 100, 0)
  PostTessVALUBusyCycles: if(hs_waves, post_tess_valu_cycles, 0)
  PostTessSALUBusy:
    formula: if(hs_waves, post_tess_salu_cycles / busy_cycles * 100, 0)
    description: >-
      Four times the share of GPU busy cycles that the scalar ALUs spent on the shaders after the
      tessellator, per compute unit, so it can exceed 100. 0 without tessellation.
  PostTessSALUBusyCycles:
    formula: if(hs_waves, post_tess_salu_cycles, 0)
    description: >-
      Four times the scalar ALU cycles of the shaders after the tessellator, per compute unit. 0
      without tessellation.

  # Pixel and compute shaders
  PSVALUBusyCycles: sum(SQ_PS.PERF_SEL_ACTIVE_INST_VALU) * 4 / simds
  CSLDSInsts:
    formula: >-
      if(cs_ran,
      (sum(SQ_CS.PERF_SEL_INSTS_LDS) - sum(SQ_CS.PERF_SEL_INSTS_FLAT_LDS_ONLY)) / cs_waves, 0)
    description: >-
      Local data share instructions per compute shader wave, less the flat-address ones that reach
      only the local data share.

  # Memory
  L1CacheHit:
    formula: if(l1_requests, (1 - l1_misses / l1_requests) * 100, 0)
    description: >-
      Share of accesses to the vector L1 caches that sent no request to L2. Writes and atomics that
      go on to L2 count as misses. A low value means that many requests went on to L2.
    apis: [graphics, opencl]
    group: GlobalMemory
  L1CacheHitCount:
    formula: l1_requests - l1_misses
    description: >-
      Accesses to the vector L1 caches, less the reads, writes and atomics that they sent on to L2.
    group: GlobalMemory
  L1CacheMissCount:
    formula: l1_misses
    description: Reads, writes and atomics that the vector L1 caches sent on to L2.
    group: GlobalMemory
  L2CacheHit:
    formula: l2_hits / l2_requests * 100
    apis: [graphics, opencl]
    group: GlobalMemory
  L2CacheMiss: { formula: l2_misses / l2_requests * 100, group: GlobalMemory }
  L2CacheHitCount: { formula: l2_hits, group: GlobalMemory }
  L2CacheMissCount: { formula: l2_misses, group: GlobalMemory }
  LocalVidMemBytes:
    formula: sum(GCEA[..16].PERF_SEL_SARB_DRAM_SIZED_REQUESTS) * 32
    description: >-
      Bytes that the memory arbiters read from and wrote to the GPU's own memory. Only the first 16
      arbiters count.
    apis: [vulkan, dx12]
  PcieBytes:
    formula: sum(GCEA[..16].PERF_SEL_SARB_IO_SIZED_REQUESTS) * 32
    description: >-
      Bytes that the memory arbiters read and wrote over the I/O link (PCI Express). Only the first
      16 arbiters count. A high value means much traffic to memory that is not the GPU's own.
    apis: [vulkan, dx12]

  # Changed only in their descriptions
  FetchSize: { reset: [description] }
  WriteSize: { reset: [description] }
  GPUBusyCycles:
    description: >-
      Cycles in which the GPU had work, going by the command processor's fetcher. The shares of GPU
      busy cycles are relative to it.
