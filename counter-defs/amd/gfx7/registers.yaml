# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx7

registers:
  steering: { offset: 0x30800, broadcast: 0xe0000000 }
  stage_registers: [0x36780]
  # 0x36020 is CP_PERFMON_CNTL, 0x36784 SQ_PERFCOUNTER_MASK and 0xb82c COMPUTE_PERFCOUNT_ENABLE.
  setup: [[0x36020, 0], [0x36784, 0xffffffff]]
  start: [baseline, [0x36020, 1], signal_start, [0xb82c, 1]]
  stop: [wait, signal_stop, [0xb82c, 0], signal_sample, wait, [0x36020, 0x402]]
  finish: [[0x36020, 0]]
  command_format: pm4_gfx7

  scopes:
    # One for each whole pair of engines, and at least one.
    input_assembler:
      count: max(ceil((shader_engines - 1) / 2), 1)
      shift: 0
      bits: 8
      with: 0xa0000000
      added: true

  blocks:
    GRBM:
      slots:
        - { select: 0x36100, low: 0x34100, high: 0x34104 }
        - { select: 0x36104, low: 0x3410c, high: 0x34110 }
    VGT:
      event_bits: 10
      slots:
        - { select: 0x36230, zero: 0x36240, low: 0x34240, high: 0x34244 }
        - { select: 0x36234, zero: 0x36244, low: 0x34248, high: 0x3424c }
        - { select: 0x36238, low: 0x34250, high: 0x34254, event_bits: 8 }
        - { select: 0x3623c, low: 0x34258, high: 0x3425c, event_bits: 8 }
    PA_SU:
      event_bits: 10
      slots:
        - { select: 0x36400, zero: 0x36404, low: 0x34400, high: 0x34404 }
        - { select: 0x36408, zero: 0x3640c, low: 0x34408, high: 0x3440c }
        - { select: 0x36410, low: 0x34410, high: 0x34414 }
        - { select: 0x36414, low: 0x34418, high: 0x3441c }
    PA_SC:
      event_bits: 10
      slots:
        - { select: 0x36500, zero: 0x36504, low: 0x34500, high: 0x34504 }
        - { select: 0x36508, low: 0x34508, high: 0x3450c }
        - { select: 0x3650c, low: 0x34510, high: 0x34514 }
        - { select: 0x36510, low: 0x34518, high: 0x3451c }
        - { select: 0x36514, low: 0x34520, high: 0x34524 }
        - { select: 0x36518, low: 0x34528, high: 0x3452c }
        - { select: 0x3651c, low: 0x34530, high: 0x34534 }
        - { select: 0x36520, low: 0x34538, high: 0x3453c }
    SPI:
      event_bits: 10
      slots:
        - { select: 0x36600, zero: 0x36610, low: 0x34604, high: 0x34600 }
        - { select: 0x36604, zero: 0x36614, low: 0x3460c, high: 0x34608 }
        - { select: 0x36608, zero: 0x36618, low: 0x34614, high: 0x34610 }
        - { select: 0x3660c, zero: 0x3661c, low: 0x3461c, high: 0x34618 }
        - { select: 0x36620, low: 0x34624, high: 0x34620, event_bits: 8 }
        - { select: 0x36624, low: 0x3462c, high: 0x34628, event_bits: 8 }
    SQ:
      event_bits: 8
      with: 0x0f0ff000 # all SIMDs, cache clients and cache banks
      slots:
        - { select: 0x36700, low: 0x34700, high: 0x34704 }
        - { select: 0x36704, low: 0x34708, high: 0x3470c }
        - { select: 0x36708, low: 0x34710, high: 0x34714 }
        - { select: 0x3670c, low: 0x34718, high: 0x3471c }
        - { select: 0x36710, low: 0x34720, high: 0x34724 }
        - { select: 0x36714, low: 0x34728, high: 0x3472c }
        - { select: 0x36718, low: 0x34730, high: 0x34734 }
        - { select: 0x3671c, low: 0x34738, high: 0x3473c }
    SX:
      event_bits: 10
      slots:
        - { select: 0x36900, zero: 0x36910, low: 0x34900, high: 0x34904 }
        - { select: 0x36904, zero: 0x36914, low: 0x34908, high: 0x3490c }
        - { select: 0x36908, low: 0x34910, high: 0x34914 }
        - { select: 0x3690c, low: 0x34918, high: 0x3491c }
    TA:
      slots:
        - { select: 0x36b00, zero: 0x36b04, low: 0x34b00, high: 0x34b04 }
        - { select: 0x36b08, low: 0x34b08, high: 0x34b0c }
    TCP:
      event_bits: 10
      slots:
        - { select: 0x36d00, zero: 0x36d04, low: 0x34d00, high: 0x34d04 }
        - { select: 0x36d08, zero: 0x36d0c, low: 0x34d08, high: 0x34d0c }
        - { select: 0x36d10, low: 0x34d10, high: 0x34d14 }
        - { select: 0x36d14, low: 0x34d18, high: 0x34d1c }
    TCC:
      event_bits: 10
      slots:
        - { select: 0x36e00, zero: 0x36e04, low: 0x34e00, high: 0x34e04 }
        - { select: 0x36e08, zero: 0x36e0c, low: 0x34e08, high: 0x34e0c }
        - { select: 0x36e10, low: 0x34e10, high: 0x34e14 }
        - { select: 0x36e14, low: 0x34e18, high: 0x34e1c }
    DB:
      event_bits: 10
      slots:
        - { select: 0x37100, zero: 0x37104, low: 0x35100, high: 0x35104 }
        - { select: 0x37108, zero: 0x3710c, low: 0x35108, high: 0x3510c }
        - { select: 0x37110, low: 0x35110, high: 0x35114 }
        - { select: 0x37118, low: 0x35118, high: 0x3511c }
    CB:
      event_bits: 9
      slots:
        - { select: 0x37004, zero: 0x37008, low: 0x35018, high: 0x3501c }
        - { select: 0x3700c, low: 0x35020, high: 0x35024 }
        - { select: 0x37010, low: 0x35028, high: 0x3502c }
        - { select: 0x37014, low: 0x35030, high: 0x35034 }
