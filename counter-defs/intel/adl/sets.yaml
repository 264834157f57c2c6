# yaml-language-server: $schema=../../schema.json
format: 1

generation: adl

metric_sets:
  RenderBasic:
    guid: 4b886bf3-61ff-4381-9994-ac9b91202fc7
    registers:
      mux: adl_RenderBasic_mux
      boolean: tglgt2_RenderBasic_boolean
      flex: tglgt2_RenderBasic_flex
  ComputeBasic:
    guid: eb6a0ef8-4e8f-41fa-85ba-686835711f6b
  RenderPipeProfile:
    guid: ee81cfab-667d-46c5-a2b7-17283b28c38d
    registers:
      mux: adl_RenderPipeProfile_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  HDCAndSF:
    guid: 73acd312-486b-4aa8-bcd1-232bfb29481b
    registers:
      mux: adl_HDCAndSF_mux
      boolean: tglgt2_HDCAndSF_boolean
      flex: tglgt2_RenderPipeProfile_flex
  RasterizerAndPixelBackend:
    guid: ef158e77-1bca-402c-b2d6-1654908fd977
    registers:
      mux: adl_RasterizerAndPixelBackend_mux
      boolean: tglgt2_RasterizerAndPixelBackend_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_1:
    guid: b997e963-d322-4d97-b631-f875b2135fc9
    registers:
      mux: adl_L3_1_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_2:
    guid: 57c490ef-4993-465e-b1e0-774fbc104fdf
    registers:
      mux: adl_L3_2_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_3:
    guid: 50d02e16-414e-4b4c-adbd-71c584f857b5
    registers:
      mux: adl_L3_3_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_4:
    guid: 896dda0d-84b8-4d1d-b54b-c2e5ded94581
    registers:
      mux: adl_L3_4_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_5:
    guid: f5e936f0-aacb-4aea-80a5-d434f21d427d
    registers:
      mux: adl_L3_5_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_6:
    guid: c9b51681-9e54-49b0-918d-4e588078d5cd
    registers:
      mux: adl_L3_6_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_1:
    guid: c4a47a95-b80a-46d3-abf0-98a95a840407
    registers:
      mux: adl_Sampler_1_mux
      boolean: tglgt2_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_2:
    guid: 2d7c9960-0ec0-4aa2-9bd0-e6d76f214bf7
    registers:
      mux: adl_Sampler_2_mux
      boolean: tglgt2_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_1:
    guid: 85afcb2a-90a8-4b1a-adc3-61e322884520
    registers:
      mux: adl_TDL_1_mux
      boolean: tglgt2_TDL_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_2:
    guid: 780e4dd7-8360-4294-9ff6-3bef25e0fe09
    registers:
      mux: adl_TDL_2_mux
      boolean: tglgt2_TDL_2_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_3:
    guid: 0348b595-94ef-445f-b4e5-11d0076b6307
    registers:
      mux: adl_TDL_3_mux
      boolean: tglgt2_TDL_3_boolean
      flex: tglgt2_RenderPipeProfile_flex
  GpuBusyness:
    guid: 67577936-ac11-46a1-b07d-44ea1318df5b
    registers:
      mux: adl_GpuBusyness_mux
      boolean: tglgt2_GpuBusyness_boolean
      flex: tglgt2_RenderPipeProfile_flex
  EuActivity1:
    guid: b1c1cb56-f82f-444e-b408-aebbe4777f40
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity1_flex
  EuActivity2:
    guid: b45c7714-75be-4639-83b8-258392695044
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity2_flex
  EuActivity3:
    guid: e63fc92b-0c14-48b8-b832-52631f75b1c6
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity3_flex
  EuActivity4:
    guid: a5bd7cc2-3b17-4287-bdb2-a6814998daa1
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity4_flex
  EuActivity5:
    guid: 036c9033-142d-438f-a5ec-ea0ec62a6f43
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity5_flex
  EuActivity6:
    guid: fbba3669-b6db-4aa8-a993-b2e51998a8dd
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity6_flex
  EuActivity7:
    guid: c3ea2a23-f1c7-4a19-9da2-b569226fb6de
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity7_flex
  EuActivity8:
    guid: a5e2f79b-cecb-4eff-8f29-cda8e2a58749
    registers:
      mux: adl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity8_flex
  TestOa:
    guid: 89173c19-fcfe-48da-ac26-fb64425f141b
    registers:
      mux: adl_TestOa_mux
      boolean: tglgt2_TestOa_boolean
      flex: icl_TestOa_flex
