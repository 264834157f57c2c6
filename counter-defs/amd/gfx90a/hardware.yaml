# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx90a
title: CDNA 2 (MI200)
extends: gfx908

remove:
  events: [
    TCC.TCC_CLIENT184_REQ, TCC.TCC_CLIENT185_REQ, TCC.TCC_CLIENT186_REQ, TCC.TCC_CLIENT187_REQ,
    TCC.TCC_CLIENT188_REQ, TCC.TCC_CLIENT189_REQ, TCC.TCC_CLIENT190_REQ, TCC.TCC_CLIENT191_REQ,
    TCC.TCC_EA0_ATOMIC, TCC.TCC_EA0_ATOMIC_LEVEL, TCC.TCC_EA0_RDREQ_DRAM,
    TCC.TCC_EA0_RDREQ_DRAM_CREDIT_STALL, TCC.TCC_EA0_RDREQ_GMI_CREDIT_STALL,
    TCC.TCC_EA0_RDREQ_IO_CREDIT_STALL, TCC.TCC_EA0_RDREQ_LEVEL, TCC.TCC_EA0_RD_UNCACHED_32B,
    TCC.TCC_EA0_WRREQ_DRAM, TCC.TCC_EA0_WRREQ_DRAM_CREDIT_STALL, TCC.TCC_EA0_WRREQ_GMI_CREDIT_STALL,
    TCC.TCC_EA0_WRREQ_IO_CREDIT_STALL, TCC.TCC_EA0_WRREQ_LEVEL, TCC.TCC_EA0_WRREQ_STALL,
    TCC.TCC_EA0_WR_UNCACHED_32B, TCC.TCC_EA_WRREQ_STALL, TCC.TCC_EA0_RDREQ, TCC.TCC_EA0_RDREQ_32B,
  ]

confirmed_ids:
  CPC: rocprofiler-sdk gives these ids for gfx90a.
  CPF: rocprofiler-sdk gives these ids for gfx90a.
  GRBM: rocprofiler-sdk gives these ids for gfx90a.
  SPI: rocprofiler-sdk gives these ids for gfx90a.
  SQ: rocprofiler-sdk and rocprofiler-compute give these ids for gfx90a.
  TA: rocprofiler-sdk gives these ids for gfx90a.
  TCA: rocprofiler-sdk gives these ids for gfx90a.
  TCC: rocprofiler-sdk and rocprofiler-compute give these ids for gfx90a.
  TCP: rocprofiler-sdk gives these ids for gfx90a.
  TD: rocprofiler-sdk gives these ids for gfx90a.

