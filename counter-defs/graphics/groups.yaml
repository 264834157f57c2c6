# yaml-language-server: $schema=../schema.json
# The groups of the graphics generations, in the order of listings.
format: 1

groups:
  - Timing
  - General
  - VertexShader
  - HullShader
  - DomainShader
  - GeometryShader
  - VertexGeometry
  - PreTessellation
  - PostTessellation
  - PrimitiveAssembly
  - PixelShader
  - ComputeShader
  - TextureUnit
  - DepthAndStencil
  - ColorBuffer
  - MemoryCache
  - LocalMemory
  - GlobalMemory
  - RayTracing
  - WaveDistribution
  - WaveOccupancyLimiters
