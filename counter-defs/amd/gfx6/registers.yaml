# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx6

registers:
  steering: { offset: 0x802c, broadcast: 0xe0000000 } # GRBM_GFX_INDEX
  stage_registers: [0x8c18] # SQ_PERFCOUNTER_CTRL
  stage_masks: { all: 0x7f, ps: 0x01, vs: 0x02, gs: 0x04, es: 0x08, hs: 0x10, ls: 0x20, cs: 0x40 }
  hold: [[0x9100, 0x3000000]] # SPI_CONFIG_CNTL: let SQG events through
  # CP_PERFMON_CNTL: 0 resets, 1 runs, 2 stops, and 0x400 samples.
  setup: [[0x87fc, 0]]
  start: [baseline, [0x87fc, 1], signal_start]
  stop: [wait, signal_stop, signal_sample, wait, [0x87fc, 0x402]]
  finish: [[0x87fc, 0]]
  command_format: pm4_gfx6
  timer_frequency: timestamp_frequency
  timestamps:
    GPUTime.BOTTOM_TO_BOTTOM_DURATION: since_bottom
    GPUTime.BOTTOM_TO_BOTTOM_START: bottom
    GPUTime.BOTTOM_TO_BOTTOM_END: end
    GPUTime.TOP_TO_BOTTOM_DURATION: since_top
    GPUTime.TOP_TO_BOTTOM_START: top
    GPUTime.TOP_TO_BOTTOM_END: end

  # `with` sets the broadcast bits of the levels that a scope does not have.
  scopes:
    device: { count: 1, shift: 0, bits: 8, with: 0xa0000000 }
    l2_channel: { count: l2_channels, shift: 0, bits: 8, with: 0xa0000000 }
    l2_arbiter: { count: 2, shift: 0, bits: 8, with: 0xa0000000, added: true }
    engine: { count: shader_engines, shift: 16, bits: 8, with: 0x20000000 }
    array: { within: engine, count: shader_arrays / shader_engines, shift: 8, bits: 8 }
    compute_unit:
      { within: array, count: compute_units_per_array, at_least: compute_units, shift: 0, bits: 8 }
    render_backend: { within: array, count: render_backends_per_array, shift: 0, bits: 8 }

  blocks:
    GPUTime: { supplied: true }
    GRBM:
      scope: device
      event_bits: 6
      slots:
        - { select: 0x8070, low: 0x8078, high: 0x807c }
        - { select: 0x8074, low: 0x8080, high: 0x8084 }
    VGT:
      scope: engine
      event_bits: 8
      slots:
        - { select: 0x8920, low: 0x8930, high: 0x8934 }
        - { select: 0x8924, low: 0x8938, high: 0x893c }
        - { select: 0x8928, low: 0x8940, high: 0x8944 }
        - { select: 0x892c, low: 0x8948, high: 0x894c }
    PA_SU:
      scope: engine
      event_bits: 8
      result_bits: 48
      slots:
        - { select: 0x8a20, low: 0x8a30, high: 0x8a34 }
        - { select: 0x8a24, low: 0x8a38, high: 0x8a3c }
        - { select: 0x8a28, low: 0x8a40, high: 0x8a44 }
        - { select: 0x8a2c, low: 0x8a48, high: 0x8a4c }
    PA_SC:
      scope: engine
      event_bits: 9
      slots:
        - { select: 0x8a80, low: 0x8aa0, high: 0x8aa4 }
        - { select: 0x8a84, low: 0x8aa8, high: 0x8aac }
        - { select: 0x8a88, low: 0x8ab0, high: 0x8ab4 }
        - { select: 0x8a8c, low: 0x8ab8, high: 0x8abc }
        - { select: 0x8a90, low: 0x8ac0, high: 0x8ac4 }
        - { select: 0x8a94, low: 0x8ac8, high: 0x8acc }
        - { select: 0x8a98, low: 0x8ad0, high: 0x8ad4 }
        - { select: 0x8a9c, low: 0x8ad8, high: 0x8adc }
    SPI:
      scope: engine
      event_bits: 8
      slots:
        - { select: 0x910c, low: 0x9120, high: 0x911c }
        - { select: 0x9110, low: 0x9128, high: 0x9124 }
        - { select: 0x9114, low: 0x9130, high: 0x912c }
        - { select: 0x9118, low: 0x9138, high: 0x9134 }
    SQ:
      scope: engine
      event_bits: 9
      with: 0x0f000000 # all SIMDs
      slots:
        - { select: 0x8d00, low: 0x8c80, high: 0x8c84 }
        - { select: 0x8d04, low: 0x8c88, high: 0x8c8c }
        - { select: 0x8d08, low: 0x8c90, high: 0x8c94 }
        - { select: 0x8d0c, low: 0x8c98, high: 0x8c9c }
        - { select: 0x8d10, low: 0x8ca0, high: 0x8ca4 }
        - { select: 0x8d14, low: 0x8ca8, high: 0x8cac }
        - { select: 0x8d18, low: 0x8cb0, high: 0x8cb4 }
        - { select: 0x8d1c, low: 0x8cb8, high: 0x8cbc }
    SX:
      scope: array
      event_bits: 8
      slots:
        - { select: 0x9070, low: 0x9080, high: 0x9084 }
        - { select: 0x9074, low: 0x9088, high: 0x908c }
        - { select: 0x9078, low: 0x9090, high: 0x9094 }
        - { select: 0x907c, low: 0x9098, high: 0x909c }
    TA:
      scope: compute_unit
      event_bits: 8
      slots:
        - { select: 0x9550, low: 0x9554, high: 0x9558 }
        - { select: 0x9580, low: 0x9584, high: 0x9588 }
    TCP:
      scope: compute_unit
      event_bits: 8
      slots:
        - { select: 0xac24, low: 0xac2c, high: 0xac28 }
        - { select: 0xac30, low: 0xac38, high: 0xac34 }
        - { select: 0xac3c, low: 0xac44, high: 0xac40 }
        - { select: 0xac48, low: 0xac50, high: 0xac4c }
    TCC:
      scope: l2_channel
      event_bits: 8
      slots:
        - { select: 0xae40, low: 0xae44, high: 0xae48 }
        - { select: 0xae4c, low: 0xae50, high: 0xae54 }
        - { select: 0xae58, low: 0xae5c, high: 0xae60 }
        - { select: 0xae64, low: 0xae68, high: 0xae6c }
    DB:
      scope: render_backend
      event_bits: 8
      slots:
        - { select: 0x9800, low: 0x9804, high: 0x9808 }
        - { select: 0x980c, low: 0x9810, high: 0x9814 }
        - { select: 0x9818, low: 0x981c, high: 0x9820 }
        - { select: 0x9824, low: 0x9828, high: 0x982c }
    CB:
      # No source has the width of the event field.
      scope: render_backend
      slots:
        - { select: 0x9a20, low: 0x9a40, high: 0x9a44 }
        - { select: 0x9a28, low: 0x9a48, high: 0x9a4c }
        - { select: 0x9a30, low: 0x9a50, high: 0x9a54 }
        - { select: 0x9a38, low: 0x9a58, high: 0x9a5c }
