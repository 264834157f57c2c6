rocprofiler-sdk:
  counters-schema-version: 1
  counters:
  - name: MY_L2_MISS_SHARE
    description: Share of those lookups that missed.
    definitions:
    - { architectures: [gfx942], expression: "100 * reduce(TCC_MISS, sum) / MY_L2_LOOKUPS" }
