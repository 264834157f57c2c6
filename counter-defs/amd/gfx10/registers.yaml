# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx10

registers:
  remove: { blocks: [VGT, TCC], scopes: [input_assembler] }
  setup: [[0x36020, 0], [0x37390, 1]]
  # SQ's counters must never enter the stop state, so they are sampled as they run.
  stop: [wait, signal_sample, wait, signal_stop, [0xb82c, 0], [0x36020, 0x401]]
  finish: [[0x36020, 0], [0x37390, 0]]
  command_format: pm4_gfx10

  scopes:
    # Two to a workgroup processor. From the fourth on, those lie on the other side of the SPI.
    compute_unit: { codes: [0, 1, 4, 5, 8, 9, 32, 33, 36, 37, 40, 41] }
    scan_converter: { within: array, count: 2, shift: 0, bits: 8 }
    gl1_channel: { within: array, count: 4, shift: 0, bits: 8 }
    l2_arbiter: { count: l2_arbiters }
    ch_channel: { count: 4, shift: 0, bits: 8, with: 0xa0000000, added: true }

  blocks:
    GE:
      scope: device
      event_bits: 10
      slots:
        - { select: 0x36200, zero: 0x36204, low: 0x34200, high: 0x34204 }
        - { select: 0x36208, zero: 0x3620c, low: 0x34208, high: 0x3420c }
        - { select: 0x36210, zero: 0x36214, low: 0x34210, high: 0x34214 }
        - { select: 0x36218, zero: 0x3621c, low: 0x34218, high: 0x3421c }
        - { select: 0x36220, low: 0x34220, high: 0x34224 }
        - { select: 0x36228, low: 0x34228, high: 0x3422c }
        - { select: 0x36230, low: 0x34230, high: 0x34234 }
        - { select: 0x36238, low: 0x34238, high: 0x3423c }
        - { select: 0x36240, low: 0x34240, high: 0x34244 }
        - { select: 0x36248, low: 0x34248, high: 0x3424c }
        - { select: 0x36250, low: 0x34250, high: 0x34254 }
        - { select: 0x36258, low: 0x34258, high: 0x3425c }
    PA_SU:
      scope: array
      slots:
        - { select: 0x36400, zero: 0x36404, low: 0x34400, high: 0x34404 }
        - { select: 0x36408, zero: 0x3640c, low: 0x34408, high: 0x3440c }
        - { select: 0x36410, zero: 0x36414, low: 0x34410, high: 0x34414 }
        - { select: 0x36418, zero: 0x3641c, low: 0x34418, high: 0x3441c }
    PA_SC: { scope: scan_converter }
    SPI:
      slots:
        - { select: 0x36600, zero: 0x36610, low: 0x34604, high: 0x34600 }
        - { select: 0x36604, zero: 0x36614, low: 0x3460c, high: 0x34608 }
        - { select: 0x36608, zero: 0x36618, low: 0x34614, high: 0x34610 }
        - { select: 0x3660c, zero: 0x3661c, low: 0x3461c, high: 0x34618 }
        - { select: 0x36620, low: 0x34624, high: 0x34620 }
        - { select: 0x36624, low: 0x3462c, high: 0x34628 }
    SQ:
      with: 0xf000 # all cache banks
      slots:
        - { select: 0x36700, low: 0x34700, high: 0x34704 }
        - { select: 0x36704, low: 0x34708, high: 0x3470c }
        - { select: 0x36708, low: 0x34710, high: 0x34714 }
        - { select: 0x3670c, low: 0x34718, high: 0x3471c }
        - { select: 0x36710, low: 0x34720, high: 0x34724 }
        - { select: 0x36714, low: 0x34728, high: 0x3472c }
        - { select: 0x36718, low: 0x34730, high: 0x34734 }
        - { select: 0x3671c, low: 0x34738, high: 0x3473c }
        - { select: 0x36720, low: 0x34740, high: 0x34744 }
        - { select: 0x36724, low: 0x34748, high: 0x3474c }
        - { select: 0x36728, low: 0x34750, high: 0x34754 }
        - { select: 0x3672c, low: 0x34758, high: 0x3475c }
        - { select: 0x36730, low: 0x34760, high: 0x34764 }
        - { select: 0x36734, low: 0x34768, high: 0x3476c }
        - { select: 0x36738, low: 0x34770, high: 0x34774 }
        - { select: 0x3673c, low: 0x34778, high: 0x3477c }
    SX: { scope: array }
    GL1C:
      scope: gl1_channel
      event_bits: 10
      slots:
        - { select: 0x36e80, zero: 0x36e84, low: 0x34e80, high: 0x34e84 }
        - { select: 0x36e88, low: 0x34e88, high: 0x34e8c }
        - { select: 0x36e8c, low: 0x34e90, high: 0x34e94 }
        - { select: 0x36e90, low: 0x34e98, high: 0x34e9c }
    GL2C:
      scope: l2_channel
      event_bits: 10
      slots:
        - { select: 0x36e00, zero: 0x36e04, low: 0x34e00, high: 0x34e04 }
        - { select: 0x36e08, zero: 0x36e0c, low: 0x34e08, high: 0x34e0c }
        - { select: 0x36e10, low: 0x34e10, high: 0x34e14 }
        - { select: 0x36e14, low: 0x34e18, high: 0x34e1c }
    GCEA:
      setup: [[0x9c20, 0x2000000]]
      start: [[0x9c20, 0x1000000]]
      stop: [[0x9c20, 0]]
      alternatives: []
      slots:
        - { select: 0x9c18, low: 0x9c10, high: 0x9c14, before_read: [0x9c20, 0] }
        - { select: 0x9c1c, low: 0x9c10, high: 0x9c14, before_read: [0x9c20, 1] }
        - { select: 0x36800, zero: 0x36804, low: 0x34980, high: 0x34984,
            event_bits: 10, with: 0, result_bits: 64 }
