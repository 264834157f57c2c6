# yaml-language-server: $schema=../../schema.json
# What the events of the CDNA generations count, for the checks of meaning. Every later generation
# inherits this. Model-labelled, from the events' names and from how ROCm's formulas use them.
format: 1
generation: gfx908

meanings:
  GRBM:
    default: { counts: cycles, rate: 1 }
    events:
      GRBM_COUNT: { clock: true }
      GRBM_GUI_ACTIVE: { clock: true, part_of: GRBM_COUNT }

  CPC CPF:
    events:
      "*_BUSY* *_IDLE *_STALL*": { counts: cycles, rate: 1 }
      CPC_ALWAYS_COUNT: { clock: true }

  SPI:
    events:
      SPI_CS?_WAVE SPI_CS?_NUM_THREADGROUPS: items
      SPI_CS?_BUSY SPI_CS?_WINDOW_VALID *_STALL* SPI_RA_REQ_NO_ALLOC*: { counts: cycles, rate: 1 }
      SPI_RA_*_SIMD_FULL_CSN: { counts: cycles, per: simds }
      SPI_RA_*_CU_FULL_CSN: { counts: cycles, per: compute_units }

  # The events of waves and of their instructions count in steps of four cycles.
  SQ:
    events:
      SQ_WAVES* SQ_ITEMS SQ_INSTS* SQ_IFETCH SQC_*_REQ SQC_DCACHE_REQ_READ_*: items
      SQ_WAVES_EQ_* SQ_WAVES_LT_*: { part_of: SQ_WAVES }
      SQ_INSTS_VALU: { per: simds, rate: 0.25 }
      SQ_INSTS_SALU: { counts: steps, per: compute_units }
      SQ_INSTS_?ALU SQ_INSTS_?MEM SQ_INSTS_?DS SQ_INSTS_FLAT SQ_INSTS_BRANCH: { part_of: SQ_INSTS }
      SQ_INSTS_VMEM_??: { part_of: SQ_INSTS_VMEM }
      SQ_INSTS_FLAT_LDS_ONLY: { part_of: SQ_INSTS_FLAT }
      SQC_ICACHE_HITS SQC_ICACHE_MISSES*: { counts: items, part_of: SQC_ICACHE_REQ }
      SQC_DCACHE_HITS SQC_DCACHE_MISSES*: { counts: items, part_of: SQC_DCACHE_REQ }
      SQ_CYCLES: { clock: true }
      SQ_BUSY_CYCLES: { counts: cycles, rate: 1, part_of: SQ_CYCLES }
      SQ_BUSY_CU_CYCLES SQ_INST_CYCLES_SALU SQ_LDS_IDX_ACTIVE: { counts: cycles, per: compute_units }
      SQ_LDS_*_CONFLICT: { counts: cycles, per: compute_units, part_of: SQ_LDS_IDX_ACTIVE }
      SQ_VALU_MFMA_BUSY_CYCLES: { counts: cycles, per: simds }
      SQ_THREAD_CYCLES_VALU: { counts: level, per: simds, rate: 16 }
      SQ_ACTIVE_INST_VALU SQ_ACTIVE_INST_SCA: { counts: cycles, per: simds, rate: 0.25 }
      SQ_ACTIVE_INST_VMEM SQ_ACTIVE_INST_FLAT: { counts: cycles, per: compute_units, rate: 0.25 }
      SQ_ACTIVE_INST_LDS: { counts: cycles, per: compute_units, rate: 0.5 }
      SQ_WAVE_CYCLES SQ_WAIT_* SQ_ACTIVE_INST_ANY: { counts: level, per: wave_slots, rate: 0.25 }
      SQ_WAIT_* SQ_ACTIVE_INST_*: { part_of: SQ_WAVE_CYCLES }
      "*_LEVEL*": level
      SQ_LEVEL_WAVES_ACCUM: { per: wave_slots }
      SQ_LEVEL_WAVES_ACCUM_LOW_RES: { per: wave_slots, rate: 0.25 }

  # The tables of these blocks have more instances than the chip has compute units.
  TA TD TCP:
    default: items
    events:
      "*_BUSY *_CYCLES *_STALL *_STALL_* *_FULL TCP_GATE_EN?": { counts: cycles, per: compute_units }
      "*_LATENCY *_INFLIGHT": level
      TD_TC_STALL: { part_of: TD_TD_BUSY }
      TCP_GATE_EN2: { part_of: TCP_GATE_EN1 }
      TCP_*_STALL_CYCLES: { part_of: TCP_GATE_EN2 }
      TCP_UTCL1_TRANSLATION_HIT TCP_UTCL1_TRANSLATION_MISS: { part_of: TCP_UTCL1_REQUEST }

  TCA TCC:
    default: items
    events:
      TC?_CYCLE: { counts: cycles, clock: true }
      TC?_BUSY: { counts: cycles, rate: 1, part_of: [TCA_CYCLE, TCC_CYCLE] }
      "*_STALL *_FULL": { counts: cycles, rate: 1, part_of: TCC_BUSY }
      "*_LEVEL": level
      TCC_HIT TCC_MISS TCC_READ TCC_WRITE TCC_ATOMIC TCC_??_REQ: { part_of: TCC_REQ }
      # The size of a whole is that of its requests which no part counts.
      TCC_EA*_RDREQ *_64B: { bytes: 64 }
      TCC_EA*_WRREQ *_32B: { bytes: 32 }
      TCC_BUBBLE *_128B: { bytes: 128 }
      TCC_EA*_RDREQ_??B TCC_EA*_RDREQ_128B TCC_BUBBLE: { part_of: [TCC_EA0_RDREQ, TCC_EA_RDREQ] }
      TCC_EA*_WRREQ_64B: { part_of: [TCC_EA0_WRREQ, TCC_EA_WRREQ] }
