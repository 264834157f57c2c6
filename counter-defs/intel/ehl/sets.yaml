# yaml-language-server: $schema=../../schema.json
format: 1

generation: ehl

remove:
  metric_sets: [AsyncCompute]

metric_sets:
  RenderBasic:
    guid: c693e665-867f-4362-91b6-85337f932010
    registers:
      mux: ehl_RenderBasic_mux
      boolean: chv_RenderBasic_boolean
      flex: icl_RenderBasic_flex
  ComputeBasic:
    guid: ae4d01a9-fe55-453c-8c7a-036acd5eacff
    registers:
      mux: ehl_ComputeBasic_mux
      boolean: chv_RenderBasic_boolean
      flex: icl_ComputeBasic_flex
  ComputeExtended:
    guid: 05700b63-f044-4c79-b8ae-676972114745
    registers:
      mux: ehl_ComputeExtended_mux
      boolean: icl_ComputeExtended_boolean
  ComputeL3Cache:
    guid: 89e1f7ae-1100-4b4f-92f3-0caf88e3d833
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, EuActive, EuStall, EuAvgIpcRate, EuFpuBothActive, Fpu0Active,
      Fpu1Active, EuSendActive, EuHybridFpu0Instruction, EuHybridFpu1Instruction,
      EuTernaryFpu0Instruction, EuTernaryFpu1Instruction, EuBinaryFpu0Instruction,
      EuBinaryFpu1Instruction, EuMoveFpu0Instruction, EuMoveFpu1Instruction, RasterizedPixels,
      HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs, PixelsFailingPostPsTests,
      SamplesWritten, SamplesBlended, SamplerAccesses, SamplerTexels, SamplerTexelMisses,
      SlmBytesRead, SlmBytesWritten, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers,
      L3Bank00Accesses, L3Bank01Accesses, L3Bank02Accesses, L3Bank03Accesses, L3Bank04Accesses,
      L3Bank05Accesses, L3Bank06Accesses, L3Bank07Accesses, L3Accesses, L3Lookups, L3Misses,
      L3SamplerThroughput, L3ShaderThroughput, L3TotalThroughput, GtiL3Throughput,
      GtiReadThroughput, GtiWriteThroughput,
      ]
    registers:
      mux: ehl_ComputeL3Cache_mux
      boolean: chv_RenderBasic_boolean
      flex: bdw_ComputeL3Cache_flex
  RenderPipeProfile:
    guid: 7bfa0a68-c327-46e8-a556-cfa7b4651071
    registers:
      mux: ehl_RenderPipeProfile_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_RenderPipeProfile_flex
  HDCAndSF:
    guid: 697eadd2-bc54-459f-b634-fcb3d4a2d627
    registers:
      mux: ehl_HDCAndSF_mux
      boolean: cnl_HDCAndSF_boolean
      flex: cnl_HDCAndSF_flex
  RasterizerAndPixelBackend:
    guid: 5cda6ba5-f3b7-43a4-8027-8d0958a263c4
    registers:
      mux: ehl_RasterizerAndPixelBackend_mux
      boolean: icl_RasterizerAndPixelBackend_boolean
      flex: cnl_HDCAndSF_flex
  L3_1:
    guid: 834bfd76-48d7-4552-81fa-ba1f21d6014c
    registers:
      mux: ehl_L3_1_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  L3_2:
    guid: f3da54bc-da93-4008-bafc-daebdd79ab40
    registers:
      mux: ehl_L3_2_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  L3_3:
    guid: fb4664db-4a4b-4d45-8f38-ceab6eac078c
    registers:
      mux: ehl_L3_3_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  L3_4:
    guid: 0092ff25-7595-4671-b21a-d7d94a19a38b
    registers:
      mux: ehl_L3_4_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  L3_5:
    guid: 079c833a-21cb-4832-bc9a-3ea6fc42f516
    registers:
      mux: ehl_L3_5_mux
      boolean: icl_L3_2_boolean
      flex: icl_L3_2_flex
  Sampler_1:
    guid: bf151068-b27b-4851-b46c-627c132f1cb4
    registers:
      mux: ehl_Sampler_1_mux
      boolean: icl_Sampler_1_boolean
      flex: cnl_HDCAndSF_flex
  Sampler_2:
    guid: 5e64ae48-92a7-49b3-b7d8-af36b32ee866
    registers:
      mux: ehl_Sampler_2_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  TDL_1:
    guid: d1725c84-80c6-4488-9867-82b44c88fea6
    registers:
      mux: ehl_TDL_1_mux
      boolean: icl_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_2:
    guid: 47e27fcf-9904-4fc0-a661-636dffeafe7d
    registers:
      mux: ehl_TDL_2_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  TDL_3:
    guid: 98154f5e-cf17-423c-a096-e696f87c2906
    registers:
      mux: ehl_TDL_3_mux
      boolean: chv_RenderBasic_boolean
      flex: cnl_HDCAndSF_flex
  GpuBusyness:
    guid: 85254749-e937-4205-9b40-5df8847c9ee8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, RenderBusy, Vdbox0Busy, Vdbox1Busy,
      VeboxBusy, BlitterBusy, AnyRingBusy,
      ]
    registers:
      mux: ehl_GpuBusyness_mux
      boolean: bdw_GpuBusyness_boolean
  TestOa:
    guid: 4cbcfaf7-3c0c-42b8-a324-b1e58329c732
    registers:
      mux: ehl_TestOa_mux
      boolean: cnl_TestOa_boolean
      flex: icl_TestOa_flex
