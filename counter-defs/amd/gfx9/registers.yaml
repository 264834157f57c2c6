# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx9

registers:
  hold: [[0x31100, 0x3000000]]
  stop: [wait, signal_sample, wait, signal_stop, [0xb82c, 0], [0x36020, 0x402]]
  command_format: pm4_gfx9

  scopes:
    engine: { skip: fused_shader_engines, room: physical_shader_engines }
    memory_interface: { count: memory_interfaces, shift: 0, bits: 8, with: 0xa0000000 }

  blocks:
    CPF:
      scope: device
      event_bits: 10
      slots:
        - { select: 0x3601c, zero: 0x36018, low: 0x34028, high: 0x3402c }
        - { select: 0x36014, low: 0x34020, high: 0x34024 }
    PA_SC: { scope: array }
    SX: { scope: engine }
    GCEA:
      scope: memory_interface
      event_bits: 8
      with: 0x10000000 # enable
      result_bits: 48
      # GCEA_PERFCOUNTER_RSLT_CNTL clears and runs the slots, and picks the one to read.
      setup: [[0x9c00, 0x2000000]]
      start: [[0x9c00, 0x1000000]]
      stop: [[0x9c00, 0]]
      slots:
        - { select: 0xabf8, low: 0xabf0, high: 0xabf4, before_read: [0x9c00, 0] }
        - { select: 0xabfc, low: 0xabf0, high: 0xabf4, before_read: [0x9c00, 1] }
      alternatives:
        - when: { early_gcea: 1 }
          setup: [[0xabec, 0x2000000]]
          start: [[0xabec, 0x1000000]]
          stop: [[0xabec, 0]]
          slots:
            - { select: 0xabe4, low: 0xabdc, high: 0xabe0, before_read: [0xabec, 0] }
            - { select: 0xabe8, low: 0xabdc, high: 0xabe0, before_read: [0xabec, 1] }
