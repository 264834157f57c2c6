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
      Primitives dropped by the clipper, or in setup for having no area or for the way they face.
  ClippedPrims:
    group: PrimitiveAssembly
    unit: items
    description: Primitives that had to be cut at the view volume or at a user clip plane.
  PAStalledOnRasterizer:
    group: PrimitiveAssembly
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled primitive assembler waited for the
      rasterizer.
  PAStalledOnRasterizerCycles:
    group: PrimitiveAssembly
    unit: cycles
    description: Cycles in which the most stalled primitive assembler waited for the rasterizer.

  TexTriFilteringPct:
    group: TextureUnit
    unit: percentage
    description: Share of texture lookups that blended two mip levels (trilinear filtering).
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
    description: Share of texture lookups that blended two slices of a volume texture.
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
      was no such quad.

  HiZTilesAccepted:
    group: DepthAndStencil
    unit: percentage
    description: Share of tiles that the hierarchical depth test did not cull.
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
    description: Share of tiles that were dropped because detailed rasterization left them no quad.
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
    description: Share of rasterized quads that the hierarchical depth test culled.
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
      Share of rasterized quads that passed the hierarchical depth test and failed the early one.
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
      Share of rasterized quads that passed the early depth test and went on to pixel shading.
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
    description: Samples that failed the stencil test before pixel shading.
  PreZSamplesFailingZ:
    group: DepthAndStencil
    unit: items
    description: Samples that failed the depth test before pixel shading.
  PostZSamplesPassing:
    group: DepthAndStencil
    unit: items
    description: Samples that passed the depth test after pixel shading.
  PostZSamplesFailingS:
    group: DepthAndStencil
    unit: items
    description: Samples that failed the stencil test after pixel shading.
  PostZSamplesFailingZ:
    group: DepthAndStencil
    unit: items
    description: Samples that failed the depth test after pixel shading.
  ZUnitStalled:
    group: DepthAndStencil
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled depth block waited for its color block.
  ZUnitStalledCycles:
    group: DepthAndStencil
    unit: cycles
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
    description: >-
      Bytes that the color blocks read from memory, with their masks and compression keys.
  CBMemWritten:
    group: ColorBuffer
    unit: bytes
    description: Bytes of color that the color blocks wrote to memory.
  CBColorAndMaskWritten:
    group: ColorBuffer
    unit: bytes
    description: Bytes that the color blocks wrote to memory, with their masks and compression keys.
  CBSlowPixelPct:
    group: ColorBuffer
    unit: percentage
    description: >-
      Share of drawn quad fragments that were exported with four 32-bit channels, capped at 100.
  CBSlowPixelCount:
    group: ColorBuffer
    unit: items
    description: Quad fragments that were exported with four 32-bit channels.

  RayTriTests:
    group: RayTracing
    unit: items
    description: Tests of a ray against a triangle node.
  RayBoxTests:
    group: RayTracing
    unit: items
    description: Tests of a ray against a box node, with 16-bit or 32-bit bounds.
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
