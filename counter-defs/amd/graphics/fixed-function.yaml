# yaml-language-server: $schema=../../schema.json
# The units around the shaders.
format: 1

glossary:
  PrimitivesIn:
    group: PrimitiveAssembly
    unit: items
    description: Primitives that reached primitive assembly.
  CulledPrims:
    group: PrimitiveAssembly
    unit: items
    description: >-
      Primitives dropped by the clipper, or in setup for having no area or for the way they face. A
      high value against PrimitivesIn means that much geometry was processed and never drawn.
  ClippedPrims:
    group: PrimitiveAssembly
    unit: items
    description: Primitives that had to be cut at the view volume or at a user clip plane.
  PAStalledOnRasterizer:
    group: PrimitiveAssembly
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled primitive assembler waited for the
      rasterizer. A high value means that the rasterizer or a later stage could not keep up.
  PAStalledOnRasterizerCycles:
    group: PrimitiveAssembly
    unit: cycles
    trend: lower_better
    description: Cycles in which the most stalled primitive assembler waited for the rasterizer.

  TexTriFilteringPct:
    group: TextureUnit
    unit: percentage
    description: >-
      Share of texture lookups that blended two mip levels (trilinear filtering). Each takes two
      cycles in place of one, so a high value costs texture time.
  TexTriFilteringCount:
    group: TextureUnit
    unit: items
    description: Pixels whose texture lookup blended two mip levels (trilinear filtering).
  NoTexTriFilteringCount:
    group: TextureUnit
    unit: items
    description: Pixels whose texture lookup read one mip level.
  TexVolFilteringPct:
    group: TextureUnit
    unit: percentage
    description: >-
      Share of texture lookups that blended two slices of a volume texture. Each takes two cycles in
      place of one, so a high value costs texture time.
  TexVolFilteringCount:
    group: TextureUnit
    unit: items
    description: Pixels whose texture lookup blended two slices of a volume texture.
  NoTexVolFilteringCount:
    group: TextureUnit
    unit: items
    description: Pixels whose texture lookup read one slice.
  TexAveAnisotropy:
    group: TextureUnit
    unit: items
    description: >-
      Degree of anisotropic filtering, from 1 to 16, averaged over the textured quads. 0 where there
      was no such quad. Each degree takes a cycle, so a high value costs texture time.

  HiZTilesAccepted:
    group: DepthAndStencil
    unit: percentage
    description: >-
      Share of tiles that the hierarchical depth test did not cull. A low value means that much
      hidden work was dropped early, a tile at a time.
  HiZTilesAcceptedCount:
    group: DepthAndStencil
    unit: items
    description: Tiles that the hierarchical depth test did not cull.
  HiZTilesRejectedCount:
    group: DepthAndStencil
    unit: items
    description: Tiles that the hierarchical depth test culled.
  PreZTilesDetailCulled:
    group: DepthAndStencil
    unit: percentage
    description: >-
      Share of tiles that were dropped because detailed rasterization left them no quad. A high
      value means that primitives often came near a tile without covering any of it.
  PreZTilesDetailCulledCount:
    group: DepthAndStencil
    unit: items
    description: Tiles that were dropped because detailed rasterization left them no quad.
  PreZTilesDetailSurvivingCount:
    group: DepthAndStencil
    unit: items
    description: >-
      Tiles sent to the depth blocks. Despite the name, the culled ones are not taken off.
  HiZQuadsCulled:
    group: DepthAndStencil
    unit: percentage
    description: >-
      Share of rasterized quads that the hierarchical depth test culled. A high value means that
      much hidden work was dropped before the finer tests and pixel shading.
  HiZQuadsCulledCount:
    group: DepthAndStencil
    unit: items
    description: Rasterized quads that the hierarchical depth test culled.
  HiZQuadsAcceptedCount:
    group: DepthAndStencil
    unit: items
    description: Quads that passed the hierarchical depth test.
  PreZQuadsCulled:
    group: DepthAndStencil
    unit: percentage
    description: >-
      Share of rasterized quads that passed the hierarchical depth test and failed the early one. A
      high value means that much hidden work escaped the coarse test, but was not shaded.
  PreZQuadsCulledCount:
    group: DepthAndStencil
    unit: items
    description: Quads that passed the hierarchical depth test and failed the early one.
  PreZQuadsSurvivingCount:
    group: DepthAndStencil
    unit: items
    description: Quads that passed the early depth test. The same as PostZQuadCount.
  PostZQuads:
    group: DepthAndStencil
    unit: percentage
    description: >-
      Share of rasterized quads that passed the early depth test and went on to pixel shading. A
      high value means that the early tests removed little.
  PostZQuadCount:
    group: DepthAndStencil
    unit: items
    description: Quads that passed the early depth test and went on to pixel shading.
  PreZSamplesPassing:
    group: DepthAndStencil
    unit: items
    description: Samples that passed the depth test before pixel shading.
  PreZSamplesFailingS:
    group: DepthAndStencil
    unit: items
    description: >-
      Samples that failed the stencil test before pixel shading. They were dropped without being
      shaded.
  PreZSamplesFailingZ:
    group: DepthAndStencil
    unit: items
    description: >-
      Samples that failed the depth test before pixel shading. They were dropped without being
      shaded.
  PostZSamplesPassing:
    group: DepthAndStencil
    unit: items
    description: >-
      Samples that passed the depth test after pixel shading. A high value against
      PreZSamplesPassing means that the test mostly ran late.
  PostZSamplesFailingS:
    group: DepthAndStencil
    unit: items
    trend: lower_better
    description: >-
      Samples that failed the stencil test after pixel shading. A high value means that much shading
      was thrown away.
  PostZSamplesFailingZ:
    group: DepthAndStencil
    unit: items
    trend: lower_better
    description: >-
      Samples that failed the depth test after pixel shading. A high value means that much shading
      was thrown away.
  ZUnitStalled:
    group: DepthAndStencil
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled depth block waited for its color block. A
      high value means that the color blocks could not keep up.
  ZUnitStalledCycles:
    group: DepthAndStencil
    unit: cycles
    trend: lower_better
    description: Cycles in which the most stalled depth block waited for its color block.
  DBMemRead:
    group: DepthAndStencil
    unit: bytes
    description: Bytes that the depth blocks read from memory.
  DBMemWritten:
    group: DepthAndStencil
    unit: bytes
    description: Bytes that the depth blocks wrote to memory.

  CBMemRead:
    group: ColorBuffer
    unit: bytes
    description: Bytes of color that the color blocks read from memory.
  CBColorAndMaskRead:
    group: ColorBuffer
    unit: bytes
    description: Bytes of color, masks and compression keys that the color blocks read from memory.
  CBMemWritten:
    group: ColorBuffer
    unit: bytes
    description: Bytes of color that the color blocks wrote to memory.
  CBColorAndMaskWritten:
    group: ColorBuffer
    unit: bytes
    description: Bytes of color, masks and compression keys that the color blocks wrote to memory.
  CBSlowPixelPct:
    group: ColorBuffer
    unit: percentage
    trend: lower_better
    description: >-
      Share of drawn quad fragments that were exported with four 32-bit channels, capped at 100. A
      high value means that much is drawn in this wide, slow format.
  CBSlowPixelCount:
    group: ColorBuffer
    unit: items
    trend: lower_better
    description: Quad fragments that were exported with four 32-bit channels.

  RayTriTests:
    group: RayTracing
    unit: items
    description: Tests of a ray against a triangle node.
  RayBoxTests:
    group: RayTracing
    unit: items
    description: >-
      Tests of a ray against a box node, with 16-bit or 32-bit bounds. A high value against
      RayTriTests means much traversal for each triangle tested.
  TotalRayTests:
    group: RayTracing
    unit: items
    description: Tests of a ray against a triangle node or a box node.
  RayTestsPerWave:
    group: RayTracing
    unit: items
    description: >-
      Ray intersection instructions that waves issued, in all. It is not divided by the number of
      waves.
