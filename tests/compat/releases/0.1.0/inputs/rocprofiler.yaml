rocprofiler-sdk:
  counters-schema-version: 1
  counters:
    - name: ACME_TWICE
      description: Twice the waves.
      properties: []
      definitions: [{ architectures: [gfx942], expression: "reduce(SQ_WAVES,sum)*2" }]
