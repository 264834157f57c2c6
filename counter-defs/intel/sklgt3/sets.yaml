# yaml-language-server: $schema=../../schema.json
format: 1

generation: sklgt3

remove:
  metric_sets: [FfBottlenecks]

metric_sets:
  RenderBasic:
    guid: 21fef15a-83f4-4ffa-bb81-7da6e38b8e4b
    registers:
      mux: sklgt3_RenderBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: sklgt2_RenderBasic_flex
  ComputeBasic:
    guid: 4320492b-fd03-42ac-922f-dbe1ef3b7b58
    registers:
      mux: sklgt3_ComputeBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: bdw_ComputeBasic_flex
  RenderPipeProfile:
    guid: bd2d9cae-b9ec-4f5b-9d2f-934bed398a2d
    registers:
      mux: sklgt3_RenderPipeProfile_mux
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 4ca0f3fe-7fd3-4924-98cb-1807d9879767
    registers:
      mux: sklgt2_MemoryReads_mux3
      boolean: sklgt2_MemoryReads_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryWrites:
    guid: a0c0172c-ee13-403d-99ff-2bdf6936cf14
    registers:
      mux: sklgt3_MemoryWrites_mux
      boolean: sklgt2_MemoryWrites_boolean
      flex: bdw_RenderPipeProfile_flex
  ComputeExtended:
    guid: 52435e0b-f188-42ea-8680-21a56ee20dee
    registers:
      mux: sklgt3_ComputeExtended_mux
      boolean: bdw_ComputeExtended_boolean
      flex: bdw_ComputeBasic_flex
  ComputeL3Cache:
    guid: 27076eeb-49f3-4fed-8423-c66506005c63
    registers:
      mux: sklgt3_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: a1b8363b-b986-47b6-929a-847afde3dec8
    registers:
      mux: sklgt3_HDCAndSF_mux
      boolean: sklgt2_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: fa857069-7f95-44c9-a3e0-cb8ccbc35abb
    registers:
      mux: sklgt3_L3_1_mux
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  L3_2:
    guid: 9830a5f3-a5e2-4773-a49d-6371407c382a
    registers:
      mux: sklgt3_L3_2_mux
      boolean: sklgt2_L3_2_boolean
      flex: bdw_RenderBasic_flex
  L3_3:
    guid: 59452ceb-24bb-4878-87ec-87aab7b4f9db
    registers:
      mux: sklgt3_L3_3_mux
      boolean: sklgt2_L3_2_boolean
      flex: bdw_RenderBasic_flex
  RasterizerAndPixelBackend:
    guid: d2249ff7-34b4-4203-b474-7c11546f9dae
    registers:
      mux: sklgt3_RasterizerAndPixelBackend_mux
      boolean: sklgt2_RasterizerAndPixelBackend_boolean
      flex: bdw_RenderBasic_flex
  Sampler:
    guid: c9cf7c63-0065-4226-941e-98590bad8f75
    registers:
      mux: sklgt3_Sampler_mux
      boolean: bdw_Sampler_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_1:
    guid: e3bb1501-89ca-43fb-8668-9d96159e10a2
    registers:
      mux: sklgt3_TDL_1_mux
      boolean: sklgt2_TDL_1_boolean
      flex: bdw_RenderBasic_flex
  TDL_2:
    guid: 29194a55-7e75-4152-a71f-ef34b1ae4cca
    registers:
      mux: sklgt3_TDL_2_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_RenderBasic_flex
  ComputeExtra:
    guid: 2d80a648-7b5a-4e92-bbe7-3b5c76f2e221
    registers:
      mux: sklgt3_ComputeExtra_mux
  VMEPipe:
    guid: cfae9232-6ffc-42cc-a703-9790016925f0
    registers:
      mux: sklgt3_VMEPipe_mux
      boolean: bdw_VMEPipe_boolean
      flex: bdw_VMEPipe_flex
  GpuBusyness:
    guid: 0c5058ff-fdf4-4e0d-81fb-c0310fb76525
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, RenderBusy, Vdbox0Busy, Vdbox1Busy, VeboxBusy,
      BlitterBusy, AnyRingBusy,
      ]
    registers:
      mux: sklgt3_GpuBusyness_mux
      boolean: bdw_GpuBusyness_boolean
  PMA_Stall:
    guid: c889fd93-8dc7-4ba5-9451-de34a8b5ea3f
  AsyncCompute:
    guid: 9d8e6b6c-c6ec-4591-99b5-7d9983e10d64
  TestOa:
    guid: 14cadcfd-fb3a-46a3-8c13-0a4f850a4b18
    registers:
      mux: sklgt3_TestOa_mux
      boolean: bdw_TestOa_boolean
      flex: sklgt2_TestOa_flex
