# yaml-language-server: $schema=../schema.json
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
  SALUBusy: SQ.PERF_SEL_INST_CYCLES_SALU * 4 / (simds / shader_engines) / busy_cycles * 100

  # Memory
  LDSBankConflict: SQ.PERF_SEL_LDS_BANK_CONFLICT / busy_cycles / simds * 100
  FetchSize: { formula: fetched_bytes / 1024, unit: kilobytes }
  WriteSize: { formula: written_bytes / 1024, unit: kilobytes }
  CacheHit:
    formula: l2_hits / l2_requests * 100
    examples:
      - readings: { TCC.PERF_SEL_HIT: [1, 2], TCC.PERF_SEL_MISS: [0, 9] }
        value: 25
  MemUnitBusy: memory_unit_cycles / busy_cycles / engine_divisor * 100
  MemUnitStalled: memory_stall_cycles / busy_cycles / engine_divisor * 100
  WriteUnitStalled: write_stall_cycles / busy_cycles * 100
