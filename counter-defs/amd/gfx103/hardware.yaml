# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx103
extends: gfx10
title: Gfx10.3 (RDNA 2)

remove:
  blocks: [GE]
  events:
    [TA.PERF_SEL_MIP_1_CYCLE_PIXELS, TA.PERF_SEL_MIP_2_CYCLE_PIXELS, TA.PERF_SEL_VOL_1_CYCLE_PIXELS,
     TA.PERF_SEL_VOL_2_CYCLE_PIXELS, TA.PERF_SEL_FLAT_READ_WAVEFRONTS,
     TA.PERF_SEL_FLAT_WRITE_WAVEFRONTS]

blocks:
  PA_SU: { present: shader_engines }
  PA_SC: { instances: { default: 16, opencl: 2 } }
  SPI: { instances: { default: 4, opencl: 1 } }
  SQ: { instances: { default: 4, opencl: 1 } }
  SX: { instances: { default: 8, opencl: 1 } }
  TA:
    instances: { default: 80, opencl: 16 }
    events:
      PERF_SEL_MIP_1_CYCLE_QUADS: 68
      PERF_SEL_MIP_2_CYCLE_QUADS: 69
      PERF_SEL_VOL_1_CYCLE_QUADS: 70
      PERF_SEL_VOL_2_CYCLE_QUADS: 71

  # Texture data units, which hold the ray accelerators
  TD:
    instances: { default: 80, opencl: 16 }
    present: shader_arrays * compute_units_per_array
    working: compute_units
    slots: 2
    streaming_slots: { default: 4, opencl: 0 }
    isolated: true
    partial: [opencl]
    events:
      PERF_SEL_TOTAL_NUM_RAY_TRACING_BVH4_INSTR: 82
      PERF_SEL_RAY_TRACING_BVH4_FP16_BOX_NODE: 116
      PERF_SEL_RAY_TRACING_BVH4_FP32_BOX_NODE: 117
      PERF_SEL_RAY_TRACING_BVH4_TRI_NODE: 118
  TCP:
    instances: { default: 80, opencl: 16 }
    events:
      PERF_SEL_READ_TAGCONFLICT_STALL: 43
      PERF_SEL_WRITE_TAGCONFLICT_STALL: 44
      PERF_SEL_ATOMIC_TAGCONFLICT_STALL: 45
  GL1C: { instances: { default: 32, opencl: 1 } }
  GL2C:
    instances: { default: 16, opencl: 24 }
    events:
      PERF_SEL_MISS: 43
      PERF_SEL_MC_WRREQ: 83
      PERF_SEL_EA_WRREQ_64B: 85
      PERF_SEL_MC_WRREQ_STALL: 88
      PERF_SEL_EA_RDREQ_32B: 99
      PERF_SEL_EA_RDREQ_64B: 100
      PERF_SEL_EA_RDREQ_96B: 101
      PERF_SEL_EA_RDREQ_128B: 102

  # Geometry engine: the work distributor
  GE2_DIST:
    instances: 1
    slots: 4
    streaming_slots: 4
    apis: [graphics]
    events:
      GE_DIST_PC_SPACE_ZERO: 39
      GE_DIST_WD_TE11_BUSY: 42

  # Geometry engine: the part in each shader engine
  GE_SE:
    instances: 4
    present: shader_engines
    slots: 4
    streaming_slots: 4
    apis: [graphics]
    events:
      DS_PRIMS: 4
      SPI_ESVERT_VALID: 73
      SPI_GSPRIM_VALID: 80
      SPI_HSVERT_VALID: 86
      VSVERT_API_SEND: 107
      SPI_VSVERT_VALID: 111
  GPUTime: { slots: 2 }
