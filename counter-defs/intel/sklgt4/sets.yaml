# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt4

metric_sets:
  RenderBasic:
    guid: 95322a71-bb05-4437-bc27-f7dd7b27d136
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, EuActive, EuStall, EuFpuBothActive, VsFpu0Active, VsFpu1Active,
      VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive, Sampler0Busy,
      Sampler1Busy, SamplersBusy, Sampler0Bottleneck, RasterizedPixels, HiDepthTestFails,
      EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests, SamplesWritten,
      SamplesBlended, SamplerTexels, SamplerTexelMisses, SamplerL1Misses, SlmBytesRead,
      SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3Lookups, L3Misses,
      L3SamplerThroughput, L3ShaderThroughput, ShaderBarriers, GtiVfThroughput, GtiDepthThroughput,
      GtiRccThroughput, GtiL3Throughput, GtiHdcLookupsThroughput, GtiReadThroughput,
      GtiWriteThroughput, SamplerBottleneck,
      ]
    registers:
      mux: sklgt4_RenderBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: sklgt2_RenderBasic_flex
  ComputeBasic:
    guid: 7277228f-e7f3-4743-945a-6a2049d11377
    registers:
      mux: sklgt4_ComputeBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: bdw_ComputeBasic_flex
  RenderPipeProfile:
    guid: 463c668c-3f60-49b6-8f85-d995b635b3b2
    registers:
      mux: sklgt4_RenderPipeProfile_mux
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 3ae6e74c-72c3-4040-9bd0-7961430b8cc8
  MemoryWrites:
    guid: 055f256d-4052-467c-8dec-6064a4806433
  ComputeExtended:
    guid: 753972d4-87cd-4460-824d-754463ac5054
  ComputeL3Cache:
    guid: 4e4392e9-8f73-457b-ab44-b49f7a0c733b
    registers:
      mux: sklgt4_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: 75f56991-b149-4122-ade9-d9c0c80c733b
    registers:
      mux: sklgt4_HDCAndSF_mux
      boolean: sklgt2_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: 0d4cda70-da83-466f-b61e-7a064fe6a232
  L3_2:
    guid: 20137ace-b110-4341-883f-1094c820093c
  L3_3:
    guid: d3a6b05e-46ef-44a8-96c3-9bd3e58acbe6
  RasterizerAndPixelBackend:
    guid: 4081b948-63f1-4b1a-abaa-6017cb77a63b
  Sampler:
    guid: eae6bbb1-0e2b-478d-bd9e-f10ded2178f9
  TDL_1:
    guid: 1bba4bd2-81d4-45ec-847f-bc363e17e14d
  TDL_2:
    guid: a4b3106c-cfec-49f5-8e26-470470379e66
  ComputeExtra:
    guid: a5aa857d-e8f0-4dfa-8981-ce340fa748fd
    counters: [GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, Fpu1Active]
    registers:
      mux: sklgt4_ComputeExtra_mux
  VMEPipe:
    guid: 0e8d8b86-4ee7-4cdd-aaaa-58adc92cb29e
    registers:
      mux: sklgt4_VMEPipe_mux
      boolean: bdw_VMEPipe_boolean
      flex: bdw_VMEPipe_flex
  GpuBusyness:
    guid: 4e5b1599-5b01-4b3d-89fa-6b26a25fe02b
  PMA_Stall:
    guid: befe9fd6-474e-4a3d-b98e-cd793715cf91
  AsyncCompute:
    guid: 796044f3-8f9d-4439-ab2c-aca5b046a1ef
  TestOa:
    guid: c1c2d40e-652a-482c-98fc-28bdb7c6ee44
