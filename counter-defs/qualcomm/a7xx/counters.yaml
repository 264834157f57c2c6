# yaml-language-server: $schema=../../schema.json
format: 1

generation: a7xx

# The formulas are those of Mesa's Perfetto producer and of its Vulkan driver.
helpers:
  vertices: PC.PERF_PC_VS_INVOCATIONS + BV_PC.PERF_PC_VS_INVOCATIONS
  vertex_alu: >-
    SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS + BV_SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS
  vertex_efu: SP.PERF_SP_VS_STAGE_EFU_INSTRUCTIONS + BV_SP.PERF_SP_VS_STAGE_EFU_INSTRUCTIONS
  vertex_cycles: SP.PERF_SP_ANY_EU_WORKING_VS_STAGE + BV_SP.PERF_SP_ANY_EU_WORKING_VS_STAGE
  half_alu_pairs: floor(SP.PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS / 2)
  texture_results: TP.PERF_TP_OUTPUT_PIXELS + BV_TP.PERF_TP_OUTPUT_PIXELS
  texture_l1_misses: TP.PERF_TP_L1_CACHELINE_MISSES + BV_TP.PERF_TP_L1_CACHELINE_MISSES
  available_unit_cycles: sp_cores * 2 * RBBM.PERF_RBBM_STATUS_MASKED

