# yaml-language-server: $schema=../../schema.json
format: 1

generation: nvl

defaults: { streaming: true }
counters:
  L3_READ:
    formula:
      default: OA.PEC37
      ComputeBasic: OA.PEC38
      DeviceCacheProfile: OA.PEC56
      MemoryProfile: OA.PEC49
      VectorEngineProfile: OA.PEC41
  L3_WRITE:
    formula:
      default: OA.PEC38
      ComputeBasic: OA.PEC39
      DeviceCacheProfile: OA.PEC58
      MemoryProfile: OA.PEC52
      VectorEngineProfile: OA.PEC44
  TLB_MISS:
    formula:
      default: OA.PEC53
      ComputeBasic: OA.PEC48
      MemoryProfile: OA.PEC42
  GPU_MEMORY_REQUEST_QUEUE_FULL:
    formula:
      default: trunc(OA.PEC54 / sqidis) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC47 / sqidis) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC41 / sqidis) * 100 / GpuCoreClocks
  GPU_MEMORY_BYTE_READ:
    formula:
      default: OA.PEC57
      ComputeBasic: OA.PEC43
      MemoryProfile: OA.PEC37
      VectorEngineProfile: OA.PEC51
  GPU_MEMORY_BYTE_WRITE:
    formula:
      default: OA.PEC58
      ComputeBasic: OA.PEC44
      MemoryProfile: OA.PEC38
      VectorEngineProfile: OA.PEC52
  GPU_MEMORY_BYTE_READ_RATE:
    formula:
      default: OA.PEC57 / GpuTime
      ComputeBasic: OA.PEC43 / GpuTime
      MemoryProfile: OA.PEC37 / GpuTime
      VectorEngineProfile: OA.PEC51 / GpuTime
  GPU_MEMORY_BYTE_WRITE_RATE:
    formula:
      default: OA.PEC58 / GpuTime
      ComputeBasic: OA.PEC44 / GpuTime
      MemoryProfile: OA.PEC38 / GpuTime
      VectorEngineProfile: OA.PEC52 / GpuTime
  L3_ATOMIC_ACCESS:
    formula:
      default: OA.PEC35
      DeviceCacheProfile: OA.PEC53
      MemoryProfile: OA.PEC43
  L3_HIT:
    formula:
      default: OA.PEC36
      DeviceCacheProfile: OA.PEC54
      MemoryProfile: OA.PEC45
      VectorEngineProfile: OA.PEC37
  L3_MISS:
    formula:
      default: OA.PEC37
      DeviceCacheProfile: OA.PEC55
      MemoryProfile: OA.PEC47
      VectorEngineProfile: OA.PEC39
  L3_STALL:
    formula:
      default: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
      DeviceCacheProfile: trunc(OA.PEC57 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC50 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC42 / l3_banks) * 100 / GpuCoreClocks
  GPU_MEMORY_L3_READ:
    formula:
      default: OA.PEC45
      DeviceCacheProfile: OA.PEC59
      MemoryProfile: OA.PEC39
  GPU_MEMORY_L3_WRITE:
    formula:
      default: OA.PEC46
      DeviceCacheProfile: OA.PEC60
      MemoryProfile: OA.PEC40
  XVE_INST_EXECUTED_ALU2_ALL_UTILIZATION:
    formula:
      default: trunc(OA.PEC4 * 2 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC25 * 2 / eus) * 100 / GpuCoreClocks
  AMFS_L3_HIT: OA.PEC36
  AMFS_L3_WRITE: OA.PEC37
  COLOR_L3_ACCESS: OA.PEC38
  COLOR_L3_HIT: OA.PEC39
  ICACHE_L3_HIT: OA.PEC40
  ICACHE_L3_READ: OA.PEC41
  LOAD_STORE_CACHE_L3_HIT: OA.PEC42
  LOAD_STORE_CACHE_L3_READ: OA.PEC43
  LOAD_STORE_CACHE_L3_WRITE: OA.PEC44
  SAMPLER_L3_HIT: OA.PEC45
  SAMPLER_L3_READ: OA.PEC46
  Z_L3_ACCESS: OA.PEC47
  Z_L3_HIT: OA.PEC48
  L3_BUSY:
    formula:
      default: trunc(OA.PEC49 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC44 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC36 / l3_banks) * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE:
    formula:
      default: trunc(OA.PEC50 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC46 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC38 / l3_banks) * 100 / GpuCoreClocks
  L3_OUTPUT_READY:
    formula:
      default: trunc(OA.PEC51 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC48 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC40 / l3_banks) * 100 / GpuCoreClocks
  L3_SUPERQ_FULL:
    formula:
      default: trunc(OA.PEC52 / l3_banks) * 100 / GpuCoreClocks
      MemoryProfile: trunc(OA.PEC51 / l3_banks) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC43 / l3_banks) * 100 / GpuCoreClocks
  GPU_MEMORY_READ: OA.PEC61
  GPU_MEMORY_WRITE: OA.PEC62
  COPY_ENGINE_READ_REQUEST: OA.PEC53
  COPY_ENGINE_REQUEST_STALL: trunc(OA.PEC54 / copy_engines) * 100 / GpuCoreClocks
  COPY_ENGINE_WRITE_REQUEST: OA.PEC55
  GPU_MEMORY_32B_TRANSACTION_READ: OA.PEC56
  GPU_MEMORY_32B_TRANSACTION_WRITE: OA.PEC57
  GPU_MEMORY_64B_TRANSACTION_READ: OA.PEC58
  GPU_MEMORY_64B_TRANSACTION_WRITE: OA.PEC59
  GPU_MEMORY_ACTIVE: trunc(OA.PEC60 / sqidis) * 100 / GpuCoreClocks
  COLOR_PIPE_CACHE_LATENCY2_STALL: trunc(OA.PEC44 / l3_nodes) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE0_INPUT_AVAILABLE: trunc(OA.PEC13 / subslices) * 100 / GpuCoreClocks
  THREADGROUP_DISPATCH_QUEUE1_INPUT_AVAILABLE: trunc(OA.PEC14 / subslices) * 100 / GpuCoreClocks
