# yaml-language-server: $schema=../../schema.json
# The counters that only ROCm has. The names that it shares with the graphics generations are in
# graphics/, and gfx908/public.yaml says where they differ.
format: 1

constants:
  shader_engines_per_xcc:
    counts: number
    description: Shader engines of one compute die.
    max: 64
  compute_units_per_xcc:
    counts: number
    description: Compute units of one compute die.
    max: 1024

glossary:
  CU_NUM:
    group: Topology
    unit: items
    description: Compute units of the device or of its partition.
  SE_NUM:
    group: Topology
    unit: items
    description: Shader engines of the device or of its partition.
  SIMD_NUM:
    group: Topology
    unit: items
    description: SIMD units of the device or of its partition.
  MAX_WAVE_SIZE: { group: Topology, unit: items, description: Threads in a full wave. }
  GPU_UTIL:
    group: Timing
    unit: percentage
    description: >-
      Share of elapsed cycles in which the busiest die had work. A low value means that the GPU
      often had nothing to run.
  GpuUtil:
    group: Timing
    unit: percentage
    description: >-
      GPU_UTIL under another name: share of elapsed cycles in which the GPU had work. A low value
      means that the GPU often had nothing to run.
  AggSysCycles:
    group: Timing
    unit: cycles
    description: >-
      The GPU's active cycles times its compute units. It is the time that all compute units
      together had available.
  CpUtil:
    group: Timing
    unit: percentage
    description: Share of the GPU's active cycles in which the command processor was busy.
  SpiUtil:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which any wave launcher was busy. One busy unit is enough,
      so a high value does not mean that all were busy.
  TaUtil:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which any address unit was busy. One busy unit is enough,
      so a high value does not mean that all were busy.
  TcUtil:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which any texture cache was busy. One busy unit is enough,
      so a high value does not mean that all were busy.
  EaUtil:
    group: Timing
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which the memory interface was busy. A high value means
      that there was nearly always memory traffic, not that the bandwidth was used up.
  SIMD_UTILIZATION:
    group: Occupancy
    unit: ratio
    description: >-
      Busy time of the average compute unit over the elapsed cycles; 1 is always busy. A low value
      means that compute units often had no work.
  OccupancyPercent:
    group: Occupancy
    unit: percentage
    description: >-
      Mean number of waves on a compute unit while the GPU was active, as a share of the 32 that it
      can hold. A low value means few waves to switch to while others wait.
  MeanOccupancyPerCU:
    group: Occupancy
    unit: items
    description: >-
      Mean number of waves on a compute unit while the GPU was active. A low value means few waves
      to switch to while others wait.
  MeanOccupancyPerActiveCU:
    group: Occupancy
    unit: items
    description: >-
      Mean number of waves on a compute unit while that unit was busy, divided by 4: the waves are
      counted only every fourth cycle. A low value means few waves to switch to while others wait.
  WaveDuration:
    group: Occupancy
    unit: cycles
    description: Cycles from the start of the average wave to its end, waiting included.
  WaveExec:
    group: Occupancy
    unit: percentage
    trend: higher_better
    description: >-
      Share of the waves' lifetime spent executing instructions. A low value means that they mostly
      waited; WaveDepWait and WaveIssueWait say for what.
  WaveDepWait:
    group: Occupancy
    unit: percentage
    trend: lower_better
    description: >-
      Share of the waves' lifetime spent waiting for a result or a barrier. A high value suggests
      that latency or synchronization holds the waves up.
  WaveIssueWait:
    group: Occupancy
    unit: percentage
    trend: lower_better
    description: >-
      Share of the waves' lifetime spent waiting to issue an instruction. A high value suggests that
      the waves compete for the same units.
  AvgNumActiveThreads:
    group: General
    unit: items
    trend: higher_better
    description: >-
      Threads that were active in the average vector ALU instruction, out of 64. A low value means
      idle lanes, from divergence or part-filled waves.
  ValuPipeIssueUtil:
    group: General
    unit: percentage
    description: >-
      Time that waves spent on vector ALU instructions, per SIMD, as a share of the GPU's active
      cycles. Equal to VALUBusy. A high value suggests that vector arithmetic is the bottleneck.
  ScaPipeIssueUtil:
    group: General
    unit: percentage
    description: >-
      Time that waves spent on scalar instructions, per SIMD, as a share of the GPU's active cycles.
      A high value suggests that scalar work is the bottleneck.
  VmemPipeIssueUtil:
    group: General
    unit: percentage
    description: >-
      Time that waves spent on vector memory and flat-address instructions, per compute unit, as a
      share of the GPU's active cycles. A high value suggests that issuing them is the bottleneck.
  InstrFetchLatency:
    group: General
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average instruction fetch was in flight. A high value suggests cache misses or
      queues.
  SmemLatency:
    group: General
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average scalar memory instruction was in flight. A high value suggests cache
      misses or queues.
  VmemLatency:
    group: General
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average vector memory instruction was in flight. A high value suggests cache
      misses or queues.
  MfmaUtil:
    group: Arithmetic
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which the average SIMD's matrix unit was busy. Near 100
      the matrix units are the bottleneck; a low value means that they mostly stood idle.
  MfmaFlops:
    group: Arithmetic
    unit: items
    description: >-
      Floating-point operations of the matrix units on F16, BF16, F32 and F64 values. Narrower
      formats and XF32 are not counted.
  MfmaFlopsF16:
    group: Arithmetic
    unit: items
    description: Floating-point operations of the matrix units on F16 values.
  MfmaFlopsBF16:
    group: Arithmetic
    unit: items
    description: Floating-point operations of the matrix units on BF16 values.
  MfmaFlopsF32:
    group: Arithmetic
    unit: items
    description: Floating-point operations of the matrix units on F32 values.
  MfmaFlopsF64:
    group: Arithmetic
    unit: items
    description: Floating-point operations of the matrix units on F64 values.
  ValuIops:
    group: Arithmetic
    unit: items
    description: >-
      32-bit and 64-bit integer operations of the vector ALU, with all 64 threads taken as active.
  TOTAL_16_OPS:
    group: Arithmetic
    unit: items
    description: >-
      Vector and matrix operations on 16-bit floats. A fused multiply-add counts twice, and all 64
      threads are taken as active.
  TOTAL_32_OPS:
    group: Arithmetic
    unit: items
    description: >-
      Vector and matrix operations on 32-bit floats and integers. A fused multiply-add counts twice,
      and all 64 threads are taken as active.
  TOTAL_64_OPS:
    group: Arithmetic
    unit: items
    description: >-
      Vector and matrix operations on 64-bit floats and integers, transcendentals left out. A fused
      multiply-add counts twice, and all 64 threads are taken as active.
  RDC_OPS_16_PER_SIMDCYCLE:
    group: Arithmetic
    unit: ratio
    trend: higher_better
    description: >-
      Vector and matrix operations on 16-bit floats (TOTAL_16_OPS), per SIMD and elapsed cycle. Idle
      time lowers it.
  RDC_OPS_32_PER_SIMDCYCLE:
    group: Arithmetic
    unit: ratio
    trend: higher_better
    description: >-
      Vector and matrix operations on 32-bit floats and integers (TOTAL_32_OPS), per SIMD and
      elapsed cycle. Idle time lowers it.
  RDC_OPS_64_PER_SIMDCYCLE:
    group: Arithmetic
    unit: ratio
    trend: higher_better
    description: >-
      Vector and matrix operations on 64-bit floats and integers (TOTAL_64_OPS), per SIMD and
      elapsed cycle. Idle time lowers it.
  ALUStalledByLDS:
    group: LocalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Time that the average wave waited to issue an LDS instruction, as a share of the GPU's active
      cycles. It falls as more work is measured or rolled up, so compare only equal work.
  LdsUtil:
    group: LocalMemory
    unit: percentage
    description: >-
      Share of the GPU's active cycles in which the average LDS served indexed accesses. A high
      value suggests that the LDS is the bottleneck.
  LdsPipeIssueUtil:
    group: LocalMemory
    unit: percentage
    description: >-
      Half the time that waves spent on LDS instructions, per compute unit, as a share of the GPU's
      active cycles. A high value suggests that issuing them is the bottleneck.
  LdsBankConflict:
    group: LocalMemory
    unit: ratio
    trend: lower_better
    description: >-
      Cycles lost to LDS bank conflicts for each cycle of indexed access without one. 0 means no
      conflicts, and 1 that they doubled the time.
  LdsLatency:
    group: LocalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average LDS instruction was in flight. A high value suggests bank conflicts or
      queues.
  TA_BUSY_avr:
    group: TextureUnit
    unit: cycles
    description: >-
      Mean busy cycles of the address units that ROCm reads, those of switched-off compute units
      included.
  TA_BUSY_max:
    group: TextureUnit
    unit: cycles
    description: >-
      Busy cycles of the busiest address unit. A value far above TA_BUSY_avr means that the work was
      spread unevenly.
  TA_BUSY_min:
    group: TextureUnit
    unit: cycles
    description: >-
      Busy cycles of the least busy address unit that ROCm reads, which may be that of a
      switched-off compute unit.
  L1iCacheHitRate:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the instruction cache that hit. A low value means that code often had to
      be fetched from further away.
  sL1dCacheHitRate:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the scalar data cache that hit. A low value means that scalar loads often
      waited for data.
  vL1dCacheUtil:
    group: MemoryCache
    unit: percentage
    description: >-
      Cycles in which the core of a vector L1 cache worked, as a share of those in which its
      interface was clocked. A high value means that the caches seldom idled while they were on.
  vL1dCacheTcbHitRate:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of the vector L1 caches' address translations that hit in the first-level TLB. A low
      value suggests accesses that are scattered over many pages.
  vL1dBufCoalesceRate:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Coalescing of vector memory accesses: 16 times the wave instructions, over the accesses that
      reached the vector L1 caches. It is 100 at 16 accesses an instruction, and 25 at one for each
      of 64 threads.
  vL1dCacheWaveLatency:
    group: MemoryCache
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average wave instruction spent in a vector L1 cache. A high value suggests cache
      misses or queues.
  vL1dReadFromL2Latency:
    group: MemoryCache
    unit: cycles
    trend: lower_better
    description: >-
      Time that L2 took to answer the average read, or atomic with a result, from a vector L1 cache.
      A high value suggests cache misses or queues.
  vL1dWriteToL2Latency:
    group: MemoryCache
    unit: cycles
    trend: lower_better
    description: >-
      Time that L2 took to confirm the average write, or atomic without a result, from a vector L1
      cache. A high value suggests that writes queue up.
  vL1dDataPendRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of the vector L1 caches' working cycles stalled on data still due from L2. A high value
      means that L2 or memory answered too slowly.
  vL1dMissReqStallRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of the vector L1 caches' working cycles stalled on sending a request to L2. A high value
      means that the path to L2 could not keep up.
  vL1dRdTagConfStallRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of the vector L1 caches' working cycles stalled by tag conflicts of reads. A high value
      means that reads often competed for the cache's tags.
  vL1dWrTagConfStallRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of the vector L1 caches' working cycles stalled by tag conflicts of writes. A high value
      means that writes often competed for the cache's tags.
  vL1dAtomicTagConfStallRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of the vector L1 caches' working cycles stalled by tag conflicts of atomics. A high
      value means that atomics often competed for the cache's tags.
  SerializedAtomicRatio:
    group: MemoryCache
    unit: ratio
    trend: lower_better
    description: >-
      Cycles stalled by tag conflicts of atomics, over those in which the interface of a vector L1
      cache was clocked. A high value means that atomics often competed for the cache's tags.
  vL1dDataRetStallRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of the data return units' busy cycles spent waiting for the vector L1 cache. A high
      value means that the cache delivered data too slowly.
  L2CacheTagRamStallRate:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which its tag lookup was stalled. A high value means that
      requests often had to wait inside L2.
  FETCH_SIZE:
    group: GlobalMemory
    unit: kilobytes
    description: >-
      Data that the L2 cache read from memory, in units of 1,024 bytes. A value far above the size
      of the input suggests that data was fetched again and again.
  WRITE_SIZE:
    group: GlobalMemory
    unit: kilobytes
    description: >-
      Data that the L2 cache wrote to memory, in units of 1,024 bytes. A value far above the size of
      the output suggests repeated or partial writes.
  WRITE_REQ_32B:
    group: GlobalMemory
    unit: items
    description: >-
      Writes from the L2 cache to memory in 32-byte units: a 64-byte write counts twice.
  MemWrites32B:
    group: GlobalMemory
    unit: items
    description: "WRITE_REQ_32B under another name: 32-byte units written to memory."
  TCC_WRREQ_STALL_max:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Cycles in which writes to memory were held up, on the worst L2 channel. A high value means
      that memory could not keep up with the writes.
  BANDWIDTH_EA:
    group: GlobalMemory
    unit: ratio
    description: >-
      Bytes that the L2 cache read from and wrote to memory, per active cycle of the GPU. A value
      near the memory's peak for a cycle means that bandwidth is the bottleneck.
  EaRdLatency:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average read from L2 to memory was in flight. A high value suggests that memory
      is congested or far away.
  EaWrLatency:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average write from L2 to memory was in flight. A high value suggests that memory
      is congested or far away.
  EaAtomicLatency:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: >-
      Time that the average atomic from L2 to memory was in flight. A high value suggests that
      memory is congested or far away.
  EaWrStarveRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles stalled because too many writes were in flight. A high value means
      that memory could not keep up with the writes.
  EaRdDramStallRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which reads waited for DRAM credits. A high value means that the
      path to DRAM could not keep up with the reads.
  EaRdGmiStallRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which reads waited for die link credits. A high value means that
      the link to other dies could not keep up with the reads.
  EaRdIoStallRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which reads waited for I/O credits. A high value means that the
      I/O link could not keep up with the reads.
  EaWrDramStallRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which writes waited for DRAM credits. A high value means that the
      path to DRAM could not keep up with the writes.
  EaWrGmiStallRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which writes waited for die link credits. A high value means that
      the link to other dies could not keep up with the writes.
  EaWrIoStallRate:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of L2's busy cycles in which writes waited for I/O credits. A high value means that the
      I/O link could not keep up with the writes.

  # The sums that count cycles, or the cycles that requests were in flight. The rule says the rest.
  TA_ADDR_STALLED_BY_TC_CYCLES_sum: { unit: cycles, trend: lower_better }
  TA_ADDR_STALLED_BY_TD_CYCLES_sum: { unit: cycles, trend: lower_better }
  TA_BUFFER_COALESCED_READ_CYCLES_sum: { unit: cycles }
  TA_BUFFER_COALESCED_WRITE_CYCLES_sum: { unit: cycles }
  TA_BUFFER_TOTAL_CYCLES_sum: { unit: cycles }
  TA_DATA_STALLED_BY_TC_CYCLES_sum: { unit: cycles, trend: lower_better }
  TA_TA_BUSY_sum: { unit: cycles }
  TCA_BUSY_sum: { unit: cycles }
  TCA_CYCLE_sum: { unit: cycles }
  TCC_BUSY_sum: { unit: cycles }
  TCC_CYCLE_sum: { unit: cycles }
  TCC_EA0_ATOMIC_LEVEL_sum: { unit: cycles }
  TCC_EA0_RDREQ_DRAM_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA0_RDREQ_GMI_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA0_RDREQ_IO_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA0_RDREQ_LEVEL_sum: { unit: cycles }
  TCC_EA0_WRREQ_DRAM_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA0_WRREQ_GMI_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA0_WRREQ_IO_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA0_WRREQ_LEVEL_sum: { unit: cycles }
  TCC_EA0_WRREQ_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_ATOMIC_LEVEL_sum: { unit: cycles }
  TCC_EA_RDREQ_DRAM_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_RDREQ_GMI_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_RDREQ_IO_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_RDREQ_LEVEL_sum: { unit: cycles }
  TCC_EA_WRREQ_DRAM_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_WRREQ_GMI_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_WRREQ_IO_CREDIT_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_EA_WRREQ_LEVEL_sum: { unit: cycles }
  TCC_EA_WRREQ_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_IB_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_LATENCY_FIFO_FULL_sum: { unit: cycles }
  TCC_SRC_FIFO_FULL_sum: { unit: cycles }
  TCC_TAG_STALL_sum: { unit: cycles, trend: lower_better }
  TCC_TOO_MANY_EA_WRREQS_STALL_sum: { unit: cycles, trend: lower_better }
  TCP_ATOMIC_TAGCONFLICT_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_CLIENT_UTCL1_INFLIGHT_sum: { unit: cycles }
  TCP_GATE_EN1_sum: { unit: cycles }
  TCP_GATE_EN2_sum: { unit: cycles }
  TCP_LFIFO_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_PENDING_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_READ_TAGCONFLICT_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_RFIFO_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_TCC_READ_REQ_LATENCY_sum: { unit: cycles }
  TCP_TCC_WRITE_REQ_HOLE_LATENCY_sum: { unit: cycles }
  TCP_TCC_WRITE_REQ_LATENCY_sum: { unit: cycles }
  TCP_TCP_LATENCY_sum: { unit: cycles }
  TCP_TCP_TA_ADDR_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_TCP_TA_DATA_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_TCR_RDRET_STALL_sum: { unit: cycles, trend: lower_better }
  TCP_TCR_TCP_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_TD_TCP_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_LFIFO_FULL_sum: { unit: cycles }
  TCP_UTCL1_SERIALIZATION_STALL_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_STALL_INFLIGHT_MAX_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_STALL_LFIFO_NOT_RES_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_STALL_LFIFO_NO_RES_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_STALL_LRU_INFLIGHT_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_STALL_MULTI_MISS_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_STALL_UTCL2_REQ_OUT_OF_CREDITS_sum: { unit: cycles, trend: lower_better }
  TCP_UTCL1_THRASHING_STALL_sum: { unit: cycles, trend: lower_better }
  TCP_WRITE_TAGCONFLICT_STALL_CYCLES_sum: { unit: cycles, trend: lower_better }
  TD_SPI_STALL_sum: { unit: cycles, trend: lower_better }
  TD_TC_STALL_sum: { unit: cycles, trend: lower_better }
  TD_TD_BUSY_sum: { unit: cycles }
