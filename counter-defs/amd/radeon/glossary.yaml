# yaml-language-server: $schema=../../schema.json
# The counters that ROCm has only on Radeon. The others are in cdna/ and graphics/.
format: 1

glossary:
  CP_UTIL:
    group: Timing
    unit: percentage
    description: Share of the GPU's active cycles in which the command processor was busy.
  SPI_UTIL:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which any wave launcher was busy. One busy unit is enough,
      so a high value does not mean that all were busy.
  TA_UTIL:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which any address unit was busy. One busy unit is enough,
      so a high value does not mean that all were busy.
  GDS_UTIL:
    group: Timing
    unit: percentage
    description: Share of the GPU's active cycles in which the global data share was busy.
  EA_UTIL:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which the memory interface was busy. A high value means
      that there was nearly always memory traffic, not that the bandwidth was used up.
  WGPUtilization:
    group: Occupancy
    unit: percentage
    description: >-
      Share of its cycles in which the average shader engine's sequencer was busy. Despite the name,
      it does not say how many workgroup processors had work.
  WAVE_DEP_WAIT:
    group: Occupancy
    unit: percentage
    trend: lower_better
    description: >-
      Share of the waves' lifetime that they spent waiting for anything, such as the result of a
      load. A high value suggests that latency is the bottleneck.
  WAVE_ISSUE_WAIT:
    group: Occupancy
    unit: percentage
    trend: lower_better
    description: >-
      Share of the waves' lifetime in which they waited to issue an instruction. A high value
      suggests that they compete for the same units.
  SQ_BUSY_CYCLES_avr:
    group: EventTotals
    unit: cycles
    description: >-
      Mean busy cycles of the sequencers that ROCm reads, one for each workgroup processor.
  RDATA1_SIZE:
    group: GlobalMemory
    unit: bytes
    description: >-
      Data that the L2 cache read through its second memory interface. FETCH_SIZE includes it.
  WDATA1_SIZE:
    group: GlobalMemory
    unit: bytes
    description: >-
      Data that the L2 cache wrote through its second memory interface. WRITE_SIZE includes it.
  TCC_WRREQ1_STALL_max:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Cycles in which writes through the second memory interface were held up, on the worst L2
      channel. A high value means that memory could not keep up with the writes.
  GL2C_WRREQ_STALL_max:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Cycles in which writes to memory were held up, on the worst L2 channel. A high value means
      that memory could not keep up with the writes.
  GL2C_EA_WRREQ_STALL_max:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      GL2C_WRREQ_STALL_max under another name: cycles in which writes to memory were held up, on the
      worst L2 channel.

  # Totals that count time. Their rules give the other keys.
  GCEA_ALWAYS_COUNT_sum: { unit: cycles }
  GCEA_SARB_BUSY_sum: { unit: cycles }
  GCEA_SARB_STALLED_sum: { unit: cycles, trend: lower_better }
  GL1C_BUSY_sum: { unit: cycles }
  GL1C_CYCLE_sum: { unit: cycles }
  GL1C_GL2_REQ_READ_LATENCY_sum: { unit: cycles }
  GL1C_GL2_REQ_WRITE_LATENCY_sum: { unit: cycles }
  GL1C_STALL_GL2_GL1_sum: { unit: cycles, trend: lower_better }
  GL1C_STALL_LFIFO_FULL_sum: { unit: cycles, trend: lower_better }
  GL1C_STARVE_sum: { unit: cycles }
  GL2C_BUSY_sum: { unit: cycles }
  GL2C_CYCLE_sum: { unit: cycles }
  GRBM_GUI_ACTIVE_sum: { unit: cycles }
  SQC_DCACHE_BUSY_CYCLES_sum: { unit: cycles }
  SQC_DCACHE_INPUT_VALID_READYB_sum: { unit: cycles }
  SQC_ICACHE_BUSY_CYCLES_sum: { unit: cycles }
  SQC_ICACHE_INPUT_VALID_READYB_sum: { unit: cycles }
  SQC_LDS_BANK_CONFLICT_sum: { unit: cycles, trend: lower_better }
  SQC_LDS_IDX_ACTIVE_sum: { unit: cycles }
  SQ_BUSY_CYCLES_sum: { unit: cycles }
  SQ_INST_CYCLES_LDS_sum: { unit: cycles }
  SQ_WAIT_INST_LDS_sum: { unit: cycles, trend: lower_better }
  SQ_WAVE_CYCLES_sum: { unit: cycles }
  TCP_DATA_FIFO_STALL_sum: { unit: cycles, trend: lower_better }
  TCP_GL1_TCP_BACK_PRESSURE_sum: { unit: cycles, trend: lower_better }
  TCP_TCP_TA_REQ_STALL_sum: { unit: cycles, trend: lower_better }
  TD_INPUT_BUSY_sum: { unit: cycles }
  TD_LDS_STALL_sum: { unit: cycles, trend: lower_better }
  TD_NOFILTER_BUSY_sum: { unit: cycles }
  TD_RAY_TRACING_BVH4_BUSY_sum: { unit: cycles }
  TD_SAMPLER_LERP_BUSY_sum: { unit: cycles }
  TD_SAMPLER_OUT_BUSY_sum: { unit: cycles }
  TD_TA_DATA_STALL_sum: { unit: cycles, trend: lower_better }
  TD_TC_RAM_STALL_sum: { unit: cycles, trend: lower_better }
