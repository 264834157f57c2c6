# yaml-language-server: $schema=../../schema.json
format: 1

generation: ptl

defaults: { streaming: true }
counters:
  SLM_BANK_CONFLICT_COUNT:
    formula:
      default: OA.PEC4
      ComputeBasic: OA.PEC28
      MemoryProfile: OA.PEC25
  XVE_THREADS_OCCUPANCY_ALL:
    formula:
      default: trunc(OA.PEC22 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      RenderBasic: trunc(OA.PEC14 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC24 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      RTProfile: trunc(OA.PEC15 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC20 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC9 / (threads_per_eu * eus)) * 100 / GpuCoreClocks
  GPU_MEMORY_BYTE_READ:
    formula:
      default: OA.PEC57
      ComputeBasic: OA.PEC43
      MemoryProfile: OA.PEC41
      VectorEngineProfile: OA.PEC51
  GPU_MEMORY_BYTE_WRITE:
    formula:
      default: OA.PEC58
      ComputeBasic: OA.PEC44
      MemoryProfile: OA.PEC42
      VectorEngineProfile: OA.PEC52
  LOAD_STORE_CACHE_BYTE_READ:
    formula:
      default: OA.PEC16
      ComputeBasic: OA.PEC31
      MemoryProfile: OA.PEC3
  LOAD_STORE_CACHE_BYTE_WRITE:
    formula:
      default: OA.PEC17
      ComputeBasic: OA.PEC8
      MemoryProfile: OA.PEC4
  SLM_BYTE_READ:
    formula:
      default: OA.PEC18
      ComputeBasic: OA.PEC29
      MemoryProfile: OA.PEC26
  SLM_BYTE_WRITE:
    formula:
      default: OA.PEC19
      ComputeBasic: OA.PEC30
      MemoryProfile: OA.PEC27
  GPU_MEMORY_BYTE_READ_RATE:
    formula:
      default: OA.PEC57 / GpuTime
      ComputeBasic: OA.PEC43 / GpuTime
      MemoryProfile: OA.PEC41 / GpuTime
      VectorEngineProfile: OA.PEC51 / GpuTime
  GPU_MEMORY_BYTE_WRITE_RATE:
    formula:
      default: OA.PEC58 / GpuTime
      ComputeBasic: OA.PEC44 / GpuTime
      MemoryProfile: OA.PEC42 / GpuTime
      VectorEngineProfile: OA.PEC52 / GpuTime
  XVE_INST_EXECUTED_ALU2_ALL:
    formula:
      default: OA.PEC25
      VectorEngineProfile: OA.PEC21
  XVE_MULTIPLE_PIPE_ACTIVE:
    formula:
      default: trunc(OA.PEC21 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC26 / eus) * 100 / GpuCoreClocks
      VectorEngineProfile: trunc(OA.PEC17 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC10 / eus) * 100 / GpuCoreClocks
  LOAD_STORE_CACHE_PARTIAL_WRITE_COUNT:
    formula:
      default: OA.PEC27
      MemoryProfile: OA.PEC23
  XVE_INST_EXECUTED_ALU2_ALL_UTILIZATION:
    formula:
      default: trunc(OA.PEC4 / eus) * 100 / GpuCoreClocks
      ComputeBasic: trunc(OA.PEC25 / eus) * 100 / GpuCoreClocks
  RT_LOAD_STORE_CACHE_READ_MESSAGE_COUNT: OA.PEC13
  RT_LOAD_STORE_CACHE_WRITE_FROM_MESSAGE_COUNT: OA.PEC14
  RT_QUAD_LEAF_STOC_RAY_COUNT: OA.PEC18
  RT_STOC_HIT_OPAQUE: OA.PEC19
  RT_STOC_HIT_TRANSPARENT: OA.PEC20
  XVE_STALL_ALUWR:
    formula:
      default: trunc(OA.PEC23 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC2 / eus) * 100 / GpuCoreClocks
  XVE_STALL_BARRIER:
    formula:
      default: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC3 / eus) * 100 / GpuCoreClocks
  XVE_STALL_CONTROL:
    formula:
      default: trunc(OA.PEC25 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC4 / eus) * 100 / GpuCoreClocks
  XVE_STALL_INSTFETCH:
    formula:
      default: trunc(OA.PEC26 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC5 / eus) * 100 / GpuCoreClocks
  XVE_STALL_OTHER:
    formula:
      default: trunc(OA.PEC27 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC6 / eus) * 100 / GpuCoreClocks
  XVE_STALL_PIPESTALL:
    formula:
      default: trunc(OA.PEC28 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC21 / eus) * 100 / GpuCoreClocks
  XVE_STALL_PS_DEPENDENCY:
    formula:
      default: trunc(OA.PEC29 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC22 / eus) * 100 / GpuCoreClocks
  XVE_STALL_SBID:
    formula:
      default: trunc(OA.PEC30 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC23 / eus) * 100 / GpuCoreClocks
  XVE_STALL_SENDWR:
    formula:
      default: trunc(OA.PEC31 / eus) * 100 / GpuCoreClocks
      VectorEngineStalls: trunc(OA.PEC24 / eus) * 100 / GpuCoreClocks
  TEST_EVENT1_CYCLES_XECORE8:
    formula: OA.PEC25
    when: bit(subslice_mask, 8 + (8 - cores_per_slice) * floor(8 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE9:
    formula: OA.PEC26
    when: bit(subslice_mask, 9 + (8 - cores_per_slice) * floor(9 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE10:
    formula: OA.PEC27
    when: bit(subslice_mask, 10 + (8 - cores_per_slice) * floor(10 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE11:
    formula: OA.PEC28
    when: bit(subslice_mask, 11 + (8 - cores_per_slice) * floor(11 / cores_per_slice))
  COMMAND_PARSER_GRAPHICS_SECURITY_CONTROLLER_BUSY: OA.A0 * 100 / GpuCoreClocks
