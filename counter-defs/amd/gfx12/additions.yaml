# yaml-language-server: $schema=../../schema.json
# Gfx12 inherits the counters of gfx11/additions.yaml. Its memory requests have other sizes.
format: 1
generation: gfx12

counters:
  MemoryReadBandwidth:
    examples:
      - readings:
          GL2C.PERF_SEL_EA_RDREQ_32B: 4
          GL2C.PERF_SEL_EA_RDREQ_64B: 2
          GL2C.PERF_SEL_EA_RDREQ_128B: 2
          GL2C.PERF_SEL_EA_RDREQ_256B: 3
          GL2C.PERF_SEL_EA_RDREQ_COMPRESSED_128B: 2
          GL2C.PERF_SEL_EA_RDREQ_COMPRESSED_256B: 2
        duration_ns: 2000
        value: 1024000000
  MemoryWriteBandwidth:
    examples:
      - readings:
          GL2C.PERF_SEL_EA_WRREQ_32B: 2
          GL2C.PERF_SEL_EA_WRREQ_64B: 1
          GL2C.PERF_SEL_EA_WRREQ_128B: 2
          GL2C.PERF_SEL_EA_WRREQ_256B: 1
          GL2C.PERF_SEL_EA_WRREQ_COMPRESSED_128B: 1
          GL2C.PERF_SEL_EA_WRREQ_COMPRESSED_256B: 1
        duration_ns: 2000
        value: 512000000
