# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx8

registers:
  # 0x372fc is RLC_PERFMON_CLK_CNTL, which keeps the counters' clocks running.
  setup: [[0x36020, 0], [0x372fc, 1], [0x36784, 0xffffffff]]
  finish: [[0x36020, 0], [0x372fc, 0]]

  blocks:
    SQ: { event_bits: 9 }
