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
    description: >-
      Vector ALU instructions that the average wave ran. Long code and loops raise it; more waves do
      not.
  SALUInsts:
    group: General
    unit: items
    description: >-
      Scalar ALU instructions that the average wave ran. Long code and loops raise it; more waves do
      not.
  VFetchInsts:
    group: General
    unit: items
    description: >-
      Vector memory read instructions per wave. A high value against VALUInsts means little
      arithmetic for each read.
  SFetchInsts:
    group: General
    unit: items
    description: Scalar memory instructions per wave.
  VWriteInsts:
    group: General
    unit: items
    description: >-
      Vector memory write instructions per wave. A high value against VALUInsts means little
      arithmetic for each write.
  FlatVMemInsts:
    group: General
    unit: items
    description: >-
      Flat-address instructions per wave, less those that reach only the local data share.
  GDSInsts:
    group: General
    unit: items
    description: Global data share instructions per wave.
  VALUUtilization:
    group: General
    unit: percentage
    trend: higher_better
    description: >-
      Share of a wave's threads that were active in vector ALU instructions, capped at 100. A low
      value means idle lanes, from divergence or part-filled waves.
  VALUBusy:
    group: General
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the vector ALUs worked, per SIMD. A high value suggests that
      vector arithmetic is the bottleneck.
  SALUBusy:
    group: General
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the scalar ALUs worked, per compute unit. A high value
      suggests that scalar work is the bottleneck.

  VSVerticesIn:
    group: VertexShader
    unit: items
    description: Vertices sent to vertex shaders.
  VSVALUInstCount:
    group: VertexShader
    unit: items
    description: >-
      Vector ALU instructions that the average wave of vertex shaders ran. Long code and loops raise
      it; more waves do not.
  VSSALUInstCount:
    group: VertexShader
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of vertex shaders ran. Long code and loops raise
      it; more waves do not.
  VSVALUBusy:
    group: VertexShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on vertex shaders, per SIMD. A high value
      suggests that vector arithmetic is the bottleneck.
  VSVALUBusyCycles:
    group: VertexShader
    unit: cycles
    description: Cycles that the vector ALUs spent on vertex shaders, per SIMD.
  VSSALUBusy:
    group: VertexShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on vertex shaders, per compute unit. A
      high value suggests that scalar work is the bottleneck.
  VSSALUBusyCycles:
    group: VertexShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on vertex shaders, per compute unit.

  HSPatches:
    group: HullShader
    unit: items
    description: >-
      Inputs sent to hull shaders. The counter is named for patches, but the event that it reads is
      named for vertices.
  HSVALUInstCount:
    group: HullShader
    unit: items
    description: >-
      Vector ALU instructions that the average wave of hull shaders ran. Long code and loops raise
      it; more waves do not.
  HSSALUInstCount:
    group: HullShader
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of hull shaders ran. Long code and loops raise
      it; more waves do not.
  HSVALUBusy:
    group: HullShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on hull shaders, per SIMD. A high value
      suggests that vector arithmetic is the bottleneck.
  HSVALUBusyCycles:
    group: HullShader
    unit: cycles
    description: Cycles that the vector ALUs spent on hull shaders, per SIMD.
  HSSALUBusy:
    group: HullShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on hull shaders, per compute unit. A high
      value suggests that scalar work is the bottleneck.
  HSSALUBusyCycles:
    group: HullShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on hull shaders, per compute unit.

  DSVerticesIn:
    group: DomainShader
    unit: items
    description: Vertices sent to domain shaders. 0 without tessellation.
  DSVALUInstCount:
    group: DomainShader
    unit: items
    description: >-
      Vector ALU instructions that the average wave of domain shaders ran. 0 without tessellation.
      Long code and loops raise it; more waves do not.
  DSSALUInstCount:
    group: DomainShader
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of domain shaders ran. 0 without tessellation.
      Long code and loops raise it; more waves do not.
  DSVALUBusy:
    group: DomainShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on domain shaders, per SIMD. 0 without
      tessellation. A high value suggests that vector arithmetic is the bottleneck.
  DSVALUBusyCycles:
    group: DomainShader
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on domain shaders, per SIMD. 0 without tessellation.
  DSSALUBusy:
    group: DomainShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on domain shaders, per compute unit. 0
      without tessellation. A high value suggests that scalar work is the bottleneck.
  DSSALUBusyCycles:
    group: DomainShader
    unit: cycles
    description: >-
      Cycles that the scalar ALUs spent on domain shaders, per compute unit. 0 without tessellation.

  GSPrimsIn:
    group: GeometryShader
    unit: items
    description: Primitives sent to geometry shaders.
  GSVerticesOut:
    group: GeometryShader
    unit: items
    description: Vertices that geometry shaders put out. 0 without a geometry shader.
  GSVALUInstCount:
    group: GeometryShader
    unit: items
    description: >-
      Vector ALU instructions that the average wave of geometry shaders ran. Long code and loops
      raise it; more waves do not.
  GSSALUInstCount:
    group: GeometryShader
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of geometry shaders ran. Long code and loops
      raise it; more waves do not.
  GSVALUBusy:
    group: GeometryShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on geometry shaders, per SIMD. A high
      value suggests that vector arithmetic is the bottleneck.
  GSVALUBusyCycles:
    group: GeometryShader
    unit: cycles
    description: Cycles that the vector ALUs spent on geometry shaders, per SIMD.
  GSSALUBusy:
    group: GeometryShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on geometry shaders, per compute unit. A
      high value suggests that scalar work is the bottleneck.
  GSSALUBusyCycles:
    group: GeometryShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on geometry shaders, per compute unit.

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
      Vector ALU instructions that the average wave of vertex and geometry shaders ran. 0 with
      tessellation. Long code and loops raise it; more waves do not.
  VsGsSALUInstCount:
    group: VertexGeometry
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of vertex and geometry shaders ran. 0 with
      tessellation. Long code and loops raise it; more waves do not.
  VsGsVALUBusy:
    group: VertexGeometry
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on vertex and geometry shaders, per SIMD.
      0 with tessellation. A high value suggests that vector arithmetic is the bottleneck.
  VsGsVALUBusyCycles:
    group: VertexGeometry
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on vertex and geometry shaders, per SIMD. 0 with
      tessellation.
  VsGsSALUBusy:
    group: VertexGeometry
    unit: percentage
    description: >-
      Four times the share of GPU busy cycles that the scalar ALUs spent on vertex and geometry
      shaders, per compute unit, so it can exceed 100. 0 with tessellation.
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
    description: >-
      Vector ALU instructions that the average wave of the shaders before the tessellator ran. Long
      code and loops raise it; more waves do not.
  PreTessSALUInstCount:
    group: PreTessellation
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of the shaders before the tessellator ran. Long
      code and loops raise it; more waves do not.
  PreTessVALUBusy:
    group: PreTessellation
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on the shaders before the tessellator, per
      SIMD. A high value suggests that vector arithmetic is the bottleneck.
  PreTessVALUBusyCycles:
    group: PreTessellation
    unit: cycles
    description: Cycles that the vector ALUs spent on the shaders before the tessellator, per SIMD.
  PreTessSALUBusy:
    group: PreTessellation
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on the shaders before the tessellator, per
      compute unit. A high value suggests that scalar work is the bottleneck.
  PreTessSALUBusyCycles:
    group: PreTessellation
    unit: cycles
    description: >-
      Cycles that the scalar ALUs spent on the shaders before the tessellator, per compute unit.

  PostTessPrimsOut:
    group: PostTessellation
    unit: items
    description: Primitives that tessellation passed on to the later stages. 0 without tessellation.
  PostTessVALUInstCount:
    group: PostTessellation
    unit: items
    description: >-
      Vector ALU instructions that the average wave of the shaders after the tessellator ran. 0
      without tessellation. Long code and loops raise it; more waves do not.
  PostTessSALUInstCount:
    group: PostTessellation
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of the shaders after the tessellator ran. 0
      without tessellation. Long code and loops raise it; more waves do not.
  PostTessVALUBusy:
    group: PostTessellation
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on the shaders after the tessellator, per
      SIMD. 0 without tessellation. A high value suggests that vector arithmetic is the bottleneck.
  PostTessVALUBusyCycles:
    group: PostTessellation
    unit: cycles
    description: >-
      Cycles that the vector ALUs spent on the shaders after the tessellator, per SIMD. 0 without
      tessellation.
  PostTessSALUBusy:
    group: PostTessellation
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on the shaders after the tessellator, per
      compute unit. 0 without tessellation. A high value suggests that scalar work is the
      bottleneck.
  PostTessSALUBusyCycles:
    group: PostTessellation
    unit: cycles
    description: >-
      Cycles that the scalar ALUs spent on the shaders after the tessellator, per compute unit. 0
      without tessellation.

  PSPixelsOut:
    group: PixelShader
    unit: items
    description: >-
      Pixels that pixel shaders exported to the depth and color blocks. A value far above the pixels
      of the render target suggests overdraw.
  PSExportStalls:
    group: PixelShader
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled pixel export path waited for its depth
      block. A high value means that the depth and color blocks could not keep up with pixel
      shaders.
  PSExportStallsCycles:
    group: PixelShader
    unit: cycles
    trend: lower_better
    description: Cycles in which the most stalled pixel export path waited for its depth block.
  PSVALUInstCount:
    group: PixelShader
    unit: items
    description: >-
      Vector ALU instructions that the average wave of pixel shaders ran. Long code and loops raise
      it; more waves do not.
  PSSALUInstCount:
    group: PixelShader
    unit: items
    description: >-
      Scalar ALU instructions that the average wave of pixel shaders ran. Long code and loops raise
      it; more waves do not.
  PSVALUBusy:
    group: PixelShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on pixel shaders, per SIMD. A high value
      suggests that vector arithmetic is the bottleneck.
  PSVALUBusyCycles:
    group: PixelShader
    unit: cycles
    description: Cycles that the vector ALUs spent on pixel shaders, per SIMD.
  PSSALUBusy:
    group: PixelShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on pixel shaders, per compute unit. A high
      value suggests that scalar work is the bottleneck.
  PSSALUBusyCycles:
    group: PixelShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on pixel shaders, per compute unit.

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
    description: >-
      Threads of the average compute shader thread group: the threads launched over the groups
      launched.
  CSVALUInsts:
    group: ComputeShader
    unit: items
    description: >-
      Vector ALU instructions that the average compute shader wave ran. Long code and loops raise
      it; more waves do not.
  CSVALUUtilization:
    group: ComputeShader
    unit: percentage
    trend: higher_better
    description: >-
      Share of a wave's threads that were active in the vector ALU instructions of compute shaders,
      capped at 100. A low value means idle lanes, from divergence or part-filled waves.
  CSSALUInsts:
    group: ComputeShader
    unit: items
    description: >-
      Scalar ALU instructions that the average compute shader wave ran. Long code and loops raise
      it; more waves do not.
  CSVFetchInsts:
    group: ComputeShader
    unit: items
    description: >-
      Vector memory read instructions per compute shader wave. A high value against CSVALUInsts
      means little arithmetic for each read.
  CSSFetchInsts:
    group: ComputeShader
    unit: items
    description: Scalar memory instructions per compute shader wave.
  CSVWriteInsts:
    group: ComputeShader
    unit: items
    description: >-
      Vector memory write instructions per compute shader wave. A high value against CSVALUInsts
      means little arithmetic for each write.
  CSFlatVMemInsts:
    group: ComputeShader
    unit: items
    description: >-
      Flat-address instructions per compute shader wave, less those that reach only the local data
      share.
  CSVALUBusy:
    group: ComputeShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the vector ALUs spent on compute shaders, per SIMD. A high value
      suggests that vector arithmetic is the bottleneck.
  CSVALUBusyCycles:
    group: ComputeShader
    unit: cycles
    description: Cycles that the vector ALUs spent on compute shaders, per SIMD.
  CSSALUBusy:
    group: ComputeShader
    unit: percentage
    description: >-
      Share of GPU busy cycles that the scalar ALUs spent on compute shaders, per compute unit. A
      high value suggests that scalar work is the bottleneck.
  CSSALUBusyCycles:
    group: ComputeShader
    unit: cycles
    description: Cycles that the scalar ALUs spent on compute shaders, per compute unit.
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
    description: >-
      Flat-address instructions that reach only the local data share, per compute shader wave.
  CSALUStalledByLDS:
    group: ComputeShader
    unit: percentage
    trend: lower_better
    description: >-
      Cycles that the average compute shader wave waited to issue local data share instructions, as
      a share of GPU busy cycles. It falls as more work is measured or rolled up, so compare only
      equal work.
  CSALUStalledByLDSCycles:
    group: ComputeShader
    unit: cycles
    trend: lower_better
    description: >-
      Cycles that the average compute shader wave waited to issue local data share instructions. A
      high value means that the local data share holds the waves up.
  CSLDSBankConflict:
    group: ComputeShader
    unit: percentage
    trend: lower_better
    description: >-
      Cycles that compute shaders lost to bank conflicts in the local data share, per SIMD, as a
      share of GPU busy cycles. A high value means that threads often needed the same bank at once.
  CSLDSBankConflictCycles:
    group: ComputeShader
    unit: cycles
    trend: lower_better
    description: >-
      Cycles that compute shaders lost to bank conflicts in the local data share, per SIMD.
  CSALUStalledByLDSPerWave:
    group: ComputeShader
    unit: percentage
    trend: lower_better
    description: >-
      Cycles waited to issue local data share instructions, per compute shader wave in flight, as a
      share of GPU busy cycles. A high value means that the local data share holds the waves up.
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
      unless a compute shader ran. A high value suggests that memory accesses are the bottleneck.
  CSMemUnitBusyCycles:
    group: ComputeShader
    unit: cycles
    description: Cycles in which the busiest vector memory unit had work from any shader.
  CSMemUnitStalled:
    group: ComputeShader
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled vector cache held up its memory unit. 0
      unless a compute shader ran. A high value means that the cache could not keep up with the
      accesses.
  CSMemUnitStalledCycles:
    group: ComputeShader
    unit: cycles
    trend: lower_better
    description: >-
      Cycles in which the most stalled vector cache held up its memory unit, for any shader.
  CSFetchSize:
    group: ComputeShader
    unit: kilobytes
    description: >-
      Data that the L2 cache read from memory, for any client, with each request taken as 32 bytes.
      0 unless a compute shader ran.
  CSWriteSize:
    group: ComputeShader
    unit: kilobytes
    description: >-
      Data that the L2 cache wrote to memory, for any client, with each request taken as 32 bytes. 0
      unless a compute shader ran.
  CSCacheHit:
    group: ComputeShader
    unit: percentage
    trend: higher_better
    description: >-
      Share of all requests to the L2 cache that hit. 0 unless a compute shader ran. A low value
      means that many requests went on to memory.
  CSCacheHitCount:
    group: ComputeShader
    unit: items
    description: Requests to the L2 cache that hit, from any client.
  CSCacheMissCount:
    group: ComputeShader
    unit: items
    trend: lower_better
    description: Requests to the L2 cache that missed, from any client.
  CSWriteUnitStalled:
    group: ComputeShader
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled L2 channel waited to write to memory. 0
      unless a compute shader ran. A high value means that memory could not keep up with the writes.
  CSWriteUnitStalledCycles:
    group: ComputeShader
    unit: cycles
    trend: lower_better
    description: >-
      Cycles in which the most stalled L2 channel waited to write to memory, for any client.
