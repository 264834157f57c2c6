# yaml-language-server: $schema=../../schema.json
format: 1

generation: bxt

remove:
  metric_sets: [L3_2, L3_3, VMEPipe, FfBottlenecks]

metric_sets:
  RenderBasic:
    guid: 22b9519a-e9ba-4c41-8b54-f4f8ca14fa0a
    registers:
      mux:
        - list: bxt_RenderBasic_mux
          when: revision >= 3
      boolean: bdw_RenderBasic_boolean
      flex: bdw_RenderBasic_flex
  ComputeBasic:
    guid: 012d72cf-82a9-4d25-8ddf-74076fd30797
    registers:
      mux: bxt_ComputeBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: bdw_ComputeBasic_flex
  RenderPipeProfile:
    guid: ce416533-e49e-4211-80af-ec513590a914
    registers:
      mux: bxt_RenderPipeProfile_mux
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 398e2452-18d7-42d0-b241-e4d0a9148ada
    registers:
      mux: bxt_MemoryReads_mux
      boolean: sklgt2_MemoryReads_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryWrites:
    guid: d324a0d6-7269-4847-a5c2-6f71ddc7fed5
    registers:
      mux: bxt_MemoryWrites_mux
      boolean: sklgt2_MemoryWrites_boolean
      flex: bdw_RenderPipeProfile_flex
  ComputeExtended:
    guid: caf3596a-7bb1-4dec-b3b3-2a080d283b49
    registers:
      mux: bxt_ComputeExtended_mux
      boolean: bdw_ComputeExtended_boolean
      flex: bdw_ComputeBasic_flex
  ComputeL3Cache:
    guid: 49b956e2-d5b9-47e0-9d8a-cee5e8cec527
    registers:
      mux: bxt_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: ad9d9bc2-ccb7-4f5d-adbb-b4e67e615efd
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuFpuBothActive, VsFpu0Active,
      VsFpu1Active, VsSendActive, PsFpu0Active, PsFpu1Active, PsSendActive, PsEuBothFpuActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, L3ShaderThroughput,
      ShaderBarriers, PolyDataReady, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, GTRequestQueueFull,
      ]
    registers:
      mux: bxt_HDCAndSF_mux
      boolean: sklgt2_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: bde7b434-349c-4aad-8596-eb23c0352168
    registers:
      mux:
        - list: bxt_L3_1_mux1
          when: revision >= 3
        - list: bxt_L3_1_mux2
          when: revision < 3
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  RasterizerAndPixelBackend:
    guid: f3d845e6-bfc3-4ffe-b0e5-dddc80c21f07
    registers:
      mux: bxt_RasterizerAndPixelBackend_mux
      boolean: sklgt2_RasterizerAndPixelBackend_boolean
      flex: bdw_RenderBasic_flex
  Sampler:
    guid: a53d620b-c14e-49df-bd27-e076b3fb98f3
    registers:
      mux: bxt_Sampler_mux
      boolean: bdw_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_1:
    guid: 8a44b172-6e1d-445f-8937-c06cc487ba39
    registers:
      mux: bxt_TDL_1_mux
      boolean: sklgt2_TDL_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_2:
    guid: 9d4643f8-aa05-482e-8193-070a8ab0d117
    registers:
      mux: bxt_TDL_2_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_RenderBasic_flex
  ComputeExtra:
    guid: fa6ecf21-2cb8-4d0b-9308-6e4a7b4ca87a
    registers:
      mux: bxt_ComputeExtra_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_ComputeExtra_flex
  GpuBusyness:
    guid: c9f5fa3a-d14f-400c-a89a-211206b00ee7
    registers:
      mux: bxt_GpuBusyness_mux
      boolean: sklgt2_GpuBusyness_boolean
  PMA_Stall:
    guid: d49cd0d8-8c7f-4465-94fc-51e08c9050bc
    registers:
      mux: bxt_PMA_Stall_mux
      boolean: sklgt2_PMA_Stall_boolean
  AsyncCompute:
    guid: b890cb09-42f7-4644-8aac-a7beca4b9181
    registers:
      boolean: chv_RenderBasic_boolean
      flex: bxt_AsyncCompute_flex
  TestOa:
    guid: 5ee72f5c-092f-421e-8b70-225f7c3e9612
    registers:
      mux: bxt_TestOa_mux
      boolean: bdw_TestOa_boolean
