# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx103

registers:
  remove: { blocks: [GE] }
  command_format: pm4_gfx103

  scopes:
    # All workgroup processors lie on the first side of the SPI.
    compute_unit: { codes: [0, 1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25, 28, 29] }

  blocks:
    GE2_DIST:
      scope: device
      event_bits: 10
      slots:
        - { select: 0x362b0, zero: 0x362b4, low: 0x342b0, high: 0x342b4 }
        - { select: 0x362b8, zero: 0x362bc, low: 0x342b8, high: 0x342bc }
        - { select: 0x362c0, zero: 0x362c4, low: 0x342c0, high: 0x342c4 }
        - { select: 0x362c8, zero: 0x362cc, low: 0x342c8, high: 0x342cc }
    GE_SE:
      scope: engine
      event_bits: 10
      slots:
        - { select: 0x362d0, zero: 0x362d4, low: 0x342d0, high: 0x342d4 }
        - { select: 0x362d8, zero: 0x362dc, low: 0x342d8, high: 0x342dc }
        - { select: 0x362e0, zero: 0x362e4, low: 0x342e0, high: 0x342e4 }
        - { select: 0x362e8, zero: 0x362ec, low: 0x342e8, high: 0x342ec }
    PA_SU: { scope: engine, result_bits: 64 }
    SQ: { with: 0 }
    TA: { event_bits: 10 }
    TD:
      scope: compute_unit
      event_bits: 10
      slots:
        - { select: 0x36c00, zero: 0x36c04, low: 0x34c00, high: 0x34c04 }
        - { select: 0x36c08, low: 0x34c08, high: 0x34c0c }
    GCEA:
      setup: [[0x36814, 0x2000000]]
      start: [[0x36814, 0x1000000]]
      stop: [[0x36814, 0]]
      slots:
        - { select: 0x3680c, low: 0x34988, high: 0x3498c, before_read: [0x36814, 0] }
        - { select: 0x36810, low: 0x34988, high: 0x3498c, before_read: [0x36814, 1] }
        - { select: 0x36800, zero: 0x36804, low: 0x34980, high: 0x34984,
            event_bits: 10, with: 0, result_bits: 64 }
