# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx942

# ROCm does not define these from gfx942 on. It brought LdsUtil back later, as an added counter.
remove:
  helpers: [l1_cycles, l2_cycles]
  counters: [
    ALUStalledByLDS, GPUBusy, Wavefronts, VALUInsts, SALUInsts, SFetchInsts, FlatVMemInsts,
    GDSInsts, LDSInsts, FlatLDSInsts, L2CacheHit, MemUnitBusy, WriteUnitStalled, GpuUtil,
    AggSysCycles, CpUtil, SpiUtil, TaUtil, TcUtil, EaUtil, WaveDuration, WaveExec, WaveDepWait,
    WaveIssueWait, AvgNumActiveThreads, ScaPipeIssueUtil, VmemPipeIssueUtil, ValuIops, LdsUtil,
    LdsPipeIssueUtil, L1iCacheHitRate, sL1dCacheHitRate, vL1dCacheUtil, vL1dCacheTcbHitRate,
    vL1dBufCoalesceRate, vL1dCacheWaveLatency, vL1dReadFromL2Latency, vL1dWriteToL2Latency,
    vL1dDataPendRate, vL1dMissReqStallRate, vL1dRdTagConfStallRate, vL1dWrTagConfStallRate,
    vL1dAtomicTagConfStallRate, vL1dDataRetStallRate, L2CacheTagRamStallRate, EaRdLatency,
    EaWrLatency, EaAtomicLatency, EaWrStarveRate, EaRdDramStallRate, EaRdGmiStallRate,
    EaRdIoStallRate, EaWrDramStallRate, EaWrGmiStallRate, EaWrIoStallRate,
  ]

helpers:
  ea_reads: sum(TCC.TCC_EA0_RDREQ)
  ea_reads_32b: sum(TCC.TCC_EA0_RDREQ_32B)
  ea_reads_128b: sum(TCC.TCC_BUBBLE)
  ea_writes: sum(TCC.TCC_EA0_WRREQ)
  ea_writes_64b: sum(TCC.TCC_EA0_WRREQ_64B)

counters:
  LdsUtil:
    formula: 100 * sum(SQ.SQ_LDS_IDX_ACTIVE) / compute_unit_cycles
    source: rocprofiler-sdk of August 2026
    added: true
  BANDWIDTH_EA:
    errata:
      - kind: tool_formula
        description: >-
          ROCm's formula of August 2025 subtracts the 64-byte reads where it should add them, so its
          value can be negative.
  TCC_WRREQ_STALL_max: max(TCC.TCC_EA0_WRREQ_STALL)
  FETCH_SIZE:
    formula: >-
      (ea_reads_128b * 128 + (ea_reads - ea_reads_128b - ea_reads_32b) * 64 + ea_reads_32b * 32)
      / 1024
    examples:
      - topology: { xccs: 1 }
        readings:
          TCC.TCC_EA0_RDREQ: [40, 40]
          TCC.TCC_EA0_RDREQ_32B: [0, 32]
          TCC.TCC_BUBBLE: [8, 8]
        value: 5
