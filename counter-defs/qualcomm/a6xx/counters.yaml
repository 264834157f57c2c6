# yaml-language-server: $schema=../../schema.json
format: 1

generation: a6xx

# The formulas are those of Mesa's Perfetto producer.
helpers:
  fragments: HLSQ.PERF_HLSQ_QUADS * 4
  shading_cycles: >-
    SP.PERF_SP_ANY_EU_WORKING_VS_STAGE + SP.PERF_SP_ANY_EU_WORKING_FS_STAGE +
    SP.PERF_SP_ANY_EU_WORKING_CS_STAGE
  half_alu_pairs: floor(SP.PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS / 2)

counters:
  GpuUtilization: CP.PERF_CP_BUSY_CYCLES / seconds / max_frequency * 100
  PreemptionRate: CP.PERF_CP_NUM_PREEMPTIONS / seconds
  PreemptionDelayRate: CP.PERF_CP_PREEMPTION_REACTION_DELAY / seconds
  InputPrimitiveRate: TSE.PERF_TSE_INPUT_PRIM / seconds
  PrimitivesClipped: TSE.PERF_TSE_CLIPPED_PRIM / TSE.PERF_TSE_INPUT_PRIM * 100
  PrimitivesRejected: TSE.PERF_TSE_TRIVAL_REJ_PRIM / TSE.PERF_TSE_INPUT_PRIM * 100
  PixelsPerPrimitive: fragments / TSE.PERF_TSE_OUTPUT_VISIBLE_PRIM
  VerticesPerPrimitive: floor(PC.PERF_PC_VS_INVOCATIONS / TSE.PERF_TSE_INPUT_PRIM)
  VertexReuseRate: PC.PERF_PC_VERTEX_HITS / seconds
  LrzPixelsKilled: >-
    (LRZ.PERF_LRZ_TOTAL_PIXEL - LRZ.PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ) / LRZ.PERF_LRZ_TOTAL_PIXEL *
    100
  LrzPrimitivesKilled: LRZ.PERF_LRZ_PRIM_KILLED_BY_LRZ
  LrzTilesKilled: LRZ.PERF_LRZ_TILE_KILLED
  ShaderCoreUtilization: SP.PERF_SP_BUSY_CYCLES / seconds / (max_frequency * sp_cores) * 100
  AluCapacityUsed: >-
    floor((SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS + SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS +
    half_alu_pairs) / 64) / SP.PERF_SP_BUSY_CYCLES * 100
  AluWorking: floor(SP.PERF_SP_ALU_WORKING_CYCLES / 2) / SP.PERF_SP_BUSY_CYCLES * 100
  EfuWorking: floor(SP.PERF_SP_EFU_WORKING_CYCLES / 2) / SP.PERF_SP_BUSY_CYCLES * 100
  VertexShadingShare: SP.PERF_SP_ANY_EU_WORKING_VS_STAGE / shading_cycles * 100
  FragmentShadingShare: SP.PERF_SP_ANY_EU_WORKING_FS_STAGE / shading_cycles * 100
  ComputeShadingShare: SP.PERF_SP_ANY_EU_WORKING_CS_STAGE / shading_cycles * 100
  VertexRate: PC.PERF_PC_VS_INVOCATIONS / seconds
  VertexInstructionRate: >-
    (SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS + SP.PERF_SP_VS_STAGE_EFU_INSTRUCTIONS) / seconds
  AluPerVertex: SP.PERF_SP_VS_STAGE_FULL_ALU_INSTRUCTIONS / PC.PERF_PC_VS_INVOCATIONS
  EfuPerVertex: SP.PERF_SP_VS_STAGE_EFU_INSTRUCTIONS / PC.PERF_PC_VS_INVOCATIONS
  FragmentRate: fragments / seconds
  FragmentInstructionRate: >-
    (SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS + half_alu_pairs +
    SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS) / seconds
  FragmentFullAluRate: SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS / seconds
  FragmentHalfAluRate: SP.PERF_SP_FS_STAGE_HALF_ALU_INSTRUCTIONS / seconds
  FragmentEfuRate: SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS / seconds
  AluPerFragment:
    description: >-
      Arithmetic instructions for each quad of four fragments. One of half precision counts as half.
    formula: (SP.PERF_SP_FS_STAGE_FULL_ALU_INSTRUCTIONS + half_alu_pairs) / HLSQ.PERF_HLSQ_QUADS
  EfuPerFragment:
    description: Elementary-function instructions for each quad of four fragments.
    formula: SP.PERF_SP_FS_STAGE_EFU_INSTRUCTIONS / HLSQ.PERF_HLSQ_QUADS
  TexturesPerVertex: SP.PERF_SP_VS_STAGE_TEX_INSTRUCTIONS / PC.PERF_PC_VS_INVOCATIONS
  TexturesPerFragment: TP.PERF_TP_OUTPUT_PIXELS / fragments
  AnisotropicFiltered: TP.PERF_TP_OUTPUT_PIXELS_ANISO / TP.PERF_TP_OUTPUT_PIXELS * 100
  LinearFiltered: TP.PERF_TP_OUTPUT_PIXELS_BILINEAR / TP.PERF_TP_OUTPUT_PIXELS * 100
  NearestFiltered: TP.PERF_TP_OUTPUT_PIXELS_POINT / TP.PERF_TP_OUTPUT_PIXELS * 100
  ZeroLodTextures: TP.PERF_TP_OUTPUT_PIXELS_ZERO_LOD / TP.PERF_TP_OUTPUT_PIXELS * 100
  TextureL1Miss: TP.PERF_TP_L1_CACHELINE_MISSES / TP.PERF_TP_L1_CACHELINE_REQUESTS * 100
  TextureL1MissRate: TP.PERF_TP_L1_CACHELINE_MISSES / seconds
  TextureL1MissesPerPixel: TP.PERF_TP_L1_CACHELINE_MISSES / fragments
  TextureL2Miss: >-
    floor(UCHE.PERF_UCHE_VBIF_READ_BEATS_TP / 2) / UCHE.PERF_UCHE_READ_REQUESTS_TP * 100
  ShaderReadRate:
    title: SP Memory Read (Bytes/Second)
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_SP * 32 / seconds
  VertexReadRate:
    title: "(?) Vertex Memory Read (Bytes/Second)"
    formula: UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD * 32 / seconds
  BytesPerFragment: UCHE.PERF_UCHE_VBIF_READ_BEATS_TP * 32 / fragments
  BytesPerVertex: UCHE.PERF_UCHE_VBIF_READ_BEATS_VFD * 32 / PC.PERF_PC_VS_INVOCATIONS
  TextureFetchStall:
    title: "(?) % Texture Fetch Stall"
    formula: SP.PERF_SP_STALL_CYCLES_TP / seconds / (max_frequency * sp_cores) * 100
  VertexFetchStall:
    title: "(?) % Vertex Fetch Stall"
    formula: PC.PERF_PC_STALL_CYCLES_VFD / seconds / (max_frequency * sp_cores) * 100
  MemoryStall:
    title: "(?) % Stalled on System Memory"
    formula: UCHE.PERF_UCHE_STALL_CYCLES_ARBITER / seconds / (max_frequency * sp_cores) * 100
