# yaml-language-server: $schema=../../schema.json
format: 1

generation: nvlp

defaults: { streaming: true }
counters:
  L3_READ:
    formula:
      default: OA.PEC37
      ComputeBasic: OA.PEC38
      DeviceCacheProfile: OA.PEC56
      MemoryProfile: OA.PEC43
      VectorEngineProfile: OA.PEC41
  L3_WRITE:
    formula:
      default: OA.PEC38
      ComputeBasic: OA.PEC39
      DeviceCacheProfile: OA.PEC58
      MemoryProfile: OA.PEC46
      VectorEngineProfile: OA.PEC44
  COMMAND_PARSER_COMPUTE_ENGINE_BUSY:
    formula:
      default: trunc(OA.PEC39 / compute_engines) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC44 / compute_engines) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC45 / compute_engines) * 100 / GpuCoreClocks
  COMMAND_PARSER_RENDER_ENGINE_BUSY:
    formula:
      default: OA.PEC40 * 100 / GpuCoreClocks
      ComputeBasic: OA.PEC48 * 100 / GpuCoreClocks
      VectorEngineProfile: OA.PEC47 * 100 / GpuCoreClocks
  COMMAND_PARSER_COPY_ENGINE_BUSY:
    formula:
      default: OA.PEC41 * 100 / GpuCoreClocks
      ComputeBasic: OA.PEC46 * 100 / GpuCoreClocks
  SLM_BANK_CONFLICT_COUNT:
    formula:
      default: OA.PEC4
      ComputeBasic: OA.PEC29
      MemoryProfile: OA.PEC25
  COMPRESSOR_INPUT:
    formula:
      default: OA.PEC51
      ComputeBasic: OA.PEC41
      MemoryProfile: OA.PEC34
      VectorEngineProfile: OA.PEC49
  COMPRESSOR_OUTPUT:
    formula:
      default: OA.PEC52
      ComputeBasic: OA.PEC42
      MemoryProfile: OA.PEC35
      VectorEngineProfile: OA.PEC50
  TLB_MISS:
    formula:
      default: OA.PEC53
      ComputeBasic: OA.PEC43
      MemoryProfile: OA.PEC36
      VectorEngineProfile: OA.PEC51
  URB_READ: OA.PEC54
  URB_WRITE: OA.PEC55
  XVE_ACTIVE:
    formula:
      default: trunc(OA.PEC4 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC8 / eus) * 100 / GpuCoreClocks
      XvePipelineRasterizationProfile: trunc(OA.PEC0 / eus) * 100 / GpuCoreClocks
      XvePipelineRaytracingProfile: trunc(OA.PEC0 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_SEND_ALL:
    formula:
      default: OA.PEC27
      ComputeBasic: OA.PEC21
      VectorEngineProfile: OA.PEC10
  XVE_INST_EXECUTED_ALU0_CS: OA.PEC7
  XVE_INST_EXECUTED_ALU0_PS: OA.PEC8
  XVE_INST_EXECUTED_ALU0_VS: OA.PEC9
  XVE_INST_EXECUTED_ALU1_CS: OA.PEC10
  XVE_INST_EXECUTED_ALU1_PS: OA.PEC11
  XVE_INST_EXECUTED_ALU1_VS: OA.PEC12
  XVE_SHARED_FUNCTION_ACCESS_HOLD:
    formula:
      default: trunc(OA.PEC28 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC23 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC9 / eus) * 100 / GpuCoreClocks
  RT_BVH_CACHE_MISS:
    formula:
      default: OA.PEC29
      RTProfile: OA.PEC9
  RT_INPUT_MESSAGE_RAY_COUNT:
    formula:
      default: OA.PEC30
      RTProfile: OA.PEC10
  LOAD_STORE_CACHE_HIT:
    formula:
      default: OA.PEC31
      ComputeBasic: OA.PEC10
      MemoryProfile: OA.PEC5
  LOAD_STORE_CACHE_ACCESS:
    formula:
      default: OA.PEC13
      ComputeBasic: OA.PEC9
      MemoryProfile: OA.PEC2
  XVE_INST_ISSUED_ALL:
    formula:
      default: OA.PEC14
      ComputeBasic: OA.PEC22
      VectorEngineProfile: OA.PEC15
  LOAD_STORE_CACHE_BYTE_READ:
    formula:
      default: OA.PEC15
      ComputeBasic: OA.PEC7
      MemoryProfile: OA.PEC3
  LOAD_STORE_CACHE_BYTE_WRITE:
    formula:
      default: OA.PEC16
      ComputeBasic: OA.PEC8
      MemoryProfile: OA.PEC4
  SLM_BYTE_READ:
    formula:
      default: OA.PEC17
      ComputeBasic: OA.PEC30
      MemoryProfile: OA.PEC26
  SLM_BYTE_WRITE:
    formula:
      default: OA.PEC18
      ComputeBasic: OA.PEC31
      MemoryProfile: OA.PEC27
  XVE_STALL:
    formula:
      default: trunc(OA.PEC1 / eus) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC19 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC10 / eus) * 100 / GpuCoreClocks
  L3_SUPERQ_FULL:
    formula:
      default: trunc(OA.PEC56 / l3_banks) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC50 / l3_banks) * 100 / GpuCoreClocks
      DeviceCacheProfile: trunc(OA.PEC52 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC45 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC43 / l3_banks) * 100 / GpuCoreClocks
  XVE_THREADS_OCCUPANCY_ALL:
    formula:
      default: trunc(OA.PEC11 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC20 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC25 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      RTProfile: trunc(OA.PEC8 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      XvePipelineRasterizationProfile: >-
        trunc(OA.PEC22 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      XvePipelineRaytracingProfile: trunc(OA.PEC22 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
  L3_GPU_MEMORY_BYTE_READ:
    formula:
      default: OA.PEC57
      ComputeBasic: OA.PEC51
      DeviceCacheProfile: OA.PEC59
      MemoryProfile: OA.PEC60
      VectorEngineProfile: OA.PEC52
  L3_GPU_MEMORY_BYTE_READ_RATE:
    formula:
      default: OA.PEC57 / GpuTime
      ComputeBasic: OA.PEC51 / GpuTime
      DeviceCacheProfile: OA.PEC59 / GpuTime
      MemoryProfile: OA.PEC60 / GpuTime
      VectorEngineProfile: OA.PEC52 / GpuTime
  L3_GPU_MEMORY_BYTE_WRITE:
    formula:
      default: OA.PEC58
      ComputeBasic: OA.PEC52
      DeviceCacheProfile: OA.PEC60
      MemoryProfile: OA.PEC61
      VectorEngineProfile: OA.PEC53
  L3_GPU_MEMORY_BYTE_WRITE_RATE:
    formula:
      default: OA.PEC58 / GpuTime
      ComputeBasic: OA.PEC52 / GpuTime
      DeviceCacheProfile: OA.PEC60 / GpuTime
      MemoryProfile: OA.PEC61 / GpuTime
      VectorEngineProfile: OA.PEC53 / GpuTime
  XVE_INST_EXECUTED_ALU2_ALL:
    formula:
      default: OA.PEC26
      VectorEngineProfile: OA.PEC21
  XVE_MULTIPLE_PIPE_ACTIVE:
    formula:
      default: trunc(OA.PEC21 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC27 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC12 / eus) * 100 / GpuCoreClocks
  LOAD_STORE_CACHE_PARTIAL_WRITE_COUNT:
    formula:
      default: OA.PEC28
      MemoryProfile: OA.PEC23
  L3_ATOMIC_ACCESS:
    formula:
      default: OA.PEC35
      DeviceCacheProfile: OA.PEC53
      MemoryProfile: OA.PEC37
  L3_HIT:
    formula:
      default: OA.PEC36
      DeviceCacheProfile: OA.PEC54
      MemoryProfile: OA.PEC39
      VectorEngineProfile: OA.PEC37
  L3_MISS:
    formula:
      default: OA.PEC37
      DeviceCacheProfile: OA.PEC55
      MemoryProfile: OA.PEC41
      VectorEngineProfile: OA.PEC39
  L3_STALL:
    formula:
      default: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
      DeviceCacheProfile: trunc(OA.PEC57 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC44 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC42 / l3_banks) * 100 / GpuCoreClocks
  ASYNC_GPGPU_THREAD_EXIT_COUNT:
    formula:
      default: OA.PEC11
      ThreadDispatchProfile: OA.PEC10
  COMMAND_PARSER_COMPUTE_ENGINE_DISPATCH_KERNEL_COUNT:
    formula:
      default: OA.PEC45
      VectorEngineProfile: OA.PEC46
  COMMAND_PARSER_FLUSH_COUNT: OA.PEC47
  COMMAND_PARSER_RENDER_ENGINE_DISPATCH_KERNEL_COUNT:
    formula:
      default: OA.PEC49
      VectorEngineProfile: OA.PEC48
  XVE_PIPE_ALU0_AND_ALU1_ACTIVE:
    formula:
      default: trunc(OA.PEC13 / eus) * 100 / GpuCoreClocks
      XvePipelineRasterizationProfile: trunc(OA.PEC5 / eus) * 100 / GpuCoreClocks
      XvePipelineRaytracingProfile: trunc(OA.PEC5 / eus) * 100 / GpuCoreClocks
  XVE_PIPE_ALU0_AND_ALU2_ACTIVE:
    formula:
      default: trunc(OA.PEC14 / eus) * 100 / GpuCoreClocks
      XvePipelineRasterizationProfile: trunc(OA.PEC6 / eus) * 100 / GpuCoreClocks
      XvePipelineRaytracingProfile: trunc(OA.PEC6 / eus) * 100 / GpuCoreClocks
  XVE_INST_EXECUTED_ALU2_ALL_UTILIZATION:
    formula:
      default: trunc(OA.PEC4 * 2 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC26 * 2 / eus) * 100 / GpuCoreClocks
  L3_BUSY:
    formula:
      default: trunc(OA.PEC49 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC38 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC36 / l3_banks) * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE:
    formula:
      default: trunc(OA.PEC50 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC38 / l3_banks) * 100 / GpuCoreClocks
  L3_OUTPUT_READY:
    formula:
      default: trunc(OA.PEC51 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC42 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
  LOAD_STORE_CACHE_NUMBER_OF_BANK_ACCESS_COUNT: OA.PEC21 * 4
  COPY_ENGINE_READ_REQUEST: OA.PEC47
  COPY_ENGINE_REQUEST_STALL: trunc(OA.PEC48 / copy_engines) * 100 / GpuCoreClocks
  COPY_ENGINE_WRITE_REQUEST: OA.PEC49
  COMPRESSOR_GPU_MEMORY_BYTE_READ: OA.PEC50
  COMPRESSOR_GPU_MEMORY_BYTE_WRITE: OA.PEC51
  COMPRESSOR_GPU_MEMORY_ACTIVE: OA.PEC52 * 100 / GpuCoreClocks
  COMPRESSOR_GPU_MEMORY_READ: OA.PEC53
  COMPRESSOR_GPU_MEMORY_WRITE: OA.PEC54
  COMPRESSOR_GPU_MEMORY_BYTE_READ_RATE: OA.PEC50 / GpuTime
  COMPRESSOR_GPU_MEMORY_BYTE_WRITE_RATE: OA.PEC51 / GpuTime
  SLM_ATOMIC_ACCESS_COUNT: OA.PEC15
  SLM_OVERLAPPED_ATOMIC_ACCESS_COUNT: OA.PEC16
  GLOBAL_OVERLAPPED_ATOMIC_ACCESS_COUNT: OA.PEC17
  TLB_PAGE_SIZE_1G: OA.PEC55
  TLB_PAGE_SIZE_2M: OA.PEC56
  TLB_PAGE_SIZE_4K: OA.PEC57
  TLB_PAGE_SIZE_64K: OA.PEC58
  L3_GPU_MEMORY_ACTIVE: trunc(OA.PEC59 / l3_banks) * 100 / GpuCoreClocks
  L3_GPU_MEMORY_READ: OA.PEC62
  L3_GPU_MEMORY_WRITE: OA.PEC63
  SAMPLER_ACTIVE: trunc(OA.PEC2 / subslices) * 100 / GpuCoreClocks
  SAMPLER_INPUT_AVAILABLE: trunc(OA.PEC3 / subslices) * 100 / GpuCoreClocks
  SAMPLER_MEMORY_LATENCY_STALL: trunc(OA.PEC4 / subslices) * 100 / GpuCoreClocks
  SAMPLER_OUTPUT_READY: trunc(OA.PEC5 / subslices) * 100 / GpuCoreClocks
  TASK_THREAD_EXIT_COUNT:
    formula:
      default: OA.PEC6
      ThreadDispatchProfile: OA.PEC12
  TASK_THREADGROUP_COUNT:
    formula:
      default: OA.PEC21
      ThreadDispatchProfile: OA.PEC13
      VectorEngineStalls: OA.PEC16
  THREAD_DISPATCH_INPUT_AVAILABLE:
    formula:
      default: trunc(OA.PEC22 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC27 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_PS_ACTIVE:
    formula:
      default: trunc(OA.PEC23 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC28 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE0_ACTIVE:
    formula:
      default: trunc(OA.PEC24 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC29 / subslices) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC25 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE0_STALL:
    formula:
      default: trunc(OA.PEC25 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC30 / subslices) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC26 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE1_ACTIVE:
    formula:
      default: trunc(OA.PEC26 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC31 / subslices) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC27 / subslices) * 100 / GpuCoreClocks
  THREAD_DISPATCH_QUEUE1_STALL:
    formula:
      default: trunc(OA.PEC27 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC7 / subslices) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC28 / subslices) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE0_RESOURCE_STALL:
    formula:
      default: trunc(OA.PEC28 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC14 / subslices) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC29 / subslices) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE1_RESOURCE_STALL:
    formula:
      default: trunc(OA.PEC29 / subslices) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC15 / subslices) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC30 / subslices) * 100 / GpuCoreClocks
  PS_OUTPUT_AVAILABLE: trunc(OA.PEC58 / slices) * 100 / GpuCoreClocks
  RT_INSTANCE_NODE_RAY_COUNT: OA.PEC5
  RT_INTERNAL_NODE_RAY_COUNT: OA.PEC6
  RT_INTERSECTION_THREAD_RAY_DISPATCH: OA.PEC21
  RT_MESSAGE_STALL: trunc(OA.PEC22 / subslices) * 100 / GpuCoreClocks
  RT_MISS_THREAD_RAY_DISPATCH: OA.PEC23
  RT_PROCEDURAL_NODE_RAY_COUNT: OA.PEC24
  RT_QUAD_LEAF_RAY_COUNT: OA.PEC25
  RT_QUAD_TEST_RAY_COUNT: OA.PEC26
  RT_REQUEST_COLLISION: trunc(OA.PEC27 / subslices) * 100 / GpuCoreClocks
  RT_TRANSFORM_RAY_COUNT: OA.PEC28
  RT_TRAVERSAL_INPUT_RAY_COUNT: OA.PEC29
  RT_TRAVERSAL_OUTPUT_RAY_COUNT: OA.PEC30
  RT_TRAVERSAL_STALL: trunc(OA.PEC31 / subslices) * 100 / GpuCoreClocks
  RT_TRAVERSAL_STEP_RAY_COUNT: OA.PEC7
  RT_QUAD_LEAF_STOC_RAY_COUNT: OA.PEC11
  RT_STOC_HIT_OPAQUE: OA.PEC12
  RT_STOC_HIT_TRANSPARENT: OA.PEC13
  RT_RAY_QUAD_TEST_COUNT_MBLUR: OA.PEC14
  RT_RAY_TRAVERSAL_STEP_COUNT_MBLUR: OA.PEC15
  RT_THREAD_DISPATCH:
    formula:
      default: OA.PEC16
      ThreadDispatchProfile: OA.PEC8
  RT_THREAD_DISPATCH_LANE:
    formula:
      default: OA.PEC17
      ThreadDispatchProfile: OA.PEC9
  XVE_THREADS_OCCUPANCY_RT: trunc(OA.PEC18 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
  XVE_GRFBLOCK_OCCUPANCY_ALL:
    formula:
      default: trunc(OA.PEC19 / (grf_blocks * eus)) * 100 / GpuCoreClocks
      ThreadDispatchProfile: trunc(OA.PEC16 / (grf_blocks * eus)) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC15 / (grf_blocks * eus)) * 100 / GpuCoreClocks
  THREAD_DISPATCH_VS: OA.PEC2
  THREAD_DISPATCH_HS: OA.PEC3
  THREAD_DISPATCH_DS: OA.PEC4
  THREAD_DISPATCH_GS: OA.PEC5
  THREAD_DISPATCH_MESH: OA.PEC6
  THREAD_DISPATCH_PS: OA.PEC21
  THREAD_DISPATCH_RT_BTD: OA.PEC22
  THREAD_DISPATCH_TASK: OA.PEC23
  THREAD_DISPATCH_GPGPU_COMMON_ENGINE: OA.PEC24
  THREAD_DISPATCH_GPGPU_COMPUTE_ENGINE: OA.PEC25
  THREAD_DISPATCH_OTHER: OA.PEC26
  XVE_INST_EXECUTED_XMX_INT4: OA.PEC13
  XVE_INST_EXECUTED_XMX_INT8: OA.PEC14
  XVE_INST_EXECUTED_ALU3_ALL: OA.PEC16
  XVE_INST_EXECUTED_BF16: OA.PEC17
  XVE_INST_EXECUTED_FP32_2ND: OA.PEC18
  XVE_INST_EXECUTED_XMX_FP4: OA.PEC19
  XVE_INST_EXECUTED_XMX_FP8: OA.PEC20
  THREADGROUP_DISPATCH_QUEUE0_INPUT_AVAILABLE: trunc(OA.PEC31 / subslices) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE1_INPUT_AVAILABLE: trunc(OA.PEC7 / subslices) * 100 / GpuCoreClocks
  XVE_INST_LANE_ENABLED: OA.PEC17
  XVE_INST_LANE_TOTAL: OA.PEC18
  XVE_OP_FP32: OA.PEC19
  XVE_OP_FP64: OA.PEC20
