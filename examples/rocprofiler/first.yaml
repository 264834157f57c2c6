rocprofiler-sdk:
  counters-schema-version: 1
  counters:
  - name: MY_L2_LOOKUPS
    description: Hits and misses of the L2 cache.
    definitions:
    - { architectures: [gfx942], expression: "reduce(TCC_HIT + TCC_MISS, sum)" }
