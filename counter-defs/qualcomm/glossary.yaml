# yaml-language-server: $schema=../schema.json
format: 1

belongs_to: qualcomm

groups: [General, Preemption, Geometry, Depth, Shaders, Textures, Memory, Stalls, RayTracing]

# The titles are Mesa's. The descriptions are model-written, from the names and the formulas.
glossary:
  GpuClocks:
    title: Clocks
    group: General
    unit: cycles
    description: Cycles of the GPU's clock, whether the GPU had work or not.
  GpuFrequency:
    title: GPU Frequency
    group: General
    unit: cycles_per_second
    description: Cycles of the GPU's clock in a second, on average over the sample.
  GpuUtilization:
    title: GPU % Utilization
    group: General
    unit: percentage
    description: Busy cycles of the GPU, as a share of those that the highest clock would give.
  KernelLoadCycles:
    title: "% Kernel Load Cycles"
    group: General
    unit: percentage
    description: >-
      Busy cycles of the GPU less a multiple of the shader processors' busy cycles, as a share of
      all cycles.
  Preemptions:
    title: Preemptions
    group: Preemption
    unit: items
    description: Preemptions, taken as half of those that the command processor counts.
  PreemptionRate:
    title: Preemptions / second
    group: Preemption
    unit: items_per_second
    description: Preemptions in a second.
  PreemptionDelay:
    title: Avg Preemption Delay
    group: Preemption
    unit: microseconds
    trend: lower_better
    description: Time that the command processor took to react to the average preemption.
  PreemptionDelayShare:
    title: Avg Preemption Delay
    group: Preemption
    unit: ratio
    trend: lower_better
    description: >-
      Cycles that the command processor took to react to the average preemption, as a fraction of
      the sample's cycles.
  PreemptionDelayRate:
    title: Avg Preemption Delay
    group: Preemption
    unit: cycles_per_second
    trend: lower_better
    description: >-
      Cycles in a second that the command processor took to react to preemptions, all of them
      together.
  InputPrimitives:
    title: Pre-clipped Polygon
    group: Geometry
    unit: items
    description: Primitives that reached triangle setup, before clipping and culling.
  InputPrimitiveRate:
    title: Pre-clipped Polygons / Second
    group: Geometry
    unit: items_per_second
    description: Primitives that reached triangle setup in a second, before clipping and culling.
  PrimitivesClipped:
    title: "% Prims Clipped"
    group: Geometry
    unit: percentage
    description: Share of the primitives at triangle setup that had to be clipped.
  PrimitivesRejected:
    title: "% Prims Trivially Rejected"
    group: Geometry
    unit: percentage
    description: >-
      Share of the primitives at triangle setup that were rejected outright. A high value means that
      much geometry is processed and never drawn.
  PixelsPerPrimitive:
    title: Average Polygon Area
    group: Geometry
    unit: items
    description: Shaded pixels for each visible primitive. A low value means small primitives.
  VerticesPerPrimitive:
    title: Average Vertices / Polygon
    group: Geometry
    unit: items
    description: >-
      Runs of the vertex shader for each primitive at triangle setup. It falls as more vertices are
      reused.
  VerticesReused:
    title: Reused Vertices
    group: Geometry
    unit: items
    description: Vertices that were found in the vertex cache.
  VertexReuseRate:
    title: Reused Vertices / Second
    group: Geometry
    unit: items_per_second
    description: Vertices that were found in the vertex cache, in a second.
  LrzPixelsKilled:
    title: "% LRZ Pixel Killed"
    group: Depth
    unit: percentage
    description: Share of the pixels at the low-resolution depth test that it discarded.
  LrzPrimitivesKilled:
    title: LRZ Primitives Killed
    group: Depth
    unit: items
    description: Primitives that the low-resolution depth test discarded whole.
  LrzTilesKilled:
    title: LRZ Tiles Killed
    group: Depth
    unit: items
    description: Tiles that the low-resolution depth test discarded.
  ShaderCoreUtilization:
    title: Shader Core Utilization
    group: Shaders
    unit: percentage
    description: >-
      Busy cycles of the average shader core, as a share of those that the highest clock would give.
  ShadersBusy:
    title: "% Shaders Busy"
    group: Shaders
    unit: percentage
    description: >-
      Share of the GPU's busy cycles in which the average shader unit had work. Where the shader
      units count none, the texture pipes' busy cycles stand in.
  ShadersStalled:
    title: "% Shaders Stalled"
    group: Shaders
    unit: percentage
    trend: lower_better
    description: Share of the GPU's busy cycles in which the average shader unit executed nothing.
  AluCapacityUsed:
    title: "% Shader ALU Capacity Utilized"
    group: Shaders
    unit: percentage
    description: >-
      Arithmetic instructions, as a share of the most that the busy shader cycles allow. One of half
      precision counts as half.
  AluWorking:
    title: "% Time ALUs Working"
    group: Shaders
    unit: percentage
    description: Share of the busy shader cycles in which the arithmetic units worked.
  EfuWorking:
    title: "% Time EFUs Working"
    group: Shaders
    unit: percentage
    description: Share of the busy shader cycles in which the units for elementary functions worked.
  VertexShadingShare:
    title: "% Time Shading Vertices"
    group: Shaders
    unit: percentage
    description: Share of the shaders' working cycles that went to the vertex stage.
  FragmentShadingShare:
    title: "% Time Shading Fragments"
    group: Shaders
    unit: percentage
    description: Share of the shaders' working cycles that went to the fragment stage.
  ComputeShadingShare:
    title: "% Time Compute"
    group: Shaders
    unit: percentage
    description: Share of the shaders' working cycles that went to compute work.
  InstructionCacheMiss:
    title: "% Instruction Cache Miss"
    group: Shaders
    unit: percentage
    trend: lower_better
    description: Share of the requests to the L1 instruction cache that missed.
  VerticesShaded:
    title: Vertices Shaded
    group: Shaders
    unit: items
    description: Runs of the vertex shader.
  VertexRate:
    title: Vertices Shaded / Second
    group: Shaders
    unit: items_per_second
    description: Runs of the vertex shader in a second.
  VertexInstructions:
    title: Vertex Instructions
    group: Shaders
    unit: items
    description: Arithmetic and elementary-function instructions of the vertex stage.
  VertexInstructionRate:
    title: Vertex Instructions / Second
    group: Shaders
    unit: items_per_second
    description: Arithmetic and elementary-function instructions of the vertex stage in a second.
  AluPerVertex:
    title: ALU / Vertex
    group: Shaders
    unit: items
    description: Arithmetic instructions of full precision for each shaded vertex.
  EfuPerVertex:
    title: EFU / Vertex
    group: Shaders
    unit: items
    description: Elementary-function instructions for each shaded vertex.
  FragmentsShaded:
    title: Fragments Shaded
    group: Shaders
    unit: items
    description: Fragments that were shaded.
  FragmentRate:
    title: Fragments Shaded / Second
    group: Shaders
    unit: items_per_second
    description: Fragments that were shaded in a second.
  FragmentInstructions:
    title: Fragment Instructions
    group: Shaders
    unit: items
    description: >-
      Arithmetic and elementary-function instructions of the fragment stage. One of half precision
      counts as half.
  FragmentInstructionRate:
    title: Fragment Instructions / Second
    group: Shaders
    unit: items_per_second
    description: >-
      Arithmetic and elementary-function instructions of the fragment stage in a second. One of half
      precision counts as half.
  FragmentFullAluInstructions:
    title: Fragment ALU Instructions (Full)
    group: Shaders
    unit: items
    description: Arithmetic instructions of full precision in the fragment stage.
  FragmentFullAluRate:
    title: Fragment ALU Instructions / Sec (Full)
    group: Shaders
    unit: items_per_second
    description: Arithmetic instructions of full precision in the fragment stage, in a second.
  FragmentHalfAluInstructions:
    title: Fragment ALU Instructions (Half)
    group: Shaders
    unit: items
    description: Arithmetic instructions of half precision in the fragment stage.
  FragmentHalfAluRate:
    title: Fragment ALU Instructions / Sec (Half)
    group: Shaders
    unit: items_per_second
    description: Arithmetic instructions of half precision in the fragment stage, in a second.
  FragmentEfuInstructions:
    title: Fragment EFU Instructions
    group: Shaders
    unit: items
    description: Elementary-function instructions of the fragment stage.
  FragmentEfuRate:
    title: Fragment EFU Instructions / Second
    group: Shaders
    unit: items_per_second
    description: Elementary-function instructions of the fragment stage in a second.
  AluPerFragment:
    title: ALU / Fragment
    group: Shaders
    unit: items
    description: >-
      Arithmetic instructions for each shaded fragment. One of half precision counts as half.
  EfuPerFragment:
    title: EFU / Fragment
    group: Shaders
    unit: items
    description: Elementary-function instructions for each shaded fragment.
  TexturePipesBusy:
    title: "% Texture Pipes Busy"
    group: Textures
    unit: percentage
    description: Share of the GPU's busy cycles in which the average texture pipe had work.
  TexturesPerVertex:
    title: Textures / Vertex
    group: Textures
    unit: items
    description: Texture instructions of the vertex stage for each shaded vertex.
  TexturesPerFragment:
    title: Textures / Fragment
    group: Textures
    unit: items
    description: Results of the texture pipes for each shaded fragment.
  AnisotropicFiltered:
    title: "% Anisotropic Filtered"
    group: Textures
    unit: percentage
    description: Share of the texture pipes' results that were filtered anisotropically.
  LinearFiltered:
    title: "% Linear Filtered"
    group: Textures
    unit: percentage
    description: Share of the texture pipes' results that were filtered bilinearly.
  NearestFiltered:
    title: "% Nearest Filtered"
    group: Textures
    unit: percentage
    description: Share of the texture pipes' results that took the nearest texel.
  ZeroLodTextures:
    title: "% Non-Base Level Textures"
    group: Textures
    unit: percentage
    description: Share of the texture pipes' results whose level of detail was 0.
  TextureL1Hit:
    title: "% L1 Hit"
    group: Textures
    unit: percentage
    trend: higher_better
    description: >-
      Share of the requests for a line of the L1 texture cache that did not miss, on the rendering
      pipe.
  TextureL1Miss:
    title: "% Texture L1 Miss"
    group: Textures
    unit: percentage
    trend: lower_better
    description: Share of the requests for a line of the L1 texture cache that missed.
  TextureL1MissRate:
    title: TP L1 Cache Misses
    group: Textures
    unit: items_per_second
    description: Misses of the L1 texture cache in a second.
  TextureL1MissesPerPixel:
    title: L1 Texture Cache Miss Per Pixel
    group: Textures
    unit: items
    trend: lower_better
    description: Misses of the L1 texture cache for each shaded pixel.
  TextureL2Miss:
    title: "% Texture L2 Miss"
    group: Textures
    unit: percentage
    trend: lower_better
    description: >-
      Reads from memory for the texture pipes, as a share of their requests to the L2 cache.
  ShaderReadBytes:
    title: SP Memory Read (Bytes)
    group: Memory
    unit: bytes
    description: Bytes that the L2 cache read from memory for the shader processors.
  ShaderReadRate:
    title: SP Memory Read (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: Bytes that the L2 cache read from memory for the shader processors, in a second.
  TextureReadBytes:
    title: Texture Memory Read BW (Bytes)
    group: Memory
    unit: bytes
    description: Bytes that were read from memory for the texture pipes and for the decompressor.
  TextureReadRate:
    title: Texture Memory Read BW (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: >-
      Bytes that were read from memory for the texture pipes and for the decompressor, in a second.
  VertexReadBytes:
    title: Vertex Memory Read (Bytes)
    group: Memory
    unit: bytes
    description: Bytes that the L2 cache read from memory for vertex fetches.
  VertexReadRate:
    title: Vertex Memory Read (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: Bytes that the L2 cache read from memory for vertex fetches, in a second.
  BytesPerFragment:
    title: Avg Bytes / Fragment
    group: Memory
    unit: bytes
    trend: lower_better
    description: >-
      Bytes that the L2 cache read from memory for the texture pipes, for each shaded fragment.
  BytesPerVertex:
    title: Avg Bytes / Vertex
    group: Memory
    unit: bytes
    trend: lower_better
    description: >-
      Bytes that the L2 cache read from memory for vertex fetches, for each shaded vertex.
  EvictedBytes:
    title: Bytes Data Actually Written
    group: Memory
    unit: bytes
    description: Bytes in the lines that the L2 cache evicted.
  WriteRequestBytes:
    title: Bytes Data Write Requested
    group: Memory
    unit: bytes
    description: Bytes that the shader processors asked the L2 cache to write.
  BufferReadRate:
    title: Global Buffer Data Read BW (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: >-
      Bytes that the L2 cache read from memory for the shader processors, in a second. It equals
      ShaderReadRate.
  BufferReadRequestRate:
    title: Global Buffer Data Read Request BW (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: Bytes that the shader processors asked the L2 cache to read, in a second.
  BufferReadL2Hit:
    title: "% Global Buffer Read L2 Hit"
    group: Memory
    unit: percentage
    trend: higher_better
    description: >-
      Share of the shader processors' read requests that the L2 cache served without memory. Two
      beats from memory count as one miss.
  BufferWriteL2Hit:
    title: "% Global Buffer Write L2 Hit"
    group: Memory
    unit: percentage
    trend: higher_better
    description: >-
      The shader processors' write requests less the L2 cache's evictions, as a share of those
      requests.
  CompressedImageReadRate:
    title: Global Image Compressed Data Read BW (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: Bytes that the decompressor read from memory in a second.
  UncompressedImageReadRate:
    title: Global Image Uncompressed Data Read BW (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: Bytes that the L2 cache read from memory for the texture pipes, in a second.
  ImageReadRequestRate:
    title: Global Image Data Read Request BW (Bytes/sec)
    group: Memory
    unit: bytes_per_second
    description: Bytes that the texture pipes asked the L2 cache to read, in a second.
  ImageReadL2Hit:
    title: "% Image Read L2 Hit"
    group: Memory
    unit: percentage
    trend: higher_better
    description: >-
      Share of the texture pipes' read requests that the L2 cache served without memory. Two beats
      from memory count as one miss.
  TextureFetchStall:
    title: "% Texture Fetch Stall"
    group: Stalls
    unit: percentage
    trend: lower_better
    description: Share of cycles in which the average shader unit waited for a texture pipe.
  VertexFetchStall:
    title: "% Vertex Fetch Stall"
    group: Stalls
    unit: percentage
    trend: lower_better
    description: Cycles in which the primitive controller waited for vertex fetches, as a share of a cycle count that differs by generation.
  MemoryStall:
    title: "% Stalled on System Memory"
    group: Stalls
    unit: percentage
    trend: lower_better
    description: Cycles in which the L2 cache's arbiter was stalled, as a share of a cycle count that differs by generation.
  RayUnitBusy:
    title: "% RTU Busy"
    group: RayTracing
    unit: percentage
    description: Busy cycles of the ray tracing units, as a share of the busy shader cycles.
  RayBoxTestsPerInstruction:
    title: RTU Ray Box Intersections Per Instruction
    group: RayTracing
    unit: items
    description: Intersections of a ray with a box, for each ray query instruction.
  RayTriangleTestsPerInstruction:
    title: RTU Ray Triangle Intersections Per Instruction
    group: RayTracing
    unit: items
    description: Intersections of a ray with a triangle, for each ray query instruction.
  BvhFetchLatency:
    title: Average BVH Fetch Latency Cycles
    group: RayTracing
    unit: cycles
    trend: lower_better
    description: Cycles that the average sampled fetch from the bounding volume hierarchy took.
  BvhFetchStall:
    title: "% BVH Fetch Stall"
    group: RayTracing
    unit: percentage
    trend: lower_better
    description: >-
      Cycles in which a shader scheduler waited for a ray tracing unit, as a share of the GPU's busy
      cycles.
