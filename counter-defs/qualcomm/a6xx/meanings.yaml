# yaml-language-server: $schema=../../schema.json
format: 1

generation: a6xx

meanings:
  CP:
    events:
      PERF_CP_BUSY_CYCLES: { counts: cycles, rate: 1 }
  SP:
    events:
      PERF_SP_BUSY_CYCLES PERF_SP_STALL_CYCLES_TP: { counts: cycles, per: sp_cores }
  UCHE:
    events:
      PERF_UCHE_READ_REQUESTS_TP: items
