# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx12

registers:
  remove: { blocks: [GCEA, GE_SE], scopes: [memory_interface] }
  hold: [[0x31120, 0x3]] # SPI_SQG_EVENT_CTL
  start: [signal_start, [0xb82c, 1], [0x36020, 1]]
  stop: [wait, signal_sample, wait, signal_stop, [0xb82c, 0], [0x36020, 0x402]]
  command_format: pm4_gfx12

  scopes:
    device: { bits: 7 }
    l2_channel: { bits: 7 }
    engine: { bits: 4 }
    array: { bits: 2 }
    compute_unit: { bits: 7 }
    render_backend: { bits: 7 }
    scan_converter: { bits: 7 }
    gl1_channel: { bits: 7 }
    l2_arbiter: { bits: 7 }
    ch_channel: { bits: 7 }
    gl1x_channel: { within: engine, count: 4, shift: 0, bits: 7, with: 0x20000000, added: true }
    translation_cache:
      { within: engine, count: 2, shift: 0, bits: 7, with: 0x20000000, added: true }

  blocks:
    GE1:
      scope: device
      event_bits: 10
      slots:
        - { select: 0x36290, zero: 0x36294, low: 0x34290, high: 0x34294 }
        - { select: 0x36298, zero: 0x3629c, low: 0x34298, high: 0x3429c }
        - { select: 0x362a0, zero: 0x362a4, low: 0x342a0, high: 0x342a4 }
        - { select: 0x362a8, zero: 0x362ac, low: 0x342a8, high: 0x342ac }
    GE2_SE:
      scope: engine
      event_bits: 10
      slots:
        - { select: 0x362d0, zero: 0x362d4, low: 0x342d0, high: 0x342d4 }
        - { select: 0x362d8, zero: 0x362dc, low: 0x342d8, high: 0x342dc }
        - { select: 0x362e0, zero: 0x362e4, low: 0x342e0, high: 0x342e4 }
        - { select: 0x362e8, zero: 0x362ec, low: 0x342e8, high: 0x342ec }
    SPI:
      slots:
        - { select: 0x36600, zero: 0x36618, low: 0x34604, high: 0x34600 }
        - { select: 0x36604, zero: 0x3661c, low: 0x3460c, high: 0x34608 }
        - { select: 0x36608, zero: 0x36620, low: 0x34614, high: 0x34610 }
        - { select: 0x3660c, zero: 0x36624, low: 0x3461c, high: 0x34618 }
        - { select: 0x36610, zero: 0x36628, low: 0x34624, high: 0x34620 }
        - { select: 0x36614, zero: 0x3662c, low: 0x3462c, high: 0x34628 }
    SQWGP: { zero_results: false }
    SX:
      slots:
        - { select: 0x36900, zero: 0x36910, low: 0x34900, high: 0x34904 }
        - { select: 0x36904, zero: 0x36914, low: 0x34908, high: 0x3490c }
        - { select: 0x36908, zero: 0x36918, low: 0x34910, high: 0x34914 }
        - { select: 0x3690c, zero: 0x3691c, low: 0x34918, high: 0x3491c }
    DB:
      slots:
        - { select: 0x37100, zero: 0x37104, low: 0x35100, high: 0x35104 }
        - { select: 0x37108, zero: 0x3710c, low: 0x35108, high: 0x3510c }
        - { select: 0x37110, zero: 0x37114, low: 0x35110, high: 0x35114 }
        - { select: 0x37118, zero: 0x3711c, low: 0x35118, high: 0x3511c }
    GL1C:
      slots:
        - { select: 0x36e80, zero: 0x36e84, low: 0x34e80, high: 0x34e84 }
        - { select: 0x36e88, zero: 0x36e8c, low: 0x34e88, high: 0x34e8c }
        - { select: 0x36e90, zero: 0x36e94, low: 0x34e90, high: 0x34e94 }
        - { select: 0x36e98, zero: 0x36e9c, low: 0x34e98, high: 0x34e9c }
    GL2C:
      slots:
        - { select: 0x36e00, zero: 0x36e04, low: 0x34e00, high: 0x34e04 }
        - { select: 0x36e08, zero: 0x36e0c, low: 0x34e08, high: 0x34e0c }
        - { select: 0x36e10, zero: 0x36e14, low: 0x34e10, high: 0x34e14 }
        - { select: 0x36e18, zero: 0x36e1c, low: 0x34e18, high: 0x34e1c }
    GC_EA_CPWD:
      scope: device
      event_bits: 10
      slots:
        - { select: 0x36800, zero: 0x36804, low: 0x34980, high: 0x34984 }
        - { select: 0x36808, low: 0x34988, high: 0x3498c }
    GC_EA_SE:
      scope: l2_channel
      event_bits: 10
      slots:
        - { select: 0x36880, zero: 0x36884, low: 0x349c0, high: 0x349c4 }
        - { select: 0x36888, low: 0x349c8, high: 0x349cc }
