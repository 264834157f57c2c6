# yaml-language-server: $schema=../../schema.json
format: 1

generation: a7xx

# A block is one of the kernel's groups, and an event one of its countables. Offsets are in bytes.
event_lists:
  CP:
    # The kernel sets slot 0 to PERF_CP_ALWAYS_COUNT, so that slot is left out.
    block: { instances: 1, slots: 13 }
    registers:
      slots:
        - { select: 0x2344, low: 0xc08, high: 0xc0c }
        - { select: 0x2348, low: 0xc10, high: 0xc14 }
        - { select: 0x234c, low: 0xc18, high: 0xc1c }
        - { select: 0x2350, low: 0xc20, high: 0xc24 }
        - { select: 0x2354, low: 0xc28, high: 0xc2c }
        - { select: 0x2358, low: 0xc30, high: 0xc34 }
        - { select: 0x235c, low: 0xc38, high: 0xc3c }
        - { select: 0x2360, low: 0xc40, high: 0xc44 }
        - { select: 0x2364, low: 0xc48, high: 0xc4c }
        - { select: 0x2368, low: 0xc50, high: 0xc54 }
        - { select: 0x236c, low: 0xc58, high: 0xc5c }
        - { select: 0x2370, low: 0xc60, high: 0xc64 }
        - { select: 0x2374, low: 0xc68, high: 0xc6c }
    events: |
      PERF_CP_*
      0 ALWAYS_COUNT BUSY_GFX_CORE_IDLE BUSY_CYCLES NUM_PREEMPTIONS PREEMPTION_REACTION_DELAY
      5 PREEMPTION_SWITCH_OUT_TIME PREEMPTION_SWITCH_IN_TIME DEAD_DRAWS_IN_BIN_RENDER
      8 PREDICATED_DRAWS_KILLED MODE_SWITCH ZPASS_DONE CONTEXT_DONE CACHE_FLUSH LONG_PREEMPTIONS
      14 SQE_I_CACHE_STARVE SQE_IDLE SQE_PM4_STARVE_RB_IB SQE_PM4_STARVE_SDS SQE_MRB_STARVE
      19 SQE_RRB_STARVE SQE_VSD_STARVE VSD_DECODE_STARVE SQE_PIPE_OUT_STALL SQE_SYNC_STALL
      24 SQE_PM4_WFI_STALL SQE_SYS_WFI_STALL SQE_T4_EXEC SQE_LOAD_STATE_EXEC SQE_SAVE_SDS_STATE
      29 SQE_DRAW_EXEC SQE_CTXT_REG_BUNCH_EXEC SQE_EXEC_PROFILED MEMORY_POOL_EMPTY
      33 MEMORY_POOL_SYNC_STALL MEMORY_POOL_ABOVE_THRESH AHB_WR_STALL_PRE_DRAWS AHB_STALL_SQE_GMU
      37 AHB_STALL_SQE_WR_OTHER AHB_STALL_SQE_RD_OTHER CLUSTER0_EMPTY CLUSTER1_EMPTY CLUSTER2_EMPTY
      42 CLUSTER3_EMPTY CLUSTER4_EMPTY CLUSTER5_EMPTY PM4_DATA PM4_HEADERS VBIF_READ_BEATS
      48 VBIF_WRITE_BEATS SQE_INSTR_COUNTER
      60 CLUSTER0_FULL CLUSTER1_FULL CLUSTER2_FULL CLUSTER3_FULL CLUSTER4_FULL CLUSTER5_FULL
      66 CLUSTER6_FULL CLUSTER6_EMPTY ICACHE_MISSES ICACHE_HITS ICACHE_STALL DCACHE_MISSES
      72 DCACHE_HITS DCACHE_STALLS AQE_SQE_STALL SQE_AQE_STARVE PREEMPT_LATENCY SQE_MD8_STALL_CYCLES
      78 SQE_MESH_EXEC_CYCLES AQE_NUM_AS_CHUNKS AQE_NUM_MS_CHUNKS
  RBBM:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x141c, low: 0xc70, high: 0xc74 }
        - { select: 0x1420, low: 0xc78, high: 0xc7c }
        - { select: 0x1424, low: 0xc80, high: 0xc84 }
        - { select: 0x1428, low: 0xc88, high: 0xc8c }
    events: |
      PERF_RBBM_*
      0 ALWAYS_COUNT ALWAYS_ON TSE_BUSY RAS_BUSY PC_DCALL_BUSY PC_VSD_BUSY STATUS_MASKED COM_BUSY
      8 DCOM_BUSY VBIF_BUSY VSC_BUSY TESS_BUSY UCHE_BUSY HLSQ_BUSY
  PC:
    block: { instances: 1, slots: 8 }
    registers:
      pipe: BR
      slots:
        - { select: 0x27908, low: 0xc90, high: 0xc94 }
        - { select: 0x2790c, low: 0xc98, high: 0xc9c }
        - { select: 0x27910, low: 0xca0, high: 0xca4 }
        - { select: 0x27914, low: 0xca8, high: 0xcac }
        - { select: 0x27918, low: 0xcb0, high: 0xcb4 }
        - { select: 0x2791c, low: 0xcb8, high: 0xcbc }
        - { select: 0x27920, low: 0xcc0, high: 0xcc4 }
        - { select: 0x27924, low: 0xcc8, high: 0xccc }
    events: |
      PERF_PC_*
      0 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_VFD
      4 STALL_CYCLES_VPC STALL_CYCLES_UCHE STALL_CYCLES_TESS STALL_CYCLES_VFD_ONLY
      8 STALL_CYCLES_VPC_ONLY PASS1_TF_STALL_CYCLES STARVE_CYCLES_FOR_INDEX
      11 STARVE_CYCLES_FOR_TESS_FACTOR STARVE_CYCLES_FOR_VIZ_STREAM STARVE_CYCLES_DI
      14 VIS_STREAMS_LOADED INSTANCES VPC_PRIMITIVES DEAD_PRIM LIVE_PRIM VERTEX_HITS IA_VERTICES
      21 IA_PRIMITIVES
      23 HS_INVOCATIONS DS_INVOCATIONS VS_INVOCATIONS GS_INVOCATIONS DS_PRIMITIVES
      PERF_*
      28 PC_3D_DRAWCALLS PC_2D_DRAWCALLS
      PERF_PC_*
      30 NON_DRAWCALL_GLOBAL_EVENTS TESS_BUSY_CYCLES TESS_WORKING_CYCLES TESS_STALL_CYCLES_PC
      34 TESS_STARVE_CYCLES_PC TESS_SINGLE_PRIM_CYCLES TESS_PC_UV_TRANS TESS_PC_UV_PATCHES
      38 TESS_FACTOR_TRANS TAG_CHECKED_VERTICES MESH_VS_WAVES MESH_DRAWS MESH_DEAD_DRAWS
      43 MESH_MVIS_EN_DRAWS MESH_DEAD_PRIM MESH_LIVE_PRIM MESH_PA_EN_PRIM
      47 STARVE_CYCLES_FOR_MVIS_STREAM STARVE_CYCLES_PREDRAW STALL_CYCLES_COMPUTE_GFX
      50 STALL_CYCLES_GFX_COMPUTE TESS_PC_MULTI_PATCH_TRANS
  VFD:
    block: { instances: 1, slots: 8 }
    registers:
      pipe: BR
      slots:
        - { select: 0x29840, low: 0xcd0, high: 0xcd4 }
        - { select: 0x29844, low: 0xcd8, high: 0xcdc }
        - { select: 0x29848, low: 0xce0, high: 0xce4 }
        - { select: 0x2984c, low: 0xce8, high: 0xcec }
        - { select: 0x29850, low: 0xcf0, high: 0xcf4 }
        - { select: 0x29854, low: 0xcf8, high: 0xcfc }
        - { select: 0x29858, low: 0xd00, high: 0xd04 }
        - { select: 0x2985c, low: 0xd08, high: 0xd0c }
    events: |
      PERF_VFD_*
      0 BUSY_CYCLES STALL_CYCLES_UCHE STALL_CYCLES_VPC_ALLOC STALL_CYCLES_SP_INFO
      4 STALL_CYCLES_SP_ATTR STARVE_CYCLES_UCHE RBUFFER_FULL ATTR_INFO_FIFO_FULL
      8 DECODED_ATTRIBUTE_BYTES NUM_ATTRIBUTES UPPER_SHADER_FIBERS LOWER_SHADER_FIBERS MODE_0_FIBERS
      13 MODE_1_FIBERS MODE_2_FIBERS MODE_3_FIBERS MODE_4_FIBERS TOTAL_VERTICES
      PERF_VFDP_*
      18 STALL_CYCLES_VFD STALL_CYCLES_VFD_INDEX STALL_CYCLES_VFD_PROG STARVE_CYCLES_PC
      22 VS_STAGE_WAVES
      PERF_VFD_*
      23 STALL_CYCLES_PRG_END_FE STALL_CYCLES_CBSYNC
  HLSQ:
    block: { instances: 1, slots: 6 }
    registers:
      pipe: BR
      slots:
        - { select: 0x2b980, low: 0xd10, high: 0xd14 }
        - { select: 0x2b984, low: 0xd18, high: 0xd1c }
        - { select: 0x2b988, low: 0xd20, high: 0xd24 }
        - { select: 0x2b98c, low: 0xd28, high: 0xd2c }
        - { select: 0x2b990, low: 0xd30, high: 0xd34 }
        - { select: 0x2b994, low: 0xd38, high: 0xd3c }
    events: |
      PERF_HLSQ_*
      0 BUSY_CYCLES STALL_CYCLES_UCHE STALL_CYCLES_SP_STATE STALL_CYCLES_SP_FS_STAGE
      4 UCHE_LATENCY_CYCLES UCHE_LATENCY_COUNT
      10 COMPUTE_DRAWCALLS FS_DATA_WAIT_PROGRAMMING DUAL_FS_PROG_ACTIVE DUAL_VS_PROG_ACTIVE
      14 FS_BATCH_COUNT_ZERO VS_BATCH_COUNT_ZERO WAVE_PENDING_NO_QUAD WAVE_PENDING_NO_PRIM_BASE
      18 STALL_CYCLES_VPC
      20 DRAW_MODE_SWITCH_VSFS_SYNC VSBR_STALL_CYCLES FS_STALL_CYCLES LPAC_STALL_CYCLES
      24 BV_STALL_CYCLES VSBR_DEREF_CYCLES FS_DEREF_CYCLES LPAC_DEREF_CYCLES BV_DEREF_CYCLES
      29 VSBR_S2W_CYCLES FS_S2W_CYCLES LPAC_S2W_CYCLES BV_S2W_CYCLES VSBR_WAIT_FS_S2W FS_WAIT_VS_S2W
      35 LPAC_WAIT_VS_S2W BV_WAIT_FS_S2W VS_WAIT_CONST_RESOURCE FS_WAIT_SAME_VS_S2W FS_STARVING_SP
      40 VS_DATA_WAIT_PROGRAMMING BV_DATA_WAIT_PROGRAMMING STPROC_WAVE_CONTEXTS_VS
      43 STPROC_WAVE_CONTEXT_CYCLES_VS STPROC_WAVE_CONTEXTS_FS STPROC_WAVE_CONTEXT_CYCLES_FS
      46 STPROC_WAVE_CONTEXTS_BV STPROC_WAVE_CONTEXT_CYCLES_BV STPROC_WAVE_CONTEXTS_LPAC
      49 STPROC_WAVE_CONTEXT_CYCLES_LPAC SPTROC_STCHE_WARMUP_INC_VS SPTROC_STCHE_WARMUP_INC_FS
      52 SPTROC_STCHE_WARMUP_INC_BV SPTROC_STCHE_WARMUP_INC_LPAC SPTROC_STCHE_MISS_INC_VS
      55 SPTROC_STCHE_MISS_INC_FS SPTROC_STCHE_MISS_INC_BV SPTROC_STCHE_MISS_INC_LPAC
  VPC:
    block: { instances: 1, slots: 6 }
    registers:
      pipe: BR
      slots:
        - { select: 0x2582c, low: 0xd40, high: 0xd44 }
        - { select: 0x25830, low: 0xd48, high: 0xd4c }
        - { select: 0x25834, low: 0xd50, high: 0xd54 }
        - { select: 0x25838, low: 0xd58, high: 0xd5c }
        - { select: 0x2583c, low: 0xd60, high: 0xd64 }
        - { select: 0x25840, low: 0xd68, high: 0xd6c }
    events: |
      PERF_VPC_*
      0 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_UCHE STALL_CYCLES_VFD_WACK
      4 STALL_CYCLES_HLSQ_PRIM_ALLOC
      6 STALL_CYCLES_SP_LM STARVE_CYCLES_SP STARVE_CYCLES_LRZ PC_PRIMITIVES SP_COMPONENTS
      11 STALL_CYCLES_VPCRAM_POS LRZ_ASSIGN_PRIMITIVES RB_VISIBLE_PRIMITIVES LM_TRANSACTION
      15 STREAMOUT_TRANSACTION VS_BUSY_CYCLES PS_BUSY_CYCLES VS_WORKING_CYCLES PS_WORKING_CYCLES
      20 STARVE_CYCLES_RB NUM_VPCRAM_READ_POS WIT_FULL_CYCLES VPCRAM_FULL_CYCLES
      24 LM_FULL_WAIT_FOR_INTP_END NUM_VPCRAM_WRITE NUM_VPCRAM_READ_SO NUM_ATTR_REQ_LM
      28 STALL_CYCLE_TSE TSE_PRIMITIVES GS_PRIMITIVES TSE_TRANSACTIONS STALL_CYCLES_CCU NUM_WM_HIT
      34 STALL_DQ_WACK STALL_CYCLES_CCHE STARVE_CYCLES_CCHE NUM_PA_REQ NUM_LM_REQ_HIT
      39 CCHE_REQBUF_FULL STALL_CYCLES_LM_ACK STALL_CYCLES_PRG_END_FE STALL_CYCLES_PRG_END_PCVS
      43 STALL_CYCLES_PRG_END_VPCPS
  TSE:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BR
      slots:
        - { select: 0x21840, low: 0xd98, high: 0xd9c }
        - { select: 0x21844, low: 0xda0, high: 0xda4 }
        - { select: 0x21848, low: 0xda8, high: 0xdac }
        - { select: 0x2184c, low: 0xdb0, high: 0xdb4 }
    events: |
      PERF_TSE_*
      0 BUSY_CYCLES CLIPPING_CYCLES STALL_CYCLES_RAS STALL_CYCLES_LRZ_BARYPLANE
      4 STALL_CYCLES_LRZ_ZPLANE STARVE_CYCLES_PC INPUT_PRIM INPUT_NULL_PRIM TRIVAL_REJ_PRIM
      9 CLIPPED_PRIM ZERO_AREA_PRIM FACENESS_CULLED_PRIM ZERO_PIXEL_PRIM OUTPUT_NULL_PRIM
      14 OUTPUT_VISIBLE_PRIM CINVOCATION CPRIMITIVES
      PERF_*
      17 TSE_2D_INPUT_PRIM TSE_2D_ALIVE_CYCLES TSE_CLIP_PLANES
  RAS:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BR
      slots:
        - { select: 0x21850, low: 0xdb8, high: 0xdbc }
        - { select: 0x21854, low: 0xdc0, high: 0xdc4 }
        - { select: 0x21858, low: 0xdc8, high: 0xdcc }
        - { select: 0x2185c, low: 0xdd0, high: 0xdd4 }
    events: |
      PERF_RAS_*
      0 BUSY_CYCLES SUPERTILE_ACTIVE_CYCLES STALL_CYCLES_LRZ STARVE_CYCLES_TSE SUPER_TILES
      PERF_*
      5 RAS_8X4_TILES
      PERF_RAS_*
      6 MASKGEN_ACTIVE FULLY_COVERED_SUPER_TILES FULLY_COVERED_8X4_TILES PRIM_KILLED_INVISILBE
      10 SUPERTILE_GEN_ACTIVE_CYCLES LRZ_INTF_WORKING_CYCLES BLOCKS
      13 SAMPLE_MASK_GEN_LANE_0_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_1_WORKING_CC_l2
      15 SAMPLE_MASK_GEN_LANE_2_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_3_WORKING_CC_l2
      17 SAMPLE_MASK_GEN_LANE_4_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_5_WORKING_CC_l2
      19 SAMPLE_MASK_GEN_LANE_6_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_7_WORKING_CC_l2
      21 SAMPLE_MASK_GEN_LANE_8_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_9_WORKING_CC_l2
      23 SAMPLE_MASK_GEN_LANE_10_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_11_WORKING_CC_l2
      25 SAMPLE_MASK_GEN_LANE_12_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_13_WORKING_CC_l2
      27 SAMPLE_MASK_GEN_LANE_14_WORKING_CC_l2 SAMPLE_MASK_GEN_LANE_15_WORKING_CC_l2
      29 FALSE_PARTIAL_STILE
  UCHE:
    block: { instances: 1, slots: 12 }
    registers:
      slots:
        - { select: 0x3870, low: 0xdd8, high: 0xddc }
        - { select: 0x3874, low: 0xde0, high: 0xde4 }
        - { select: 0x3878, low: 0xde8, high: 0xdec }
        - { select: 0x387c, low: 0xdf0, high: 0xdf4 }
        - { select: 0x3880, low: 0xdf8, high: 0xdfc }
        - { select: 0x3884, low: 0xe00, high: 0xe04 }
        - { select: 0x3888, low: 0xe08, high: 0xe0c }
        - { select: 0x388c, low: 0xe10, high: 0xe14 }
        - { select: 0x3890, low: 0xe18, high: 0xe1c }
        - { select: 0x3894, low: 0xe20, high: 0xe24 }
        - { select: 0x3898, low: 0xe28, high: 0xe2c }
        - { select: 0x389c, low: 0xe30, high: 0xe34 }
    events: |
      PERF_UCHE_*
      0 BUSY_CYCLES STALL_CYCLES_ARBITER VBIF_LATENCY_CYCLES VBIF_LATENCY_SAMPLES VBIF_READ_BEATS_TP
      5 VBIF_READ_BEATS_VFD VBIF_READ_BEATS_HLSQ VBIF_READ_BEATS_LRZ VBIF_READ_BEATS_SP
      9 READ_REQUESTS_TP READ_REQUESTS_VFD READ_REQUESTS_HLSQ READ_REQUESTS_LRZ READ_REQUESTS_SP
      14 WRITE_REQUESTS_LRZ WRITE_REQUESTS_SP WRITE_REQUESTS_VPC WRITE_REQUESTS_VSC EVICTS BANK_REQ0
      20 BANK_REQ1 BANK_REQ2 BANK_REQ3 BANK_REQ4 BANK_REQ5 BANK_REQ6 BANK_REQ7 VBIF_READ_BEATS_CH0
      28 VBIF_READ_BEATS_CH1 GMEM_READ_BEATS TPH_REF_FULL TPH_VICTIM_FULL TPH_EXT_FULL
      33 VBIF_STALL_WRITE_DATA DCMP_LATENCY_SAMPLES DCMP_LATENCY_CYCLES VBIF_READ_BEATS_PC
      37 READ_REQUESTS_PC RAM_READ_REQ RAM_WRITE_REQ STARVED_CYCLES_VBIF_DECMP STALL_CYCLES_DECMP
      42 ARBITER_STALL_CYCLES_VBIF READ_REQUESTS_TP_UBWC READ_REQUESTS_TP_NONUBWC
      45 READ_REQUESTS_TP_GMEM LONG_LINE_ALL_EVICTS_KAILUA LONG_LINE_PARTIAL_EVICTS_KAILUA
      48 TPH_CONFLICT_CL_CCHE TPH_CONFLICT_CL_OTHER_KAILUA DBANK_CONFLICT_CL_CCHE
      51 DBANK_CONFLICT_CL_OTHER_CLIENTS VBIF_WRITE_BEATS_CH0 VBIF_WRITE_BEATS_CH1
      54 CCHE_TPH_QUEUE_FULL CCHE_DPH_QUEUE_FULL GMEM_WRITE_BEATS UBWC_READ_BEATS UBWC_WRITE_BEATS
  TP:
    block: { instances: 1, slots: 12 }
    registers:
      pipe: BR
      slots:
        - { select: 0x2d840, low: 0xe38, high: 0xe3c }
        - { select: 0x2d844, low: 0xe40, high: 0xe44 }
        - { select: 0x2d848, low: 0xe48, high: 0xe4c }
        - { select: 0x2d84c, low: 0xe50, high: 0xe54 }
        - { select: 0x2d850, low: 0xe58, high: 0xe5c }
        - { select: 0x2d854, low: 0xe60, high: 0xe64 }
        - { select: 0x2d858, low: 0xe68, high: 0xe6c }
        - { select: 0x2d85c, low: 0xe70, high: 0xe74 }
        - { select: 0x2d860, low: 0xe78, high: 0xe7c }
        - { select: 0x2d864, low: 0xe80, high: 0xe84 }
        - { select: 0x2d868, low: 0xe88, high: 0xe8c }
        - { select: 0x2d86c, low: 0xe90, high: 0xe94 }
    events: |
      PERF_TP_*
      0 BUSY_CYCLES STALL_CYCLES_UCHE LATENCY_CYCLES LATENCY_TRANS FLAG_FIFO_DELAY_SAMPLES
      5 FLAG_FIFO_DELAY_CYCLES L1_CACHELINE_REQUESTS L1_CACHELINE_MISSES SP_TP_TRANS TP_SP_TRANS
      10 OUTPUT_PIXELS FILTER_WORKLOAD_16BIT FILTER_WORKLOAD_32BIT QUADS_RECEIVED QUADS_OFFSET
      15 QUADS_SHADOW QUADS_ARRAY QUADS_GRADIENT QUADS_1D QUADS_2D QUADS_BUFFER QUADS_3D QUADS_CUBE
      23 DIVERGENT_QUADS_RECEIVED PRT_NON_RESIDENT_EVENTS OUTPUT_PIXELS_POINT OUTPUT_PIXELS_BILINEAR
      27 OUTPUT_PIXELS_MIP OUTPUT_PIXELS_ANISO OUTPUT_PIXELS_ZERO_LOD FLAG_CACHE_REQUESTS
      31 FLAG_CACHE_MISSES L1_5_L2_REQUESTS
      PERF_*
      33 TP_2D_OUTPUT_PIXELS TP_2D_OUTPUT_PIXELS_POINT TP_2D_OUTPUT_PIXELS_BILINEAR
      36 TP_2D_FILTER_WORKLOAD_16BIT TP_2D_FILTER_WORKLOAD_32BIT
      PERF_TP_*
      38 TPA2TPC_TRANS L1_MISSES_ASTC_1TILE L1_MISSES_ASTC_2TILE L1_MISSES_ASTC_4TILE
      42 L1_5_COMPRESS_REQS L1_5_L2_COMPRESS_MISS L1_BANK_CONFLICT L1_5_MISS_LATENCY_CYCLES
      46 L1_5_MISS_LATENCY_TRANS QUADS_CONSTANT_MULTIPLIED FRONTEND_WORKING_CYCLES
      49 L1_TAG_WORKING_CYCLES L1_DATA_WRITE_WORKING_CYCLES PRE_L1_DECOM_WORKING_CYCLES
      52 BACKEND_WORKING_CYCLES L1_5_CACHE_WORKING_CYCLES STARVE_CYCLES_SP STARVE_CYCLES_UCHE
      56 STALL_CYCLES_UFC FORMAT_DECOMP FILTER_POINT_FP16 FILTER_POINT_FP32 LATENCY_FIFO_FULL
      128 FORMAT_DECOMP_BILINEAR PACKED_POINT_BOTH_VALID_FP16 PACKED_POINT_SINGLE_VALID_FP16
      131 PACKED_POINT_BOTH_VALID_FP32 PACKED_POINT_SINGLE_VALID_FP32
  SP:
    block: { instances: 1, slots: 24 }
    registers:
      pipe: BR
      slots:
        - { select: 0x2ba00, low: 0xe98, high: 0xe9c }
        - { select: 0x2ba04, low: 0xea0, high: 0xea4 }
        - { select: 0x2ba08, low: 0xea8, high: 0xeac }
        - { select: 0x2ba0c, low: 0xeb0, high: 0xeb4 }
        - { select: 0x2ba10, low: 0xeb8, high: 0xebc }
        - { select: 0x2ba14, low: 0xec0, high: 0xec4 }
        - { select: 0x2ba18, low: 0xec8, high: 0xecc }
        - { select: 0x2ba1c, low: 0xed0, high: 0xed4 }
        - { select: 0x2ba20, low: 0xed8, high: 0xedc }
        - { select: 0x2ba24, low: 0xee0, high: 0xee4 }
        - { select: 0x2ba28, low: 0xee8, high: 0xeec }
        - { select: 0x2ba2c, low: 0xef0, high: 0xef4 }
        - { select: 0x2ba30, low: 0xef8, high: 0xefc }
        - { select: 0x2ba34, low: 0xf00, high: 0xf04 }
        - { select: 0x2ba38, low: 0xf08, high: 0xf0c }
        - { select: 0x2ba3c, low: 0xf10, high: 0xf14 }
        - { select: 0x2ba40, low: 0xf18, high: 0xf1c }
        - { select: 0x2ba44, low: 0xf20, high: 0xf24 }
        - { select: 0x2ba48, low: 0xf28, high: 0xf2c }
        - { select: 0x2ba4c, low: 0xf30, high: 0xf34 }
        - { select: 0x2ba50, low: 0xf38, high: 0xf3c }
        - { select: 0x2ba54, low: 0xf40, high: 0xf44 }
        - { select: 0x2ba58, low: 0xf48, high: 0xf4c }
        - { select: 0x2ba5c, low: 0xf50, high: 0xf54 }
    events: |
      PERF_SP_*
      0 BUSY_CYCLES ALU_WORKING_CYCLES EFU_WORKING_CYCLES STALL_CYCLES_VPC STALL_CYCLES_TP
      5 STALL_CYCLES_UCHE STALL_CYCLES_RB NON_EXECUTION_CYCLES WAVE_CONTEXTS WAVE_CONTEXT_CYCLES
      10 STAGE_WAVE_CYCLES STAGE_WAVE_SAMPLES VS_STAGE_WAVE_CYCLES VS_STAGE_WAVE_SAMPLES
      14 FS_STAGE_DURATION_CYCLES VS_STAGE_DURATION_CYCLES WAVE_CTRL_CYCLES WAVE_LOAD_CYCLES
      18 WAVE_EMIT_CYCLES WAVE_NOP_CYCLES WAVE_WAIT_CYCLES WAVE_FETCH_CYCLES WAVE_IDLE_CYCLES
      23 WAVE_END_CYCLES WAVE_LONG_SYNC_CYCLES WAVE_SHORT_SYNC_CYCLES WAVE_JOIN_CYCLES
      27 LM_LOAD_INSTRUCTIONS LM_STORE_INSTRUCTIONS LM_ATOMICS GM_LOAD_INSTRUCTIONS
      31 GM_STORE_INSTRUCTIONS GM_ATOMICS VS_STAGE_TEX_INSTRUCTIONS VS_STAGE_EFU_INSTRUCTIONS
      35 VS_STAGE_FULL_ALU_INSTRUCTIONS VS_STAGE_HALF_ALU_INSTRUCTIONS FS_STAGE_TEX_INSTRUCTIONS
      38 FS_STAGE_CFLOW_INSTRUCTIONS FS_STAGE_EFU_INSTRUCTIONS FS_STAGE_FULL_ALU_INSTRUCTIONS
      41 FS_STAGE_HALF_ALU_INSTRUCTIONS FS_STAGE_BARY_INSTRUCTIONS VS_INSTRUCTIONS FS_INSTRUCTIONS
      45 ADDR_LOCK_COUNT UCHE_READ_TRANS UCHE_WRITE_TRANS EXPORT_VPC_TRANS EXPORT_RB_TRANS
      50 PIXELS_KILLED ICL1_REQUESTS ICL1_MISSES HS_INSTRUCTIONS DS_INSTRUCTIONS GS_INSTRUCTIONS
      56 CS_INSTRUCTIONS GPR_READ GPR_WRITE FS_STAGE_HALF_EFU_INSTRUCTIONS
      60 VS_STAGE_HALF_EFU_INSTRUCTIONS LM_BANK_CONFLICTS TEX_CONTROL_WORKING_CYCLES
      63 LOAD_CONTROL_WORKING_CYCLES FLOW_CONTROL_WORKING_CYCLES LM_WORKING_CYCLES
      66 DISPATCHER_WORKING_CYCLES SEQUENCER_WORKING_CYCLES LOW_EFFICIENCY_STARVED_BY_TP
      69 STARVE_CYCLES_HLSQ NON_EXECUTION_LS_CYCLES WORKING_EU ANY_EU_WORKING WORKING_EU_FS_STAGE
      74 ANY_EU_WORKING_FS_STAGE WORKING_EU_VS_STAGE ANY_EU_WORKING_VS_STAGE WORKING_EU_CS_STAGE
      78 ANY_EU_WORKING_CS_STAGE GPR_READ_PREFETCH GPR_READ_CONFLICT GPR_WRITE_CONFLICT
      82 GM_LOAD_LATENCY_CYCLES GM_LOAD_LATENCY_SAMPLES EXECUTABLE_WAVES ICL1_MISS_FETCH_CYCLES
      86 WORKING_EU_LPAC BYPASS_BUSY_CYCLES ANY_EU_WORKING_LPAC WAVE_ALU_CYCLES WAVE_EFU_CYCLES
      91 WAVE_INT_CYCLES WAVE_CSP_CYCLES EWAVE_CONTEXTS EWAVE_CONTEXT_CYCLES LPAC_BUSY_CYCLES
      96 LPAC_INSTRUCTIONS FS_STAGE_1X_WAVES FS_STAGE_2X_WAVES QUADS CS_INVOCATIONS PIXELS
      102 LPAC_DRAWCALLS PI_WORKING_CYCLES WAVE_INPUT_CYCLES WAVE_OUTPUT_CYCLES
      106 WAVE_HWAVE_WAIT_CYCLES WAVE_HWAVE_SYNC OUTPUT_3D_PIXELS FULL_ALU_MAD_INSTRUCTIONS
      110 HALF_ALU_MAD_INSTRUCTIONS FULL_ALU_MUL_INSTRUCTIONS HALF_ALU_MUL_INSTRUCTIONS
      113 FULL_ALU_ADD_INSTRUCTIONS HALF_ALU_ADD_INSTRUCTIONS BARY_FP32_INSTRUCTIONS
      116 ALU_GPR_READ_CYCLES ALU_DATA_FORWARDING_CYCLES LM_FULL_CYCLES TEXTURE_FETCH_LATENCY_CYCLES
      120 TEXTURE_FETCH_LATENCY_SAMPLES FS_STAGE_PI_TEX_INSTRUCTION RAY_QUERY_INSTRUCTIONS
      123 RBRT_KICKOFF_FIBERS RBRT_KICKOFF_DQUADS RTU_BUSY_CYCLES RTU_L0_HITS RTU_L0_MISSES
      128 RTU_L0_HIT_ON_MISS RTU_STALL_CYCLES_WAVE_QUEUE RTU_STALL_CYCLES_L0_HIT_QUEUE
      131 RTU_STALL_CYCLES_L0_MISS_QUEUE RTU_STALL_CYCLES_L0D_IDX_QUEUE RTU_STALL_CYCLES_L0DATA
      134 RTU_STALL_CYCLES_REPLACE_CNT RTU_STALL_CYCLES_MRG_CNT RTU_STALL_CYCLES_UCHE
      137 RTU_OPERAND_FETCH_STALL_CYCLES_L0 RTU_OPERAND_FETCH_STALL_CYCLES_INS_FIFO
      139 RTU_BVH_FETCH_LATENCY_CYCLES RTU_BVH_FETCH_LATENCY_SAMPLES STCHE_MISS_INC_VS
      142 STCHE_MISS_INC_FS STCHE_MISS_INC_BV STCHE_MISS_INC_LPAC VGPR_ACTIVE_CONTEXTS
      146 PGPR_ALLOC_CONTEXTS VGPR_ALLOC_CONTEXTS RTU_RAY_BOX_INTERSECTIONS
      149 RTU_RAY_TRIANGLE_INTERSECTIONS SCH_STALL_CYCLES_RTU
  RB:
    block: { instances: 1, slots: 8 }
    registers:
      slots:
        - { select: 0x23840, low: 0xf58, high: 0xf5c }
        - { select: 0x23844, low: 0xf60, high: 0xf64 }
        - { select: 0x23848, low: 0xf68, high: 0xf6c }
        - { select: 0x2384c, low: 0xf70, high: 0xf74 }
        - { select: 0x23850, low: 0xf78, high: 0xf7c }
        - { select: 0x23854, low: 0xf80, high: 0xf84 }
        - { select: 0x23858, low: 0xf88, high: 0xf8c }
        - { select: 0x2385c, low: 0xf90, high: 0xf94 }
    events: |
      PERF_RB_*
      0 BUSY_CYCLES STALL_CYCLES_HLSQ STALL_CYCLES_FIFO0_FULL STALL_CYCLES_FIFO1_FULL
      4 STALL_CYCLES_FIFO2_FULL STARVE_CYCLES_SP STARVE_CYCLES_LRZ_TILE STARVE_CYCLES_CCU
      8 STARVE_CYCLES_Z_PLANE STARVE_CYCLES_BARY_PLANE Z_WORKLOAD HLSQ_ACTIVE Z_READ Z_WRITE C_READ
      15 C_WRITE TOTAL_PASS Z_PASS Z_FAIL S_FAIL BLENDED_FXP_COMPONENTS BLENDED_FP16_COMPONENTS
      22 PS_INVOCATIONS
      PERF_*
      23 RB_2D_ALIVE_CYCLES RB_2D_STALL_CYCLES_A2D RB_2D_STARVE_CYCLES_SRC RB_2D_STARVE_CYCLES_SP
      27 RB_2D_STARVE_CYCLES_DST RB_2D_VALID_PIXELS RB_3D_PIXELS
      PERF_RB_*
      30 BLENDER_WORKING_CYCLES ZPROC_WORKING_CYCLES CPROC_WORKING_CYCLES SAMPLER_WORKING_CYCLES
      34 STALL_CYCLES_CCU_COLOR_READ STALL_CYCLES_CCU_COLOR_WRITE STALL_CYCLES_CCU_DEPTH_READ
      37 STALL_CYCLES_CCU_DEPTH_WRITE STALL_CYCLES_VPC
      PERF_*
      39 RB_2D_INPUT_TRANS RB_2D_OUTPUT_RB_DST_TRANS RB_2D_OUTPUT_RB_SRC_TRANS
      PERF_RB_*
      42 BLENDED_FP32_COMPONENTS COLOR_PIX_TILES STALL_CYCLES_CCU EARLY_Z_ARB3_GRANT
      46 LATE_Z_ARB3_GRANT EARLY_Z_SKIP_GRANT VRS_1x1_QUADS VRS_2x1_QUADS VRS_1x2_QUADS
      51 VRS_2x2_QUADS VRS_4x2_QUADS VRS_4x4_QUADS
  VSC:
    block: { instances: 1, slots: 2 }
    registers:
      slots:
        - { select: 0x3360, low: 0xf98, high: 0xf9c }
        - { select: 0x3364, low: 0xfa0, high: 0xfa4 }
    events: |
      PERF_VSC_*
      0 BUSY_CYCLES WORKING_CYCLES STALL_CYCLES_UCHE EOT_NUM INPUT_TILES
  CCU:
    block: { instances: 1, slots: 5 }
    registers:
      slots:
        - { select: 0x23860, low: 0xd70, high: 0xd74 }
        - { select: 0x23864, low: 0xd78, high: 0xd7c }
        - { select: 0x23868, low: 0xd80, high: 0xd84 }
        - { select: 0x2386c, low: 0xd88, high: 0xd8c }
        - { select: 0x23870, low: 0xd90, high: 0xd94 }
    events: |
      PERF_CCU_*
      0 BUSY_CYCLES STALL_CYCLES_RB_DEPTH_RETURN STALL_CYCLES_RB_COLOR_RETURN DEPTH_BLOCKS
      4 COLOR_BLOCKS DEPTH_BLOCK_HIT COLOR_BLOCK_HIT PARTIAL_BLOCK_READ GMEM_READ GMEM_WRITE
      PERF_*
      10 CCU_2D_RD_REQ CCU_2D_WR_REQ
      PERF_CCU_*
      12 UBWC_COLOR_BLOCKS_CONCURRENT UBWC_DEPTH_BLOCKS_CONCURRENT COLOR_RESOLVE_DROPPED
      15 DEPTH_RESOLVE_DROPPED COLOR_RENDER_CONCURRENT DEPTH_RENDER_CONCURRENT
      18 COLOR_RESOLVE_AFTER_RENDER DEPTH_RESOLVE_AFTER_RENDER GMEM_EXTRA_DEPTH_READ
      21 GMEM_COLOR_READ_4AA GMEM_COLOR_READ_4AA_FULL
  LRZ:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BR
      slots:
        - { select: 0x21860, low: 0xfa8, high: 0xfac }
        - { select: 0x21864, low: 0xfb0, high: 0xfb4 }
        - { select: 0x21868, low: 0xfb8, high: 0xfbc }
        - { select: 0x2186c, low: 0xfc0, high: 0xfc4 }
    events: |
      PERF_LRZ_*
      0 BUSY_CYCLES STARVE_CYCLES_RAS STALL_CYCLES_RB STALL_CYCLES_VSC STALL_CYCLES_VPC
      5 STALL_CYCLES_FLAG_PREFETCH STALL_CYCLES_UCHE LRZ_READ LRZ_WRITE READ_LATENCY
      10 MERGE_CACHE_UPDATING PRIM_KILLED_BY_MASKGEN PRIM_KILLED_BY_LRZ VISIBLE_PRIM_AFTER_LRZ
      14 FULL_8X8_TILES PARTIAL_8X8_TILES TILE_KILLED TOTAL_PIXEL VISIBLE_PIXEL_AFTER_LRZ
      19 FEEDBACK_ACCEPT FEEDBACK_DISCARD FEEDBACK_STALL STALL_CYCLES_RB_ZPLANE
      23 STALL_CYCLES_RB_BPLANE RAS_MASK_TRANS STALL_CYCLES_MVC TILE_KILLED_BY_IMAGE_VRS
      27 TILE_KILLED_BY_Z
  CMP:
    block: { instances: 1, slots: 4 }
    registers:
      slots:
        - { select: 0x238b0, low: 0xfc8, high: 0xfcc }
        - { select: 0x238b4, low: 0xfd0, high: 0xfd4 }
        - { select: 0x238b8, low: 0xfd8, high: 0xfdc }
        - { select: 0x238bc, low: 0xfe0, high: 0xfe4 }
    events: |
      PERF_CMPDECMP_*
      0 STALL_CYCLES_ARB VBIF_LATENCY_CYCLES VBIF_LATENCY_SAMPLES VBIF_READ_DATA_CCU
      4 VBIF_WRITE_DATA_CCU VBIF_READ_REQUEST VBIF_WRITE_REQUEST VBIF_READ_DATA VBIF_WRITE_DATA
      9 DEPTH_WRITE_FLAG1_COUNT DEPTH_WRITE_FLAG2_COUNT DEPTH_WRITE_FLAG3_COUNT
      12 DEPTH_WRITE_FLAG4_COUNT DEPTH_WRITE_FLAG5_COUNT DEPTH_WRITE_FLAG6_COUNT
      15 DEPTH_WRITE_FLAG8_COUNT COLOR_WRITE_FLAG1_COUNT COLOR_WRITE_FLAG2_COUNT
      18 COLOR_WRITE_FLAG3_COUNT COLOR_WRITE_FLAG4_COUNT COLOR_WRITE_FLAG5_COUNT
      21 COLOR_WRITE_FLAG6_COUNT COLOR_WRITE_FLAG8_COUNT VBIF_READ_DATA_UCHE_CH0
      24 VBIF_READ_DATA_UCHE_CH1 VBIF_WRITE_DATA_UCHE DEPTH_WRITE_FLAG0_COUNT
      27 COLOR_WRITE_FLAG0_COUNT COLOR_WRITE_FLAGALPHA_COUNT RESOLVE_EVENTS
      30 CONCURRENT_RESOLVE_EVENTS DROPPED_CLEAR_EVENTS ST_BLOCKS_CONCURRENT
      33 LRZ_ST_BLOCKS_CONCURRENT DEPTH_READ_FLAG0_COUNT DEPTH_READ_FLAG1_COUNT
      36 DEPTH_READ_FLAG2_COUNT DEPTH_READ_FLAG3_COUNT DEPTH_READ_FLAG4_COUNT DEPTH_READ_FLAG5_COUNT
      40 DEPTH_READ_FLAG6_COUNT DEPTH_READ_FLAG8_COUNT COLOR_READ_FLAG0_COUNT COLOR_READ_FLAG1_COUNT
      44 COLOR_READ_FLAG2_COUNT COLOR_READ_FLAG3_COUNT COLOR_READ_FLAG4_COUNT COLOR_READ_FLAG5_COUNT
      48 COLOR_READ_FLAG6_COUNT COLOR_READ_FLAG8_COUNT
  UFC:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BR
      slots:
        - { select: 0x238c0, low: 0xfe8, high: 0xfec }
        - { select: 0x238c4, low: 0xff0, high: 0xff4 }
        - { select: 0x238c8, low: 0xff8, high: 0xffc }
        - { select: 0x238cc, low: 0x1000, high: 0x1004 }
    events: |
      PERF_UFC_*
      0 BUSY_CYCLES READ_DATA_VBIF WRITE_DATA_VBIF READ_REQUEST_VBIF WRITE_REQUEST_VBIF
      5 LRZ_FILTER_HIT LRZ_FILTER_MISS CRE_FILTER_HIT CRE_FILTER_MISS SP_FILTER_HIT SP_FILTER_MISS
      11 SP_REQUESTS TP_FILTER_HIT TP_FILTER_MISS TP_REQUESTS MAIN_HIT_LRZ_PREFETCH
      16 MAIN_HIT_CRE_PREFETCH MAIN_HIT_SP_PREFETCH MAIN_HIT_TP_PREFETCH MAIN_HIT_UBWC_READ
      20 MAIN_HIT_UBWC_WRITE MAIN_MISS_LRZ_PREFETCH MAIN_MISS_CRE_PREFETCH MAIN_MISS_SP_PREFETCH
      24 MAIN_MISS_TP_PREFETCH MAIN_MISS_UBWC_READ MAIN_MISS_UBWC_WRITE UBWC_READ_UFC_TRANS
      28 UBWC_WRITE_UFC_TRANS STALL_CYCLES_GBIF_CMD STALL_CYCLES_GBIF_RDATA STALL_CYCLES_GBIF_WDATA
      32 STALL_CYCLES_UBWC_WR_FLAG STALL_CYCLES_UBWC_FLAG_RTN STALL_CYCLES_UBWC_EVENT
      35 LRZ_PREFETCH_STALLED_CYCLES CRE_PREFETCH_STALLED_CYCLES SPTP_PREFETCH_STALLED_CYCLES
      38 UBWC_RD_STALLED_CYCLES UBWC_WR_STALLED_CYCLES PREFETCH_STALLED_CYCLES
      41 EVICTION_STALLED_CYCLES LOCK_STALLED_CYCLES MISS_LATENCY_CYCLES MISS_LATENCY_SAMPLES
      45 UBWC_REQ_STALLED_CYCLES TP_HINT_TAG_MISS TP_HINT_TAG_HIT_RDY TP_HINT_TAG_HIT_NRDY
      49 TP_HINT_IS_FCLEAR TP_HINT_IS_ALPHA0 SP_L1_FILTER_HIT SP_L1_FILTER_MISS
      53 SP_L1_FILTER_REQUESTS TP_L1_TAG_HIT_RDY TP_L1_TAG_HIT_NRDY TP_L1_TAG_MISS
      57 TP_L1_FILTER_REQUESTS
  BV_CP:
    block: { instances: 1, slots: 7 }
    registers:
      slots:
        - { select: 0x2380, low: 0x1070, high: 0x1074 }
        - { select: 0x2384, low: 0x1078, high: 0x107c }
        - { select: 0x2388, low: 0x1080, high: 0x1084 }
        - { select: 0x238c, low: 0x1088, high: 0x108c }
        - { select: 0x2390, low: 0x1090, high: 0x1094 }
        - { select: 0x2394, low: 0x1098, high: 0x109c }
        - { select: 0x2398, low: 0x10a0, high: 0x10a4 }
    events_of: CP
  BV_PC:
    block: { instances: 1, slots: 8 }
    registers:
      pipe: BV
      slots:
        - { select: 0x27928, low: 0x1180, high: 0x1184 }
        - { select: 0x2792c, low: 0x1188, high: 0x118c }
        - { select: 0x27930, low: 0x1190, high: 0x1194 }
        - { select: 0x27934, low: 0x1198, high: 0x119c }
        - { select: 0x27938, low: 0x11a0, high: 0x11a4 }
        - { select: 0x2793c, low: 0x11a8, high: 0x11ac }
        - { select: 0x27940, low: 0x11b0, high: 0x11b4 }
        - { select: 0x27944, low: 0x11b8, high: 0x11bc }
    events_of: PC
  BV_VFD:
    block: { instances: 1, slots: 8 }
    registers:
      pipe: BV
      slots:
        - { select: 0x29860, low: 0x11c0, high: 0x11c4 }
        - { select: 0x29864, low: 0x11c8, high: 0x11cc }
        - { select: 0x29868, low: 0x11d0, high: 0x11d4 }
        - { select: 0x2986c, low: 0x11d8, high: 0x11dc }
        - { select: 0x29870, low: 0x11e0, high: 0x11e4 }
        - { select: 0x29874, low: 0x11e8, high: 0x11ec }
        - { select: 0x29878, low: 0x11f0, high: 0x11f4 }
        - { select: 0x2987c, low: 0x11f8, high: 0x11fc }
    events_of: VFD
  BV_VPC:
    block: { instances: 1, slots: 6 }
    registers:
      pipe: BV
      slots:
        - { select: 0x25844, low: 0x1200, high: 0x1204 }
        - { select: 0x25848, low: 0x1208, high: 0x120c }
        - { select: 0x2584c, low: 0x1210, high: 0x1214 }
        - { select: 0x25850, low: 0x1218, high: 0x121c }
        - { select: 0x25854, low: 0x1220, high: 0x1224 }
        - { select: 0x25858, low: 0x1228, high: 0x122c }
    events_of: VPC
  BV_TP:
    block: { instances: 1, slots: 6 }
    registers:
      pipe: BV
      slots:
        - { select: 0x2d870, low: 0x1108, high: 0x110c }
        - { select: 0x2d874, low: 0x1110, high: 0x1114 }
        - { select: 0x2d878, low: 0x1118, high: 0x111c }
        - { select: 0x2d87c, low: 0x1120, high: 0x1124 }
        - { select: 0x2d880, low: 0x1128, high: 0x112c }
        - { select: 0x2d884, low: 0x1130, high: 0x1134 }
    events_of: TP
  BV_SP:
    block: { instances: 1, slots: 12 }
    registers:
      pipe: BV
      slots:
        - { select: 0x2ba60, low: 0x10a8, high: 0x10ac }
        - { select: 0x2ba64, low: 0x10b0, high: 0x10b4 }
        - { select: 0x2ba68, low: 0x10b8, high: 0x10bc }
        - { select: 0x2ba6c, low: 0x10c0, high: 0x10c4 }
        - { select: 0x2ba70, low: 0x10c8, high: 0x10cc }
        - { select: 0x2ba74, low: 0x10d0, high: 0x10d4 }
        - { select: 0x2ba78, low: 0x10d8, high: 0x10dc }
        - { select: 0x2ba7c, low: 0x10e0, high: 0x10e4 }
        - { select: 0x2ba80, low: 0x10e8, high: 0x10ec }
        - { select: 0x2ba84, low: 0x10f0, high: 0x10f4 }
        - { select: 0x2ba88, low: 0x10f8, high: 0x10fc }
        - { select: 0x2ba8c, low: 0x1100, high: 0x1104 }
    events_of: SP
  BV_UFC:
    block: { instances: 1, slots: 2 }
    registers:
      pipe: BV
      slots:
        - { select: 0x238d0, low: 0x1138, high: 0x113c }
        - { select: 0x238d4, low: 0x1140, high: 0x1144 }
    events_of: UFC
  BV_TSE:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BV
      slots:
        - { select: 0x21840, low: 0x1230, high: 0x1234 }
        - { select: 0x21844, low: 0x1238, high: 0x123c }
        - { select: 0x21848, low: 0x1240, high: 0x1244 }
        - { select: 0x2184c, low: 0x1248, high: 0x124c }
    events_of: TSE
  BV_RAS:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BV
      slots:
        - { select: 0x21850, low: 0x1250, high: 0x1254 }
        - { select: 0x21854, low: 0x1258, high: 0x125c }
        - { select: 0x21858, low: 0x1260, high: 0x1264 }
        - { select: 0x2185c, low: 0x1268, high: 0x126c }
    events_of: RAS
  BV_LRZ:
    block: { instances: 1, slots: 4 }
    registers:
      pipe: BV
      slots:
        - { select: 0x21860, low: 0x1270, high: 0x1274 }
        - { select: 0x21864, low: 0x1278, high: 0x127c }
        - { select: 0x21868, low: 0x1280, high: 0x1284 }
        - { select: 0x2186c, low: 0x1288, high: 0x128c }
    events_of: LRZ
  BV_HLSQ:
    block: { instances: 1, slots: 6 }
    registers:
      pipe: BV
      slots:
        - { select: 0x2b980, low: 0x1040, high: 0x1044 }
        - { select: 0x2b984, low: 0x1048, high: 0x104c }
        - { select: 0x2b988, low: 0x1050, high: 0x1054 }
        - { select: 0x2b98c, low: 0x1058, high: 0x105c }
        - { select: 0x2b990, low: 0x1060, high: 0x1064 }
        - { select: 0x2b994, low: 0x1068, high: 0x106c }
    events_of: HLSQ
