# yaml-language-server: $schema=../../schema.json
format: 1

generation: lnl
title: Lunar Lake
vendor: intel
offers: [oa]
streaming_apis: [oa]
collection: sets
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }

topology:
  subslice_stride: 8
  cores_per_slice: 4
  grf_blocks: if(threads_per_eu == 8, 64, 32)

caller_supplies: [
  eus, subslices, slices, timestamp_frequency, l3_banks, l3_nodes, sqidis, geometry_pipes,
  depth_pipes, color_pipes, compute_engines, copy_engines,
  ]

blocks:
  OA:
    instances: 1
    events: {
      GPU_TIME: 0, GPU_CLOCK: 1, A0: 2, A1: 3, A2: 4, A3: 5, A4: 6, A5: 7, A6: 8, A7: 9, B0: 47,
      B1: 48, B2: 49, B3: 50, B4: 51, B5: 52, B6: 53, B7: 54, C0: 55, C1: 56, C2: 57, C3: 58,
      C4: 59, C5: 60, C6: 61, C7: 62, PEC0: 63, PEC1: 64, PEC2: 65, PEC3: 66, PEC4: 67, PEC5: 68,
      PEC6: 69, PEC7: 70, PEC8: 71, PEC9: 72, PEC10: 73, PEC11: 74, PEC12: 75, PEC13: 76, PEC14: 77,
      PEC15: 78, PEC16: 79, PEC17: 80, PEC18: 81, PEC19: 82, PEC20: 83, PEC21: 84, PEC22: 85,
      PEC23: 86, PEC24: 87, PEC25: 88, PEC26: 89, PEC27: 90, PEC28: 91, PEC29: 92, PEC30: 93,
      PEC31: 94, PEC32: 95, PEC33: 96, PEC34: 97, PEC35: 98, PEC36: 99, PEC37: 100, PEC38: 101,
      PEC39: 102, PEC40: 103, PEC41: 104, PEC42: 105, PEC43: 106, PEC44: 107, PEC45: 108,
      PEC46: 109, PEC47: 110, PEC48: 111, PEC49: 112, PEC50: 113, PEC51: 114, PEC52: 115,
      PEC53: 116, PEC54: 117, PEC55: 118, PEC56: 119, PEC57: 120, PEC58: 121, PEC59: 122,
      PEC60: 123, PEC61: 124, PEC62: 125, PEC63: 126,
      }

meanings:
  OA:
    # A raw counter counts things in one set, and cycles in another.
    default: steps
    events:
      GPU_TIME: ticks
      GPU_CLOCK: { counts: cycles, clock: true }

asics:
  lnl:
    topology: { threads_per_eu: 8 }
    devices:
      - { id: 0x6420, name: Intel Graphics, added: true }
      - { id: 0x64a0, name: Intel Graphics, added: true }
      - { id: 0x64b0, name: Intel Graphics, added: true }
