# yaml-language-server: $schema=../../schema.json
format: 1

generation: bdw
title: Broadwell
vendor: intel
offers: [oa]
streaming_apis: [oa]
collection: sets
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }

topology:
  subslice_stride: 3

caller_supplies: [eus, slices]

blocks:
  OA:
    instances: 1
    events: {
      GPU_TIME: 0, GPU_CLOCK: 1, A0: 2, A1: 3, A2: 4, A3: 5, A4: 6, A5: 7, A6: 8, A7: 9, A8: 10,
      A9: 11, A10: 12, A11: 13, A12: 14, A13: 15, A14: 16, A15: 17, A16: 18, A17: 19, A18: 20,
      A19: 21, A20: 22, A21: 23, A22: 24, A23: 25, A24: 26, A25: 27, A26: 28, A27: 29, A28: 30,
      A29: 31, A30: 32, A31: 33, A32: 34, A33: 35, A34: 36, A35: 37, B0: 47, B1: 48, B2: 49, B3: 50,
      B4: 51, B5: 52, B6: 53, B7: 54, C0: 55, C1: 56, C2: 57, C3: 58, C4: 59, C5: 60, C6: 61,
      C7: 62, PERFCNT0: 127, PERFCNT1: 128,
      }

meanings:
  OA:
    # A raw counter counts things in one set, and cycles in another.
    default: steps
    events:
      GPU_TIME: ticks
      GPU_CLOCK: { counts: cycles, clock: true }

asics:
  bdw_gt1:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000, context_valid_bit: 25 }
    devices:
      - { id: 0x1602, name: Intel HD Graphics, added: true }
      - { id: 0x1606, name: Intel HD Graphics, added: true }
      - { id: 0x160a, name: Intel HD Graphics, added: true }
      - { id: 0x160b, name: Intel HD Graphics, added: true }
      - { id: 0x160d, name: Intel HD Graphics, added: true }
      - { id: 0x160e, name: Intel HD Graphics, added: true }
  bdw_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000, context_valid_bit: 25 }
    devices:
      - { id: 0x1612, name: Intel HD Graphics 5600, added: true }
      - { id: 0x1616, name: Intel HD Graphics 5500, added: true }
      - { id: 0x161a, name: Intel HD Graphics P5700, added: true }
      - { id: 0x161b, name: Intel HD Graphics, added: true }
      - { id: 0x161d, name: Intel HD Graphics, added: true }
      - { id: 0x161e, name: Intel HD Graphics 5300, added: true }
  bdw_gt3:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000, context_valid_bit: 25 }
    devices:
      - { id: 0x1622, name: Intel Iris Pro Graphics 6200, added: true }
      - { id: 0x1626, name: Intel HD Graphics 6000, added: true }
      - { id: 0x162a, name: Intel Iris Pro Graphics P6300, added: true }
      - { id: 0x162b, name: Intel Iris Graphics 6100, added: true }
      - { id: 0x162d, name: Intel HD Graphics, added: true }
      - { id: 0x162e, name: Intel HD Graphics, added: true }
  bdw:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000, context_valid_bit: 25 }
    devices:
      - { id: 0x1632, name: Intel Broadwell, added: true }
      - { id: 0x1636, name: Intel Broadwell, added: true }
      - { id: 0x163a, name: Intel Broadwell, added: true }
      - { id: 0x163b, name: Intel Broadwell, added: true }
      - { id: 0x163d, name: Intel Broadwell, added: true }
      - { id: 0x163e, name: Intel Broadwell, added: true }
