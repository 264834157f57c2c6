# yaml-language-server: $schema=../../schema.json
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
  elapsed_cycles: max(GRBM.GRBM_COUNT)
  active_cycles: max(GRBM.GRBM_GUI_ACTIVE)
  compute_unit_cycles: active_cycles * compute_units
  launched_waves: sum(SQ.SQ_WAVES)
  # Requests from the L2 cache to memory.
  ea_reads: sum(TCC.TCC_EA_RDREQ)
  ea_reads_32b: sum(TCC.TCC_EA_RDREQ_32B)
  ea_writes: sum(TCC.TCC_EA_WRREQ)
  ea_writes_64b: sum(TCC.TCC_EA_WRREQ_64B)

counters:
  CU_NUM: compute_units
  SE_NUM: shader_engines
  SIMD_NUM: simds
  MAX_WAVE_SIZE: wave_size
  GPU_UTIL: 100 * active_cycles / elapsed_cycles
  ALUStalledByLDS: 400 * sum(SQ.SQ_WAIT_INST_LDS) / launched_waves / active_cycles
  FETCH_SIZE: (ea_reads_32b * 32 + (ea_reads - ea_reads_32b) * 64) / 1024
  WRITE_SIZE: ((ea_writes - ea_writes_64b) * 32 + ea_writes_64b * 64) / 1024
  WRITE_REQ_32B: ea_writes_64b * 2 + (ea_writes - ea_writes_64b)
  MemWrites32B: WRITE_REQ_32B
  TCC_WRREQ_STALL_max: max(TCC.TCC_EA_WRREQ_STALL)
  TA_BUSY_avr: avg(TA.TA_TA_BUSY)
  TA_BUSY_max: max(TA.TA_TA_BUSY)
  TA_BUSY_min: min(TA.TA_TA_BUSY)

  # Names that the graphics generations share. The glossary says whatever is not stated here.
  GPUBusy:
    formula: GPU_UTIL
    description: >-
      Share of elapsed cycles in which the GPU had work. A low value means that the GPU often had
      nothing to run.
  Wavefronts: launched_waves
  VALUInsts: sum(SQ.SQ_INSTS_VALU) / launched_waves
  SALUInsts: sum(SQ.SQ_INSTS_SALU) / launched_waves
  SFetchInsts: sum(SQ.SQ_INSTS_SMEM) / launched_waves
  VFetchInsts:
    formula: (sum(SQ.SQ_INSTS_VMEM_RD) - sum(TA.TA_FLAT_READ_WAVEFRONTS)) / launched_waves
    description: Vector memory loads per wave, flat-address loads left out.
  VWriteInsts:
    formula: (sum(SQ.SQ_INSTS_VMEM_WR) - sum(TA.TA_FLAT_WRITE_WAVEFRONTS)) / launched_waves
    description: Vector memory stores per wave, flat-address stores left out.
  FlatVMemInsts: (sum(SQ.SQ_INSTS_FLAT) - sum(SQ.SQ_INSTS_FLAT_LDS_ONLY)) / launched_waves
  GDSInsts: sum(SQ.SQ_INSTS_GDS) / launched_waves
  VALUUtilization:
    formula: 100 * sum(SQ.SQ_THREAD_CYCLES_VALU) / (sum(SQ.SQ_ACTIVE_INST_VALU) * wave_size)
    description: >-
      Share of a wave's threads that were active in the average vector ALU instruction. A low value
      means idle lanes, from divergence or part-filled waves.
  VALUBusy: 100 * sum(SQ.SQ_ACTIVE_INST_VALU) / compute_unit_cycles
  SALUBusy: 100 * sum(SQ.SQ_INST_CYCLES_SALU) / compute_unit_cycles
  LDSInsts:
    formula: (sum(SQ.SQ_INSTS_LDS) - sum(SQ.SQ_INSTS_FLAT_LDS_ONLY)) / launched_waves
    description: LDS instructions per wave, flat-address ones that reached only the LDS left out.
  FlatLDSInsts: sum(SQ.SQ_INSTS_FLAT_LDS_ONLY) / launched_waves
  LDSBankConflict:
    formula: 100 * sum(SQ.SQ_LDS_BANK_CONFLICT) / compute_unit_cycles
    description: >-
      Share of the GPU's active cycles that the average compute unit lost to LDS bank conflicts. A
      high value means that threads often needed the same bank at once.
  FetchSize:
    formula: FETCH_SIZE
    unit: kilobytes
    description: >-
      FETCH_SIZE under another name: data read from memory, in units of 1,024 bytes. A value far
      above the size of the input suggests that data was fetched again and again.
  WriteSize:
    formula: WRITE_SIZE
    unit: kilobytes
    description: >-
      WRITE_SIZE under another name: data written to memory, in units of 1,024 bytes. A value far
      above the size of the output suggests repeated or partial writes.
  L2CacheHit:
    formula: 100 * sum(TCC.TCC_HIT) / (sum(TCC.TCC_HIT) + sum(TCC.TCC_MISS))
    description: >-
      Hits in the L2 cache as a share of its hits and misses. A low value means that many requests
      went on to memory.
  MemUnitBusy: 100 * TA_BUSY_max / active_cycles
  MemUnitStalled:
    formula: 100 * max(TCP.TCP_TCP_TA_DATA_STALL_CYCLES) / active_cycles / shader_engines
    description: >-
      Share of the GPU's active cycles in which the worst vector L1 cache held up data from its
      address unit, divided by the number of shader engines. A high value means that the cache could
      not keep up with the accesses.
  WriteUnitStalled: 100 * TCC_WRREQ_STALL_max / active_cycles
