# yaml-language-server: $schema=../../schema.json
format: 1

generation: kblgt2

metric_sets:
  RenderBasic:
    guid: 99c1a40e-a090-4354-86e3-4d068bb1917e
    registers:
      mux: sklgt2_RenderBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: sklgt2_RenderBasic_flex
  ComputeBasic:
    guid: 12994724-3a5a-4303-bb3c-ba0175d2c200
    registers:
      mux: kblgt2_ComputeBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: kblgt2_ComputeBasic_flex
  RenderPipeProfile:
    guid: d7a17a3a-ca71-40d2-a919-ace80d50633f
    registers:
      mux: kblgt2_RenderPipeProfile_mux
      boolean: bdw_RenderPipeProfile_boolean
      flex: bdw_RenderPipeProfile_flex
  MemoryReads:
    guid: 57b59202-172b-477a-87de-33f85572c589
  MemoryWrites:
    guid: 3addf8ef-8e9b-40f5-a448-3dbb5d5128b0
  ComputeExtended:
    guid: 4af0400a-81c3-47db-a6b6-deddbd75680e
  ComputeL3Cache:
    guid: 0e22f995-79ca-4f67-83ab-e9d9772488d8
    registers:
      mux: kblgt2_ComputeL3Cache_mux
      boolean: bdw_ComputeL3Cache_boolean
      flex: bdw_ComputeL3Cache_flex
  HDCAndSF:
    guid: fb149d66-fad2-4230-b0d7-4d689b9116d3
    registers:
      mux: kblgt2_HDCAndSF_mux
      boolean: sklgt2_HDCAndSF_boolean
      flex: bdw_RenderBasic_flex
  L3_1:
    guid: f889f8cc-4c93-4ac8-b75f-551c0b9b87f7
  L3_2:
    guid: 6d344efd-8e9e-42d4-a29e-1011c29f82c2
  L3_3:
    guid: e3b386ae-c195-47d5-af29-8a1afa0ae2bf
  RasterizerAndPixelBackend:
    guid: f9954679-a055-4862-9f57-9d66e3ebf81c
  Sampler:
    guid: 4ed5e27e-fd1a-4f11-ad8f-9374e128c697
  TDL_1:
    guid: 9eaf384d-8f53-41b8-a71d-108308780fbc
  TDL_2:
    guid: a00cbdf2-eabd-4240-9a89-86e2ac1ca1e4
  ComputeExtra:
    guid: aa7a3fb9-22fb-43ff-a32d-0ab6c13bbd16
    registers:
      mux: sklgt2_ComputeExtra_mux
      boolean: hsw_SamplerBalance_boolean
      flex: bdw_ComputeExtra_flex
  VMEPipe:
    guid: 398a4268-ef6f-4ffc-b55f-3c7b5363ce61
    registers:
      mux: sklgt2_VMEPipe_mux
      boolean: bdw_VMEPipe_boolean
      flex: bdw_VMEPipe_flex
  GpuBusyness:
    guid: 6c66fe6e-2988-454a-bfae-7fca3bbcbec2
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, RenderBusy, Vdbox0Busy, VeboxBusy, BlitterBusy,
      AnyRingBusy,
      ]
    registers:
      mux: kblgt2_GpuBusyness_mux
      boolean: sklgt2_GpuBusyness_boolean
  PMA_Stall:
    guid: b49aa434-4958-4d98-9e6f-443ff27ca74d
  AsyncCompute:
    guid: 4032137b-8dcc-4f3f-912d-c0bb14a123bc
  TestOa:
    guid: cd4b577b-073a-423f-a948-e198dd818c71
