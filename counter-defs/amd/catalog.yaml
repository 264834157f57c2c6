# yaml-language-server: $schema=../schema.json
format: 1

vendors:
  amd: { id: 0x1002, name: AMD }

apis:
  opengl: OpenGL
  vulkan: Vulkan
  dx11: Direct3D 11
  dx12: Direct3D 12
  opencl: OpenCL
  rocm: ROCm

api_sets:
  graphics: [opengl, vulkan, dx11, dx12]

# In the order of listings, which follows the graphics pipeline.
groups:
  [Topology, Timing, Occupancy, General, Arithmetic, VertexShader, HullShader, DomainShader,
   GeometryShader, VertexGeometry, PreTessellation, PostTessellation, PrimitiveAssembly,
   PixelShader, ComputeShader, LocalMemory, TextureUnit, DepthAndStencil, ColorBuffer, MemoryCache,
   GlobalMemory, RayTracing, WaveDistribution, WaveOccupancyLimiters, EventTotals,
   ShaderArithmetic, ShaderWaves, MemoryBandwidth]

constants:
  shader_engines: { counts: units, description: Shader engines of the whole device., max: 1024 }
  shader_arrays: { counts: units, description: Shader arrays of the whole device., max: 4096 }
  compute_units: { counts: units, description: Compute units that are switched on., max: 65536 }
  simds: { counts: units, description: SIMD units of the whole device., max: 1048576 }
  waves_per_simd: { counts: number, description: Waves that one SIMD unit can hold., max: 1024 }
  wave_slots: { counts: units, description: Waves that the whole device can hold., max: 16777216 }
  wave_size: { counts: number, description: Threads in a wave., max: 1024 }
  clocks_per_primitive:
    counts: cycles_per_item
    description: Cycles that primitive setup spends on one primitive.
  primitive_pipes:
    counts: units
    description: Primitive pipelines that work side by side.
    max: 1024
  max_sq_events: { description: Distinct shader events that one pass can count., max: 255 }
  timestamp_frequency:
    counts: ticks_per_second
    description: Ticks a second of the timestamp clock.
  xccs: { counts: units, description: Compute dies of the device or of its partition., max: 64 }
