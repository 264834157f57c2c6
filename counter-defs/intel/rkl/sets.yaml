# yaml-language-server: $schema=../../schema.json
format: 1

generation: rkl

metric_sets:
  RenderBasic:
    guid: 5b492c36-73f7-4827-83b3-c6863697ec51
    registers:
      mux: rkl_RenderBasic_mux
      boolean: tglgt2_RenderBasic_boolean
      flex: tglgt2_RenderBasic_flex
  ComputeBasic:
    guid: 09740672-ccc3-48da-a5bc-64994fe3a0a7
  RenderPipeProfile:
    guid: 833bb0f2-9483-498e-b3bf-ebf026a6301a
    registers:
      mux: rkl_RenderPipeProfile_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  HDCAndSF:
    guid: 40ef13ef-25d9-4ac6-8582-ce97c47fc900
    registers:
      mux: rkl_HDCAndSF_mux
      boolean: tglgt1_HDCAndSF_boolean
      flex: tglgt2_RenderPipeProfile_flex
  RasterizerAndPixelBackend:
    guid: bf60f7bd-9029-4edf-8311-f6e86599395e
    registers:
      mux: rkl_RasterizerAndPixelBackend_mux
      boolean: tglgt2_RasterizerAndPixelBackend_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_1:
    guid: a5f6ac3d-853f-42a4-a038-c4a09e8075be
    registers:
      mux: rkl_L3_1_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_2:
    guid: bb080384-a01f-442f-8be2-3eae2c7394cd
    registers:
      mux: rkl_L3_2_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_3:
    guid: 9f39ce80-0463-484e-b797-3135b7e0ab0a
    registers:
      mux: rkl_L3_3_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_4:
    guid: 11e091e1-bbd3-4bd6-9ce8-8982d2d3a3b2
    registers:
      mux: rkl_L3_4_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_5:
    guid: 0f2e1818-c190-494a-a828-2ed4422d71f3
    registers:
      mux: rkl_L3_5_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  L3_6:
    guid: ebd91ba3-4d01-4bdf-8752-384cd0a4e139
    registers:
      mux: rkl_L3_6_mux
      boolean: tglgt2_ComputeBasic_boolean
      flex: tglgt2_RenderPipeProfile_flex
  Sampler_1:
    guid: 5102fa66-b5f3-45f2-a16d-0a13a4cbb6c9
    registers:
      mux: rkl_Sampler_1_mux
      boolean: tglgt1_Sampler_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  TDL_1:
    guid: 8706c725-7753-427d-ae2d-ba25c1168f2a
    registers:
      mux: rkl_TDL_1_mux
      boolean: tglgt1_TDL_1_boolean
      flex: tglgt2_RenderPipeProfile_flex
  GpuBusyness:
    guid: 3eab195e-e4d8-482e-9981-811935722b21
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, EuActive, EuStall, EuThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, RenderBusy, ComputeBusy,
      PoshEngineBusy, BlitterBusy, VeboxBusy, Vdbox0Busy, RenderAndComputeBusy, AnyEngineBusy,
      ]
    registers:
      mux: rkl_GpuBusyness_mux
      boolean: rkl_GpuBusyness_boolean
      flex: tglgt2_RenderPipeProfile_flex
  EuActivity1:
    guid: 100ae8ce-31c6-457f-97a2-dfd44812bce6
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity1_flex
  EuActivity2:
    guid: 7e926c0a-471b-40b3-a641-75f3d73339ec
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity2_flex
  EuActivity3:
    guid: aca9005f-fafe-4d02-a9de-b2584ff76f04
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity3_flex
  EuActivity4:
    guid: ad96806d-7c0d-49f0-b844-c5010ade30af
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity4_flex
  EuActivity5:
    guid: 1669e79f-976e-47ba-a553-0a716ebd3c71
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity5_flex
  EuActivity6:
    guid: d100e474-1e6c-4100-812b-71ec9cfe3523
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity6_flex
  EuActivity7:
    guid: b22d38f6-a056-496a-8d7d-dede47051806
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity7_flex
  EuActivity8:
    guid: c68abf37-fe6e-45f6-9dcb-549b3fbef699
    registers:
      mux: rkl_EuActivity1_mux
      boolean: tglgt2_EuActivity1_boolean
      flex: tglgt2_EuActivity8_flex
  TestOa:
    guid: 74dbc739-d871-41b5-be7b-fb547ac5bec9
    registers:
      mux: rkl_TestOa_mux
      boolean: tglgt2_TestOa_boolean
      flex: icl_TestOa_flex
