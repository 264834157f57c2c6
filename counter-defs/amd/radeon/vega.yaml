# yaml-language-server: $schema=../../schema.json
# Vega.
format: 1
generation: [gfx900, gfx906]
title: Vega under ROCm
chip_of: gfx9

topology:
  shader_arrays: shader_engines
  simds: compute_units * 4
  wave_size: 64
  waves_per_simd: 10

blocks:
  SQ:
    instances: shader_engines
    slots: 8
    events:
      SQ_INSTS_VALU: 26
      SQ_INSTS_VMEM_WR: 27
      SQ_INSTS_VMEM_RD: 28
      SQ_INSTS_SALU: 30
      SQ_INSTS_SMEM: 31
      SQ_INSTS_FLAT: 32
      SQ_INSTS_FLAT_LDS_ONLY: 33
      SQ_INSTS_LDS: 34
      SQ_INSTS_GDS: 35
      SQ_WAIT_INST_LDS: 63
      SQ_ACTIVE_INST_VALU: 71
      SQ_INST_CYCLES_SALU: 84
      SQ_THREAD_CYCLES_VALU: 85
      SQ_LDS_BANK_CONFLICT: 93
  TA:
    instances: shader_engines * min(16, ceil(compute_units / shader_arrays) + 1)
    slots: 2
    events:
      TA_FLAT_READ_WAVEFRONTS: 101
      TA_FLAT_WRITE_WAVEFRONTS: 102
  TCC:
    instances: 16
    slots: 4
    events:
      TCC_HIT: 20
      TCC_MISS: 22
      TCC_EA_WRREQ: 29
      TCC_EA_WRREQ_64B: 30
      TCC_EA_WRREQ_STALL: 33
      TCC_EA_RDREQ: 41
      TCC_EA_RDREQ_32B: 42
  TCP:
    instances: shader_engines * min(16, ceil(compute_units / shader_arrays) + 1)
    slots: 4
    events:
      TCP_TCP_TA_DATA_STALL_CYCLES: 6

