# yaml-language-server: $schema=../../schema.json
format: 1

generation: kblgt3

metric_sets:
  RenderBasic:
    guid: 17b4f3e0-d578-4ae3-b7a8-98d756d1e0df
    registers:
      mux: kblgt3_RenderBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: sklgt2_RenderBasic_flex
  ComputeBasic:
    guid: a5dc0bc5-d6fa-4f3a-9979-d3248c786042
    registers:
      mux: kblgt2_ComputeBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: kblgt2_ComputeBasic_flex
  RenderPipeProfile:
    guid: c7c735f3-ce58-45cf-aa04-30b183f1faff
    registers:
      mux: kblgt2_RenderPipeProfile_mux
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 96ec2219-040b-428a-856a-6bc03363a057
  MemoryWrites:
    guid: 03372b64-4996-4d3b-aa18-790e75eeb9c2
  ComputeExtended:
    guid: 31b4ce5a-bd61-4c1f-bb5d-f2e731412150
  ComputeL3Cache:
    guid: 2ce0911a-27fc-4887-96f0-11084fa807c3
    registers:
      mux: kblgt2_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: b128f45f-bfa2-4991-aadc-05be7898e398
    registers:
      mux: kblgt2_HDCAndSF_mux
      boolean: kblgt3_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: f3566b55-9c13-47bf-8327-4a887af75262
  L3_2:
    guid: 7b21aa68-9076-4ab4-8a84-e45a06c8eac6
  L3_3:
    guid: 71b4b9dd-ae28-48ce-9a1a-5431e1f23afd
  RasterizerAndPixelBackend:
    guid: 52c646ca-52da-4853-877e-8645e73ed330
  Sampler:
    guid: c4bb682f-677c-4875-990b-005230be87b4
  TDL_1:
    guid: ade8521b-5e72-45d4-8c25-d9f0da774899
  TDL_2:
    guid: 9df2815d-4e9e-417f-bde1-3788dc6e1ea1
  ComputeExtra:
    guid: efc497ac-884e-4ee4-a4a8-15fba22aaf21
    registers:
      mux: kblgt3_ComputeExtra_mux
  VMEPipe:
    guid: bfd9764d-2c5b-4c16-bfc1-89de3ca10917
    registers:
      mux: kblgt3_VMEPipe_mux
      boolean: bdw_VMEPipe_boolean
      flex: bdw_VMEPipe_flex
  GpuBusyness:
    guid: b55ecba1-2aa9-422e-89ff-b9e30f03d447
    registers:
      mux: kblgt3_GpuBusyness_mux
      boolean: bdw_GpuBusyness_boolean
  PMA_Stall:
    guid: 85bc2e4f-2563-4388-921b-dc0dad879cf3
  AsyncCompute:
    guid: 8d6d28f5-f699-4eec-89f7-216956bf2ed5
  TestOa:
    guid: bb3344bf-2551-40f7-b75f-cbf29e4195f7
