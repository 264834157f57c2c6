# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx906

blocks:
  TCC:
    events:
      TCC_EA1_WRREQ: 256
      TCC_EA1_WRREQ_64B: 257
      TCC_EA1_WRREQ_STALL: 260
      TCC_EA1_RDREQ: 267
      TCC_EA1_RDREQ_32B: 268

counter_rules:
  sums_of_gfx906:
    name: "{event}_sum"
    reduce: sum
    events: [TCC.TCC_EA1_RDREQ, TCC.TCC_EA1_RDREQ_32B, TCC.TCC_EA1_WRREQ, TCC.TCC_EA1_WRREQ_64B]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  ALUStalledByLDS: 400 * sum(SQ.SQ_WAIT_INST_LDS) / launched_waves / active_cycles
  FETCH_SIZE: >-
    (TCC_EA_RDREQ_32B_sum * 32 + (TCC_EA_RDREQ_sum - TCC_EA_RDREQ_32B_sum) * 64 + RDATA1_SIZE) /
    1024
  GDSInsts: sum(SQ.SQ_INSTS_GDS) / launched_waves
  MemUnitBusy: 100 * max(TA.TA_TA_BUSY) / active_cycles
  RDATA1_SIZE: TCC_EA1_RDREQ_32B_sum * 32 + (TCC_EA1_RDREQ_sum - TCC_EA1_RDREQ_32B_sum) * 64
  SALUInsts: sum(SQ.SQ_INSTS_SALU) / launched_waves
  SFetchInsts: sum(SQ.SQ_INSTS_SMEM) / launched_waves
  TCC_WRREQ1_STALL_max: max(TCC.TCC_EA1_WRREQ_STALL)
  VALUInsts: sum(SQ.SQ_INSTS_VALU) / launched_waves
  WDATA1_SIZE: (TCC_EA1_WRREQ_sum - TCC_EA1_WRREQ_64B_sum) * 32 + TCC_EA1_WRREQ_64B_sum * 64
  WRITE_REQ_32B: >-
    (TCC_EA_WRREQ_sum - TCC_EA_WRREQ_64B_sum) + (TCC_EA1_WRREQ_sum - TCC_EA1_WRREQ_64B_sum) +
    (TCC_EA_WRREQ_64B_sum + TCC_EA1_WRREQ_64B_sum) * 2
  WRITE_SIZE: >-
    ((TCC_EA_WRREQ_sum - TCC_EA_WRREQ_64B_sum) * 32 + TCC_EA_WRREQ_64B_sum * 64 + WDATA1_SIZE) /
    1024
  Wavefronts: launched_waves
