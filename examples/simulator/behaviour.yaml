# What the simulated registers do. Each generation states what differs from the one before it.
# Only the slots' addresses and widths come from counter-defs, so a wrong scope, stage mask or
# control write there gives a wrong count here. A field is [shift, width].
gfx6:
  # The register that picks the units which other accesses reach.
  index:
    offset: 0x802c
    fields: { engine: [16, 8], array: [8, 8], unit: [0, 8] }
    broadcast_bits: { engine: 31, array: 29, unit: 30 }
  # The register that resets, starts, stops and samples the counters.
  control: { offset: 0x87fc, state: [0, 4], reset: 0, run: 1, stop: 2, sample_bit: 10 }
  # Nothing counts unless these bits are set.
  gates: [[0x9100, 0x3000000]]
  # Registers that exist, and have no effect here.
  inert: []
  # The bit of each stage in a stage mask.
  stage_bits: { ps: 0, vs: 1, gs: 2, es: 3, hs: 4, ls: 5, cs: 6 }
  # The register whose stage mask filters a block.
  filters: { SQ: 0x8c18 }
  # A slot counts nothing unless its select has these bits.
  enables: { SQ: 0x0f000000 }
  # Where a block's units sit, and how many each place has: a number, or a count of the chip.
  units:
    GRBM: [device, 1]
    VGT: [engine, 1]
    PA_SU: [engine, 1]
    PA_SC: [engine, 1]
    SPI: [engine, 1]
    SQ: [engine, 1]
    SX: [array, 1]
    TA: [array, compute_units_per_array]
    TCP: [array, compute_units_per_array]
    TCC: [device, l2_channels]
    DB: [array, render_backends_per_array]
    CB: [array, render_backends_per_array]
    IA: [device, input_assemblers]
    TD: [array, compute_units_per_array]
    TCA: [device, 2]
  # The counts of a chip that does not state them.
  default_counts: { input_assemblers: 1, l2_arbiters: 2 }
  # The remaining keys matter only to a queue. This one says whose packets the queue takes.
  packets: 6
  # Whether some of a count outlasts the reset, so that a first sample has to be subtracted.
  leftovers: true
  # Whether the SAMPLE event waits for running work. If not, it misses that work's counts.
  sample_follows_work: false
  # A read of this block fails unless the register that holds the timeout has been raised.
  slow_reads: { block: SQ, timeout_offset: 0x8000, timeout: 0xff }

gfx7:
  packets: 7
  slow_reads: null
  index: { offset: 0x30800 }
  control: { offset: 0x36020 }
  gates: [[0x9100, 0x3000000], [0xb82c, 1]]
  inert: [0x36784]
  filters: { SQ: 0x36780, TA: 0x36780, TD: 0x36780, TCP: 0x36780 }
  enables: { SQ: 0x0f0ff000 }
  units:
    CPF: [device, 1]
    CPG: [device, 1]
    CPC: [device, 1]
    WD: [device, 1]

gfx8:
  packets: 8
  gates: [[0x9100, 0x3000000], [0xb82c, 1], [0x372fc, 1]]

gfx9:
  packets: 9
  gates: [[0x31100, 0x3000000], [0xb82c, 1], [0x372fc, 1]]
  enables: { GCEA: 0x10000000 }
  units:
    GDS: [device, 1]
    PA_SC: [array, 1]
    SX: [engine, 1]
    GCEA: [device, memory_interfaces]
  # Slots with a `before_read` obey that register, and not the global control.
  result_control: { select: [0, 4], enable_bit: 24, clear_bit: 25 }

gfx10:
  packets: 10
  gates: [[0x31100, 0x3000000], [0xb82c, 1], [0x37390, 1]]
  inert: []
  enables: { SQ: 0xf000 }
  # Blocks that hang the GPU if the counters are stopped in a pass that selects one of their events.
  hangs_on_stop: [SQ]
  # Blocks that sit in workgroup processors, and how many units each processor has.
  grouped: { TA: 2, TD: 2, TCP: 2 }
  # How many processors lie on the first side of the SPI.
  first_side: 3
  units:
    VGT: null
    TCC: null
    IA: null
    WD: null
    TCA: null
    GE: [device, 1]
    PA_SU: [array, 1]
    PA_SC: [array, 2]
    SX: [array, 1]
    GL1C: [array, 4]
    GL2C: [device, l2_channels]
    GL1A: [array, 1]
    GL2A: [device, l2_arbiters]
    CHA: [device, 1]
    CHC: [device, 4]
    GCR: [device, 1]
    PA_PH: [device, 1]
    UTCL1: [array, 1]

gfx103:
  enables: { SQ: 0 }
  first_side: 8
  units:
    GE2_DIST: [device, 1]
    GE_SE: [engine, 1]
    PA_SU: [engine, 1]

gfx11:
  packets: 11
  gates: [[0x31100, 0x3000000], [0xb82c, 1]]
  stage_bits: { vs: null, es: null, ls: null }
  filters: { SQG: 0x36760, SQWGP: 0x36780 }
  # Blocks whose counts the global reset does not clear.
  survives_reset: [SQWGP]
  grouped: { SQWGP: 1 }
  # Each SIMD has selects of its own, picked by the low bits of the unit field.
  simds: { SQWGP: 4 }
  # Blocks in which a read of a fused-off unit gives a working one's count. In others it is a fault.
  mirrored_when_fused: [SQWGP]
  units:
    SQ: null
    SQG: [engine, 1]
    PC: [engine, 1]
    SQWGP: [array, workgroup_processors_per_array]

gfx12:
  packets: 12
  leftovers: false
  sample_follows_work: true
  index: { fields: { engine: [16, 4], array: [8, 2], unit: [0, 7] } }
  gates: [[0x31120, 3], [0xb82c, 1]]
  survives_reset: []
  # The registers that a queue polls after a write of the control; see src/handshake.rs.
  handshakes: { arrival_offset: 0x81cc, shader_offset: 0x36760, shader_blocks: [SQG, SQWGP] }
  units:
    GCEA: null
    GE_SE: null
    GE: null
    GDS: null
    PA_PH: null
    GE1: [device, 1]
    GE2_SE: [engine, 1]
    GC_EA_CPWD: [device, 1]
    GC_EA_SE: [device, l2_channels]
    GRBMSE: [engine, 1]
    GL1XA: [engine, 1]
    GL1XC: [engine, 4]
    UTCL1: [engine, 2]
