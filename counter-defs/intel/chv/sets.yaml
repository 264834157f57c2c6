# yaml-language-server: $schema=../../schema.json
format: 1

generation: chv

remove:
  metric_sets: [
    MemoryReads, MemoryWrites, ComputeExtended, ComputeL3Cache, DataPortReadsCoalescing,
    DataPortWritesCoalescing, ComputeExtra, VMEPipe, GpuBusyness, STC_PmaStall,
    ]

metric_sets:
  RenderBasic:
    guid: 9d8a3af5-c02c-4a4a-b947-f1672469e0fb
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, EuFpuBothActive, VsFpu0Active, VsFpu1Active,
      VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, Sampler0Busy,
      Sampler1Busy, SamplersBusy, Sampler0Bottleneck, Sampler1Bottleneck, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Misses, L3SamplerThroughput,
      L3ShaderThroughput, ShaderBarriers, GtiVfThroughput, GtiDepthThroughput, GtiRccThroughput,
      GtiL3Throughput, GtiHdcLookupsThroughput, GtiReadThroughput, GtiWriteThroughput,
      SamplerBottleneck,
      ]
    registers:
      mux: chv_RenderBasic_mux
      boolean: chv_RenderBasic_boolean
      flex: bdw_RenderBasic_flex
  ComputeBasic:
    guid: f522a89c-ecd1-4522-8331-3383c54af5f5
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, Fpu0Active, Fpu1Active,
      EuAvgIpcRate, EuSendActive, EuThreadOccupancy, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SlmBytesRead, SlmBytesWritten,
      ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput, ShaderBarriers, TypedBytesRead,
      TypedBytesWritten, UntypedBytesRead, UntypedBytesWritten, GtiReadThroughput,
      GtiWriteThroughput, GtiRingThroughput, GtiRoStall, GtiRwStall,
      ]
    registers:
      mux: chv_ComputeBasic_mux
      boolean: chv_ComputeBasic_boolean
      flex: bdw_ComputeBasic_flex
  RenderPipeProfile:
    guid: a9ccc03d-a943-4e6b-9cd6-13e063075927
    registers:
      mux: chv_RenderPipeProfile_mux
      boolean: chv_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  HDCAndSF:
    guid: 33af8252-7a51-4aa3-b0ba-1b946f209d7b
  L3_1:
    guid: 78f52900-5317-4417-8067-966fbf215a1f
  L3_2:
    guid: 0db4fe4a-2648-4064-bd6a-89c06d0c27b3
  L3_3:
    guid: 0de6539e-33b4-4aee-83c4-9ab45a579b94
  L3_4:
    guid: be74c9d6-268f-4d7f-b2e8-8d91d4441883
  RasterizerAndPixelBackend:
    guid: 31bc1ff3-8d09-4497-9d79-59c4f943b502
  Sampler_1:
    guid: 05450fec-bb5c-4b0a-8995-e03631168a34
  Sampler_2:
    guid: 883c8a56-8767-4de8-beec-a99462c6674b
  TDL_1:
    guid: eb97e523-d9ac-48a9-b7f8-9cc909ddbf14
  TDL_2:
    guid: dff6158e-8409-452c-be76-91c9946330bd
  TestOa:
    guid: 4a534b07-cba3-414d-8d60-874830e883aa
    registers:
      mux: chv_TestOa_mux
      boolean: bdw_TestOa_boolean
