# A GPU for compute, with the names that ROCm's profilers write.
format: 1
generation: one_die
vendor: acme
offers: [rocm]
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }
topology: { simds: compute_units * 4 }

blocks:
  GRBM: { instances: xccs, slots: 2, events: { GRBM_GUI_ACTIVE: 2 } }
  SQ:
    instances: shader_engines
    slots: 8
    modes: { HIGH_RES: SQ_ACCUM_PREV_HIRES }
    events:
      SQ_ACCUM_PREV_HIRES: 1
      SQ_WAVES: 2
      SQ_INSTS_VALU: 3
      SQ_INSTS_VMEM: 4
      SQ_INSTS_LDS: 5
      SQ_ACTIVE_INST_VALU: 6
      SQ_LDS_BANK_CONFLICT: 7
      SQ_LEVEL_WAVES: 8
      SQ_INST_LEVEL_VMEM: 9
      SQ_LEVEL_WAVES_ACCUM: { of: SQ_LEVEL_WAVES, mode: HIGH_RES }
      SQ_INST_LEVEL_VMEM_ACCUM: { of: SQ_INST_LEVEL_VMEM, mode: HIGH_RES }
  TA: { instances: 16, slots: 2, events: { TA_TA_BUSY: 1 } }
  TCC:
    instances: xccs * 16
    slots: 4
    events:
      TCC_HIT: 1
      TCC_MISS: 2
      TCC_BUSY: 3
      TCC_EA0_RDREQ: { id: 4, aliases: [TCC_EA_RDREQ] }
      TCC_EA0_ATOMIC: { id: 5, aliases: [TCC_EA_ATOMIC] }
      TCC_EA0_WRREQ: 6
      TCC_EA0_WRREQ_64B: 7

helpers:
  unit_cycles: max(GRBM.GRBM_GUI_ACTIVE) * compute_units

defaults: { group: General, unit: items }
counters:
  CU_NUM: { formula: compute_units, description: Compute units. }
  SIMD_NUM: { formula: simds, description: SIMD units. }
  Wavefronts: { formula: sum(SQ.SQ_WAVES), description: Waves that were launched. }
  VALUInsts:
    formula: sum(SQ.SQ_INSTS_VALU) / sum(SQ.SQ_WAVES)
    description: Vector instructions of a wave.
  VALUBusy:
    formula: 100 * sum(SQ.SQ_ACTIVE_INST_VALU) / unit_cycles
    unit: percentage
    description: Share of the time with vector instructions.
  LDSBankConflict:
    formula: 100 * sum(SQ.SQ_LDS_BANK_CONFLICT) / unit_cycles
    unit: percentage
    description: Share of the time with bank conflicts.
  VmemLatency:
    formula: sum(SQ.SQ_INST_LEVEL_VMEM_ACCUM) / sum(SQ.SQ_INSTS_VMEM)
    unit: cycles
    description: Cycles that a memory instruction takes.
  TA_BUSY_max: { formula: max(TA.TA_TA_BUSY), description: Busy cycles of the busiest unit. }
  TCC_HIT_sum: { formula: sum(TCC.TCC_HIT), description: Hits of all channels. }
  TCC_BUSY_sum: { formula: sum(TCC.TCC_BUSY), description: Busy cycles of all channels. }
  TCC_BUSY_avr: { formula: avg(TCC.TCC_BUSY), description: Busy cycles of a channel. }
  L2CacheHit:
    formula: 100 * sum(TCC.TCC_HIT) / (sum(TCC.TCC_HIT) + sum(TCC.TCC_MISS))
    unit: percentage
    description: Share of requests that hit.
  FETCH_SIZE: { formula: sum(TCC.TCC_EA0_RDREQ) * 64 / 1024, description: Kilobytes read. }
  WRITE_SIZE:
    formula: (sum(TCC.TCC_EA0_WRREQ) + sum(TCC.TCC_EA0_WRREQ_64B)) * 32 / 1024
    description: Kilobytes written.

asics:
  small:
    topology: { xccs: 1, shader_engines: 8, compute_units: 110 }
    devices: [{ id: 0x0001, name: One Die }]
