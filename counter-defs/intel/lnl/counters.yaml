# yaml-language-server: $schema=../../schema.json
format: 1

generation: lnl

defaults: { streaming: true }
counters:
  GpuTime: trunc(OA.GPU_TIME * 1000000000 / timestamp_frequency)
  GpuCoreClocks: OA.GPU_CLOCK
  AvgGpuCoreFrequency: trunc(GpuCoreClocks * 1000000000 / GpuTime)
  GPU_BUSY: OA.PEC32 * 100 / GpuCoreClocks
  IA_VERTEX: OA.PEC33
  GPGPU_THREADGROUP_COUNT: OA.PEC0
  ASYNC_GPGPU_THREADGROUP_COUNT: OA.PEC1
  RASTERIZER_SAMPLE_OUTPUT: OA.PEC34
  PIXEL_BLEND: OA.PEC35
  PIXEL_WRITE: OA.PEC36
  POSTPS_ALPHA_TEST_FAIL: OA.PEC2
  SHADER_PIX_KILL: OA.PEC3
  L3_READ:
    formula:
      default: OA.PEC37
      ComputeBasic: OA.PEC38
      DeviceCacheProfile: OA.PEC57
      MemoryProfile: OA.PEC53
      VectorEngineProfile: OA.PEC41
  L3_WRITE:
    formula:
      default: OA.PEC38
      ComputeBasic: OA.PEC39
      DeviceCacheProfile: OA.PEC59
      MemoryProfile: OA.PEC56
      VectorEngineProfile: OA.PEC44
  COMMAND_PARSER_COMPUTE_ENGINE_BUSY:
    formula:
      default: trunc(OA.PEC39 / compute_engines) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC49 / compute_engines) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC45 / compute_engines) * 100 / GpuCoreClocks
  COMMAND_PARSER_RENDER_ENGINE_BUSY:
    formula:
      default: OA.PEC40 * 100 / GpuCoreClocks
      ComputeBasic: OA.PEC53 * 100 / GpuCoreClocks
      VectorEngineProfile: OA.PEC47 * 100 / GpuCoreClocks
  COMMAND_PARSER_COPY_ENGINE_BUSY:
    formula:
      default: OA.PEC41 * 100 / GpuCoreClocks
      ComputeBasic: OA.PEC51 * 100 / GpuCoreClocks
  CLIPPER_INPUT_VERTEX: OA.PEC42
  CLIPPER_PRIMITIVE_CULL: OA.PEC43
  CLIPPER_PRIMITIVE_FAR_NEAR_CLIP: OA.PEC44
  CLIPPER_PRIMITIVE_OUTPUT: OA.PEC45
  IA_PRIMITIVE: OA.PEC46
  STREAMOUT_OUTPUT_VERTEX_COUNT: OA.PEC47
  STRIPSFAN_OBJECT_COUNT: OA.PEC48
  STRIPSFAN_OBJECT_CULL: OA.PEC49
  STREAMOUT_PRIMITIVE_WRITE_COUNT: OA.PEC50
  SLM_BANK_CONFLICT_COUNT:
    formula:
      default: OA.PEC4
      ComputeBasic: OA.PEC27
      MemoryProfile: OA.PEC25
  COMPRESSOR_INPUT:
    formula:
      default: OA.PEC51
      ComputeBasic: OA.PEC41
      MemoryProfile: OA.PEC35
      VectorEngineProfile: OA.PEC49
  COMPRESSOR_OUTPUT:
    formula:
      default: OA.PEC52
      ComputeBasic: OA.PEC42
      MemoryProfile: OA.PEC36
      VectorEngineProfile: OA.PEC50
  TLB_MISS:
    formula:
      default: OA.PEC53
      ComputeBasic: OA.PEC48
      MemoryProfile: OA.PEC46
  GPU_MEMORY_REQUEST_QUEUE_FULL:
    formula:
      default: trunc(OA.PEC54 / sqidis) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC47 / sqidis) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC45 / sqidis) * 100 / GpuCoreClocks
  SAMPLER_2X2_READ: OA.PEC5
  SAMPLER_TEXTURE_CACHE_ACCESS: OA.PEC6
  SAMPLER_TEXTURE_CACHE_MISS: OA.PEC21
  URB_READ: OA.PEC55
  URB_WRITE: OA.PEC56
  ICACHE_HIT:
    formula:
      default: OA.PEC2
      RenderBasic: OA.PEC22
  ICACHE_MISS:
    formula:
      default: OA.PEC3
      RenderBasic: OA.PEC23
  XVE_ACTIVE:
    formula:
      default: trunc(OA.PEC4 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC31 / eus) * 100 / GpuCoreClocks
      XvePipelineRasterizationProfile: trunc(OA.PEC0 / eus) * 100 / GpuCoreClocks
      XvePipelineRaytracingProfile: trunc(OA.PEC0 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_ALL:
    formula:
      default: OA.PEC5
      RenderBasic: OA.PEC25
  XVE_INST_EXECUTED_ALU1_ALL:
    formula:
      default: OA.PEC6
      RenderBasic: OA.PEC26
  XVE_INST_EXECUTED_SEND_ALL:
    formula:
      default: OA.PEC7
      VectorEngineProfile: OA.PEC10
  XVE_INST_EXECUTED_ALU0_CS: OA.PEC8
  XVE_INST_EXECUTED_ALU0_PS: OA.PEC9
  XVE_INST_EXECUTED_ALU0_VS: OA.PEC10
  XVE_INST_EXECUTED_ALU1_CS: OA.PEC11
  XVE_INST_EXECUTED_ALU1_PS: OA.PEC12
  XVE_INST_EXECUTED_ALU1_VS: OA.PEC13
  XVE_SHARED_FUNCTION_ACCESS_HOLD:
    formula:
      default: trunc(OA.PEC27 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC22 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC7 / eus) * 100 / GpuCoreClocks
  RT_BVH_CACHE_MISS:
    formula:
      default: OA.PEC28
      RTProfile: OA.PEC16
  RT_INPUT_MESSAGE_RAY_COUNT:
    formula:
      default: OA.PEC29
      RTProfile: OA.PEC17
  LOAD_STORE_CACHE_HIT:
    formula:
      default: OA.PEC30
      ComputeBasic: OA.PEC10
      MemoryProfile: OA.PEC5
  LOAD_STORE_CACHE_ACCESS:
    formula:
      default: OA.PEC31
      ComputeBasic: OA.PEC9
      MemoryProfile: OA.PEC2
  XVE_THREADS_OCCUPANCY_ALL:
    formula:
      default: trunc(OA.PEC19 * 8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC14 * 8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC8 * 8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      RTProfile: trunc(OA.PEC15 * 8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC20 * 8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC9 * 8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
  XVE_INST_ISSUED_ALL:
    formula:
      default: OA.PEC15
      ComputeBasic: OA.PEC21
      VectorEngineProfile: OA.PEC16
  GPU_MEMORY_BYTE_READ:
    formula:
      default: OA.PEC57 * 2
      ComputeBasic: OA.PEC43 * 2
      MemoryProfile: OA.PEC41 * 2
      VectorEngineProfile: OA.PEC51 * 2
  GPU_MEMORY_BYTE_WRITE:
    formula:
      default: OA.PEC58 * 2
      ComputeBasic: OA.PEC44 * 2
      MemoryProfile: OA.PEC42 * 2
      VectorEngineProfile: OA.PEC52 * 2
  LOAD_STORE_CACHE_BYTE_READ:
    formula:
      default: OA.PEC16
      ComputeBasic: OA.PEC30
      MemoryProfile: OA.PEC3
  LOAD_STORE_CACHE_BYTE_WRITE:
    formula:
      default: OA.PEC17
      ComputeBasic: OA.PEC31
      MemoryProfile: OA.PEC4
  SLM_BYTE_READ:
    formula:
      default: OA.PEC18
      ComputeBasic: OA.PEC28
      MemoryProfile: OA.PEC26
  SLM_BYTE_WRITE:
    formula:
      default: OA.PEC19
      ComputeBasic: OA.PEC29
      MemoryProfile: OA.PEC27
  GPU_MEMORY_BYTE_READ_RATE:
    formula:
      default: OA.PEC57 * 2 / GpuTime
      ComputeBasic: OA.PEC43 * 2 / GpuTime
      MemoryProfile: OA.PEC41 * 2 / GpuTime
      VectorEngineProfile: OA.PEC51 * 2 / GpuTime
  GPU_MEMORY_BYTE_WRITE_RATE:
    formula:
      default: OA.PEC58 * 2 / GpuTime
      ComputeBasic: OA.PEC44 * 2 / GpuTime
      MemoryProfile: OA.PEC42 * 2 / GpuTime
      VectorEngineProfile: OA.PEC52 * 2 / GpuTime
  XVE_STALL:
    formula:
      default: trunc(OA.PEC1 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC20 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC23 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC8 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_ALL_UTILIZATION:
    formula:
      default: trunc(OA.PEC2 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC25 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC5 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_ALL_UTILIZATION:
    formula:
      default: trunc(OA.PEC3 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC26 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC6 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU2_ALL:
    formula:
      default: OA.PEC24
      VectorEngineProfile: OA.PEC21
  XVE_MULTIPLE_PIPE_ACTIVE:
    formula:
      default: trunc(OA.PEC21 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC25 / eus) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC17 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC10 / eus) * 100 / GpuCoreClocks
  LOAD_STORE_CACHE_PARTIAL_WRITE_COUNT:
    formula:
      default: OA.PEC26
      MemoryProfile: OA.PEC23
  L3_ATOMIC_ACCESS:
    formula:
      default: OA.PEC35
      DeviceCacheProfile: OA.PEC54
      MemoryProfile: OA.PEC47
  L3_HIT:
    formula:
      default: OA.PEC36
      DeviceCacheProfile: OA.PEC55
      MemoryProfile: OA.PEC49
      VectorEngineProfile: OA.PEC37
  L3_MISS:
    formula:
      default: OA.PEC37
      DeviceCacheProfile: OA.PEC56
      MemoryProfile: OA.PEC51
      VectorEngineProfile: OA.PEC39
  L3_STALL:
    formula:
      default: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
      DeviceCacheProfile: trunc(OA.PEC58 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC54 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC42 / l3_banks) * 100 / GpuCoreClocks
  GPU_MEMORY_L3_READ:
    formula:
      default: OA.PEC45
      DeviceCacheProfile: OA.PEC60
      MemoryProfile: OA.PEC43
  GPU_MEMORY_L3_WRITE:
    formula:
      default: OA.PEC46
      DeviceCacheProfile: OA.PEC61
      MemoryProfile: OA.PEC44
  ASYNC_GPGPU_THREAD_EXIT_COUNT: OA.PEC11
  GPGPU_DISPATCH: trunc(OA.PEC12 / subslices) * 100 / GpuCoreClocks
  COMMAND_PARSER_COMPUTE_ENGINE_DISPATCH_KERNEL_COUNT:
    formula:
      default: OA.PEC50
      VectorEngineProfile: OA.PEC46
  COMMAND_PARSER_FLUSH_COUNT: OA.PEC52
  COMMAND_PARSER_RENDER_ENGINE_DISPATCH_KERNEL_COUNT:
    formula:
      default: OA.PEC54
      VectorEngineProfile: OA.PEC48
  XVE_PIPE_ALU0_AND_ALU1_ACTIVE:
    formula:
      default: trunc(OA.PEC5 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC13 / eus) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC18 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC11 / eus) * 100 / GpuCoreClocks
  XVE_PIPE_ALU0_AND_ALU2_ACTIVE:
    formula:
      default: trunc(OA.PEC6 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC14 / eus) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC19 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC12 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU2_ALL_UTILIZATION:
    formula:
      default: trunc(OA.PEC4 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
  EARLY_DEPTH_STENCIL_TEST_FAIL_NP: OA.PEC35
  EARLY_DEPTH_STENCIL_TEST_FAIL_P: OA.PEC36
  HIZ_DEPTH_TEST_AMBIG_NP: OA.PEC37
  HIZ_DEPTH_TEST_AMBIG_P: OA.PEC38
  HIZ_DEPTH_TEST_FAIL_NP: OA.PEC39
  HIZ_DEPTH_TEST_FAIL_P: OA.PEC40
  HIZ_DEPTH_TEST_PASS_P: OA.PEC41
  HIZ_SUBSPAN_LATENCY_FIFOFULL: trunc(OA.PEC42 / depth_pipes) * 100 / GpuCoreClocks
  IZ_OUTPUT_READY: trunc(OA.PEC43 / depth_pipes) * 100 / GpuCoreClocks
  IZ_SUBSPAN_LATENCY_FIFOFULL: trunc(OA.PEC44 / depth_pipes) * 100 / GpuCoreClocks
  POSTPS_DEPTH_STENCIL_TEST_FAIL: OA.PEC45
  RENDER_CACHE_ALLOC: OA.PEC46
  RENDER_CACHE_HIT: OA.PEC47
  RENDER_CACHE_READ: OA.PEC48
  RENDER_CACHE_WRITE: OA.PEC49
  URB_CROSS_SLICE_READ: OA.PEC50
  PIXEL_2X2_LIT_POST_RASTERIZER_EARLY_DEPTH: OA.PEC51
  PIXEL_2X2_LIT_POST_RASTERIZER_LATE_DEPTH: OA.PEC52
  GPU_MEMORY_ACTIVE: trunc(OA.PEC53 / sqidis) * 100 / GpuCoreClocks
  AMFS_L3_ACCESS: OA.PEC35
  AMFS_L3_ATOMIC: OA.PEC36
  AMFS_L3_HIT: OA.PEC37
  AMFS_L3_WRITE: OA.PEC38
  COLOR_L3_ACCESS: OA.PEC39
  COLOR_L3_HIT: OA.PEC40
  ICACHE_L3_HIT: OA.PEC41
  ICACHE_L3_READ: OA.PEC42
  LOAD_STORE_CACHE_L3_HIT: OA.PEC43
  LOAD_STORE_CACHE_L3_READ: OA.PEC44
  LOAD_STORE_CACHE_L3_WRITE: OA.PEC45
  SAMPLER_L3_HIT: OA.PEC46
  SAMPLER_L3_READ: OA.PEC47
  Z_L3_ACCESS: OA.PEC48
  Z_L3_HIT: OA.PEC49
  L3_BUSY:
    formula:
      default: trunc(OA.PEC50 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC48 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC36 / l3_banks) * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE:
    formula:
      default: trunc(OA.PEC51 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC50 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC38 / l3_banks) * 100 / GpuCoreClocks
  L3_OUTPUT_READY:
    formula:
      default: trunc(OA.PEC52 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
  L3_SUPERQ_FULL:
    formula:
      default: trunc(OA.PEC53 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC55 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC43 / l3_banks) * 100 / GpuCoreClocks
  GPU_MEMORY_READ: OA.PEC62
  GPU_MEMORY_WRITE: OA.PEC63
  GPU_MEMORY_32B_TRANSACTION_READ: OA.PEC37
  GPU_MEMORY_32B_TRANSACTION_WRITE: OA.PEC38
  GPU_MEMORY_64B_TRANSACTION_READ: OA.PEC39
  GPU_MEMORY_64B_TRANSACTION_WRITE: OA.PEC40
  LOAD_STORE_CACHE_INPUT_AVAILABLE: trunc(OA.PEC6 / subslices) * 100 / GpuCoreClocks
  LOAD_STORE_CACHE_NUMBER_OF_BANK_ACCESS_COUNT: OA.PEC21
  LOAD_STORE_CACHE_OUTPUT_READY: trunc(OA.PEC22 / subslices) * 100 / GpuCoreClocks
  SLM_ACCESS_COUNT: OA.PEC24
  XVE_LOAD_STORE_CACHE_ATOMIC_MESSAGE_COUNT: OA.PEC28
  XVE_LOAD_STORE_CACHE_FENCE_MESSAGE_COUNT: OA.PEC29
  XVE_LOAD_STORE_CACHE_READ_MESSAGE_COUNT: OA.PEC30
  XVE_LOAD_STORE_CACHE_REGISTER_REQUEST_COUNT: OA.PEC31
  XVE_LOAD_STORE_CACHE_REGISTER_RESPONSE_COUNT: OA.PEC7
  XVE_LOAD_STORE_CACHE_WRITE_MESSAGE_COUNT: OA.PEC8
  XVE_SLM_ATOMIC_MESSAGE_COUNT: OA.PEC9
  XVE_SLM_FENCE_MESSAGE_COUNT: OA.PEC10
  XVE_SLM_READ_MESSAGE_COUNT: OA.PEC11
  XVE_SLM_WRITE_MESSAGE_COUNT: OA.PEC12
  COPY_ENGINE_READ_REQUEST: OA.PEC57
  COPY_ENGINE_REQUEST_STALL: trunc(OA.PEC58 / copy_engines) * 100 / GpuCoreClocks
  COPY_ENGINE_WRITE_REQUEST: OA.PEC59
  CLIPPER_INPUT_AVAILABLE: trunc(OA.PEC35 / geometry_pipes) * 100 / GpuCoreClocks
  CLIPPER_OUTPUT_READY: trunc(OA.PEC36 / geometry_pipes) * 100 / GpuCoreClocks
  CLIPPER_TRANSACTION_OUTPUT: OA.PEC37
  STREAMOUT_PRIMITIVE_STORAGE_NEED: OA.PEC38
  STRIPSFAN_OUTPUT_READY: trunc(OA.PEC39 / geometry_pipes) * 100 / GpuCoreClocks
  VERTEX_FETCH_INPUT_AVAILABLE: trunc(OA.PEC40 / geometry_pipes) * 100 / GpuCoreClocks
  VERTEX_FETCH_OUTPUT_READY: trunc(OA.PEC41 / geometry_pipes) * 100 / GpuCoreClocks
  VS_OUTPUT_READY: trunc(OA.PEC42 / geometry_pipes) * 100 / GpuCoreClocks
  COLOR_PIPE_CACHE_LATENCY1_STALL: trunc(OA.PEC43 / color_pipes) * 100 / GpuCoreClocks
  COLOR_PIPE_CACHE_LATENCY2_STALL: OA.PEC44 * 100 / GpuCoreClocks
  PIXEL_POST_PROCESS_INPUT_AVAILABLE: trunc(OA.PEC45 / color_pipes) * 100 / GpuCoreClocks
  PIXEL_POST_PROCESS_OUTPUT_READY: trunc(OA.PEC46 / color_pipes) * 100 / GpuCoreClocks
  PS_OUTPUT_AVAILABLE: trunc(OA.PEC2 / subslices) * 100 / GpuCoreClocks
  RENDER_CACHE_INPUT_AVAILABLE: trunc(trunc(OA.PEC47 / 2) / l3_nodes) * 100 / GpuCoreClocks
  RENDER_CACHE_OUTPUT_READY: trunc(trunc(OA.PEC48 / 2) / l3_nodes) * 100 / GpuCoreClocks
  AMFS_STALL_ALL_INPUT: trunc(OA.PEC49 / slices) * 100 / GpuCoreClocks
  AMFS_STALL_ANY_INPUT: trunc(OA.PEC50 / slices) * 100 / GpuCoreClocks
  SAMPLER_ACTIVE: trunc(OA.PEC3 / subslices) * 100 / GpuCoreClocks
  SAMPLER_INPUT_AVAILABLE: trunc(OA.PEC4 / subslices) * 100 / GpuCoreClocks
  SAMPLER_MEMORY_LATENCY_STALL: trunc(OA.PEC5 / subslices) * 100 / GpuCoreClocks
  SAMPLER_OUTPUT_READY: trunc(OA.PEC6 / subslices) * 100 / GpuCoreClocks
  RASTERIZER_INPUT_AVAILABLE: trunc(OA.PEC51 / slices) * 100 / GpuCoreClocks
  RASTERIZER_OUTPUT_READY: trunc(OA.PEC52 / slices) * 100 / GpuCoreClocks
  RASTERIZER_TRANSACTION_OUTPUT: OA.PEC53
  TASK_THREAD_EXIT_COUNT: OA.PEC21
  TASK_THREADGROUP_COUNT: OA.PEC22
  THREAD_DISPATCH_INPUT_AVAILABLE: trunc(OA.PEC23 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_PS_ACTIVE: trunc(OA.PEC24 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE0_ACTIVE: trunc(OA.PEC25 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE0_STALL: trunc(OA.PEC26 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE1_ACTIVE: trunc(OA.PEC27 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE1_STALL: trunc(OA.PEC28 / subslices) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE0_RESOURCE_STALL: trunc(OA.PEC29 / subslices) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE1_RESOURCE_STALL: trunc(OA.PEC30 / subslices) * 100 / GpuCoreClocks
  COMMAND_PARSER_RENDER_ENGINE_DRAW_COUNT: OA.PEC54
  AMFS_4X4_SHADING_REQUEST: OA.PEC55
  AMFS_CACHE_HIT: OA.PEC56
  AMFS_CACHE_MISS: OA.PEC57
  RT_ANY_HIT_THREAD_RAY_DISPATCH: OA.PEC2
  RT_CALLABLE_THREAD_RAY_DISPATCH: OA.PEC3
  RT_CLOSEST_HIT_THREAD_RAY_DISPATCH: OA.PEC4
  RT_INPUT_MESSAGE_SPAWN_COUNT: OA.PEC5
  RT_INSTANCE_NODE_RAY_COUNT: OA.PEC6
  RT_INTERNAL_NODE_RAY_COUNT: OA.PEC21
  RT_INTERSECTION_THREAD_RAY_DISPATCH: OA.PEC22
  RT_MESSAGE_STALL: trunc(OA.PEC23 / subslices) * 100 / GpuCoreClocks
  RT_MISS_THREAD_RAY_DISPATCH: OA.PEC24
  RT_PROCEDURAL_NODE_RAY_COUNT: OA.PEC25
  RT_QUAD_LEAF_RAY_COUNT: OA.PEC26
  RT_QUAD_TEST_RAY_COUNT: OA.PEC27
  RT_REQUEST_COLLISION: trunc(OA.PEC28 / subslices) * 100 / GpuCoreClocks
  RT_TRANSFORM_RAY_COUNT: OA.PEC29
  RT_TRAVERSAL_INPUT_RAY_COUNT: OA.PEC30
  RT_TRAVERSAL_OUTPUT_RAY_COUNT: OA.PEC31
  RT_TRAVERSAL_STALL: trunc(OA.PEC7 / subslices) * 100 / GpuCoreClocks
  RT_TRAVERSAL_STEP_RAY_COUNT: OA.PEC8
  XVE_INST_EXECUTED_ALU0_RT_AHS: OA.PEC9
  XVE_INST_EXECUTED_ALU0_RT_CHS: OA.PEC10
  XVE_INST_EXECUTED_ALU0_RT_MS: OA.PEC11
  XVE_INST_EXECUTED_ALU1_RT_AHS: OA.PEC12
  XVE_INST_EXECUTED_ALU1_RT_CHS: OA.PEC13
  XVE_INST_EXECUTED_ALU1_RT_MS: OA.PEC14
  RT_LOAD_STORE_CACHE_READ_MESSAGE_COUNT: OA.PEC18
  RT_LOAD_STORE_CACHE_WRITE_FROM_MESSAGE_COUNT: OA.PEC19
  XVE_INST_EXECUTED_BARRIER: OA.PEC22
  XVE_INST_EXECUTED_BITCONV: OA.PEC23
  XVE_INST_EXECUTED_CONTROL_ALL: OA.PEC24
  XVE_INST_EXECUTED_FP16: OA.PEC25
  XVE_INST_EXECUTED_FP32: OA.PEC26
  XVE_INST_EXECUTED_FP64: OA.PEC27
  XVE_INST_EXECUTED_FP64_2ND: OA.PEC28
  XVE_INST_EXECUTED_INT16: OA.PEC29
  XVE_INST_EXECUTED_INT32: OA.PEC30
  XVE_INST_EXECUTED_INT64: OA.PEC31
  XVE_INST_EXECUTED_MATH: OA.PEC7
  XVE_INST_EXECUTED_NONDIVERGENT: OA.PEC8
  XVE_INST_EXECUTED_PREDICATION: OA.PEC9
  XVE_INST_EXECUTED_XMX_BF16: OA.PEC11
  XVE_INST_EXECUTED_XMX_FP16: OA.PEC12
  XVE_INST_EXECUTED_XMX_INT2: OA.PEC13
  XVE_INST_EXECUTED_XMX_INT4: OA.PEC14
  XVE_INST_EXECUTED_XMX_INT8: OA.PEC15
  XVE_STALL_ALUWR:
    formula:
      default: trunc(OA.PEC22 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC2 / eus) * 100 / GpuCoreClocks
  XVE_STALL_BARRIER:
    formula:
      default: trunc(OA.PEC23 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC3 / eus) * 100 / GpuCoreClocks
  XVE_STALL_CONTROL:
    formula:
      default: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC4 / eus) * 100 / GpuCoreClocks
  XVE_STALL_INSTFETCH:
    formula:
      default: trunc(OA.PEC25 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC5 / eus) * 100 / GpuCoreClocks
  XVE_STALL_OTHER:
    formula:
      default: trunc(OA.PEC26 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC6 / eus) * 100 / GpuCoreClocks
  XVE_STALL_PIPESTALL:
    formula:
      default: trunc(OA.PEC27 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC21 / eus) * 100 / GpuCoreClocks
  XVE_STALL_PS_DEPENDENCY:
    formula:
      default: trunc(OA.PEC28 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC22 / eus) * 100 / GpuCoreClocks
  XVE_STALL_SBID:
    formula:
      default: trunc(OA.PEC29 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC23 / eus) * 100 / GpuCoreClocks
  XVE_STALL_SENDWR:
    formula:
      default: trunc(OA.PEC30 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_VS_UTILIZATION: trunc(OA.PEC7 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_MS_UTILIZATION: trunc(OA.PEC8 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_TS_UTILIZATION: trunc(OA.PEC9 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_PS_UTILIZATION: trunc(OA.PEC10 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_ASYNC_CS_UTILIZATION: trunc(OA.PEC11 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_CS_UTILIZATION: trunc(OA.PEC12 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_VS_UTILIZATION: trunc(OA.PEC13 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_MS_UTILIZATION: trunc(OA.PEC14 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_TS_UTILIZATION: trunc(OA.PEC15 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_PS_UTILIZATION: trunc(OA.PEC16 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_ASYNC_CS_UTILIZATION: trunc(OA.PEC17 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_CS_UTILIZATION: trunc(OA.PEC18 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_RT_AHS_UTILIZATION: trunc(OA.PEC7 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_RT_CHS_UTILIZATION: trunc(OA.PEC8 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU0_RT_MS_UTILIZATION: trunc(OA.PEC9 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_RT_AHS_UTILIZATION: trunc(OA.PEC13 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_RT_CHS_UTILIZATION: trunc(OA.PEC14 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU1_RT_MS_UTILIZATION: trunc(OA.PEC15 / eus) * 100 / GpuCoreClocks
  TEST_EVENT1: trunc(OA.PEC2 / subslices) * 100 / GpuCoreClocks
  TEST_EVENT1_CYCLES: OA.PEC2
  TEST_EVENT1_CYCLES_XECORE0:
    formula: OA.PEC3
    when: bit(subslice_mask, 0)
  TEST_EVENT1_CYCLES_XECORE1:
    formula: OA.PEC4
    when: bit(subslice_mask, 1)
  TEST_EVENT1_CYCLES_XECORE2:
    formula: OA.PEC5
    when: bit(subslice_mask, 2 + (8 - cores_per_slice) * floor(2 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE3:
    formula: OA.PEC6
    when: bit(subslice_mask, 3 + (8 - cores_per_slice) * floor(3 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE4:
    formula: OA.PEC21
    when: bit(subslice_mask, 4 + (8 - cores_per_slice) * floor(4 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE5:
    formula: OA.PEC22
    when: bit(subslice_mask, 5 + (8 - cores_per_slice) * floor(5 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE6:
    formula: OA.PEC23
    when: bit(subslice_mask, 6 + (8 - cores_per_slice) * floor(6 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE7:
    formula: OA.PEC24
    when: bit(subslice_mask, 7 + (8 - cores_per_slice) * floor(7 / cores_per_slice))
  TEST_EVENT1_CYCLES_AVERAGE: trunc(OA.PEC2 / subslices)
  TEST_EVENT2: trunc(OA.PEC35 / slices) * 100 / GpuCoreClocks
  TEST_EVENT2_CYCLES: OA.PEC35
  MEDIA_READ_REQUEST: OA.A0
  MEDIA_WRITE_REQUEST: OA.A1
  COMMAND_PARSER_VIDEO_DECODE_ENGINE0_BUSY: OA.A2 * 100 / GpuCoreClocks
  VIDEO_DECODE_BOX0_READ_REQUEST: OA.A3
  VIDEO_DECODE_BOX0_WRITE_REQUEST: OA.A4
  COMMAND_PARSER_VIDEO_DECODE_ENGINE1_BUSY: OA.A5 * 100 / GpuCoreClocks
  VIDEO_DECODE_BOX1_READ_REQUEST: OA.A6
  VIDEO_DECODE_BOX1_WRITE_REQUEST: OA.A7
  COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE0_BUSY: OA.A0 * 100 / GpuCoreClocks
  VIDEO_ENHANCEMENT_BOX0_READ_REQUEST: OA.A1
  VIDEO_ENHANCEMENT_BOX0_WRITE_REQUEST: OA.A2
  COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE1_BUSY: OA.A3 * 100 / GpuCoreClocks
  VIDEO_ENHANCEMENT_BOX1_READ_REQUEST: OA.A4
  VIDEO_ENHANCEMENT_BOX1_WRITE_REQUEST: OA.A5
