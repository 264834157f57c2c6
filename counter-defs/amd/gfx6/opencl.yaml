# yaml-language-server: $schema=../../schema.json
# OpenCL shows one instance of SQ, so its events need no reduction.
format: 1
generation: gfx6

defaults: { apis: [opencl] }

counters:
  # Instructions
  Wavefronts: SQ.PERF_SEL_WAVES
  VALUInsts:
    formula: SQ.PERF_SEL_INSTS_VALU / Wavefronts
    examples:
      - readings: { SQ.PERF_SEL_INSTS_VALU: 1200, SQ.PERF_SEL_WAVES: 16 }
        value: 75
  SALUInsts: SQ.PERF_SEL_INSTS_SALU / Wavefronts
  VFetchInsts: SQ.PERF_SEL_INSTS_VMEM_RD / Wavefronts
  SFetchInsts: SQ.PERF_SEL_INSTS_SMEM / Wavefronts
  VWriteInsts: SQ.PERF_SEL_INSTS_VMEM_WR / Wavefronts
  LDSInsts: SQ.PERF_SEL_INSTS_LDS / Wavefronts
  GDSInsts: SQ.PERF_SEL_INSTS_GDS / Wavefronts

  # A vector instruction takes 4 cycles: 64 threads on 16 lanes.
  VALUUtilization: >-
    min(SQ.PERF_SEL_THREAD_CYCLES_VALU / (SQ.PERF_SEL_INST_CYCLES_VALU * 64) * 100, 100)
  VALUBusy: SQ.PERF_SEL_INST_CYCLES_VALU * 4 / simds / busy_cycles * 100
  SALUBusy:
    formula: SQ.PERF_SEL_INST_CYCLES_SALU * 4 / (simds / shader_engines) / busy_cycles * 100
    description: >-
      Share of GPU busy cycles in which the scalar ALUs worked, per compute unit. Multiplied by the
      number of shader engines, so it can exceed 100.

  # Memory
  LDSBankConflict: SQ.PERF_SEL_LDS_BANK_CONFLICT / busy_cycles / simds * 100
  FetchSize:
    formula: fetched_bytes / 1024
    description: >-
      Data that the L2 cache read from memory, for any client. Each request is taken as 32 bytes. A
      value far above the size of the input suggests that data was fetched again and again.
    unit: kilobytes
  WriteSize:
    formula: written_bytes / 1024
    description: >-
      Data that the L2 cache wrote to memory, for any client. Each request is taken as 32 bytes. A
      value far above the size of the output suggests repeated or partial writes.
    unit: kilobytes
  CacheHit:
    formula: l2_hits / l2_requests * 100
    examples:
      - readings: { TCC.PERF_SEL_HIT: [1, 2], TCC.PERF_SEL_MISS: [0, 9] }
        value: 25
  MemUnitBusy:
    formula: memory_unit_cycles / busy_cycles / engine_divisor * 100
    description:
      opencl: >-
        Share of GPU busy cycles in which the busiest vector memory unit had work. Divided by the
        number of shader engines. A high value suggests that memory accesses are the bottleneck.
  MemUnitStalled:
    formula: memory_stall_cycles / busy_cycles / engine_divisor * 100
    description:
      opencl: >-
        Share of GPU busy cycles in which the most stalled vector cache held up its memory unit.
        Divided by the number of shader engines. A high value means that the cache could not keep up
        with the accesses.
  WriteUnitStalled: write_stall_cycles / busy_cycles * 100
