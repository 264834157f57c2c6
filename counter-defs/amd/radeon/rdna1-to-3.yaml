# yaml-language-server: $schema=../../schema.json
# RDNA 1 to 3.5, whose L2 cache reads at most 128 bytes and writes at most 64.
format: 1
generation: [
  gfx1010, gfx1030, gfx1031, gfx1032, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150, gfx1151, gfx1152,
  gfx1153,
]

blocks:
  TA:
    instances: shader_engines * 16
    slots: 2

counter_rules:
  sums_of_rdna1_to_3:
    name: "{event}_sum"
    reduce: sum
    events: [GL2C.GL2C_EA_RDREQ_96B, GL2C.GL2C_MC_RDREQ, GL2C.GL2C_MC_WRREQ]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

counters:
  FETCH_SIZE: >-
    (GL2C_EA_RDREQ_32B_sum * 32 + GL2C_EA_RDREQ_64B_sum * 64 + GL2C_EA_RDREQ_96B_sum * 96 +
    GL2C_EA_RDREQ_128B_sum * 128) / 1024
  MAX_WAVE_SIZE: wave_size
  WRITE_SIZE: ((GL2C_MC_WRREQ_sum - GL2C_EA_WRREQ_64B_sum) * 32 + GL2C_EA_WRREQ_64B_sum * 64) / 1024
  MemoryBandwidth:
    formula: (FETCH_SIZE + WRITE_SIZE) * 1024 * 1000000000 / duration_ns
    source: ROCm's FETCH_SIZE and WRITE_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
  WriteBandwidth:
    formula: WRITE_SIZE * 1024 * 1000000000 / duration_ns
    source: ROCm's WRITE_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