blocks:
  SQ:
    events:
      SQ_INSTS_VALU_ADD_F16: 27
      SQ_INSTS_VALU_MUL_F16: 28
      SQ_INSTS_VALU_FMA_F16: 29
      SQ_INSTS_VALU_TRANS_F16: 30
      SQ_INSTS_VALU_ADD_F32: 31
      SQ_INSTS_VALU_MUL_F32: 32
      SQ_INSTS_VALU_FMA_F32: 33
      SQ_INSTS_VALU_TRANS_F32: 34
      SQ_INSTS_VALU_ADD_F64: 35
      SQ_INSTS_VALU_MUL_F64: 36
      SQ_INSTS_VALU_FMA_F64: 37
      SQ_INSTS_VALU_TRANS_F64: 38
      SQ_INSTS_VALU_INT32: 39
      SQ_INSTS_VALU_INT64: 40
      SQ_INSTS_VALU_CVT: 41
      SQ_INSTS_VALU_MFMA_I8: 42
      SQ_INSTS_VALU_MFMA_F16: 43
      SQ_INSTS_VALU_MFMA_BF16: 44
      SQ_INSTS_VALU_MFMA_F32: 45
      SQ_INSTS_VALU_MFMA_F64: 46
      SQ_INSTS_VALU_MFMA_MOPS_I8: 47
      SQ_INSTS_VALU_MFMA_MOPS_F16: 48
      SQ_INSTS_VALU_MFMA_MOPS_BF16: 49
      SQ_INSTS_VALU_MFMA_MOPS_F32: 50
      SQ_INSTS_VALU_MFMA_MOPS_F64: 51
      SQ_INSTS_MFMA: 52
      SQ_INSTS_VMEM_WR: 53
      SQ_INSTS_VMEM_RD: 54
      SQ_INSTS_VMEM: 55
      SQ_INSTS_SALU: 56
      SQ_INSTS_SMEM: 57
      SQ_INSTS_FLAT: 58
      SQ_INSTS_FLAT_LDS_ONLY: 59
      SQ_INSTS_LDS: 60
      SQ_INSTS_GDS: 61
      SQ_INSTS_EXP_GDS: 63
      SQ_INSTS_BRANCH: 64
      SQ_INSTS_SENDMSG: 65
      SQ_INSTS_VSKIPPED: 66
      SQ_INST_LEVEL_VMEM: 67
      SQ_INST_LEVEL_SMEM: 68
      SQ_INST_LEVEL_LDS: 69
      SQ_VALU_MFMA_BUSY_CYCLES: { id: 72, description: Busy cycles of the matrix units. }
      SQ_WAVE_CYCLES: 74
      SQ_WAIT_ANY: 85
      SQ_WAIT_INST_ANY: 88
      SQ_WAIT_INST_LDS: 91
      SQ_ACTIVE_INST_ANY: 96
      SQ_ACTIVE_INST_VMEM: 97
      SQ_ACTIVE_INST_LDS: 98
      SQ_ACTIVE_INST_VALU: 99
      SQ_ACTIVE_INST_SCA: 100
      SQ_ACTIVE_INST_EXP_GDS: 101
      SQ_ACTIVE_INST_MISC: 102
      SQ_ACTIVE_INST_FLAT: 103
      SQ_INST_CYCLES_VMEM_WR: 104
      SQ_INST_CYCLES_VMEM_RD: 105
      SQ_INST_CYCLES_SMEM: 111
      SQ_INST_CYCLES_SALU: 112
      SQ_THREAD_CYCLES_VALU: 113
      SQ_IFETCH: 115
      SQ_IFETCH_LEVEL: 116
      SQ_LDS_BANK_CONFLICT: 121
      SQ_LDS_ADDR_CONFLICT: 122
      SQ_LDS_UNALIGNED_STALL: 123
      SQ_LDS_MEM_VIOLATIONS: 124
      SQ_LDS_ATOMIC_RETURN: 125
      SQ_LDS_IDX_ACTIVE: 126
      SQ_VMEM_TA_ADDR_FIFO_FULL:
        id: 133
        errata: [{ kind: tool_undefined, description: Only rocprofiler-compute defines it. }]
      SQ_VMEM_TA_CMD_FIFO_FULL:
        id: 134
        errata: [{ kind: tool_undefined, description: Only rocprofiler-compute defines it. }]
      SQ_VMEM_WR_TA_DATA_FIFO_FULL:
        id: 136
        errata: [{ kind: tool_undefined, description: Only rocprofiler-compute defines it. }]
      SQ_ACCUM_PREV_HIRES: 185
      SQ_WAVES_RESTORED: 186
      SQ_WAVES_SAVED: 187
      SQ_INSTS_SMEM_NORM: 188
      SQ_LEVEL_WAVES_ACCUM_LOW_RES: { of: SQ_LEVEL_WAVES, mode: LOW_RES }
  TCC:
    events:
      TCC_EA_WR_UNCACHED_32B: 29
      TCC_EA_WRREQ_STALL: 30
      TCC_EA_WRREQ_IO_CREDIT_STALL: 31
      TCC_EA_WRREQ_GMI_CREDIT_STALL: 32
      TCC_EA_WRREQ_DRAM_CREDIT_STALL: 33
      TCC_EA_WRREQ_LEVEL: 35
      TCC_EA_ATOMIC: 36
      TCC_EA_ATOMIC_LEVEL: 37
      TCC_EA_RD_UNCACHED_32B: 40
      TCC_EA_RDREQ_IO_CREDIT_STALL: 41
      TCC_EA_RDREQ_GMI_CREDIT_STALL: 42
      TCC_EA_RDREQ_DRAM_CREDIT_STALL: 43
      TCC_EA_RDREQ_LEVEL: 44
      TCC_EA_RDREQ_DRAM: 102
      TCC_EA_WRREQ_DRAM: 103
  TD:
    events:
      TD_SPI_STALL: 18
