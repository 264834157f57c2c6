# yaml-language-server: $schema=../schema.json
format: 1

generation: [a5xx, a6xx, a7xx, a8xx]

helpers:
  seconds: duration_ns / 1000000000

# Mesa has this formula for a6xx and a7xx. The other two generations have the same countable.
counters:
  GpuFrequency: { formula: CP.PERF_CP_ALWAYS_COUNT / seconds, apis: [perfetto] }

meanings:
  CP:
    events:
      PERF_CP_ALWAYS_COUNT: { clock: true }
