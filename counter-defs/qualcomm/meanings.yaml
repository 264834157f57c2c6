# yaml-language-server: $schema=../schema.json
format: 1

generation: [a6xx, a7xx]

# All meanings are model-labelled, from the names and Mesa's formulas. A block counts for the whole chip.
meanings:
  CP:
    events:
      PERF_CP_NUM_PREEMPTIONS: items
      PERF_CP_PREEMPTION_REACTION_DELAY: cycles
  PC BV_PC:
    events:
      PERF_PC_VS_INVOCATIONS PERF_PC_VERTEX_HITS: items
      PERF_PC_STALL_CYCLES_VFD: { counts: cycles, rate: 1 }
  TSE:
    events:
      "*_PRIM": items
      PERF_TSE_CLIPPED_PRIM PERF_TSE_TRIVAL_REJ_PRIM: { part_of: PERF_TSE_INPUT_PRIM }
  LRZ:
    events:
      PERF_LRZ_TOTAL_PIXEL PERF_LRZ_PRIM_KILLED_BY_LRZ PERF_LRZ_TILE_KILLED: items
      PERF_LRZ_VISIBLE_PIXEL_AFTER_LRZ: { counts: items, part_of: PERF_LRZ_TOTAL_PIXEL }
  HLSQ:
    events:
      PERF_HLSQ_QUADS: items
  SP BV_SP:
    events:
      "*_INSTRUCTIONS PERF_SP_PIXELS PERF_SP_ICL1_REQUESTS": items
      PERF_SP_ICL1_MISSES: { counts: items, part_of: PERF_SP_ICL1_REQUESTS }
      "*_ALU_INSTRUCTIONS": steps
      "*_WORKING_CYCLES PERF_SP_ANY_EU_WORKING_*": cycles
  TP BV_TP:
    events:
      PERF_TP_OUTPUT_PIXELS PERF_TP_L1_CACHELINE_REQUESTS: items
      PERF_TP_OUTPUT_PIXELS_*: { counts: items, part_of: PERF_TP_OUTPUT_PIXELS }
      PERF_TP_L1_CACHELINE_MISSES: { counts: items, part_of: PERF_TP_L1_CACHELINE_REQUESTS }
  UCHE:
    events:
      PERF_UCHE_VBIF_READ_BEATS_*: { bytes: 32 }
      PERF_UCHE_STALL_CYCLES_ARBITER: cycles
