# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx11

registers:
  remove: { blocks: [SQ] }
  stage_registers: [0x36780, 0x36760] # for SQWGP and for SQG
  stage_masks: { all: 0x55, ps: 0x01, gs: 0x04, hs: 0x10, cs: 0x40 }
  # The kernel driver keeps the counters' clocks running.
  setup: [[0x36020, 0]]
  stop: [wait, signal_sample, wait, [0xb82c, 0], [0x36020, 0x402]]
  finish: [[0x36020, 0]]
  command_format: pm4_gfx11

  scopes:
    workgroup_processor:
      within: array
      count: compute_units_per_array / 2
      at_least: compute_units / 2
      # A read of one that is fused off returns the count of one that works.
      misreads_absent: true
      shift: 2
      bits: 3
      parts: [0, 1, 2, 3] # its SIMDs

  blocks:
    SQG:
      scope: engine
      event_bits: 9
      slots:
        - { select: 0x36740, low: 0x34790, high: 0x34794 }
        - { select: 0x36744, low: 0x34798, high: 0x3479c }
        - { select: 0x36748, low: 0x347a0, high: 0x347a4 }
        - { select: 0x3674c, low: 0x347a8, high: 0x347ac }
        - { select: 0x36750, low: 0x347b0, high: 0x347b4 }
        - { select: 0x36754, low: 0x347b8, high: 0x347bc }
        - { select: 0x36758, low: 0x347c0, high: 0x347c4 }
        - { select: 0x3675c, low: 0x347c8, high: 0x347cc }
    SQWGP:
      scope: workgroup_processor
      event_bits: 9
      zero_results: true
      slots:
        - { select: 0x36700, low: 0x34700 }
        - { select: 0x36708, low: 0x34708, max_id: 473 }
        - { select: 0x36710, low: 0x34710 }
        - { select: 0x36718, low: 0x34718, max_id: 473 }
        - { select: 0x36720, low: 0x34720 }
        - { select: 0x36728, low: 0x34728, max_id: 473 }
        - { select: 0x36730, low: 0x34730 }
        - { select: 0x36738, low: 0x34738, max_id: 473 }
    CB: { event_bits: 10 }
