# yaml-language-server: $schema=../schema.json
format: 1

# An heir that this list left out would inherit the doubts about its parent's registers.
generation: [
  acmgt1, acmgt2, acmgt3, adl, arlgt1, arlgt2, bdw, bmg, bxt, cflgt2, cflgt3, chv, cnl, dg1, ehl,
  glk, hsw, icl, kblgt2, kblgt3, lnl, mtlgt2, mtlgt3, nvl, nvlp, ptl, pvc, rkl, sklgt2, sklgt3,
  sklgt4, tglgt1, tglgt2,
  ]

# The formulas stay as Intel has them.
doubts:
  - generations: [cnl]
    counters: [
      NonPSThread00ReadyForDispatch, NonPSThread01ReadyForDispatch, NonPSThread02ReadyForDispatch,
      NonPSThread10ReadyForDispatch, NonPSThread11ReadyForDispatch,
      ]
    check: percent-factor
    reason: The formula lacks the factor 100, so it gives a fraction of 1 and not a percentage.
  - generations: [arlgt2]
    counters: [
      LOAD_STORE_CACHE_BYTE_READ, LOAD_STORE_CACHE_BYTE_WRITE, SLM_BYTE_READ, SLM_BYTE_WRITE,
      ]
    check: wrong-scale
    misleads: false
    reason: The raw counters are the bits of a size, and their weights make bytes of them.
  - generations: [lnl, bmg, ptl, nvl, nvlp]
    counters: [
      LOAD_STORE_CACHE_BYTE_READ, LOAD_STORE_CACHE_BYTE_WRITE, SLM_BYTE_READ, SLM_BYTE_WRITE,
      ]
    check: wrong-scale
    misleads: false
    reason: In these sets the raw counter counts bytes.
  - generations: [ptl, nvl]
    counters: [
      GPU_MEMORY_BYTE_READ, GPU_MEMORY_BYTE_WRITE, GPU_MEMORY_BYTE_READ_RATE,
      GPU_MEMORY_BYTE_WRITE_RATE,
      ]
    check: wrong-scale
    misleads: false
    reason: In these sets the raw counter counts bytes.
  - generations: [nvlp]
    counters: [
      L3_GPU_MEMORY_BYTE_READ, L3_GPU_MEMORY_BYTE_READ_RATE, L3_GPU_MEMORY_BYTE_WRITE,
      L3_GPU_MEMORY_BYTE_WRITE_RATE, COMPRESSOR_GPU_MEMORY_BYTE_READ,
      COMPRESSOR_GPU_MEMORY_BYTE_WRITE, COMPRESSOR_GPU_MEMORY_BYTE_READ_RATE,
      COMPRESSOR_GPU_MEMORY_BYTE_WRITE_RATE,
      ]
    check: wrong-scale
    misleads: false
    reason: In these sets the raw counter counts bytes.
  - generations: [sklgt2]
    sets: [MemoryWrites]
    counters: [
      GtiCmdStreamerMemoryWrites, GtiSoMemoryWrites, GtiRccMemoryWrites, GtiMscMemoryWrites,
      GtiHizMemoryWrites, GtiStcMemoryWrites, GtiRczMemoryWrites, GtiMemoryWrites, GtiL3Bank0Writes,
      GtiL3Bank1Writes, GtiL3Bank2Writes, GtiL3Bank3Writes, GtiRingAccesses,
      ]
    when: revision >= 5
    reason: >-
      From revision 5 on, this set has no mux registers, so the signal that this reads is not
      routed.
  - generations: [sklgt2]
    sets: [RenderBasic]
    counters: [
      Sampler0Busy, Sampler1Busy, Sampler0Bottleneck, Sampler1Bottleneck, SamplerL1Misses, L3Misses,
      GtiVfThroughput, GtiDepthThroughput, GtiRccThroughput, GtiHdcLookupsThroughput,
      GtiReadThroughput, GtiWriteThroughput,
      ]
    when: revision < 2
    reason: >-
      Below revision 2, this set has no mux registers, so the signal that this reads is not routed.
  - generations: [bxt]
    sets: [RenderBasic]
    counters: [
      Sampler0Busy, Sampler1Busy, Sampler0Bottleneck, Sampler1Bottleneck, SamplerL1Misses, L3Misses,
      GtiVfThroughput, GtiDepthThroughput, GtiRccThroughput, GtiHdcLookupsThroughput,
      GtiReadThroughput, GtiWriteThroughput,
      ]
    when: revision < 3
    reason: >-
      Below revision 3, this set has no mux registers, so the signal that this reads is not routed.
  - generations: [bdw]
    sets: [RenderBasic]
    counters: [
      Sampler0Busy, Sampler1Busy, Sampler0Bottleneck, Sampler1Bottleneck, SamplerL1Misses, L3Misses,
      GtiVfThroughput, GtiDepthThroughput, GtiRccThroughput, GtiHdcLookupsThroughput,
      GtiReadThroughput, GtiWriteThroughput,
      ]
    reason: >-
      Several mux lists can apply to a chip. The last is used, as in Mesa; Intel's library takes
      another, which routes another unit's signal.
  - generations: [bdw]
    sets: [ComputeBasic]
    counters: [
      TypedBytesRead, TypedBytesWritten, UntypedBytesRead, UntypedBytesWritten, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    reason: >-
      Several mux lists can apply to a chip. The last is used, as in Mesa; Intel's library takes
      another, which routes another unit's signal.
  - generations: [bdw]
    sets: [ComputeExtended]
    counters: [
      EuUntypedReads0, EuTypedReads0, EuUntypedWrites0, EuTypedWrites0, EuUntypedAtomics0,
      EuTypedAtomics0, EuA64UntypedReads0, EuA64UntypedWrites0, TypedReads0, TypedWrites0,
      UntypedReads0, UntypedWrites0, TypedAtomics0,
      ]
    reason: >-
      Several mux lists can apply to a chip. The last is used, as in Mesa; Intel's library takes
      another, which routes another unit's signal.
  - generations: [hsw]
    counters: [Sampler2L2CacheMisses]
    reason: >-
      Its condition seems to assume 2 bits a slice in the subslice mask, which has 3, so it may be
      offered on the wrong chips.
  - generations: [lnl, bmg, ptl]
    counters: [XVE_INST_EXECUTED_ALU2_ALL_UTILIZATION]
    reason: Intel's newer definitions give twice this value.
  - generations: [lnl, bmg, ptl, nvl]
    counters: [GPU_MEMORY_REQUEST_QUEUE_FULL, GPU_MEMORY_ACTIVE]
    reason: >-
      Mesa takes `sqidis` to be the slices, and Intel's library the L3 nodes. The value depends on
      the choice.
  - generations: [lnl, bmg, ptl, nvl, nvlp]
    counters: [
      HIZ_SUBSPAN_LATENCY_FIFOFULL, IZ_OUTPUT_READY, IZ_SUBSPAN_LATENCY_FIFOFULL,
      CLIPPER_INPUT_AVAILABLE, CLIPPER_OUTPUT_READY, STRIPSFAN_OUTPUT_READY,
      VERTEX_FETCH_INPUT_AVAILABLE, VERTEX_FETCH_OUTPUT_READY, VS_OUTPUT_READY,
      COLOR_PIPE_CACHE_LATENCY1_STALL, PIXEL_POST_PROCESS_INPUT_AVAILABLE,
      PIXEL_POST_PROCESS_OUTPUT_READY,
      ]
    reason: Mesa and Intel's library count the pipes differently. The value depends on the choice.
  - generations: [acmgt1, acmgt2, acmgt3, mtlgt2, mtlgt3, arlgt1, arlgt2]
    counters: [GpuTime]
    misleads: false
    reason: >-
      `timestamp_frequency` must be that of the reports, which is twice the engines'. IGT's tools
      show half of this time.
  - generations: [pvc]
    counters: [GtiReadThroughput, GtiWriteThroughput, GtiReadTransactions, GtiWriteTransactions]
    reason: >-
      IGT decodes the reports with a layout that lacks this raw counter. The layout here is that of
      Alchemist.
  - generations: [acmgt1, acmgt3, arlgt1, arlgt2]
    counters: [XVE_BUSY]
    reason: It is 1 if the vector engines had any work, and else 0. It is no count.
  - generations: [icl, ehl]
    counters: [SamplersBusy, SamplerBottleneck]
    when: bit(subslice_mask, 0) == 0
    reason: It reads only the sampler of subslice 0, and is offered even where that is off.
  - generations: [acmgt1, acmgt2, acmgt3, mtlgt2, mtlgt3, arlgt1, arlgt2]
    counters: [XveAvgIpcRate]
    reason: >-
      Its divisor adds and subtracts the same raw counter, where `EuAvgIpcRate` subtracts the cycles
      in which both pipes were active.
