# yaml-language-server: $schema=../../schema.json
# The shader stages, and OpenCL kernels (the group General).
format: 1

glossary:
  Wavefronts:
    group: General
    unit: items
    description: Waves that were launched.
  VALUInsts:
    group: General
    unit: items
    description: Vector ALU instructions per wave.
  SALUInsts:
    group: General
    unit: items
    description: Scalar ALU instructions per wave.
  VFetchInsts:
    group: General
    unit: items
    description: Vector memory reads per wave.
  SFetchInsts:
    group: General
    unit: items
    description: Scalar memory instructions per wave.
  VWriteInsts:
    group: General
    unit: items
    description: Vector memory writes per wave.
  FlatVMemInsts:
    group: General
    unit: items
    description: Flat instructions per wave, less those that reach only the local data share.
  GDSInsts:
    group: General
    unit: items
    description: Global data share instructions per wave.
  VALUUtilization:
    group: General
    unit: percentage
    description: >-
      Share of a wave's threads that were active in vector ALU instructions, capped at 100.
      Divergence and part-filled waves lower it.
  VALUBusy:
    group: General
    unit: percentage
    description: Share of GPU busy cycles in which the vector ALUs worked, on average.
  SALUBusy:
    group: General
    unit: percentage
    description: Share of GPU busy cycles in which the scalar ALUs worked, on average.

  VSVerticesIn:
    group: VertexShader
    unit: items
    description: Vertices sent to vertex shaders.
  VSVALUInstCount:
    group: VertexShader
    unit: items
    description: Vector ALU instructions per wave of vertex shaders.
  VSSALUInstCount:
    group: VertexShader
    unit: items
    description: Scalar ALU instructions per wave of vertex shaders.
  VSVALUBusy:
    group: VertexShader
    unit: percentage
    description: VSVALUBusyCycles as a share of GPU busy cycles.
  VSVALUBusyCycles:
    group: VertexShader
    unit: cycles
    description: Cycles that the vector ALUs spent on vertex shaders, on average.
  VSSALUBusy:
    group: VertexShader
    unit: percentage
    description: VSSALUBusyCycles as a share of GPU busy cycles.
  VSSALUBusyCycles:
    group: VertexShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on vertex shaders, on average.

  HSPatches:
    group: HullShader
    unit: items
    description: Inputs sent to hull shaders, as counted by the hull shader vertex event.
  HSVALUInstCount:
    group: HullShader
    unit: items
    description: Vector ALU instructions per wave of hull shaders.
  HSSALUInstCount:
    group: HullShader
    unit: items
    description: Scalar ALU instructions per wave of hull shaders.
  HSVALUBusy:
    group: HullShader
    unit: percentage
    description: HSVALUBusyCycles as a share of GPU busy cycles.
  HSVALUBusyCycles:
    group: HullShader
    unit: cycles
    description: Cycles that the vector ALUs spent on hull shaders, on average.
  HSSALUBusy:
    group: HullShader
    unit: percentage
    description: HSSALUBusyCycles as a share of GPU busy cycles.
  HSSALUBusyCycles:
    group: HullShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on hull shaders, on average.

  DSVerticesIn:
    group: DomainShader
    unit: items
    description: Vertices sent to domain shaders. 0 without tessellation.
  DSVALUInstCount:
    group: DomainShader
    unit: items
    description: Vector ALU instructions per wave of domain shaders. 0 without tessellation.
  DSSALUInstCount:
    group: DomainShader
    unit: items
    description: Scalar ALU instructions per wave of domain shaders. 0 without tessellation.
  DSVALUBusy:
    group: DomainShader
    unit: percentage
    description: DSVALUBusyCycles as a share of GPU busy cycles.
  DSVALUBusyCycles:
    group: DomainShader
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on domain shaders, on average. 0 without tessellation.
  DSSALUBusy:
    group: DomainShader
    unit: percentage
    description: DSSALUBusyCycles as a share of GPU busy cycles.
  DSSALUBusyCycles:
    group: DomainShader
    unit: cycles
    description: >-
      Cycles that the scalar ALUs spent on domain shaders, on average. 0 without tessellation.

  GSPrimsIn:
    group: GeometryShader
    unit: items
    description: Primitives sent to geometry shaders.
  GSVerticesOut:
    group: GeometryShader
    unit: items
    description: Vertices that geometry shaders put out.
  GSVALUInstCount:
    group: GeometryShader
    unit: items
    description: Vector ALU instructions per wave of geometry shaders.
  GSSALUInstCount:
    group: GeometryShader
    unit: items
    description: Scalar ALU instructions per wave of geometry shaders.
  GSVALUBusy:
    group: GeometryShader
    unit: percentage
    description: GSVALUBusyCycles as a share of GPU busy cycles.
  GSVALUBusyCycles:
    group: GeometryShader
    unit: cycles
    description: Cycles that the vector ALUs spent on geometry shaders, on average.
  GSSALUBusy:
    group: GeometryShader
    unit: percentage
    description: GSSALUBusyCycles as a share of GPU busy cycles.
  GSSALUBusyCycles:
    group: GeometryShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on geometry shaders, on average.

  VsGsVerticesIn:
    group: VertexGeometry
    unit: items
    description: Vertices sent to vertex shaders. 0 with tessellation.
  VsGsPrimsIn:
    group: VertexGeometry
    unit: items
    description: Primitives that entered the merged vertex and geometry stage. 0 with tessellation.
  VsGsVALUInstCount:
    group: VertexGeometry
    unit: items
    description: >-
      Vector ALU instructions per wave of vertex and geometry shaders. 0 with tessellation.
  VsGsSALUInstCount:
    group: VertexGeometry
    unit: items
    description: >-
      Scalar ALU instructions per wave of vertex and geometry shaders. 0 with tessellation.
  VsGsVALUBusy:
    group: VertexGeometry
    unit: percentage
    description: VsGsVALUBusyCycles as a share of GPU busy cycles.
  VsGsVALUBusyCycles:
    group: VertexGeometry
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on vertex and geometry shaders, on average. 0 with
      tessellation.
  VsGsSALUBusy:
    group: VertexGeometry
    unit: percentage
    description: VsGsSALUBusyCycles as a share of GPU busy cycles.
  VsGsSALUBusyCycles:
    group: VertexGeometry
    unit: cycles
    description: >-
      Four times the scalar ALU cycles of vertex and geometry shaders, per compute unit. 0 with
      tessellation.

  PreTessVerticesIn:
    group: PreTessellation
    unit: items
    description: Vertices sent to the hull shader stage. 0 without tessellation.
  PreTessVALUInstCount:
    group: PreTessellation
    unit: items
    description: Vector ALU instructions per wave of the shaders before the tessellator.
  PreTessSALUInstCount:
    group: PreTessellation
    unit: items
    description: Scalar ALU instructions per wave of the shaders before the tessellator.
  PreTessVALUBusy:
    group: PreTessellation
    unit: percentage
    description: PreTessVALUBusyCycles as a share of GPU busy cycles.
  PreTessVALUBusyCycles:
    group: PreTessellation
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on the shaders before the tessellator, on average.
  PreTessSALUBusy:
    group: PreTessellation
    unit: percentage
    description: PreTessSALUBusyCycles as a share of GPU busy cycles.
  PreTessSALUBusyCycles:
    group: PreTessellation
    unit: cycles
    description: >-
      Cycles that the scalar ALUs spent on the shaders before the tessellator, on average.

  PostTessPrimsOut:
    group: PostTessellation
    unit: items
    description: Primitives that tessellation passed on to the later stages. 0 without tessellation.
  PostTessVALUInstCount:
    group: PostTessellation
    unit: items
    description: >-
      Vector ALU instructions per wave of the shaders after the tessellator. 0 without tessellation.
  PostTessSALUInstCount:
    group: PostTessellation
    unit: items
    description: >-
      Scalar ALU instructions per wave of the shaders after the tessellator. 0 without tessellation.
  PostTessVALUBusy:
    group: PostTessellation
    unit: percentage
    description: PostTessVALUBusyCycles as a share of GPU busy cycles.
  PostTessVALUBusyCycles:
    group: PostTessellation
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on the shaders after the tessellator, on average. 0 without
      tessellation.
  PostTessSALUBusy:
    group: PostTessellation
    unit: percentage
    description: PostTessSALUBusyCycles as a share of GPU busy cycles.
  PostTessSALUBusyCycles:
    group: PostTessellation
    unit: cycles
    description: >-
      Cycles that the scalar ALUs spent on the shaders after the tessellator, on average. 0 without
      tessellation.

  PSPixelsOut:
    group: PixelShader
    unit: items
    description: Pixels that pixel shaders exported to the depth and color blocks.
  PSExportStalls:
    group: PixelShader
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled pixel export path waited for its depth
      block.
  PSExportStallsCycles:
    group: PixelShader
    unit: cycles
    description: Cycles in which the most stalled pixel export path waited for its depth block.
  PSVALUInstCount:
    group: PixelShader
    unit: items
    description: Vector ALU instructions per wave of pixel shaders.
  PSSALUInstCount:
    group: PixelShader
    unit: items
    description: Scalar ALU instructions per wave of pixel shaders.
  PSVALUBusy:
    group: PixelShader
    unit: percentage
    description: PSVALUBusyCycles as a share of GPU busy cycles.
  PSVALUBusyCycles:
    group: PixelShader
    unit: cycles
    description: Cycles that the vector ALUs spent on pixel shaders, on average.
  PSSALUBusy:
    group: PixelShader
    unit: percentage
    description: PSSALUBusyCycles as a share of GPU busy cycles.
  PSSALUBusyCycles:
    group: PixelShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on pixel shaders, on average.

  CSThreadGroupsLaunched:
    group: ComputeShader
    unit: items
    description: Thread groups launched from the graphics queue and the compute queues.
  CSWavefrontsLaunched:
    group: ComputeShader
    unit: items
    description: Compute shader waves launched from the graphics queue and the compute queues.
  CSThreadsLaunched:
    group: ComputeShader
    unit: items
    description: Compute shader threads that were launched.
  CSThreadGroupSize:
    group: ComputeShader
    unit: items
    description: Threads per compute shader thread group, on average.
  CSVALUInsts:
    group: ComputeShader
    unit: items
    description: Vector ALU instructions per compute shader wave.
  CSVALUUtilization:
    group: ComputeShader
    unit: percentage
    description: >-
      Share of a wave's threads that were active in the vector ALU instructions of compute shaders,
      capped at 100. Divergence and part-filled waves lower it.
  CSSALUInsts:
    group: ComputeShader
    unit: items
    description: Scalar ALU instructions per compute shader wave.
  CSVFetchInsts:
    group: ComputeShader
    unit: items
    description: Vector memory reads per compute shader wave.
  CSSFetchInsts:
    group: ComputeShader
    unit: items
    description: Scalar memory instructions per compute shader wave.
  CSVWriteInsts:
    group: ComputeShader
    unit: items
    description: Vector memory writes per compute shader wave.
  CSFlatVMemInsts:
    group: ComputeShader
    unit: items
    description: >-
      Flat instructions per compute shader wave, less those that reach only the local data share.
  CSVALUBusy:
    group: ComputeShader
    unit: percentage
    description: Share of GPU busy cycles that the vector ALUs spent on compute shaders, on average.
  CSVALUBusyCycles:
    group: ComputeShader
    unit: cycles
    description: Cycles that the vector ALUs spent on compute shaders, on average.
  CSSALUBusy:
    group: ComputeShader
    unit: percentage
    description: Share of GPU busy cycles that the scalar ALUs spent on compute shaders, on average.
  CSSALUBusyCycles:
    group: ComputeShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on compute shaders, on average.
  CSGDSInsts:
    group: ComputeShader
    unit: items
    description: Global data share instructions per compute shader wave.
  CSLDSInsts:
    group: ComputeShader
    unit: items
    description: Local data share instructions per compute shader wave.
  CSFlatLDSInsts:
    group: ComputeShader
    unit: items
    description: Flat instructions that reach only the local data share, per compute shader wave.
  CSALUStalledByLDS:
    group: ComputeShader
    unit: percentage
    description: >-
      Cycles that a compute shader wave waited to issue local data share instructions, on average,
      as a share of GPU busy cycles. It falls as more work is measured or rolled up.
  CSALUStalledByLDSCycles:
    group: ComputeShader
    unit: cycles
    description: >-
      Cycles that a compute shader wave waited to issue local data share instructions, on average.
  CSLDSBankConflict:
    group: ComputeShader
    unit: percentage
    description: >-
      Cycles that compute shaders lost to bank conflicts in the local data share, per SIMD, as a
      share of GPU busy cycles.
  CSLDSBankConflictCycles:
    group: ComputeShader
    unit: cycles
    description: >-
      Cycles that compute shaders lost to bank conflicts in the local data share, per SIMD.
  CSALUStalledByLDSPerWave:
    group: ComputeShader
    unit: percentage
    description: >-
      Cycles waited to issue local data share instructions, per compute shader wave in flight, as a
      share of GPU busy cycles.
  CSThreadGroups:
    group: ComputeShader
    unit: items
    description: Compute shader thread groups launched from the graphics queue.
  CSWavefronts:
    group: ComputeShader
    unit: items
    description: Compute shader waves launched from the graphics queue.
  CSThreads:
    group: ComputeShader
    unit: items
    description: Threads of any stage that were launched. 0 unless a compute shader ran.
  CSMemUnitBusy:
    group: ComputeShader
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the busiest vector memory unit had work from any shader. 0
      unless a compute shader ran.
  CSMemUnitBusyCycles:
    group: ComputeShader
    unit: cycles
    description: Cycles in which the busiest vector memory unit had work from any shader.
  CSMemUnitStalled:
    group: ComputeShader
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled vector cache held up its memory unit. 0
      unless a compute shader ran.
  CSMemUnitStalledCycles:
    group: ComputeShader
    unit: cycles
    description: >-
      Cycles in which the most stalled vector cache held up its memory unit, for any shader.
  CSFetchSize:
    group: ComputeShader
    unit: kilobytes
    description: >-
      Data that the L2 cache read from memory, for any client. 0 unless a compute shader ran.
  CSWriteSize:
    group: ComputeShader
    unit: kilobytes
    description: >-
      Data that the L2 cache wrote to memory, for any client. 0 unless a compute shader ran.
  CSCacheHit:
    group: ComputeShader
    unit: percentage
    description: Share of all requests to the L2 cache that hit. 0 unless a compute shader ran.
  CSCacheHitCount:
    group: ComputeShader
    unit: items
    description: Requests to the L2 cache that hit, from any client.
  CSCacheMissCount:
    group: ComputeShader
    unit: items
    description: Requests to the L2 cache that missed, from any client.
  CSWriteUnitStalled:
    group: ComputeShader
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled L2 channel waited to write to memory. 0
      unless a compute shader ran.
  CSWriteUnitStalledCycles:
    group: ComputeShader
    unit: cycles
    description: >-
      Cycles in which the most stalled L2 channel waited to write to memory, for any client.
