# yaml-language-server: $schema=../../schema.json
format: 1

generation: hsw
title: Haswell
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
      GPU_TIME: 0, A0: 2, A1: 3, A2: 4, A3: 5, A4: 6, A5: 7, A6: 8, A7: 9, A8: 10, A9: 11, A10: 12,
      A11: 13, A12: 14, A13: 15, A14: 16, A15: 17, A16: 18, A17: 19, A18: 20, A19: 21, A20: 22,
      A21: 23, A22: 24, A23: 25, A24: 26, A25: 27, A26: 28, A27: 29, A28: 30, A29: 31, A30: 32,
      A31: 33, A32: 34, A33: 35, A34: 36, A35: 37, A36: 38, A37: 39, A38: 40, A39: 41, A40: 42,
      A41: 43, A42: 44, A43: 45, A44: 46, B0: 47, B1: 48, B2: 49, B3: 50, B4: 51, B5: 52, B6: 53,
      B7: 54, C0: 55, C1: 56, C2: 57, C3: 58, C4: 59, C5: 60, C6: 61, C7: 62, PERFCNT0: 127,
      PERFCNT1: 128,
      }

meanings:
  OA:
    # A raw counter counts things in one set, and cycles in another.
    default: steps
    events:
      GPU_TIME: ticks

asics:
  hsw_gt1:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000 }
    devices:
      - { id: 0x0402, name: Intel HD Graphics, added: true }
      - { id: 0x0406, name: Intel HD Graphics, added: true }
      - { id: 0x040a, name: Intel HD Graphics, added: true }
      - { id: 0x040b, name: Intel HD Graphics, added: true }
      - { id: 0x040e, name: Intel HD Graphics, added: true }
      - { id: 0x0a02, name: Intel HD Graphics, added: true }
      - { id: 0x0a06, name: Intel HD Graphics, added: true }
      - { id: 0x0a0a, name: Intel HD Graphics, added: true }
      - { id: 0x0a0b, name: Intel HD Graphics, added: true }
      - { id: 0x0a0e, name: Intel HD Graphics, added: true }
      - { id: 0x0c02, name: Intel HD Graphics, added: true }
      - { id: 0x0c06, name: Intel HD Graphics, added: true }
      - { id: 0x0c0a, name: Intel HD Graphics, added: true }
      - { id: 0x0c0b, name: Intel HD Graphics, added: true }
      - { id: 0x0c0e, name: Intel HD Graphics, added: true }
      - { id: 0x0d02, name: Intel HD Graphics, added: true }
      - { id: 0x0d06, name: Intel HD Graphics, added: true }
      - { id: 0x0d0a, name: Intel HD Graphics, added: true }
      - { id: 0x0d0b, name: Intel HD Graphics, added: true }
      - { id: 0x0d0e, name: Intel HD Graphics, added: true }
  hsw_gt2:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000 }
    devices:
      - { id: 0x0412, name: Intel HD Graphics 4600, added: true }
      - { id: 0x0416, name: Intel HD Graphics 4600, added: true }
      - { id: 0x041a, name: Intel HD Graphics P4600/P4700, added: true }
      - { id: 0x041b, name: Intel HD Graphics, added: true }
      - { id: 0x041e, name: Intel HD Graphics 4400, added: true }
      - { id: 0x0a12, name: Intel HD Graphics, added: true }
      - { id: 0x0a16, name: Intel HD Graphics 4400, added: true }
      - { id: 0x0a1a, name: Intel HD Graphics, added: true }
      - { id: 0x0a1b, name: Intel HD Graphics, added: true }
      - { id: 0x0a1e, name: Intel HD Graphics 4200, added: true }
      - { id: 0x0c12, name: Intel HD Graphics, added: true }
      - { id: 0x0c16, name: Intel HD Graphics, added: true }
      - { id: 0x0c1a, name: Intel HD Graphics, added: true }
      - { id: 0x0c1b, name: Intel HD Graphics, added: true }
      - { id: 0x0c1e, name: Intel HD Graphics, added: true }
      - { id: 0x0d12, name: Intel HD Graphics 4600, added: true }
      - { id: 0x0d16, name: Intel HD Graphics, added: true }
      - { id: 0x0d1a, name: Intel HD Graphics, added: true }
      - { id: 0x0d1b, name: Intel HD Graphics, added: true }
      - { id: 0x0d1e, name: Intel HD Graphics, added: true }
  hsw_gt3:
    topology: { threads_per_eu: 7, timestamp_frequency: 12500000 }
    devices:
      - { id: 0x0422, name: Intel HD Graphics, added: true }
      - { id: 0x0426, name: Intel HD Graphics, added: true }
      - { id: 0x042a, name: Intel HD Graphics, added: true }
      - { id: 0x042b, name: Intel HD Graphics, added: true }
      - { id: 0x042e, name: Intel HD Graphics, added: true }
      - { id: 0x0a22, name: Intel HD Graphics, added: true }
      - { id: 0x0a26, name: Intel HD Graphics 5000, added: true }
      - { id: 0x0a2a, name: Intel HD Graphics, added: true }
      - { id: 0x0a2b, name: Intel HD Graphics, added: true }
      - { id: 0x0a2e, name: Intel Iris Graphics 5100, added: true }
      - { id: 0x0c22, name: Intel HD Graphics, added: true }
      - { id: 0x0c26, name: Intel HD Graphics, added: true }
      - { id: 0x0c2a, name: Intel HD Graphics, added: true }
      - { id: 0x0c2b, name: Intel HD Graphics, added: true }
      - { id: 0x0c2e, name: Intel HD Graphics, added: true }
      - { id: 0x0d22, name: Intel Iris Pro Graphics 5200, added: true }
      - { id: 0x0d26, name: Intel Iris Pro Graphics P5200, added: true }
      - { id: 0x0d2a, name: Intel HD Graphics, added: true }
      - { id: 0x0d2b, name: Intel HD Graphics, added: true }
      - { id: 0x0d2e, name: Intel HD Graphics, added: true }
