# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx90a

helpers:
  l1_cycles: sum(TCP.TCP_GATE_EN2)
  l2_cycles: sum(TCC.TCC_BUSY)

counters:
  GpuUtil: GPU_UTIL
  AggSysCycles: compute_unit_cycles
  CpUtil: 100 * max(GRBM.GRBM_CP_BUSY) / active_cycles
  SpiUtil: 100 * max(GRBM.GRBM_SPI_BUSY) / active_cycles
  TaUtil: 100 * max(GRBM.GRBM_TA_BUSY) / active_cycles
  TcUtil: 100 * max(GRBM.GRBM_TC_BUSY) / active_cycles
  EaUtil: 100 * max(GRBM.GRBM_EA_BUSY) / active_cycles

  SIMD_UTILIZATION: sum(SQ.SQ_BUSY_CU_CYCLES) / elapsed_cycles / compute_units
  OccupancyPercent: 400 * sum(SQ.SQ_WAVE_CYCLES) / compute_unit_cycles / 32
  MeanOccupancyPerCU: sum(SQ.SQ_LEVEL_WAVES_ACCUM) / compute_unit_cycles
  MeanOccupancyPerActiveCU: sum(SQ.SQ_LEVEL_WAVES_ACCUM_LOW_RES) / sum(SQ.SQ_BUSY_CU_CYCLES)
  WaveDuration: 4 * sum(SQ.SQ_WAVE_CYCLES) / launched_waves
  WaveExec: 100 * sum(SQ.SQ_ACTIVE_INST_ANY) / sum(SQ.SQ_WAVE_CYCLES)
  WaveDepWait: 100 * sum(SQ.SQ_WAIT_ANY) / sum(SQ.SQ_WAVE_CYCLES)
  WaveIssueWait: 100 * sum(SQ.SQ_WAIT_INST_ANY) / sum(SQ.SQ_WAVE_CYCLES)

  AvgNumActiveThreads: sum(SQ.SQ_THREAD_CYCLES_VALU) / sum(SQ.SQ_ACTIVE_INST_VALU)
  ValuPipeIssueUtil: VALUBusy
  ScaPipeIssueUtil: 100 * sum(SQ.SQ_ACTIVE_INST_SCA) / compute_unit_cycles
  VmemPipeIssueUtil: >-
    400 * (sum(SQ.SQ_ACTIVE_INST_VMEM) + sum(SQ.SQ_ACTIVE_INST_FLAT)) / compute_unit_cycles
  InstrFetchLatency: sum(SQ.SQ_IFETCH_LEVEL_ACCUM) / sum(SQ.SQ_IFETCH)
  SmemLatency: sum(SQ.SQ_INST_LEVEL_SMEM_ACCUM) / sum(SQ.SQ_INSTS_SMEM_NORM)
  VmemLatency: sum(SQ.SQ_INST_LEVEL_VMEM_ACCUM) / sum(SQ.SQ_INSTS_VMEM)

  MfmaUtil: 100 * sum(SQ.SQ_VALU_MFMA_BUSY_CYCLES) / (active_cycles * simds)
  MfmaFlops:
    formula: MfmaFlopsF16 + MfmaFlopsBF16 + MfmaFlopsF32 + MfmaFlopsF64
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  MfmaFlopsF16:
    formula: sum(SQ.SQ_INSTS_VALU_MFMA_MOPS_F16) * 512
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  MfmaFlopsBF16:
    formula: sum(SQ.SQ_INSTS_VALU_MFMA_MOPS_BF16) * 512
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  MfmaFlopsF32:
    formula: sum(SQ.SQ_INSTS_VALU_MFMA_MOPS_F32) * 512
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  MfmaFlopsF64:
    formula: sum(SQ.SQ_INSTS_VALU_MFMA_MOPS_F64) * 512
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  ValuIops:
    formula: (sum(SQ.SQ_INSTS_VALU_INT32) + sum(SQ.SQ_INSTS_VALU_INT64)) * 64
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  TOTAL_16_OPS:
    formula: >-
      (sum(SQ.SQ_INSTS_VALU_FMA_F16) * 2 + sum(SQ.SQ_INSTS_VALU_ADD_F16)
      + sum(SQ.SQ_INSTS_VALU_MUL_F16) + sum(SQ.SQ_INSTS_VALU_TRANS_F16)) * 64 + MfmaFlopsF16
      + MfmaFlopsBF16
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  TOTAL_32_OPS:
    formula: >-
      (sum(SQ.SQ_INSTS_VALU_FMA_F32) * 2 + sum(SQ.SQ_INSTS_VALU_ADD_F32)
      + sum(SQ.SQ_INSTS_VALU_MUL_F32) + sum(SQ.SQ_INSTS_VALU_TRANS_F32)
      + sum(SQ.SQ_INSTS_VALU_INT32)) * 64 + MfmaFlopsF32
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  TOTAL_64_OPS:
    formula: >-
      (sum(SQ.SQ_INSTS_VALU_FMA_F64) * 2 + sum(SQ.SQ_INSTS_VALU_ADD_F64)
      + sum(SQ.SQ_INSTS_VALU_MUL_F64) + sum(SQ.SQ_INSTS_VALU_INT64)) * 64 + MfmaFlopsF64
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  RDC_OPS_16_PER_SIMDCYCLE:
    formula: TOTAL_16_OPS / simds / elapsed_cycles
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  RDC_OPS_32_PER_SIMDCYCLE:
    formula: TOTAL_32_OPS / simds / elapsed_cycles
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]
  RDC_OPS_64_PER_SIMDCYCLE:
    formula: TOTAL_64_OPS / simds / elapsed_cycles
    errata: [{ kind: tool_per_instance, description: ROCm gives a value for each shader engine. }]

  LdsUtil: 100 * sum(SQ.SQ_LDS_IDX_ACTIVE) / compute_unit_cycles
  LdsPipeIssueUtil: 400 * sum(SQ.SQ_ACTIVE_INST_LDS) / (compute_unit_cycles * 2)
  LdsBankConflict: >-
    sum(SQ.SQ_LDS_BANK_CONFLICT) / (sum(SQ.SQ_LDS_IDX_ACTIVE) - sum(SQ.SQ_LDS_BANK_CONFLICT))
  LdsLatency: sum(SQ.SQ_INST_LEVEL_LDS_ACCUM) / sum(SQ.SQ_INSTS_LDS)

  L1iCacheHitRate: 100 * sum(SQ.SQC_ICACHE_HITS) / sum(SQ.SQC_ICACHE_REQ)
  sL1dCacheHitRate: 100 * sum(SQ.SQC_DCACHE_HITS) / sum(SQ.SQC_DCACHE_REQ)
  vL1dCacheUtil: 100 * l1_cycles / sum(TCP.TCP_GATE_EN1)
  vL1dCacheTcbHitRate: 100 * sum(TCP.TCP_UTCL1_TRANSLATION_HIT) / sum(TCP.TCP_UTCL1_REQUEST)
  vL1dBufCoalesceRate: 6400 * sum(TA.TA_TOTAL_WAVEFRONTS) / (sum(TCP.TCP_TOTAL_ACCESSES) * 4)
  vL1dCacheWaveLatency: sum(TCP.TCP_TCP_LATENCY) / sum(TCP.TCP_TA_TCP_STATE_READ)
  vL1dReadFromL2Latency: >-
    sum(TCP.TCP_TCC_READ_REQ_LATENCY) / (sum(TCP.TCP_TCC_READ_REQ)
    + sum(TCP.TCP_TCC_ATOMIC_WITH_RET_REQ))
  vL1dWriteToL2Latency: >-
    sum(TCP.TCP_TCC_WRITE_REQ_LATENCY) / (sum(TCP.TCP_TCC_WRITE_REQ)
    + sum(TCP.TCP_TCC_ATOMIC_WITHOUT_RET_REQ))
  vL1dDataPendRate: 100 * sum(TCP.TCP_PENDING_STALL_CYCLES) / l1_cycles
  vL1dMissReqStallRate: 100 * sum(TCP.TCP_TCR_TCP_STALL_CYCLES) / l1_cycles
  vL1dRdTagConfStallRate: 100 * sum(TCP.TCP_READ_TAGCONFLICT_STALL_CYCLES) / l1_cycles
  vL1dWrTagConfStallRate: 100 * sum(TCP.TCP_WRITE_TAGCONFLICT_STALL_CYCLES) / l1_cycles
  vL1dAtomicTagConfStallRate: 100 * sum(TCP.TCP_ATOMIC_TAGCONFLICT_STALL_CYCLES) / l1_cycles
  SerializedAtomicRatio: sum(TCP.TCP_ATOMIC_TAGCONFLICT_STALL_CYCLES) / sum(TCP.TCP_GATE_EN1)
  vL1dDataRetStallRate: 100 * sum(TD.TD_TC_STALL) / sum(TD.TD_TD_BUSY)
  L2CacheTagRamStallRate: 100 * sum(TCC.TCC_TAG_STALL) / l2_cycles

  BANDWIDTH_EA: 1024 * (WRITE_SIZE + FETCH_SIZE) / active_cycles
  EaRdLatency: sum(TCC.TCC_EA_RDREQ_LEVEL) / ea_reads
  EaWrLatency: sum(TCC.TCC_EA_WRREQ_LEVEL) / ea_writes
  EaAtomicLatency: sum(TCC.TCC_EA_ATOMIC_LEVEL) / sum(TCC.TCC_EA_ATOMIC)
  EaWrStarveRate: 100 * sum(TCC.TCC_TOO_MANY_EA_WRREQS_STALL) / l2_cycles
  EaRdDramStallRate: 100 * sum(TCC.TCC_EA_RDREQ_DRAM_CREDIT_STALL) / l2_cycles
  EaRdGmiStallRate: 100 * sum(TCC.TCC_EA_RDREQ_GMI_CREDIT_STALL) / l2_cycles
  EaRdIoStallRate: 100 * sum(TCC.TCC_EA_RDREQ_IO_CREDIT_STALL) / l2_cycles
  EaWrDramStallRate: 100 * sum(TCC.TCC_EA_WRREQ_DRAM_CREDIT_STALL) / l2_cycles
  EaWrGmiStallRate: 100 * sum(TCC.TCC_EA_WRREQ_GMI_CREDIT_STALL) / l2_cycles
  EaWrIoStallRate: 100 * sum(TCC.TCC_EA_WRREQ_IO_CREDIT_STALL) / l2_cycles
