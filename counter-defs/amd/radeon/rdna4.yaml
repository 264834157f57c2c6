# yaml-language-server: $schema=../../schema.json
# RDNA 4.
format: 1
generation: [gfx1200, gfx1201]
title: RDNA 4 under ROCm
chip_of: gfx12

topology:
  waves_per_simd: 16

blocks:
  GL2C:
    events:
      GL2C_HIT: 41
      GL2C_MISS: 42
      GL2C_EA_WRREQ: 108
      GL2C_EA_WRREQ_64B: 114
      GL2C_EA_WRREQ_STALL: 122
      GL2C_MC_WRREQ_STALL: { same_as: GL2C_EA_WRREQ_STALL }
      GL2C_EA_RDREQ: 140
      GL2C_EA_RDREQ_32B: 146
      GL2C_EA_RDREQ_64B: 147
      GL2C_EA_RDREQ_128B: 148
      GL2C_EA_RDREQ_256B: 149
  SQ:
    instances: shader_arrays * ceil(compute_units / 2 / shader_arrays)
    slots: 16
    events:
      SQ_WAVE_CYCLES: 24
      SQ_WAIT_INST_ANY: 26
      SQ_WAIT_ANY: 27
      SQ_INSTS_FLAT: 44
      SQ_INSTS_LDS: 45
      SQ_INSTS_SALU: 46
      SQ_INSTS_SMEM: 47
      SQ_INSTS_VALU: 50
      SQ_INSTS_TEX_LOAD: 54
      SQ_INSTS_TEX_STORE: 55
      SQ_INSTS_WAVE32: 58
      SQ_INSTS_WAVE32_LDS: 60
      SQ_INSTS_WAVE32_VALU: 61
      SQ_WAVE32_INSTS: 70
      SQ_WAVE64_INSTS: 71
      SQ_INST_LEVEL_LDS: 75
      SQ_INST_CYCLES_VALU: 99
      SQ_INST_CYCLES_VMEM: 102
      SQ_INSTS_VEC32_LEVEL_LDS: 250
      SQC_LDS_BANK_CONFLICT: 288
      SQC_LDS_IDX_ACTIVE: 293
      SQC_ICACHE_REQ: 301
      SQC_ICACHE_HITS: 302
      SQC_ICACHE_MISSES: 303
  TA:
    instances: shader_arrays * ceil(compute_units / 2 / shader_arrays) * 2
    slots: 2
    events:
      TA_TOTAL_WAVEFRONTS: 32
      TA_BUFFER_LOAD_WAVEFRONTS: 45
      TA_BUFFER_STORE_WAVEFRONTS: 46
  TCP:
    instances: shader_arrays * ceil(compute_units / 2 / shader_arrays) * 2
    slots: 4
    events:
      TCP_REQ: 9
      TCP_REQ_MISS: 17

counter_rules:
  sums_of_rdna4:
    name: "{event}_sum"
    reduce: sum
    events: [
      GL2C.GL2C_EA_RDREQ, GL2C.GL2C_EA_RDREQ_256B, GL2C.GL2C_EA_WRREQ, TA.TA_BUFFER_LOAD_WAVEFRONTS,
      TA.TA_BUFFER_STORE_WAVEFRONTS,
    ]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  FETCH_SIZE:
    formula: >-
      (GL2C_EA_RDREQ_32B_sum * 32 + GL2C_EA_RDREQ_64B_sum * 64 + GL2C_EA_RDREQ_128B_sum * 128 +
      GL2C_EA_RDREQ_256B_sum * 256) / 1024
    errata:
      - kind: tool_formula
        description: >-
          The formula of ROCm 7.2, and of a pre-release of 7.14, leaves out 256-byte reads, so its
          value can be 0 for a large read.
  FetchSize:
    formula: FETCH_SIZE
    unit: kilobytes
    description: >-
      FETCH_SIZE under another name: data read from memory, in units of 1,024 bytes. A value far
      above the size of the input suggests that data was fetched again and again.
    errata:
      - kind: tool_formula
        description: >-
          The formula of ROCm 7.2, and of a pre-release of 7.14, leaves out 256-byte reads, so its
          value can be 0 for a large read.
  GL2C_EA_WRREQ_STALL_max: max(GL2C.GL2C_EA_WRREQ_STALL)
  L0CacheHit: (1 - sum(TCP.TCP_REQ_MISS) / sum(TCP.TCP_REQ)) * 100
  LdsUtil:
    formula: 100 * sum(SQ.SQC_LDS_IDX_ACTIVE) / (active_cycles * (simds / 4))
    description: >-
      Share of the GPU's active cycles in which the LDS of the average workgroup processor served
      indexed accesses. A high value suggests that the LDS is the bottleneck.
  MeanOccupancyPerActiveCU:
    formula: sum(SQ.SQ_WAVE_CYCLES) / sum(SQ.SQ_BUSY_CYCLES)
    description: >-
      Mean number of waves on a workgroup processor, which is two compute units, while it was busy.
      A low value means few waves to switch to while others wait.
  MeanOccupancyPerCU: sum(SQ.SQ_WAVE_CYCLES) / active_cycles / compute_units
  SIMD_UTILIZATION:
    formula: sum(SQ.SQ_BUSY_CYCLES) / elapsed_cycles / (simds / 4)
    description: >-
      Busy time of the average workgroup processor over the elapsed cycles; 1 is always busy. A low
      value means that the processors often had no work.
  VALUBusy:
    formula: 100 * sum(SQ.SQ_INST_CYCLES_VALU) / (simds / 4) / active_cycles
    description: >-
      Cycles of vector ALU instructions, per workgroup processor, as a share of the GPU's active
      cycles. A high value suggests that vector arithmetic is the bottleneck.
  ValuPipeIssueUtil:
    formula: 100 * sum(SQ.SQ_INST_CYCLES_VALU) / (active_cycles * (simds / 4))
    description: >-
      Cycles of vector ALU instructions, per workgroup processor, as a share of the GPU's active
      cycles. Equal to VALUBusy. A high value suggests that vector arithmetic is the bottleneck.
  WAVE_DEP_WAIT: 100 * sum(SQ.SQ_WAIT_ANY) / sum(SQ.SQ_WAVE_CYCLES)
  WAVE_ISSUE_WAIT: 100 * sum(SQ.SQ_WAIT_INST_ANY) / sum(SQ.SQ_WAVE_CYCLES)
