# yaml-language-server: $schema=../../schema.json
# What the cards of RDNA 3 have, and its APU lacks.
format: 1
generation: [gfx1100, gfx1101, gfx1102]

blocks:
  SQ:
    events:
      SQ_INST_CYCLES_VALU: 103

counters:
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
