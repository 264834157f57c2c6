# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx950

# ValuPipeIssueUtil starts afresh, since this generation gained it after a release.
remove:
  helpers: [ea_reads]
  counters: [ValuPipeIssueUtil]

helpers:
  ea_reads_128b: sum(TCC.TCC_EA0_RDREQ_128B)

counters:
  ValuPipeIssueUtil: { formula: VALUBusy, source: rocprofiler-sdk of August 2026, added: true }
  FetchSize:
    errata:
      - kind: tool_formula
        description: >-
          ROCm's formula of August 2025 finds 128-byte reads with TCC_BUBBLE, which is 0 on this
          generation, so it can report half the size.
  FETCH_SIZE:
    formula: (ea_reads_128b * 128 + sum(TCC.TCC_EA0_RDREQ_64B) * 64 + ea_reads_32b * 32) / 1024
    errata:
      - kind: tool_formula
        description: >-
          ROCm's formula of August 2025 finds 128-byte reads with TCC_BUBBLE, which is 0 on this
          generation, so it can report half the size.
    examples:
      - topology: { xccs: 1 }
        readings:
          TCC.TCC_EA0_RDREQ_128B: [8, 8]
          TCC.TCC_EA0_RDREQ_64B: [32, 0]
          TCC.TCC_EA0_RDREQ_32B: [0, 32]
        value: 5