counters:
  GpuClocks:
    apis: [vulkan]
    formula: CP.PERF_CP_ALWAYS_COUNT
  GpuUtilization:
    apis: [perfetto]
    formula: RBBM.PERF_RBBM_STATUS_MASKED / max_frequency * 100
  KernelLoadCycles:
    apis: [perfetto]
    formula: >-
      (RBBM.PERF_RBBM_STATUS_MASKED - SP.PERF_SP_BUSY_CYCLES * sp_cores * 2) /
      CP.PERF_CP_ALWAYS_COUNT * 100
  Preemptions:
    apis: [vulkan]
    formula: floor(CP.PERF_CP_NUM_PREEMPTIONS / 2)
  PreemptionRate:
    apis: [perfetto]
    formula: CP.PERF_CP_NUM_PREEMPTIONS / (2 * seconds)
  PreemptionDelay:
    apis: [perfetto]
    formula: >-
      CP.PERF_CP_PREEMPTION_REACTION_DELAY / (CP.PERF_CP_ALWAYS_COUNT / (seconds * 1000000)) /
      (CP.PERF_CP_NUM_PREEMPTIONS / 2)
  PreemptionDelayShare:
    apis: [vulkan]
    formula: >-
      CP.PERF_CP_PREEMPTION_REACTION_DELAY / CP.PERF_CP_ALWAYS_COUNT /
      floor(CP.PERF_CP_NUM_PREEMPTIONS / 2)
  InputPrimitives:
    apis: [vulkan]
    formula: TSE.PERF_TSE_INPUT_PRIM
  InputPrimitiveRate:
    apis: [perfetto]
    formula: TSE.PERF_TSE_INPUT_PRIM / seconds
  PrimitivesClipped: TSE.PERF_TSE_CLIPPED_PRIM / TSE.PERF_TSE_INPUT_PRIM * 100
  PrimitivesRejected: TSE.PERF_TSE_TRIVAL_REJ_PRIM / TSE.PERF_TSE_INPUT_PRIM * 100
  PixelsPerPrimitive: SP.PERF_SP_PIXELS / TSE.PERF_TSE_OUTPUT_VISIBLE_PRIM
  VerticesPerPrimitive: vertices / TSE.PERF_TSE_INPUT_PRIM
  VerticesReused:
    apis: [vulkan]
    formula: PC.PERF_PC_VERTEX_HITS + BV_PC.PERF_PC_VERTEX_HITS
  VertexReuseRate:
    apis: [perfetto]
    formula: (PC.PERF_PC_VERTEX_HITS + BV_PC.PERF_PC_VERTEX_HITS) / seconds
  LrzPixelsKilled: >-
    (LRZ.PERF_LRZ_TOTAL_PIXEL - LRZ.PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ) / LRZ.PERF_LRZ_TOTAL_PIXEL *
    100
  LrzPrimitivesKilled: LRZ.PERF_LRZ_PRIM_KILLED_BY_LRZ
  LrzTilesKilled: LRZ.PERF_LRZ_TILE_KILLED
  ShadersBusy: >-
    if(SP.PERF_SP_BUSY_CYCLES, SP.PERF_SP_BUSY_CYCLES, TP.PERF_TP_BUSY_CYCLES) /
    available_unit_cycles * 100
  ShadersStalled: SP.PERF_SP_NON_EXECUTION_CYCLES / available_unit_cycles * 100
  AluCapacityUsed: >-
    (vertex_alu + SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS + half_alu_pairs) /
    (SP.PERF_SP_BUSY_CYCLES * 128) * 100
  AluWorking: floor(SP.PERF_SP_ALU_WORKING_CYCLES / 2) / SP.PERF_SP_BUSY_CYCLES * 100
  EfuWorking: SP.PERF_SP_EFU_WORKING_CYCLES / SP.PERF_SP_BUSY_CYCLES * 100
  VertexShadingShare:
    formula:
      perfetto: vertex_cycles / (vertex_cycles + SP.PERF_SP_ANY_EU_WORKING_FS_STAGE) * 100
      vulkan: >-
        vertex_cycles / (SP.PERF_SP_ANY_EU_WORKING_FS_STAGE + BV_SP.PERF_SP_ANY_EU_WORKING_FS_STAGE
        + vertex_cycles) * 100
  FragmentShadingShare: >-
    (SP.PERF_SP_ANY_EU_WORKING_FS_STAGE - SP.PERF_SP_ANY_EU_WORKING_CS_STAGE) / (vertex_cycles +
    SP.PERF_SP_ANY_EU_WORKING_FS_STAGE) * 100
  ComputeShadingShare: >-
    SP.PERF_SP_ANY_EU_WORKING_CS_STAGE / (vertex_cycles + SP.PERF_SP_ANY_EU_WORKING_FS_STAGE) * 100
  InstructionCacheMiss: >-
    (SP.PERF_SP_ICL1_MISSES + BV_SP.PERF_SP_ICL1_MISSES) / (SP.PERF_SP_ICL1_REQUESTS +
    BV_SP.PERF_SP_ICL1_REQUESTS) * 100
  VerticesShaded:
    apis: [vulkan]
    formula: vertices
  VertexRate:
    apis: [perfetto]
    formula: vertices / seconds
  VertexInstructions:
    apis: [vulkan]
    formula: (vertex_efu + vertex_alu) * 4
  VertexInstructionRate:
    apis: [perfetto]
    formula: 4 * (vertex_efu + vertex_alu) / seconds
  AluPerVertex:
    formula:
      perfetto: 4 * vertex_alu / vertices
      vulkan: vertex_alu / vertices
  EfuPerVertex:
    formula:
      perfetto: 4 * vertex_efu / vertices
      vulkan: vertex_efu / vertices
  FragmentsShaded:
    apis: [vulkan]
    formula: SP.PERF_SP_PIXELS
  FragmentRate:
    apis: [perfetto]
    formula: SP.PERF_SP_PIXELS / seconds
  FragmentInstructions:
    apis: [vulkan]
    formula: >-
      (SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS + SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS +
      half_alu_pairs) * 4
  FragmentInstructionRate:
    apis: [perfetto]
    formula: >-
      4 * (SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS + SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS +
      half_alu_pairs) / seconds
  FragmentFullAluInstructions:
    apis: [vulkan]
    formula: SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS * 4
  FragmentFullAluRate:
    apis: [perfetto]
    formula: SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS * 4 / seconds
  FragmentHalfAluInstructions:
    apis: [vulkan]
    formula: SP.PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS * 4
  FragmentHalfAluRate:
    apis: [perfetto]
    formula: SP.PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS * 4 / seconds
  FragmentEfuInstructions:
    apis: [vulkan]
    formula: SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS * 4
  FragmentEfuRate:
    apis: [perfetto]
    formula: SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS * 4 / seconds
  AluPerFragment: (SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS + half_alu_pairs) / SP.PERF_SP_PIXELS
  EfuPerFragment: SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS / SP.PERF_SP_PIXELS
  TexturePipesBusy: TP.PERF_TP_BUSY_CYCLES / available_unit_cycles * 100
  TexturesPerVertex: >-
    4 * (SP.PERF_SP_VS_STAGE_TEX_INSTRUCTIONS + BV_SP.PERF_SP_VS_STAGE_TEX_INSTRUCTIONS) / vertices
  TexturesPerFragment: TP.PERF_TP_OUTPUT_PIXELS / SP.PERF_SP_PIXELS
  AnisotropicFiltered:
    formula:
      perfetto: >-
        (TP.PERF_TP_OUTPUT_PIXELS_ANISO + BV_TP.PERF_TP_OUTPUT_PIXELS_ANISO) / texture_results
      vulkan: >-
        (TP.PERF_TP_OUTPUT_PIXELS_ANISO + BV_TP.PERF_TP_OUTPUT_PIXELS_ANISO) / texture_results * 100
  LinearFiltered:
    formula:
      perfetto: >-
        (TP.PERF_TP_OUTPUT_PIXELS_BILINEAR + BV_TP.PERF_TP_OUTPUT_PIXELS_BILINEAR) / texture_results
      vulkan: >-
        (TP.PERF_TP_OUTPUT_PIXELS_BILINEAR + BV_TP.PERF_TP_OUTPUT_PIXELS_BILINEAR) / texture_results
        * 100
  NearestFiltered:
    formula:
      perfetto: >-
        (TP.PERF_TP_OUTPUT_PIXELS_POINT + BV_TP.PERF_TP_OUTPUT_PIXELS_POINT) / texture_results
      vulkan: >-
        (TP.PERF_TP_OUTPUT_PIXELS_POINT + BV_TP.PERF_TP_OUTPUT_PIXELS_POINT) / texture_results * 100
  TextureL1Hit:
    apis: [perfetto]
    formula: >-
      (TP.PERF_TP_L1_CACHELINE_REQUESTS - TP.PERF_TP_L1_CACHELINE_MISSES) /
      TP.PERF_TP_L1_CACHELINE_REQUESTS * 100
  TextureL1Miss: >-
    texture_l1_misses / (TP.PERF_TP_L1_CACHELINE_REQUESTS + BV_TP.PERF_TP_L1_CACHELINE_REQUESTS) *
    100
  TextureL1MissesPerPixel: texture_l1_misses / SP.PERF_SP_PIXELS
  TextureL2Miss: 2 * UCHE.PERF_UCHE_VBIF_READ_BEATS_TP / UCHE.PERF_UCHE_READ_REQUESTS_TP * 100
  ShaderReadBytes:
    apis: [vulkan]
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_SP * 32
  ShaderReadRate:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_SP * 32 / seconds
  TextureReadBytes:
    apis: [vulkan]
    formula: (UCHE.PERF_UCHE_VBIF_READ_BEATS_TP + CMP.PERF_CMPDECMP_VBIF_READ_DATA) * 32
  TextureReadRate:
    apis: [perfetto]
    formula: (UCHE.PERF_UCHE_VBIF_READ_BEATS_TP + CMP.PERF_CMPDECMP_VBIF_READ_DATA) * 32 / seconds
  VertexReadBytes:
    apis: [vulkan]
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD * 32
  VertexReadRate:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD * 32 / seconds
  BytesPerFragment: UCHE.PERF_UCHE_VBIF_READ_BEATS_TP * 32 / SP.PERF_SP_PIXELS
  BytesPerVertex: UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD * 32 / vertices
  EvictedBytes:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_EVICTS * 64
  WriteRequestBytes:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_WRITE_REQUESTS_SP * 16
  BufferReadRate:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_SP * 32 / seconds
  BufferReadRequestRate:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_READ_REQUESTS_SP * 16 / seconds
  BufferReadL2Hit:
    apis: [perfetto]
    formula: >-
      (UCHE.PERF_UCHE_READ_REQUESTS_SP - floor(UCHE.PERF_UCHE_VBIF_READ_BEATS_SP / 2)) /
      UCHE.PERF_UCHE_READ_REQUESTS_SP * 100
  BufferWriteL2Hit:
    apis: [perfetto]
    formula: >-
      (UCHE.PERF_UCHE_WRITE_REQUESTS_SP - UCHE.PERF_UCHE_EVICTS) / UCHE.PERF_UCHE_WRITE_REQUESTS_SP
      * 100
  CompressedImageReadRate:
    apis: [perfetto]
    formula: CMP.PERF_CMPDECMP_VBIF_READ_DATA * 32 / seconds
  UncompressedImageReadRate:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_TP * 32 / seconds
  ImageReadRequestRate:
    apis: [perfetto]
    formula: UCHE.PERF_UCHE_READ_REQUESTS_TP * 16 / seconds
  ImageReadL2Hit:
    apis: [perfetto]
    formula: >-
      (UCHE.PERF_UCHE_READ_REQUESTS_TP - floor(UCHE.PERF_UCHE_VBIF_READ_BEATS_TP / 2)) /
      UCHE.PERF_UCHE_READ_REQUESTS_TP * 100
  TextureFetchStall: >-
    (SP.PERF_SP_STALL_CYCLES_TP + BV_SP.PERF_SP_STALL_CYCLES_TP) / available_unit_cycles * 100
  VertexFetchStall: >-
    (PC.PERF_PC_STALL_CYCLES_VFD + BV_PC.PERF_PC_STALL_CYCLES_VFD) / RBBM.PERF_RBBM_STATUS_MASKED *
    100
  MemoryStall:
    title: { perfetto: "% Stalled On System Memory" }
    formula:
      perfetto: UCHE.PERF_UCHE_STALL_CYCLES_ARBITER / (4 * RBBM.PERF_RBBM_STATUS_MASKED)
      vulkan: UCHE.PERF_UCHE_STALL_CYCLES_ARBITER / (4 * RBBM.PERF_RBBM_STATUS_MASKED) * 100
  RayUnitBusy: SP.PERF_SP_RTU_BUSY_CYCLES / SP.PERF_SP_BUSY_CYCLES * 100
  RayBoxTestsPerInstruction: >-
    SP.PERF_SP_RTU_RAY_BOX_INTERSECTIONS / SP.PERF_SP_RAY_QUERY_INSTRUCTIONS
  RayTriangleTestsPerInstruction: >-
    SP.PERF_SP_RTU_RAY_TRIANGLE_INTERSECTIONS / SP.PERF_SP_RAY_QUERY_INSTRUCTIONS
  BvhFetchLatency: >-
    SP.PERF_SP_RTU_BVH_FETCH_LATENCY_CYCLES / SP.PERF_SP_RTU_BVH_FETCH_LATENCY_SAMPLES
  BvhFetchStall: SP.PERF_SP_SCH_STALL_CYCLES_RTU / RBBM.PERF_RBBM_STATUS_MASKED * 100
