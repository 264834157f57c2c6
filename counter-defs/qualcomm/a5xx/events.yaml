# yaml-language-server: $schema=../../schema.json
format: 1

generation: a5xx

# A block is one of the kernel's groups, and an event one of its countables. Offsets are in bytes.
event_lists:
  CP:
    # The kernel sets slot 0 to PERF_CP_ALWAYS_COUNT, so that slot is left out.
    block: { instances: 1, slots: 7 }
    registers:
      slots:
        - { select: 0x2ec4, low: 0xe88, high: 0xe8c }
        - { select: 0x2ec8, low: 0xe90, high: 0xe94 }
        - { select: 0x2ecc, low: 0xe98, high: 0xe9c }
        - { select: 0x2ed0, low: 0xea0, high: 0xea4 }
        - { select: 0x2ed4, low: 0xea8, high: 0xeac }
        - { select: 0x2ed8, low: 0xeb0, high: 0xeb4 }
        - { select: 0x2edc, low: 0xeb8, high: 0xebc }
    events: |
      PERF_CP_*
      0 ALWAYS_COUNT BUSY_GFX_CORE_IDLE BUSY_CYCLES PFP_IDLE PFP_BUSY_WORKING PFP_STALL_CYCLES_ANY
      6 PFP_STARVE_CYCLES_ANY PFP_ICACHE_MISS PFP_ICACHE_HIT PFP_MATCH_PM4_PKT_PROFILE
      10 ME_BUSY_WORKING ME_IDLE ME_STARVE_CYCLES_ANY ME_FIFO_EMPTY_PFP_IDLE ME_FIFO_EMPTY_PFP_BUSY
      15 ME_FIFO_FULL_ME_BUSY ME_FIFO_FULL_ME_NON_WORKING ME_STALL_CYCLES_ANY ME_ICACHE_MISS
      19 ME_ICACHE_HIT NUM_PREEMPTIONS PREEMPTION_REACTION_DELAY PREEMPTION_SWITCH_OUT_TIME
      23 PREEMPTION_SWITCH_IN_TIME DEAD_DRAWS_IN_BIN_RENDER PREDICATED_DRAWS_KILLED MODE_SWITCH
      27 ZPASS_DONE CONTEXT_DONE CACHE_FLUSH LONG_PREEMPTIONS
  CCU:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x3360, low: 0xfc0, high: 0xfc4 }
        - { select: 0x3364, low: 0xfc8, high: 0xfcc }
        - { select: 0x3368, low: 0xfd0, high: 0xfd4 }
        - { select: 0x336c, low: 0xfd8, high: 0xfdc }
    events: |
      PERF_CCU_*
      0 BUSY_CYCLES STALL_CYCLES_RB_DEPTH_RETURN STALL_CYCLES_RB_COLOR_RETURN
      3 STARVE_CYCLES_FLAG_RETURN DEPTH_BLOCKS COLOR_BLOCKS DEPTH_BLOCK_HIT COLOR_BLOCK_HIT
      8 PARTIAL_BLOCK_READ GMEM_READ GMEM_WRITE DEPTH_READ_FLAG0_COUNT DEPTH_READ_FLAG1_COUNT
      13 DEPTH_READ_FLAG2_COUNT DEPTH_READ_FLAG3_COUNT DEPTH_READ_FLAG4_COUNT COLOR_READ_FLAG0_COUNT
      17 COLOR_READ_FLAG1_COUNT COLOR_READ_FLAG2_COUNT COLOR_READ_FLAG3_COUNT COLOR_READ_FLAG4_COUNT
      PERF_*
      21 CCU_2D_BUSY_CYCLES CCU_2D_RD_REQ CCU_2D_WR_REQ CCU_2D_REORDER_STARVE_CYCLES CCU_2D_PIXELS
  TSE:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x3240, low: 0xfe0, high: 0xfe4 }
        - { select: 0x3244, low: 0xfe8, high: 0xfec }
        - { select: 0x3248, low: 0xff0, high: 0xff4 }
        - { select: 0x324c, low: 0xff8, high: 0xffc }
    events: |
      PERF_TSE_*
      0 BUSY_CYCLES CLIPPING_CYCLES STALL_CYCLES_RAS STALL_CYCLES_LRZ_BARYPLANE
      4 STALL_CYCLES_LRZ_ZPLANE STARVE_CYCLES_PC INPUT_PRIM INPUT_NULL_PRIM TRIVAL_REJ_PRIM
      9 CLIPPED_PRIM ZERO_AREA_PRIM FACENESS_CULLED_PRIM ZERO_PIXEL_PRIM OUTPUT_NULL_PRIM
      14 OUTPUT_VISIBLE_PRIM CINVOCATION CPRIMITIVES
      PERF_*
      17 TSE_2D_INPUT_PRIM TSE_2D_ALIVE_CLCLES
  RAS:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x3250, low: 0x1000, high: 0x1004 }
        - { select: 0x3254, low: 0x1008, high: 0x100c }
        - { select: 0x3258, low: 0x1010, high: 0x1014 }
        - { select: 0x325c, low: 0x1018, high: 0x101c }
    events: |
      PERF_RAS_*
      0 BUSY_CYCLES SUPERTILE_ACTIVE_CYCLES STALL_CYCLES_LRZ STARVE_CYCLES_TSE SUPER_TILES
      PERF_*
      5 RAS_8X4_TILES
      PERF_RAS_*
      6 MASKGEN_ACTIVE FULLY_COVERED_SUPER_TILES FULLY_COVERED_8X4_TILES PRIM_KILLED_INVISILBE
  LRZ:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x3260, low: 0x1150, high: 0x1154 }
        - { select: 0x3264, low: 0x1158, high: 0x115c }
        - { select: 0x3268, low: 0x1160, high: 0x1164 }
        - { select: 0x326c, low: 0x1168, high: 0x116c }
    events: |
      PERF_LRZ_*
      0 BUSY_CYCLES STARVE_CYCLES_RAS STALL_CYCLES_RB STALL_CYCLES_VSC STALL_CYCLES_VPC
      5 STALL_CYCLES_FLAG_PREFETCH STALL_CYCLES_UCHE LRZ_READ LRZ_WRITE READ_LATENCY
      10 MERGE_CACHE_UPDATING PRIM_KILLED_BY_MASKGEN PRIM_KILLED_BY_LRZ VISIBLE_PRIM_AFTER_LRZ
      14 FULL_8X8_TILES PARTIAL_8X8_TILES TILE_KILLED TOTAL_PIXEL VISIBLE_PIXEL_AFTER_LRZ
  HLSQ:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x3840, low: 0xf60, high: 0xf64 }
        - { select: 0x3844, low: 0xf68, high: 0xf6c }
        - { select: 0x3848, low: 0xf70, high: 0xf74 }
        - { select: 0x384c, low: 0xf78, high: 0xf7c }
        - { select: 0x3850, low: 0xf80, high: 0xf84 }
        - { select: 0x3854, low: 0xf88, high: 0xf8c }
        - { select: 0x3858, low: 0xf90, high: 0xf94 }
        - { select: 0x385c, low: 0xf98, high: 0xf9c }
    events: |
      PERF_HLSQ_*
      0 BUSY_CYCLES STALL_CYCLES_UCHE STALL_CYCLES_SP_STATE STALL_CYCLES_SP_FS_STAGE
      4 UCHE_LATENCY_CYCLES UCHE_LATENCY_COUNT FS_STAGE_32_WAVES FS_STAGE_64_WAVES QUADS
      9 SP_STATE_COPY_TRANS_FS_STAGE SP_STATE_COPY_TRANS_VS_STAGE TP_STATE_COPY_TRANS_FS_STAGE
      12 TP_STATE_COPY_TRANS_VS_STAGE CS_INVOCATIONS COMPUTE_DRAWCALLS
  PC:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x3440, low: 0xee0, high: 0xee4 }
        - { select: 0x3444, low: 0xee8, high: 0xeec }
        - { select: 0x3448, low: 0xef0, high: 0xef4 }
        - { select: 0x344c, low: 0xef8, high: 0xefc }
        - { select: 0x3450, low: 0xf00, high: 0xf04 }
        - { select: 0x3454, low: 0xf08, high: 0xf0c }
        - { select: 0x3458, low: 0xf10, high: 0xf14 }
        - { select: 0x345c, low: 0xf18, high: 0xf1c }
    events: |
      PERF_PC_*
      0 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_VFD STALL_CYCLES_TSE STALL_CYCLES_VPC
      5 STALL_CYCLES_UCHE STALL_CYCLES_TESS STALL_CYCLES_TSE_ONLY STALL_CYCLES_VPC_ONLY
      9 PASS1_TF_STALL_CYCLES STARVE_CYCLES_FOR_INDEX STARVE_CYCLES_FOR_TESS_FACTOR
      12 STARVE_CYCLES_FOR_VIZ_STREAM STARVE_CYCLES_FOR_POSITION STARVE_CYCLES_DI VIS_STREAMS_LOADED
      16 INSTANCES VPC_PRIMITIVES DEAD_PRIM LIVE_PRIM VERTEX_HITS IA_VERTICES IA_PRIMITIVES
      23 GS_PRIMITIVES HS_INVOCATIONS DS_INVOCATIONS VS_INVOCATIONS GS_INVOCATIONS DS_PRIMITIVES
      29 VPC_POS_DATA_TRANSACTION
      PERF_*
      30 PC_3D_DRAWCALLS PC_2D_DRAWCALLS PC_NON_DRAWCALL_GLOBAL_EVENTS
      PERF_TESS_*
      33 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_PC STARVE_CYCLES_PC
  RB:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x3340, low: 0x1100, high: 0x1104 }
        - { select: 0x3344, low: 0x1108, high: 0x110c }
        - { select: 0x3348, low: 0x1110, high: 0x1114 }
        - { select: 0x334c, low: 0x1118, high: 0x111c }
        - { select: 0x3350, low: 0x1120, high: 0x1124 }
        - { select: 0x3354, low: 0x1128, high: 0x112c }
        - { select: 0x3358, low: 0x1130, high: 0x1134 }
        - { select: 0x335c, low: 0x1138, high: 0x113c }
    events: |
      PERF_RB_*
      0 BUSY_CYCLES STALL_CYCLES_CCU STALL_CYCLES_HLSQ STALL_CYCLES_FIFO0_FULL
      4 STALL_CYCLES_FIFO1_FULL STALL_CYCLES_FIFO2_FULL STARVE_CYCLES_SP STARVE_CYCLES_LRZ_TILE
      8 STARVE_CYCLES_CCU STARVE_CYCLES_Z_PLANE STARVE_CYCLES_BARY_PLANE Z_WORKLOAD HLSQ_ACTIVE
      13 Z_READ Z_WRITE C_READ C_WRITE TOTAL_PASS Z_PASS Z_FAIL S_FAIL BLENDED_FXP_COMPONENTS
      22 BLENDED_FP16_COMPONENTS
      PERF_*
      24 RB_2D_ALIVE_CYCLES RB_2D_STALL_CYCLES_A2D RB_2D_STARVE_CYCLES_SRC RB_2D_STARVE_CYCLES_SP
      28 RB_2D_STARVE_CYCLES_DST RB_2D_VALID_PIXELS
  RBBM:
    # The kernel uses slot 0 for its busy time, so that slot is left out.
    block: { instances: 1, slots: 3 }
    registers:
      slots:
        - { select: 0x11b0, low: 0xec8, high: 0xecc }
        - { select: 0x11b4, low: 0xed0, high: 0xed4 }
        - { select: 0x11b8, low: 0xed8, high: 0xedc }
    events: |
      PERF_RBBM_*
      0 ALWAYS_COUNT ALWAYS_ON TSE_BUSY RAS_BUSY PC_DCALL_BUSY PC_VSD_BUSY STATUS_MASKED COM_BUSY
      8 DCOM_BUSY VBIF_BUSY VSC_BUSY TESS_BUSY UCHE_BUSY HLSQ_BUSY
  SP:
    # Linux and Mesa both keep slot 0 back, so that slot is left out.
    block: { instances: 1, slots: 11 }
    registers:
      slots:
        - { select: 0x3b44, low: 0x10a8, high: 0x10ac }
        - { select: 0x3b48, low: 0x10b0, high: 0x10b4 }
        - { select: 0x3b4c, low: 0x10b8, high: 0x10bc }
        - { select: 0x3b50, low: 0x10c0, high: 0x10c4 }
        - { select: 0x3b54, low: 0x10c8, high: 0x10cc }
        - { select: 0x3b58, low: 0x10d0, high: 0x10d4 }
        - { select: 0x3b5c, low: 0x10d8, high: 0x10dc }
        - { select: 0x3b60, low: 0x10e0, high: 0x10e4 }
        - { select: 0x3b64, low: 0x10e8, high: 0x10ec }
        - { select: 0x3b68, low: 0x10f0, high: 0x10f4 }
        - { select: 0x3b6c, low: 0x10f8, high: 0x10fc }
    events: |
      PERF_SP_*
      0 BUSY_CYCLES ALU_WORKING_CYCLES EFU_WORKING_CYCLES STALL_CYCLES_VPC STALL_CYCLES_TP
      5 STALL_CYCLES_UCHE STALL_CYCLES_RB SCHEDULER_NON_WORKING WAVE_CONTEXTS WAVE_CONTEXT_CYCLES
      10 FS_STAGE_WAVE_CYCLES FS_STAGE_WAVE_SAMPLES VS_STAGE_WAVE_CYCLES VS_STAGE_WAVE_SAMPLES
      14 FS_STAGE_DURATION_CYCLES VS_STAGE_DURATION_CYCLES WAVE_CTRL_CYCLES WAVE_LOAD_CYCLES
      18 WAVE_EMIT_CYCLES WAVE_NOP_CYCLES WAVE_WAIT_CYCLES WAVE_FETCH_CYCLES WAVE_IDLE_CYCLES
      23 WAVE_END_CYCLES WAVE_LONG_SYNC_CYCLES WAVE_SHORT_SYNC_CYCLES WAVE_JOIN_CYCLES
      27 LM_LOAD_INSTRUCTIONS LM_STORE_INSTRUCTIONS LM_ATOMICS GM_LOAD_INSTRUCTIONS
      31 GM_STORE_INSTRUCTIONS GM_ATOMICS VS_STAGE_TEX_INSTRUCTIONS VS_STAGE_CFLOW_INSTRUCTIONS
      35 VS_STAGE_EFU_INSTRUCTIONS VS_STAGE_FULL_ALU_INSTRUCTIONS VS_STAGE_HALF_ALU_INSTRUCTIONS
      38 FS_STAGE_TEX_INSTRUCTIONS FS_STAGE_CFLOW_INSTRUCTIONS FS_STAGE_EFU_INSTRUCTIONS
      41 FS_STAGE_FULL_ALU_INSTRUCTIONS FS_STAGE_HALF_ALU_INSTRUCTIONS FS_STAGE_BARY_INSTRUCTIONS
      44 VS_INSTRUCTIONS FS_INSTRUCTIONS ADDR_LOCK_COUNT UCHE_READ_TRANS UCHE_WRITE_TRANS
      49 EXPORT_VPC_TRANS EXPORT_RB_TRANS PIXELS_KILLED ICL1_REQUESTS ICL1_MISSES ICL0_REQUESTS
      55 ICL0_MISSES HS_INSTRUCTIONS DS_INSTRUCTIONS GS_INSTRUCTIONS CS_INSTRUCTIONS GPR_READ
      61 GPR_WRITE LM_CH0_REQUESTS LM_CH1_REQUESTS LM_BANK_CONFLICTS
  TP:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x3c40, low: 0x1060, high: 0x1064 }
        - { select: 0x3c44, low: 0x1068, high: 0x106c }
        - { select: 0x3c48, low: 0x1070, high: 0x1074 }
        - { select: 0x3c4c, low: 0x1078, high: 0x107c }
        - { select: 0x3c50, low: 0x1080, high: 0x1084 }
        - { select: 0x3c54, low: 0x1088, high: 0x108c }
        - { select: 0x3c58, low: 0x1090, high: 0x1094 }
        - { select: 0x3c5c, low: 0x1098, high: 0x109c }
    events: |
      PERF_TP_*
      0 BUSY_CYCLES STALL_CYCLES_UCHE LATENCY_CYCLES LATENCY_TRANS FLAG_CACHE_REQUEST_SAMPLES
      5 FLAG_CACHE_REQUEST_LATENCY L1_CACHELINE_REQUESTS L1_CACHELINE_MISSES SP_TP_TRANS TP_SP_TRANS
      10 OUTPUT_PIXELS FILTER_WORKLOAD_16BIT FILTER_WORKLOAD_32BIT QUADS_RECEIVED QUADS_OFFSET
      15 QUADS_SHADOW QUADS_ARRAY QUADS_GRADIENT QUADS_1D QUADS_2D QUADS_BUFFER QUADS_3D QUADS_CUBE
      23 STATE_CACHE_REQUESTS STATE_CACHE_MISSES DIVERGENT_QUADS_RECEIVED
      26 BINDLESS_STATE_CACHE_REQUESTS BINDLESS_STATE_CACHE_MISSES PRT_NON_RESIDENT_EVENTS
      29 OUTPUT_PIXELS_POINT OUTPUT_PIXELS_BILINEAR OUTPUT_PIXELS_MIP OUTPUT_PIXELS_ANISO
      33 OUTPUT_PIXELS_ZERO_LOD FLAG_CACHE_REQUESTS FLAG_CACHE_MISSES L1_5_L2_REQUESTS
      PERF_*
      37 TP_2D_OUTPUT_PIXELS TP_2D_OUTPUT_PIXELS_POINT TP_2D_OUTPUT_PIXELS_BILINEAR
      40 TP_2D_FILTER_WORKLOAD_16BIT TP_2D_FILTER_WORKLOAD_32BIT
  UCHE:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x3a80, low: 0x1020, high: 0x1024 }
        - { select: 0x3a84, low: 0x1028, high: 0x102c }
        - { select: 0x3a88, low: 0x1030, high: 0x1034 }
        - { select: 0x3a8c, low: 0x1038, high: 0x103c }
        - { select: 0x3a90, low: 0x1040, high: 0x1044 }
        - { select: 0x3a94, low: 0x1048, high: 0x104c }
        - { select: 0x3a98, low: 0x1050, high: 0x1054 }
        - { select: 0x3a9c, low: 0x1058, high: 0x105c }
    events: |
      PERF_UCHE_*
      0 BUSY_CYCLES STALL_CYCLES_VBIF VBIF_LATENCY_CYCLES VBIF_LATENCY_SAMPLES VBIF_READ_BEATS_TP
      5 VBIF_READ_BEATS_VFD VBIF_READ_BEATS_HLSQ VBIF_READ_BEATS_LRZ VBIF_READ_BEATS_SP
      9 READ_REQUESTS_TP READ_REQUESTS_VFD READ_REQUESTS_HLSQ READ_REQUESTS_LRZ READ_REQUESTS_SP
      14 WRITE_REQUESTS_LRZ WRITE_REQUESTS_SP WRITE_REQUESTS_VPC WRITE_REQUESTS_VSC EVICTS BANK_REQ0
      20 BANK_REQ1 BANK_REQ2 BANK_REQ3 BANK_REQ4 BANK_REQ5 BANK_REQ6 BANK_REQ7 VBIF_READ_BEATS_CH0
      28 VBIF_READ_BEATS_CH1 GMEM_READ_BEATS FLAG_COUNT
  VFD:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x3940, low: 0xf20, high: 0xf24 }
        - { select: 0x3944, low: 0xf28, high: 0xf2c }
        - { select: 0x3948, low: 0xf30, high: 0xf34 }
        - { select: 0x394c, low: 0xf38, high: 0xf3c }
        - { select: 0x3950, low: 0xf40, high: 0xf44 }
        - { select: 0x3954, low: 0xf48, high: 0xf4c }
        - { select: 0x3958, low: 0xf50, high: 0xf54 }
        - { select: 0x395c, low: 0xf58, high: 0xf5c }
    events: |
      PERF_VFD_*
      0 BUSY_CYCLES STALL_CYCLES_UCHE STALL_CYCLES_VPC_ALLOC STALL_CYCLES_MISS_VB
      4 STALL_CYCLES_MISS_Q STALL_CYCLES_SP_INFO STALL_CYCLES_SP_ATTR STALL_CYCLES_VFDP_VB
      8 STALL_CYCLES_VFDP_Q DECODER_PACKER_STALL STARVE_CYCLES_UCHE RBUFFER_FULL ATTR_INFO_FIFO_FULL
      13 DECODED_ATTRIBUTE_BYTES NUM_ATTRIBUTES INSTRUCTIONS UPPER_SHADER_FIBERS LOWER_SHADER_FIBERS
      18 MODE_0_FIBERS MODE_1_FIBERS MODE_2_FIBERS MODE_3_FIBERS MODE_4_FIBERS TOTAL_VERTICES
      24 NUM_ATTR_MISS
      PERF_*
      25 VFD_1_BURST_REQ
      PERF_VFDP_*
      26 STALL_CYCLES_VFD STALL_CYCLES_VFD_INDEX STALL_CYCLES_VFD_PROG STARVE_CYCLES_PC
      30 VS_STAGE_32_WAVES
  VPC:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x3990, low: 0xfa0, high: 0xfa4 }
        - { select: 0x3994, low: 0xfa8, high: 0xfac }
        - { select: 0x3998, low: 0xfb0, high: 0xfb4 }
        - { select: 0x399c, low: 0xfb8, high: 0xfbc }
    events: |
      PERF_VPC_*
      0 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_UCHE STALL_CYCLES_VFD_WACK
      4 STALL_CYCLES_HLSQ_PRIM_ALLOC STALL_CYCLES_PC STALL_CYCLES_SP_LM POS_EXPORT_STALL_CYCLES
      8 STARVE_CYCLES_SP STARVE_CYCLES_LRZ PC_PRIMITIVES SP_COMPONENTS SP_LM_PRIMITIVES
      13 SP_LM_COMPONENTS SP_LM_DWORDS STREAMOUT_COMPONENTS GRANT_PHASES
  VSC:
    block: { instances: 1, slots: 2 }
    registers:
      slots:
        - { select: 0x3180, low: 0x1140, high: 0x1144 }
        - { select: 0x3184, low: 0x1148, high: 0x114c }
    events: |
      PERF_VSC_*
      0 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_UCHE EOT_NUM
