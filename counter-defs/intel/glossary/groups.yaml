# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
groups:
  - Timing
  - Engines
  - VectorEngines
  - Instructions
  - ShaderStages
  - ThreadDispatch
  - Geometry
  - Rasterizer
  - DepthStencil
  - ColorOutput
  - Sampler
  - DataPort
  - L1Cache
  - L3Cache
  - Memory
  - RayTracing
  - Media
  - Test
