# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt1
title: Alchemist G11
vendor: intel
offers: [oa]
streaming_apis: [oa]
collection: sets
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }

topology:
  subslice_stride: 8
  cores_per_slice: 4

caller_supplies: [eus, subslices, subslice_mask, timestamp_frequency]

blocks:
  OA:
    instances: 1
    events: {
      GPU_TIME: 0, GPU_CLOCK: 1, A0: 2, A1: 3, A2: 4, A3: 5, A4: 6, A5: 7, A6: 8, A7: 9, A8: 10,
      A9: 11, A10: 12, A11: 13, A12: 14, A13: 15, A14: 16, A15: 17, A16: 18, A17: 19, A18: 20,
      A19: 21, A20: 22, A21: 23, A22: 24, A23: 25, A24: 26, A25: 27, A26: 28, A27: 29, A28: 30,
      A29: 31, A30: 32, A31: 33, A32: 34, A33: 35, A34: 36, A35: 37, A36: 38, A37: 39, B0: 47,
      B1: 48, B2: 49, B3: 50, B4: 51, B5: 52, B6: 53, B7: 54, C0: 55, C1: 56, C2: 57, C3: 58,
      C4: 59, C5: 60, C6: 61, C7: 62,
      }

meanings:
  OA:
    # A raw counter counts things in one set, and cycles in another.
    default: steps
    events:
      GPU_TIME: ticks
      GPU_CLOCK: { counts: cycles, clock: true }

asics:
  dg2:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x5693, name: Intel Arc A370M Graphics, added: true }
      - { id: 0x5694, name: Intel Arc A350M Graphics, added: true }
      - { id: 0x5695, name: Intel Graphics, added: true }
      - { id: 0x56a5, name: Intel Arc A380 Graphics, added: true }
      - { id: 0x56a6, name: Intel Arc A310 Graphics, added: true }
      - { id: 0x56b0, name: Intel Arc Pro A30M Graphics, added: true }
      - { id: 0x56b1, name: Intel Arc Pro A40/A50 Graphics, added: true }
      - { id: 0x56ba, name: Intel Arc A380E Graphics, added: true }
      - { id: 0x56bb, name: Intel Arc A310E Graphics, added: true }
      - { id: 0x56bc, name: Intel Arc A370E Graphics, added: true }
      - { id: 0x56bd, name: Intel Arc A350E Graphics, added: true }
  ats_m:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x56c1, name: Intel Data Center GPU Flex 140, added: true }
