# yaml-language-server: $schema=../../schema.json
# Rates that ROCm lacks. Later generations inherit them, with their own sizes of requests.
format: 1
generation: gfx908

defaults: { added: true }

counters:
  FetchBandwidth:
    formula: FETCH_SIZE * 1024 * 1000000000 / duration_ns
    source: ROCm's FETCH_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings: { TCC.TCC_EA_RDREQ: [10, 8], TCC.TCC_EA_RDREQ_32B: [4, 0] }
        duration_ns: 2000
        value: 512000000
  WriteBandwidth:
    formula: WRITE_SIZE * 1024 * 1000000000 / duration_ns
    source: ROCm's WRITE_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings: { TCC.TCC_EA_WRREQ: [6, 4], TCC.TCC_EA_WRREQ_64B: [5, 1] }
        duration_ns: 2000
        value: 256000000
  MemoryBandwidth:
    formula: (FETCH_SIZE + WRITE_SIZE) * 1024 * 1000000000 / duration_ns
    source: ROCm's FETCH_SIZE and WRITE_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings:
          TCC.TCC_EA_RDREQ: [10, 8]
          TCC.TCC_EA_RDREQ_32B: [4, 0]
          TCC.TCC_EA_WRREQ: [6, 4]
          TCC.TCC_EA_WRREQ_64B: [5, 1]
        duration_ns: 2000
        value: 768000000
