rocprofiler-sdk:
  counters-schema-version: 1
  counters:
  - name: TCC_HIT
    description: Defined for gpu-counters eval.
    properties: []
    definitions:
    - block: TCC
      event: 17
      architectures:
      - mi1