counter_rules:
  sums_of_vega:
    name: "{event}_sum"
    reduce: sum
    events: [
      TA.TA_FLAT_READ_WAVEFRONTS, TA.TA_FLAT_WRITE_WAVEFRONTS, TCC.TCC_EA_RDREQ,
      TCC.TCC_EA_RDREQ_32B, TCC.TCC_EA_WRREQ, TCC.TCC_EA_WRREQ_64B, TCC.TCC_HIT, TCC.TCC_MISS,
      TCP.TCP_TCP_TA_DATA_STALL_CYCLES,
    ]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  FetchSize:
    formula: FETCH_SIZE
    unit: kilobytes
    description: >-
      FETCH_SIZE under another name: data read from memory, in units of 1,024 bytes. A value far
      above the size of the input suggests that data was fetched again and again.
  FlatLDSInsts: sum(SQ.SQ_INSTS_FLAT_LDS_ONLY) / launched_waves
  FlatVMemInsts: (sum(SQ.SQ_INSTS_FLAT) - sum(SQ.SQ_INSTS_FLAT_LDS_ONLY)) / launched_waves
  L2CacheHit:
    formula: 100 * sum(TCC.TCC_HIT) / (sum(TCC.TCC_HIT) + sum(TCC.TCC_MISS))
    description: >-
      Hits in the L2 cache as a share of its hits and misses. A low value means that many requests
      went on to memory.
  LDSBankConflict:
    formula: 100 * sum(SQ.SQ_LDS_BANK_CONFLICT) / active_cycles / compute_units
    description: >-
      Share of the GPU's active cycles that the average compute unit lost to LDS bank conflicts. A
      high value means that threads often needed the same bank at once.
  LDSInsts:
    formula: (sum(SQ.SQ_INSTS_LDS) - sum(SQ.SQ_INSTS_FLAT_LDS_ONLY)) / launched_waves
    description: LDS instructions per wave, flat-address ones that reached only the LDS left out.
  MAX_WAVE_SIZE: wave_size
  MemUnitStalled:
    formula: 100 * TCP_TCP_TA_DATA_STALL_CYCLES_max / active_cycles / shader_engines
    description: >-
      Share of the GPU's active cycles in which the worst vector L1 cache held up data from its
      address unit, divided by the number of shader engines. A high value means that the cache could
      not keep up with the accesses.
  MemWrites32B: WRITE_REQ_32B
  SALUBusy: 100 * sum(SQ.SQ_INST_CYCLES_SALU) / compute_units / active_cycles
  TCC_WRREQ_STALL_max: max(TCC.TCC_EA_WRREQ_STALL)
  TCP_TCP_TA_DATA_STALL_CYCLES_max:
    formula: max(TCP.TCP_TCP_TA_DATA_STALL_CYCLES)
    group: EventTotals
    unit: cycles
    description: Cycles in which the worst vector L1 cache held up data from its address unit.
  VALUBusy: 100 * sum(SQ.SQ_ACTIVE_INST_VALU) / compute_units / active_cycles
  VALUUtilization:
    formula: 100 * sum(SQ.SQ_THREAD_CYCLES_VALU) / (sum(SQ.SQ_ACTIVE_INST_VALU) * wave_size)
    description: >-
      Share of a wave's threads that were active in the average vector ALU instruction. A low value
      means idle lanes, from divergence or part-filled waves.
  VFetchInsts:
    formula: (sum(SQ.SQ_INSTS_VMEM_RD) - TA_FLAT_READ_WAVEFRONTS_sum) / launched_waves
    description: Vector memory loads per wave, flat-address loads left out.
  VWriteInsts:
    formula: (sum(SQ.SQ_INSTS_VMEM_WR) - TA_FLAT_WRITE_WAVEFRONTS_sum) / launched_waves
    description: Vector memory stores per wave, flat-address stores left out.
  WriteSize:
    formula: WRITE_SIZE
    unit: kilobytes
    description: >-
      WRITE_SIZE under another name: data written to memory, in units of 1,024 bytes. A value far
      above the size of the output suggests repeated or partial writes.
  WriteUnitStalled: 100 * TCC_WRREQ_STALL_max / active_cycles
  MemoryBandwidth:
    formula: (FETCH_SIZE + WRITE_SIZE) * 1024 * 1000000000 / duration_ns
    source: ROCm's FETCH_SIZE and WRITE_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
  WriteBandwidth:
    formula: WRITE_SIZE * 1024 * 1000000000 / duration_ns
    source: ROCm's WRITE_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]

# Model-labelled, from the events' names and from how ROCm's formulas use them.
meanings:
  # The events of waves and of their instructions count in steps of four cycles.
  SQ:
    events:
      SQ_INSTS_FLAT_LDS_ONLY: { part_of: SQ_INSTS_FLAT }
      SQ_INST_CYCLES_SALU SQ_LDS_BANK_CONFLICT: { counts: cycles, per: compute_units }
      SQ_THREAD_CYCLES_VALU: { counts: level, per: simds, rate: 16 }
      SQ_ACTIVE_INST_VALU: { counts: cycles, per: simds, rate: 0.25 }
      SQ_WAIT_INST_LDS: { counts: level, per: wave_slots, rate: 0.25 }
  TCP:
    default: { counts: cycles, per: compute_units }
  TCC:
    default: items
    events:
      "*_STALL": { counts: cycles, rate: 1 }
      # The size of a whole is that of its requests which no part counts.
      TCC_EA*_RDREQ *_64B: { bytes: 64 }
      TCC_EA*_WRREQ *_32B: { bytes: 32 }
      TCC_EA_RDREQ_32B: { part_of: TCC_EA_RDREQ }
      TCC_EA_WRREQ_64B: { part_of: TCC_EA_WRREQ }
      TCC_EA1_RDREQ_32B: { part_of: TCC_EA1_RDREQ }
      TCC_EA1_WRREQ_64B: { part_of: TCC_EA1_WRREQ }
