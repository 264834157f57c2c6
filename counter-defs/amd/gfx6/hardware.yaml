# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx6
title: Gfx6 (GCN 1)
vendor: amd
offers: [opengl, dx11, opencl]
staged_event_limit: max_sq_events

blocks:
  # Color blocks
  CB:
    instances: { default: 8, opengl: 2, opencl: 2 }
    present: shader_arrays * render_backends_per_array
    slots: 4
    partial: [opengl, opencl]
    events:
      PERF_SEL_DRAWN_QUAD_FRAGMENT: 7
      PERF_SEL_CC_MC_WRITE_REQUEST: 117
      PERF_SEL_CC_MC_READ_REQUEST: 127
      PERF_SEL_EXPORT_32_ABGR_QUAD_FRAGMENT: 161

  # Depth blocks
  DB:
    instances: { default: 8, opengl: 2, opencl: 2 }
    present: shader_arrays * render_backends_per_array
    slots: 4
    partial: [opengl, opencl]
    events:
      PERF_SEL_SC_DB_TILE_TILES: 4
      PERF_SEL_DB_SC_TILE_CULLED: 15
      PERF_SEL_SC_DB_QUAD_KILLED_TILES: 28
      PERF_SEL_DB_CB_LQUAD_STALLS: 47
      PERF_SEL_TILE_RD_SENDS: 49
      PERF_SEL_QUAD_RD_32BYTE_REQS: 56
      PERF_SEL_TILE_WR_SENDS: 61
      PERF_SEL_QUAD_WR_SENDS: 64
      PERF_SEL_OP_PIPE_BUSY: 145
      PERF_SEL_POSTZ_SAMPLES_PASSING_Z: 177
      PERF_SEL_POSTZ_SAMPLES_FAILING_Z: 178
      PERF_SEL_POSTZ_SAMPLES_FAILING_S: 179
      PERF_SEL_PREZ_SAMPLES_PASSING_Z: 180
      PERF_SEL_PREZ_SAMPLES_FAILING_Z: 181
      PERF_SEL_PREZ_SAMPLES_FAILING_S: 182

  # Graphics register bus manager, which sees whether any block has work
  GRBM:
    instances: 1
    slots: 2
    events:
      PERF_SEL_COUNT: { id: 0, description: Every cycle. }
      PERF_SEL_GUI_ACTIVE:
        id: 2
        description: Cycles in which the GPU had work.

  # Primitive assembly: clipping, culling and setup
  PA_SU:
    instances: { default: 2, opengl: 1, opencl: 1 }
    present: shader_engines
    slots: 4
    partial: [opengl, opencl]
    events:
      PERF_PAPC_PA_INPUT_PRIM: 8
      PERF_PAPC_CLPR_CULL_PRIM: 14
      PERF_PAPC_CLPR_VVUCP_CLIP_PRIM: 21
      PERF_PAPC_SU_ZERO_AREA_CULL_PRIM: 54
      PERF_PAPC_SU_BACK_FACE_CULL_PRIM: 55
      PERF_PAPC_SU_FRONT_FACE_CULL_PRIM: 56
      PERF_PAPC_SU_POLYMODE_FACE_CULL: 57
      PERF_PAPC_SU_OUTPUT_PRIM: 61
      PERF_PAPC_SU_OUTPUT_CLIP_PRIM: 62
      PERF_PAPC_SU_OUTPUT_PRIM_DUAL: 73
      PERF_PAPC_SU_OUTPUT_CLIP_PRIM_DUAL: 74
      PERF_PAPC_CLIP_BUSY: 105
      PERF_PAPC_SU_STALLED_SC: 109

  # Scan converters (rasterizers)
  PA_SC:
    instances: { default: 2, opengl: 1, opencl: 1 }
    present: shader_engines
    slots: 8
    partial: [opengl, opencl]
    events:
      SC_QZ0_QUAD_COUNT: 163
      SC_QZ1_QUAD_COUNT: 164
      SC_QZ2_QUAD_COUNT: 165
      SC_QZ3_QUAD_COUNT: 166
      SC_P0_HIZ_QUAD_COUNT: 239
      SC_P1_HIZ_QUAD_COUNT: 240
      SC_P2_HIZ_QUAD_COUNT: 241
      SC_P3_HIZ_QUAD_COUNT: 242
      SC_EARLYZ_QUAD_COUNT: 263

  # Shader processor inputs, which launch waves
  SPI:
    instances: { default: 2, opengl: 1, opencl: 1 }
    present: shader_engines
    slots: 4
    partial: [opengl, opencl]
    events:
      PERF_VS_BUSY: 1
      PERF_VS_WAVE: 10
      PERF_GS_BUSY: 13
      PERF_GS_WAVE: 16
      PERF_ES_BUSY: 19
      PERF_ES_WAVE: 25
      PERF_HS_BUSY: 28
      PERF_HS_WAVE: 34
      PERF_LS_BUSY: 37
      PERF_LS_WAVE: 43
      PERF_CS_R0_BUSY: 46
      PERF_CS_R0_NUM_THREADGROUPS: 48
      PERF_CS_R0_WAVE: 51
      PERF_PS_CTL_BUSY: 67
      PERF_PS_CTL_WAVE: 74

  # Sequencers, which issue shader instructions
  SQ:
    instances: { default: 2, opengl: 1, opencl: 1 }
    present: shader_engines
    slots: 16
    stages: { default: [es, gs, vs, ps, ls, hs, cs], dx11: [] }
    partial: [opengl, opencl]
    events:
      PERF_SEL_WAVES: { id: 4, description: Waves launched. }
      PERF_SEL_ITEMS: { id: 9, description: Threads launched. }
      PERF_SEL_INSTS_VALU: 14
      PERF_SEL_INSTS_VMEM_WR: 15
      PERF_SEL_INSTS_VMEM_RD: 16
      PERF_SEL_INSTS_SALU: 18
      PERF_SEL_INSTS_SMEM: 19
      PERF_SEL_INSTS_LDS: 20
      PERF_SEL_INSTS_GDS: 21
      PERF_SEL_WAIT_INST_LDS: 39
      PERF_SEL_INST_CYCLES_VALU: 50
      PERF_SEL_INST_CYCLES_SALU: 55
      PERF_SEL_THREAD_CYCLES_VALU: 58
      PERF_SEL_LDS_BANK_CONFLICT: 62

  # Shader export
  SX:
    instances: { default: 4, opengl: 1, opencl: 1 }
    present: shader_arrays
    slots: 4
    partial: [opengl, opencl]
    events:
      PERF_SEL_DB0_PIXELS: 12
      PERF_SEL_DB0_PIXEL_STALL: 14
      PERF_SEL_DB1_PIXELS: 17
      PERF_SEL_DB1_PIXEL_STALL: 19
      PERF_SEL_DB2_PIXELS: 22
      PERF_SEL_DB2_PIXEL_STALL: 24
      PERF_SEL_DB3_PIXELS: 27
      PERF_SEL_DB3_PIXEL_STALL: 29

  # Texture addressers, the front of the vector memory path
  TA:
    instances: { default: 32, opengl: 8, opencl: 8 }
    present: shader_arrays * compute_units_per_array
    working: compute_units
    slots: 2
    isolated: true
    partial: [opengl, opencl]
    events:
      PERF_SEL_TA_BUSY: { id: 0, description: Cycles in which it had work. }
      PERF_SEL_MIP_1_CYCLE_PIXELS: 68
      PERF_SEL_MIP_2_CYCLE_PIXELS: 69
      PERF_SEL_VOL_1_CYCLE_PIXELS: 70
      PERF_SEL_VOL_2_CYCLE_PIXELS: 71
      PERF_SEL_ANISO_1_CYCLE_QUADS: 89
      PERF_SEL_ANISO_2_CYCLE_QUADS: 90
      PERF_SEL_ANISO_4_CYCLE_QUADS: 91
      PERF_SEL_ANISO_6_CYCLE_QUADS: 92
      PERF_SEL_ANISO_8_CYCLE_QUADS: 93
      PERF_SEL_ANISO_10_CYCLE_QUADS: 94
      PERF_SEL_ANISO_12_CYCLE_QUADS: 95
      PERF_SEL_ANISO_14_CYCLE_QUADS: 96
      PERF_SEL_ANISO_16_CYCLE_QUADS: 97

  # L2 cache channels
  TCC:
    instances: 12
    present: l2_channels
    slots: 4
    isolated: true
    events:
      PERF_SEL_HIT: { id: 10, description: Requests that hit. }
      PERF_SEL_MISS: { id: 11, description: Requests that missed. }
      PERF_SEL_MC_WRREQ: 18
      PERF_SEL_MC_WRREQ_STALL: 19
      PERF_SEL_MC_RDREQ: 24

  # Vector caches, one for each compute unit
  TCP:
    instances: { default: 32, opengl: 8, opencl: 8 }
    present: shader_arrays * compute_units_per_array
    working: compute_units
    slots: 4
    isolated: true
    partial: [opengl, opencl]
    events:
      PERF_SEL_TCP_TA_DATA_STALL_CYCLES: 3

  # Vertex grouper and tessellator
  VGT:
    instances: { default: 2, opengl: 1, opencl: 1 }
    present: shader_engines
    slots: 4
    partial: [opengl, opencl]
    events:
      PERF_VGT_SPI_ESVERT_VALID: 1
      PERF_VGT_SPI_GSPRIM_VALID: 9
      PERF_VGT_SPI_VSVERT_SEND: 20
      PERF_VGT_SPI_LSVERT_VALID: 96
      PERF_VGT_SPI_HSVERT_VALID: 105
      PERF_VGT_TE11_BUSY: 125

  # No hardware block: the API's timestamps
  GPUTime:
    instances: 1
    slots: 2
    apis: [graphics]
    events:
      BOTTOM_TO_BOTTOM_DURATION: { id: 0, pass_group: bottom_to_bottom }
      BOTTOM_TO_BOTTOM_START: { id: 1, pass_group: bottom_to_bottom, rollup: min }
      BOTTOM_TO_BOTTOM_END: { id: 2, pass_group: bottom_to_bottom, rollup: max }
      TOP_TO_BOTTOM_DURATION: { id: 3, pass_group: top_to_bottom }
      TOP_TO_BOTTOM_START: { id: 4, pass_group: top_to_bottom, rollup: min }
      TOP_TO_BOTTOM_END: { id: 5, pass_group: top_to_bottom, rollup: max }
