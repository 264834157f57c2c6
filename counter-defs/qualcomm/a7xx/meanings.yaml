# yaml-language-server: $schema=../../schema.json
format: 1

generation: a7xx

# The formulas take a core to have two shader units and two texture pipes.
meanings:
  RBBM:
    events:
      PERF_RBBM_STATUS_MASKED: { clock: true }
  SP BV_SP:
    events:
      PERF_SP_BUSY_CYCLES PERF_SP_NON_EXECUTION_CYCLES PERF_SP_STALL_CYCLES_TP:
        { counts: cycles, per: sp_cores * 2 }
      PERF_SP_RTU_BUSY_CYCLES PERF_SP_SCH_STALL_CYCLES_RTU: cycles
      PERF_SP_RTU_RAY_*_INTERSECTIONS PERF_SP_RTU_BVH_FETCH_LATENCY_SAMPLES: items
      PERF_SP_RTU_BVH_FETCH_LATENCY_CYCLES: level
  TP:
    events:
      PERF_TP_BUSY_CYCLES: { counts: cycles, per: sp_cores * 2 }
  CMP:
    events:
      PERF_CMPDECMP_VBIF_READ_DATA: { bytes: 32 }
  UCHE:
    events:
      PERF_UCHE_READ_REQUESTS_* PERF_UCHE_WRITE_REQUESTS_*: { bytes: 16 }
      PERF_UCHE_EVICTS: { bytes: 64 }
