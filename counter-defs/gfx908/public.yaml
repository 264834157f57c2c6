# yaml-language-server: $schema=../schema.json
format: 1
generation: gfx908

counter_rules:
  sums:
    name: "{event}_sum"
    reduce: sum
    blocks: [TA, TCA, TCC, TCP, TD]
    events: [SQ.SQ_WAVES]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."
  # These two list only what ROCm defines: a plan for rocprofv3 has to ask for them by name.
  maxima:
    name: "{event}_max"
    reduce: max
    events: [TCP.TCP_TCP_TA_DATA_STALL_CYCLES]
    group: EventTotals
    unit: cycles
    description: "{event} on the instance of {block} that counted most."
  means:
    name: "{event}_avr"
    reduce: avg
    events: [TCC.TCC_BUSY]
    group: EventTotals
    unit: cycles
    description: "{event}, averaged over the instances of {block}."

helpers:
  ElapsedCycles: max(GRBM.GRBM_COUNT)
  ActiveCycles: max(GRBM.GRBM_GUI_ACTIVE)
  ComputeUnitCycles: ActiveCycles * compute_units
  LaunchedWaves: sum(SQ.SQ_WAVES)
  # Requests from the L2 cache to memory.
  EaReads: sum(TCC.TCC_EA_RDREQ)
  EaReads32B: sum(TCC.TCC_EA_RDREQ_32B)
  EaWrites: sum(TCC.TCC_EA_WRREQ)
  EaWrites64B: sum(TCC.TCC_EA_WRREQ_64B)

counters:
  CU_NUM: compute_units
  SE_NUM: shader_engines
  SIMD_NUM: simds
  MAX_WAVE_SIZE: wave_size
  GPU_UTIL: 100 * ActiveCycles / ElapsedCycles
  ALUStalledByLDS: 400 * sum(SQ.SQ_WAIT_INST_LDS) / LaunchedWaves / ActiveCycles
  FETCH_SIZE: (EaReads32B * 32 + (EaReads - EaReads32B) * 64) / 1024
  WRITE_SIZE: ((EaWrites - EaWrites64B) * 32 + EaWrites64B * 64) / 1024
  WRITE_REQ_32B: EaWrites64B * 2 + (EaWrites - EaWrites64B)
  MemWrites32B: WRITE_REQ_32B
  TCC_WRREQ_STALL_max: max(TCC.TCC_EA_WRREQ_STALL)
  TA_BUSY_avr: avg(TA.TA_TA_BUSY)
  TA_BUSY_max: max(TA.TA_TA_BUSY)
  TA_BUSY_min: min(TA.TA_TA_BUSY)

  # The graphics generations use these names too, so the glossary describes theirs.
  GPUBusy:
    formula: GPU_UTIL
    group: Timing
    unit: percentage
    description: Share of elapsed cycles in which the GPU had work.
  Wavefronts:
    formula: LaunchedWaves
    group: General
    unit: items
    description: Waves launched.
  VALUInsts:
    formula: sum(SQ.SQ_INSTS_VALU) / LaunchedWaves
    group: General
    unit: items
    description: Vector ALU instructions per wave.
  SALUInsts:
    formula: sum(SQ.SQ_INSTS_SALU) / LaunchedWaves
    group: General
    unit: items
    description: Scalar ALU instructions per wave.
  SFetchInsts:
    formula: sum(SQ.SQ_INSTS_SMEM) / LaunchedWaves
    group: General
    unit: items
    description: Scalar memory instructions per wave.
  VFetchInsts:
    formula: (sum(SQ.SQ_INSTS_VMEM_RD) - sum(TA.TA_FLAT_READ_WAVEFRONTS)) / LaunchedWaves
    group: General
    unit: items
    description: Vector memory loads per wave, flat-address loads left out.
  VWriteInsts:
    formula: (sum(SQ.SQ_INSTS_VMEM_WR) - sum(TA.TA_FLAT_WRITE_WAVEFRONTS)) / LaunchedWaves
    group: General
    unit: items
    description: Vector memory stores per wave, flat-address stores left out.
  FlatVMemInsts:
    formula: (sum(SQ.SQ_INSTS_FLAT) - sum(SQ.SQ_INSTS_FLAT_LDS_ONLY)) / LaunchedWaves
    group: General
    unit: items
    description: Flat-address instructions per wave, less those that reached only the LDS.
  GDSInsts:
    formula: sum(SQ.SQ_INSTS_GDS) / LaunchedWaves
    group: General
    unit: items
    description: Global data share instructions per wave.
  VALUUtilization:
    formula: 100 * sum(SQ.SQ_THREAD_CYCLES_VALU) / (sum(SQ.SQ_ACTIVE_INST_VALU) * wave_size)
    group: General
    unit: percentage
    description: Share of a wave's threads that were active in the average vector ALU instruction.
  VALUBusy:
    formula: 100 * sum(SQ.SQ_ACTIVE_INST_VALU) / ComputeUnitCycles
    group: General
    unit: percentage
    description: >-
      Share of the GPU's active cycles that the average SIMD unit spent on vector ALU work.
  SALUBusy:
    formula: 100 * sum(SQ.SQ_INST_CYCLES_SALU) / ComputeUnitCycles
    group: General
    unit: percentage
    description: >-
      Share of the GPU's active cycles that the average compute unit spent on scalar ALU work.
  LDSInsts:
    formula: (sum(SQ.SQ_INSTS_LDS) - sum(SQ.SQ_INSTS_FLAT_LDS_ONLY)) / LaunchedWaves
    group: LocalMemory
    unit: items
    description: LDS instructions per wave, flat-address ones that reached only the LDS left out.
  FlatLDSInsts:
    formula: sum(SQ.SQ_INSTS_FLAT_LDS_ONLY) / LaunchedWaves
    group: LocalMemory
    unit: items
    description: Flat-address instructions per wave that reached only the LDS.
  LDSBankConflict:
    formula: 100 * sum(SQ.SQ_LDS_BANK_CONFLICT) / ComputeUnitCycles
    group: LocalMemory
    unit: percentage
    description: >-
      Share of the GPU's active cycles that the average compute unit lost to LDS bank conflicts.
  FetchSize:
    formula: FETCH_SIZE
    group: GlobalMemory
    unit: kilobytes
    description: "FETCH_SIZE under another name: data read from memory, in units of 1,024 bytes."
  WriteSize:
    formula: WRITE_SIZE
    group: GlobalMemory
    unit: kilobytes
    description: "WRITE_SIZE under another name: data written to memory, in units of 1,024 bytes."
  L2CacheHit:
    formula: 100 * sum(TCC.TCC_HIT) / (sum(TCC.TCC_HIT) + sum(TCC.TCC_MISS))
    group: GlobalMemory
    unit: percentage
    description: Hits in the L2 cache as a share of its hits and misses.
  MemUnitBusy:
    formula: 100 * TA_BUSY_max / ActiveCycles
    group: GlobalMemory
    unit: percentage
    description: Share of the GPU's active cycles in which the busiest address unit had work.
  MemUnitStalled:
    formula: 100 * max(TCP.TCP_TCP_TA_DATA_STALL_CYCLES) / ActiveCycles / shader_engines
    group: GlobalMemory
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which the worst vector L1 cache held up data from its
      address unit, divided by the number of shader engines.
  WriteUnitStalled:
    formula: 100 * TCC_WRREQ_STALL_max / ActiveCycles
    group: GlobalMemory
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which the worst L2 channel's writes were held up.
