# yaml-language-server: $schema=../../schema.json
# All of RDNA.
format: 1
generation: [
  gfx1010, gfx1030, gfx1031, gfx1032, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152,
  gfx1153, gfx1200, gfx1201,
]

topology:
  simds: compute_units * 2
  # ROCm reports the native size of a wave, although RDNA can also run waves of 64.
  wave_size: 32

blocks:
  SQ:
    events:
      SQ_ACCUM_PREV: 1
      SQ_BUSY_CYCLES: 3

counter_rules:
  sums_of_rdna:
    name: "{event}_sum"
    reduce: sum
    events: [
      GL2C.GL2C_EA_RDREQ_128B, GL2C.GL2C_EA_RDREQ_32B, GL2C.GL2C_EA_RDREQ_64B,
      GL2C.GL2C_EA_WRREQ_64B, GL2C.GL2C_HIT, GL2C.GL2C_MISS,
    ]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  GL2C_WRREQ_STALL_max: max(GL2C.GL2C_MC_WRREQ_STALL)
  L2CacheHit:
    formula: 100 * sum(GL2C.GL2C_HIT) / (sum(GL2C.GL2C_HIT) + sum(GL2C.GL2C_MISS))
    description: >-
      Hits in the L2 cache as a share of its hits and misses. A low value means that many requests
      went on to memory.
  LDSBankConflict:
    formula: 100 * sum(SQ.SQC_LDS_BANK_CONFLICT) / sum(SQ.SQC_LDS_IDX_ACTIVE)
    description: >-
      Cycles lost to LDS bank conflicts, as a share of the cycles in which the LDS served indexed
      accesses. A high value means that threads often needed the same bank at once.
  MemUnitBusy: 100 * max(TA.TA_TA_BUSY) / active_cycles
  OccupancyPercent:
    formula: 100 * sum(SQ.SQ_WAVE_CYCLES) / active_cycles / compute_units / 32
    description: >-
      Mean number of waves on a compute unit while the GPU was active, as a share of 32. A low value
      means few waves to switch to while others wait.
  SALUInsts: sum(SQ.SQ_INSTS_SALU) / launched_waves
  SFetchInsts: sum(SQ.SQ_INSTS_SMEM) / launched_waves
  VALUInsts: sum(SQ.SQ_INSTS_VALU) / launched_waves
  Wavefronts: launched_waves
  WriteUnitStalled: 100 * GL2C_WRREQ_STALL_max / active_cycles

# Model-labelled, from the events' names and from how ROCm's formulas use them.
meanings:
  SQ:
    events:
      SQ_BUSY_CYCLES: { counts: cycles, rate: 1 }
      SQ_INST_CYCLES_VALU: { counts: cycles, per: simds }
      SQC_LDS_IDX_ACTIVE: { counts: cycles, per: compute_units / 2 }
      SQC_LDS_BANK_CONFLICT: { counts: cycles, per: compute_units / 2, part_of: SQC_LDS_IDX_ACTIVE }
      SQ_WAVE_CYCLES SQ_WAIT_* SQ_LEVEL_WAVES_ACCUM: { counts: level, per: wave_slots }
      SQ_WAIT_*: { part_of: SQ_WAVE_CYCLES }
      SQ_INST_LEVEL_*: level
  GL2C:
    default: items
    events:
      "*_STALL *_BUSY *_CYCLE": { counts: cycles, rate: 1 }
      GL2C_MC_WRREQ *_32B: { bytes: 32 }
      "*_64B": { bytes: 64 }
      "*_96B": { bytes: 96 }
      "*_128B": { bytes: 128 }
      "*_256B": { bytes: 256 }
      GL2C_EA_WRREQ_64B: { part_of: [GL2C_MC_WRREQ, GL2C_EA_WRREQ] }
  SQG:
    events:
      SQG_CYCLES: { clock: true }
      SQG_BUSY_CYCLES: { counts: cycles, rate: 1, part_of: SQG_CYCLES }
  TCP:
    events:
      TCP_REQ: items
      TCP_REQ_MISS: { counts: items, part_of: TCP_REQ }
