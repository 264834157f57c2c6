# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx908
title: CDNA (MI100)
vendor: amd
offers: [rocm]
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }

blocks:
  CPC:
    instances: 1
    slots: 2
    events:
      CPC_ME1_BUSY_FOR_PACKET_DECODE: 13
      CPC_UTCL1_STALL_ON_TRANSLATION: 24
      CPC_CPC_STAT_BUSY: 25
      CPC_CPC_STAT_IDLE: 26
      CPC_CPC_STAT_STALL: 27
      CPC_CPC_TCIU_BUSY: 28
      CPC_CPC_TCIU_IDLE: 29
      CPC_CPC_UTCL2IU_BUSY: 30
      CPC_CPC_UTCL2IU_IDLE: 31
      CPC_CPC_UTCL2IU_STALL: 32
      CPC_ME1_DC0_SPI_BUSY: 33
  CPF:
    instances: 1
    slots: 2
    events:
      CPF_CMP_UTCL1_STALL_ON_TRANSLATION: 20
      CPF_CPF_STAT_BUSY: 23
      CPF_CPF_STAT_IDLE: 24
      CPF_CPF_STAT_STALL: 25
      CPF_CPF_TCIU_BUSY: 26
      CPF_CPF_TCIU_IDLE: 27
      CPF_CPF_TCIU_STALL: 28
  GDS:
    instances: 1
    slots: 4
  GRBM:
    instances: 1
    slots: 2
    events:
      GRBM_COUNT: { id: 0, description: Cycles of the die's clock. }
      GRBM_GUI_ACTIVE: { id: 2, description: Cycles in which the die had work. }
      GRBM_CP_BUSY: { id: 3, description: Cycles in which the command processor was busy. }
      GRBM_SPI_BUSY: { id: 11, description: Cycles in which any wave launcher was busy. }
      GRBM_TA_BUSY: { id: 13, description: Cycles in which any address unit was busy. }
      GRBM_TC_BUSY: { id: 28, description: Cycles in which any vector cache was busy. }
      GRBM_CPC_BUSY: 30
      GRBM_CPF_BUSY: 31
      GRBM_UTCL2_BUSY: 34
      GRBM_EA_BUSY: { id: 35, description: Cycles in which the memory interface was busy. }
  SPI:
    instances: shader_engines
    slots: 6
    events:
      SPI_CSN_WINDOW_VALID: 47
      SPI_CSN_BUSY: 48
      SPI_CSN_NUM_THREADGROUPS: 49
      SPI_CSN_WAVE: 52
      SPI_RA_REQ_NO_ALLOC: 79
      SPI_RA_REQ_NO_ALLOC_CSN: 85
      SPI_RA_RES_STALL_CSN: 91
      SPI_RA_TMP_STALL_CSN: 97
      SPI_RA_WAVE_SIMD_FULL_CSN: 103
      SPI_RA_VGPR_SIMD_FULL_CSN: 109
      SPI_RA_SGPR_SIMD_FULL_CSN: 115
      SPI_RA_LDS_CU_FULL_CSN: 120
      SPI_RA_BAR_CU_FULL_CSN: 123
      SPI_RA_BULKY_CU_FULL_CSN: 125
      SPI_RA_TGLIM_CU_FULL_CSN: 127
      SPI_RA_WVLIM_STALL_CSN: 133
      SPI_SWC_CSC_WR: 189
      SPI_VWC_CSC_WR: 195
  SQ:
    instances: shader_engines
    slots: 8
    modes: { LOW_RES: SQ_ACCUM_PREV, HIGH_RES: SQ_ACCUM_PREV_HIRES }
    events:
      SQ_ACCUM_PREV: 1
      SQ_CYCLES: { id: 2, description: Cycles of the sequencer's clock. }
      SQ_BUSY_CYCLES: { id: 3, description: Cycles in which the sequencer had waves. }
      SQ_WAVES: { id: 4, description: Waves launched. }
      SQ_LEVEL_WAVES: { id: 5, description: "Waves in flight. A level: accumulate it." }
      SQ_WAVES_EQ_64: 6
      SQ_WAVES_LT_64: 7
      SQ_WAVES_LT_48: 8
      SQ_WAVES_LT_32: 9
      SQ_WAVES_LT_16: 10
      SQ_BUSY_CU_CYCLES: 13
      SQ_ITEMS: 14
      SQ_INSTS: { id: 25, description: Instructions issued. }
      SQ_INSTS_VALU: { id: 26, description: Vector ALU instructions issued. }
      SQ_INSTS_MFMA: { id: 27, description: Matrix instructions issued. }
      SQ_INSTS_VMEM_WR: { id: 28, description: Vector memory stores issued. }
      SQ_INSTS_VMEM_RD: { id: 29, description: Vector memory loads issued. }
      SQ_INSTS_VMEM: { id: 30, description: Vector memory instructions issued. }
      SQ_INSTS_SALU: { id: 31, description: Scalar ALU instructions issued. }
      SQ_INSTS_SMEM: { id: 32, description: Scalar memory instructions issued. }
      SQ_INSTS_FLAT: { id: 33, description: Flat-address instructions issued. }
      SQ_INSTS_FLAT_LDS_ONLY: 34
      SQ_INSTS_LDS: { id: 35, description: Local data share instructions issued. }
      SQ_INSTS_GDS: { id: 36, description: Global data share instructions issued. }
      SQ_INSTS_EXP_GDS: 38
      SQ_INSTS_BRANCH: { id: 39, description: Branch instructions issued. }
      SQ_INSTS_SENDMSG: 40
      SQ_INSTS_VSKIPPED: 41
      SQ_INST_LEVEL_VMEM: 42
      SQ_INST_LEVEL_SMEM: 43
      SQ_INST_LEVEL_LDS: 44
      SQ_WAVE_CYCLES: { id: 47, description: Lifetimes of all waves. One count is 4 cycles. }
      SQ_WAIT_ANY: { id: 58, description: Time that waves waited. One count is 4 cycles. }
      SQ_WAIT_INST_ANY: { id: 61, description: Delay before issue. One count is 4 cycles. }
      SQ_WAIT_INST_LDS: 64
      SQ_ACTIVE_INST_ANY: 69
      SQ_ACTIVE_INST_VMEM: 70
      SQ_ACTIVE_INST_LDS: 71
      SQ_ACTIVE_INST_VALU: 72
      SQ_ACTIVE_INST_SCA: 73
      SQ_ACTIVE_INST_EXP_GDS: 74
      SQ_ACTIVE_INST_MISC: 75
      SQ_ACTIVE_INST_FLAT: 76
      SQ_INST_CYCLES_VMEM_WR: 77
      SQ_INST_CYCLES_VMEM_RD: 78
      SQ_INST_CYCLES_SMEM: 84
      SQ_INST_CYCLES_SALU: 85
      SQ_THREAD_CYCLES_VALU: 86
      SQ_IFETCH: { id: 88, description: Instruction fetches. }
      SQ_IFETCH_LEVEL: 89
      SQ_LDS_BANK_CONFLICT: { id: 94, description: Cycles lost to LDS bank conflicts. }
      SQ_LDS_ADDR_CONFLICT: 95
      SQ_LDS_UNALIGNED_STALL: 96
      SQ_LDS_MEM_VIOLATIONS: 97
      SQ_LDS_ATOMIC_RETURN: 98
      SQ_LDS_IDX_ACTIVE: { id: 99, description: Cycles spent on indexed LDS accesses. }
      SQ_ACCUM_PREV_HIRES: 158
      SQ_WAVES_RESTORED: 159
      SQ_WAVES_SAVED: 160
      SQ_INSTS_SMEM_NORM: 161
      SQC_DCACHE_INPUT_VALID_READYB: 260
      SQC_TC_REQ: 262
      SQC_TC_INST_REQ: 263
      SQC_TC_DATA_READ_REQ: 264
      SQC_TC_DATA_WRITE_REQ: 265
      SQC_TC_DATA_ATOMIC_REQ: 266
      SQC_TC_STALL: 267
      SQC_ICACHE_REQ: { id: 270, description: Requests to the instruction cache. }
      SQC_ICACHE_HITS: { id: 271, description: Hits in the instruction cache. }
      SQC_ICACHE_MISSES: { id: 272, description: Misses in the instruction cache. }
      SQC_ICACHE_MISSES_DUPLICATE: 273
      SQC_DCACHE_REQ: { id: 290, description: Requests to the scalar data cache. }
      SQC_DCACHE_HITS: { id: 291, description: Hits in the scalar data cache. }
      SQC_DCACHE_MISSES: { id: 292, description: Misses in the scalar data cache. }
      SQC_DCACHE_MISSES_DUPLICATE: 293
      SQC_DCACHE_ATOMIC: 298
      SQC_DCACHE_REQ_READ_1: 323
      SQC_DCACHE_REQ_READ_2: 324
      SQC_DCACHE_REQ_READ_4: 325
      SQC_DCACHE_REQ_READ_8: 326
      SQC_DCACHE_REQ_READ_16: 327
      SQC_DCACHE_INFLIGHT_LEVEL:
        id: 337
        errata: [{ kind: tool_undefined, description: Only rocprofiler-compute defines it. }]
      # A level added up every cycle (HIGH_RES) or every fourth cycle (LOW_RES). The levels roll up
      # by the sum too: a profile's column of that name holds the accumulated value.
      SQ_LEVEL_WAVES_ACCUM: { of: SQ_LEVEL_WAVES, mode: HIGH_RES }
      SQ_IFETCH_LEVEL_ACCUM: { of: SQ_IFETCH_LEVEL, mode: HIGH_RES }
      SQ_INST_LEVEL_LDS_ACCUM: { of: SQ_INST_LEVEL_LDS, mode: HIGH_RES }
      SQ_INST_LEVEL_SMEM_ACCUM: { of: SQ_INST_LEVEL_SMEM, mode: HIGH_RES }
      SQ_INST_LEVEL_VMEM_ACCUM: { of: SQ_INST_LEVEL_VMEM, mode: HIGH_RES }
      SQC_DCACHE_INFLIGHT_LEVEL_ACCUM: { of: SQC_DCACHE_INFLIGHT_LEVEL, mode: HIGH_RES }
  TA:
    # TA, TCP and TD: ROCm reads one more per engine than the mean count of compute units.
    instances: shader_engines * min(16, ceil(compute_units / shader_arrays) + 1)
    slots: 2
    events:
      TA_TA_BUSY: { id: 15, description: Cycles in which the address unit was busy. }
      TA_TOTAL_WAVEFRONTS: { id: 32, description: Wave instructions that it handled. }
      TA_BUFFER_WAVEFRONTS: 44
      TA_BUFFER_READ_WAVEFRONTS: 45
      TA_BUFFER_WRITE_WAVEFRONTS: 46
      TA_BUFFER_ATOMIC_WAVEFRONTS: 47
      TA_BUFFER_TOTAL_CYCLES: 49
      TA_BUFFER_COALESCED_READ_CYCLES: 52
      TA_BUFFER_COALESCED_WRITE_CYCLES: 53
      TA_ADDR_STALLED_BY_TC_CYCLES: 54
      TA_ADDR_STALLED_BY_TD_CYCLES: 55
      TA_DATA_STALLED_BY_TC_CYCLES: 56
      TA_FLAT_WAVEFRONTS: 100
      TA_FLAT_READ_WAVEFRONTS: 101
      TA_FLAT_WRITE_WAVEFRONTS: 102
      TA_FLAT_ATOMIC_WAVEFRONTS: 103
  TCA:
    instances: 32
    slots: 4
    events:
      TCA_CYCLE: 1
      TCA_BUSY: 2
  TCC:
    instances: 32
    slots: 4
    events:
      TCC_CYCLE: { id: 1, description: Cycles of the L2 channel's clock. }
      TCC_BUSY: { id: 2, description: Cycles in which the L2 channel had a request. }
      TCC_REQ: { id: 3, description: Requests to the L2 channel. }
      TCC_STREAMING_REQ: 4
      TCC_NC_REQ: 5
      TCC_UC_REQ: 6
      TCC_CC_REQ: 7
      TCC_RW_REQ: 8
      TCC_PROBE: 9
      TCC_PROBE_ALL: 10
      TCC_READ: { id: 12, description: Read requests to the L2 channel. }
      TCC_WRITE: { id: 13, description: Write requests to the L2 channel. }
      TCC_ATOMIC: { id: 14, description: Atomic requests to the L2 channel. }
      TCC_HIT: { id: 17, description: Requests that hit in L2. }
      TCC_MISS: { id: 19, description: Requests that missed in L2. }
      TCC_WRITEBACK: { id: 22, description: Lines written back from L2 to memory. }
      TCC_EA_WRREQ: { id: 26, description: Writes of any size to memory. }
      TCC_EA0_WRREQ: { same_as: TCC_EA_WRREQ }
      TCC_EA_WRREQ_64B: { id: 27, description: Writes of 64 bytes to memory. }
      TCC_EA0_WRREQ_64B: { same_as: TCC_EA_WRREQ_64B }
      TCC_EA0_WR_UNCACHED_32B: { id: 29, aliases: [TCC_EA_WR_UNCACHED_32B] }
      TCC_EA0_WRREQ_STALL: 30
      TCC_EA_WRREQ_STALL: { same_as: TCC_EA0_WRREQ_STALL }
      TCC_EA0_WRREQ_IO_CREDIT_STALL: { id: 31, aliases: [TCC_EA_WRREQ_IO_CREDIT_STALL] }
      TCC_EA0_WRREQ_GMI_CREDIT_STALL: { id: 32, aliases: [TCC_EA_WRREQ_GMI_CREDIT_STALL] }
      TCC_EA0_WRREQ_DRAM_CREDIT_STALL: { id: 33, aliases: [TCC_EA_WRREQ_DRAM_CREDIT_STALL] }
      TCC_TOO_MANY_EA_WRREQS_STALL: 34
      TCC_EA0_WRREQ_LEVEL: { id: 35, aliases: [TCC_EA_WRREQ_LEVEL] }
      TCC_EA0_ATOMIC: { id: 36, aliases: [TCC_EA_ATOMIC] }
      TCC_EA0_ATOMIC_LEVEL: { id: 37, aliases: [TCC_EA_ATOMIC_LEVEL] }
      TCC_EA_RDREQ: { id: 38, description: Reads of any size from memory. }
      TCC_EA0_RDREQ: { same_as: TCC_EA_RDREQ }
      TCC_EA_RDREQ_32B: { id: 39, description: Reads of 32 bytes from memory. }
      TCC_EA0_RDREQ_32B: { same_as: TCC_EA_RDREQ_32B }
      TCC_EA0_RD_UNCACHED_32B: { id: 40, aliases: [TCC_EA_RD_UNCACHED_32B] }
      TCC_EA0_RDREQ_IO_CREDIT_STALL: { id: 41, aliases: [TCC_EA_RDREQ_IO_CREDIT_STALL] }
      TCC_EA0_RDREQ_GMI_CREDIT_STALL: { id: 42, aliases: [TCC_EA_RDREQ_GMI_CREDIT_STALL] }
      TCC_EA0_RDREQ_DRAM_CREDIT_STALL: { id: 43, aliases: [TCC_EA_RDREQ_DRAM_CREDIT_STALL] }
      TCC_EA0_RDREQ_LEVEL: { id: 44, aliases: [TCC_EA_RDREQ_LEVEL] }
      TCC_TAG_STALL: 45
      TCC_BUBBLE: 56
      TCC_NORMAL_WRITEBACK: 68
      TCC_ALL_TC_OP_WB_WRITEBACK: 73
      TCC_NORMAL_EVICT: 74
      TCC_ALL_TC_OP_INV_EVICT: 80
      TCC_EA0_RDREQ_DRAM: { id: 102, aliases: [TCC_EA_RDREQ_DRAM] }
      TCC_EA0_WRREQ_DRAM: { id: 103, aliases: [TCC_EA_WRREQ_DRAM] }
      TCC_CLIENT184_REQ: 312
      TCC_CLIENT185_REQ: 313
      TCC_CLIENT186_REQ: 314
      TCC_CLIENT187_REQ: 315
      TCC_CLIENT188_REQ: 316
      TCC_CLIENT189_REQ: 317
      TCC_CLIENT190_REQ: 318
      TCC_CLIENT191_REQ: 319
  TCP:
    instances: shader_engines * min(16, ceil(compute_units / shader_arrays) + 1)
    slots: 4
    events:
      TCP_GATE_EN1: 0
      TCP_GATE_EN2: 1
      TCP_TCP_TA_DATA_STALL_CYCLES: 6
      TCP_TD_TCP_STALL_CYCLES: 7
      TCP_TCR_TCP_STALL_CYCLES: 8
      TCP_READ_TAGCONFLICT_STALL_CYCLES: 11
      TCP_WRITE_TAGCONFLICT_STALL_CYCLES: 12
      TCP_ATOMIC_TAGCONFLICT_STALL_CYCLES: 13
      TCP_PENDING_STALL_CYCLES: 22
      TCP_TA_TCP_STATE_READ: 27
      TCP_VOLATILE: 28
      TCP_TOTAL_ACCESSES: 29
      TCP_TOTAL_READ: 30
      TCP_TOTAL_WRITE: 32
      TCP_TOTAL_ATOMIC_WITH_RET: 38
      TCP_TOTAL_ATOMIC_WITHOUT_RET: 39
      TCP_TOTAL_WRITEBACK_INVALIDATES: 45
      TCP_UTCL1_REQUEST: 47
      TCP_UTCL1_TRANSLATION_MISS: 48
      TCP_UTCL1_TRANSLATION_HIT: 49
      TCP_UTCL1_PERMISSION_MISS: 50
      TCP_TOTAL_CACHE_ACCESSES: 60
      TCP_TCP_LATENCY: 65
      TCP_TCC_READ_REQ_LATENCY: 66
      TCP_TCC_WRITE_REQ_LATENCY: 67
      TCP_TCC_READ_REQ: { id: 69, description: Reads sent from the vector L1 cache to L2. }
      TCP_TCC_WRITE_REQ: { id: 70, description: Writes sent from the vector L1 cache to L2. }
      TCP_TCC_ATOMIC_WITH_RET_REQ: 71
      TCP_TCC_ATOMIC_WITHOUT_RET_REQ: 72
      TCP_TCC_NC_READ_REQ: 75
      TCP_TCC_NC_WRITE_REQ: 76
      TCP_TCC_NC_ATOMIC_REQ: 77
      TCP_TCC_UC_READ_REQ: 78
      TCP_TCC_UC_WRITE_REQ: 79
      TCP_TCC_UC_ATOMIC_REQ: 80
      TCP_TCC_CC_READ_REQ: 81
      TCP_TCC_CC_WRITE_REQ: 82
      TCP_TCC_CC_ATOMIC_REQ: 83
      TCP_TCC_RW_READ_REQ: 85
      TCP_TCC_RW_WRITE_REQ: 86
      TCP_TCC_RW_ATOMIC_REQ: 87
  TD:
    instances: shader_engines * min(16, ceil(compute_units / shader_arrays) + 1)
    slots: 2
    events:
      TD_TD_BUSY: { id: 1, description: Cycles in which the data return unit was busy. }
      TD_TC_STALL: 15
      TD_LOAD_WAVEFRONT: 25
      TD_ATOMIC_WAVEFRONT: 26
      TD_STORE_WAVEFRONT: 27
      TD_COALESCABLE_WAVEFRONT: 32
