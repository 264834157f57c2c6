# yaml-language-server: $schema=../../schema.json
format: 1

generation: acmgt3

remove:
  metric_sets: [
    ThreadsAndRast1, ThreadsAndRast2, ThreadsAndRast3, ThreadsAndRast4, RenderPipeProfile1,
    RenderPipeProfile2, L3, Sampler, HDCAndSF2, TDL1, TDL2, TDL3, TDL4,
    ]

metric_sets:
  RenderBasic:
    guid: 47b237c5-ed48-465b-b869-0d7ef59a6982
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, VsThreads, HsThreads, DsThreads, GsThreads,
      PsThreads, CsThreads, GpuBusy, XveActive, XveStall, XveThreadOccupancy, XveFpuEmActive,
      VsFpuActive, VsEmActive, VsSendActive, PsFpuActive, PsEmActive, PsSendActive,
      RasterizedPixels, HiDepthTestFails, EarlyDepthTestFails, SamplesKilledInPs,
      PixelsFailingPostPsTests, SamplesWritten, SamplesBlended, SamplerTexels, SamplerTexelMisses,
      SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput, Sampler00Busy, SamplersBusy, Sampler00Bottleneck, SamplerBottleneck,
      ]
    registers:
      mux: acmgt3_RenderBasic_mux
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_RenderBasic_flex
  ComputeBasic:
    guid: 1643fb69-a674-4438-8b44-840e988877bd
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, CsThreads, XveActive, XveStall,
      FpuActive, EmActive, XmxActive, XveFpuEmActive, XveFpuXmxActive, XveAvgIpcRate, SendActive,
      XveThreadOccupancy, XveFpuFlt16, XveFpuFlt32, XveFpuFlt64, SamplerTexels, SamplerTexelMisses,
      SlmReads, SlmWrites, ShaderMemoryAccesses, ShaderAtomics, ShaderBarriers, GtiReadThroughput,
      GtiWriteThroughput,
      ]
    registers:
      boolean: acmgt1_RenderBasic_boolean
      flex: acmgt1_ComputeBasic_flex
  AsyncCompute:
    guid: a4b6cfe0-e514-49d2-857c-38f3487ea62a
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, FpuActive, VsFpuActive, PsFpuActive, CsFpuActive,
      AsyncCsFpuActive, EmActive, VsEmActive, PsEmActive, CsEmActive, AsyncCsEmActive,
      XveThreadOccupancy, XveActive, XveStall,
      ]
  XveActivity1:
    guid: 026653d5-37d2-4970-bffd-b1c64dc03dec
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, VsThreads, HsThreads, DsThreads,
      GsThreads, PsThreads, CsThreads, HsFpuActive, DsFpuActive, GsFpuActive, HsEmActive,
      DsEmActive, GsEmActive, HsSendActive, DsSendActive, GsSendActive, CsSendActive,
      ]
  GpuBusyness:
    guid: a20872dc-9d91-4ec5-966b-3ae75cb581b7
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, XveActive, XveStall, XveThreadOccupancy,
      VsThreads, HsThreads, DsThreads, GsThreads, PsThreads, CsThreads, RenderBusy,
      ComputeEngine0Busy, ComputeEngine1Busy, ComputeEngine2Busy, ComputeEngine3Busy, BlitterBusy,
      Vdbox00Busy, Vebox0Busy, Vdbox10Busy, Vebox1Busy, AnyComputeEngineBusy,
      RenderAndAnyComputeEngineBusy,
      ]
    registers:
      mux: acmgt3_GpuBusyness_mux
      boolean: acmgt1_GpuBusyness_boolean
      flex: acmgt1_GpuBusyness_flex
  HDCAndSF_Slice01:
    guid: ba8ef361-332f-42f2-9c66-f8531db5e511
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader00AccessStalledOnL3,
      NonSamplerShader01AccessStalledOnL3, NonSamplerShader02AccessStalledOnL3,
      NonSamplerShader03AccessStalledOnL3, NonSamplerShader10AccessStalledOnL3,
      NonSamplerShader11AccessStalledOnL3, NonSamplerShader12AccessStalledOnL3,
      NonSamplerShader13AccessStalledOnL3,
      ]
    registers:
      mux: acmgt3_HDCAndSF_Slice01_mux
      boolean: acmgt1_HDCAndSF1_boolean
  HDCAndSF_Slice23:
    guid: a950a603-f683-4f26-a83d-a7ebbe218afb
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader20AccessStalledOnL3,
      NonSamplerShader21AccessStalledOnL3, NonSamplerShader22AccessStalledOnL3,
      NonSamplerShader23AccessStalledOnL3, NonSamplerShader30AccessStalledOnL3,
      NonSamplerShader31AccessStalledOnL3, NonSamplerShader32AccessStalledOnL3,
      NonSamplerShader33AccessStalledOnL3,
      ]
    registers:
      mux: acmgt3_HDCAndSF_Slice23_mux
      boolean: acmgt1_HDCAndSF1_boolean
  HDCAndSF_Slice45:
    guid: 60f4dc32-a7b6-4301-8d34-be04b1c94e38
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader40AccessStalledOnL3,
      NonSamplerShader41AccessStalledOnL3, NonSamplerShader42AccessStalledOnL3,
      NonSamplerShader43AccessStalledOnL3, NonSamplerShader50AccessStalledOnL3,
      NonSamplerShader51AccessStalledOnL3, NonSamplerShader52AccessStalledOnL3,
      NonSamplerShader53AccessStalledOnL3,
      ]
    registers:
      mux: acmgt3_HDCAndSF_Slice45_mux
      boolean: acmgt1_HDCAndSF1_boolean
  HDCAndSF_Slice67:
    guid: 7666a6f3-801d-4082-ab47-f534b4dad494
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonSamplerShader60AccessStalledOnL3,
      NonSamplerShader61AccessStalledOnL3, NonSamplerShader62AccessStalledOnL3,
      NonSamplerShader63AccessStalledOnL3, NonSamplerShader70AccessStalledOnL3,
      NonSamplerShader71AccessStalledOnL3, NonSamplerShader72AccessStalledOnL3,
      NonSamplerShader73AccessStalledOnL3,
      ]
    registers:
      mux: acmgt3_HDCAndSF_Slice67_mux
      boolean: acmgt1_HDCAndSF1_boolean
  HDCAndSF1:
    guid: 5357c0dc-c0cb-4ee0-bb6e-2d0882d357a6
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Poly0DataReady, Poly1DataReady,
      Poly2DataReady, Poly3DataReady, Poly4DataReady, Poly5DataReady, Poly6DataReady,
      Poly7DataReady, GTRequestQueue00Full, GTRequestQueue10Full, GTRequestQueue20Full,
      GTRequestQueue30Full, GTRequestQueue40Full, GTRequestQueue50Full, GTRequestQueue60Full,
      GTRequestQueue70Full,
      ]
    registers:
      mux: acmgt3_HDCAndSF1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  L3_Slice01:
    guid: b0c45d01-03a9-46c2-a04f-2c6a7a5d73d7
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L30Bank0InputAvailable,
      L30Bank1InputAvailable, L30Bank2InputAvailable, L30Bank3InputAvailable,
      L30Bank4InputAvailable, L30Bank5InputAvailable, L30Bank6InputAvailable,
      L30Bank7InputAvailable, L30Bank0OutputReady, L30Bank1OutputReady, L30Bank2OutputReady,
      L30Bank3OutputReady, L30Bank4OutputReady, L30Bank5OutputReady, L30Bank6OutputReady,
      L30Bank7OutputReady,
      ]
    registers:
      mux: acmgt3_L3_Slice01_mux
      boolean: acmgt1_RenderBasic_boolean
  L3_Slice23:
    guid: 0c42d17c-81b7-4058-9864-65db72b70e27
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L31Bank0InputAvailable,
      L31Bank1InputAvailable, L31Bank2InputAvailable, L31Bank3InputAvailable,
      L31Bank4InputAvailable, L31Bank5InputAvailable, L31Bank6InputAvailable,
      L31Bank7InputAvailable, L31Bank0OutputReady, L31Bank1OutputReady, L31Bank2OutputReady,
      L31Bank3OutputReady, L31Bank4OutputReady, L31Bank5OutputReady, L31Bank6OutputReady,
      L31Bank7OutputReady,
      ]
    registers:
      mux: acmgt3_L3_Slice23_mux
      boolean: acmgt1_RenderBasic_boolean
  L3_Slice45:
    guid: 59ce881a-3c51-45e0-96b4-3b565220f3a7
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L32Bank0InputAvailable,
      L32Bank1InputAvailable, L32Bank2InputAvailable, L32Bank3InputAvailable,
      L32Bank4InputAvailable, L32Bank5InputAvailable, L32Bank6InputAvailable,
      L32Bank7InputAvailable, L32Bank0OutputReady, L32Bank1OutputReady, L32Bank2OutputReady,
      L32Bank3OutputReady, L32Bank4OutputReady, L32Bank5OutputReady, L32Bank6OutputReady,
      L32Bank7OutputReady,
      ]
    registers:
      mux: acmgt3_L3_Slice45_mux
      boolean: acmgt1_RenderBasic_boolean
  L3_Slice67:
    guid: 36b86585-1933-4c0f-9fd0-6dfe61480d8d
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, L33Bank0InputAvailable,
      L33Bank1InputAvailable, L33Bank2InputAvailable, L33Bank3InputAvailable,
      L33Bank4InputAvailable, L33Bank5InputAvailable, L33Bank6InputAvailable,
      L33Bank7InputAvailable, L33Bank0OutputReady, L33Bank1OutputReady, L33Bank2OutputReady,
      L33Bank3OutputReady, L33Bank4OutputReady, L33Bank5OutputReady, L33Bank6OutputReady,
      L33Bank7OutputReady,
      ]
    registers:
      mux: acmgt3_L3_Slice67_mux
      boolean: acmgt1_RenderBasic_boolean
  RasterizerAndPixelBackend1:
    guid: 99a4388a-a104-4bbb-b8b2-7b827644a16b
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer0InputAvailable,
      Rasterizer1OutputReady, PixelData00Ready, PixelData01Ready, Rasterizer2InputAvailable,
      Rasterizer3OutputReady, PixelData20Ready, PixelData21Ready,
      ]
    registers:
      mux: acmgt3_RasterizerAndPixelBackend1_mux
      boolean: acmgt3_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend2:
    guid: c5db2948-d89c-468c-b52e-f2323a099c92
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer1InputAvailable,
      Rasterizer0OutputReady, PixelData10Ready, PixelData11Ready, Rasterizer3InputAvailable,
      Rasterizer2OutputReady, PixelData30Ready, PixelData31Ready,
      ]
    registers:
      mux: acmgt3_RasterizerAndPixelBackend2_mux
      boolean: acmgt3_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend3:
    guid: d8d668a7-3468-4ff2-84ab-f285b2468295
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer4InputAvailable,
      Rasterizer5OutputReady, PixelData40Ready, PixelData41Ready, Rasterizer6InputAvailable,
      Rasterizer7OutputReady, PixelData60Ready, PixelData61Ready,
      ]
    registers:
      mux: acmgt3_RasterizerAndPixelBackend3_mux
      boolean: acmgt3_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend4:
    guid: 0c4bf00d-3ee4-4804-9f61-5b78f9810d6b
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Rasterizer5InputAvailable,
      Rasterizer4OutputReady, PixelData50Ready, PixelData51Ready, Rasterizer7InputAvailable,
      Rasterizer6OutputReady, PixelData70Ready, PixelData71Ready,
      ]
    registers:
      mux: acmgt3_RasterizerAndPixelBackend4_mux
      boolean: acmgt3_RasterizerAndPixelBackend1_boolean
  RasterizerAndPixelBackend5:
    guid: 0eef4659-956d-4a4e-840c-dca20176165a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSOutput00Available,
      PSOutput01Available, PSOutput10Available, PSOutput11Available, PSOutput20Available,
      PSOutput21Available, PSOutput30Available, PSOutput31Available, PixelValues00Ready,
      PixelValues01Ready, PixelValues10Ready, PixelValues11Ready, PixelValues20Ready,
      PixelValues21Ready, PixelValues30Ready, PixelValues31Ready,
      ]
    registers:
      mux: acmgt3_RasterizerAndPixelBackend5_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice0:
    guid: ac9c3eb4-c49e-4297-8126-3d0a78a056f8
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf0Bottleneck, Vs0Bottleneck,
      Cl0Bottleneck, Hs0Bottleneck, Ds0Bottleneck, Gs0Bottleneck, Sf0Bottleneck, So0Bottleneck,
      Cl0Stall, Hs0Stall, Ds0Stall, Sf0Stall, So0Stall, HiDepth00Bottleneck, Bc00Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice0_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice1:
    guid: 53434b4e-ae6b-457a-b337-c9ebefa86aeb
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf1Bottleneck, Vs1Bottleneck,
      Cl1Bottleneck, Hs1Bottleneck, Ds1Bottleneck, Gs1Bottleneck, Sf1Bottleneck, So1Bottleneck,
      Cl1Stall, Hs1Stall, Ds1Stall, Sf1Stall, So1Stall, HiDepth10Bottleneck, Bc10Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice1_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice2:
    guid: 3921cb4b-32f1-4595-b51b-531651d6d89d
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf2Bottleneck, Vs2Bottleneck,
      Cl2Bottleneck, Hs2Bottleneck, Ds2Bottleneck, Gs2Bottleneck, Sf2Bottleneck, So2Bottleneck,
      Cl2Stall, Hs2Stall, Ds2Stall, Sf2Stall, So2Stall, HiDepth20Bottleneck, Bc20Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice2_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice3:
    guid: 47924a4a-4cbb-4c9a-a186-efd3af8acf6a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf3Bottleneck, Vs3Bottleneck,
      Cl3Bottleneck, Hs3Bottleneck, Ds3Bottleneck, Gs3Bottleneck, Sf3Bottleneck, So3Bottleneck,
      Cl3Stall, Hs3Stall, Ds3Stall, Sf3Stall, So3Stall, HiDepth30Bottleneck, Bc30Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice3_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice4:
    guid: ee1b4183-c89c-4bad-a11d-b91b60769895
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf4Bottleneck, Vs4Bottleneck,
      Cl4Bottleneck, Hs4Bottleneck, Ds4Bottleneck, Gs4Bottleneck, Sf4Bottleneck, So4Bottleneck,
      Cl4Stall, Hs4Stall, Ds4Stall, Sf4Stall, So4Stall, HiDepth40Bottleneck, Bc40Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice4_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice5:
    guid: a1534029-affd-453e-b8d9-2931505c5288
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf5Bottleneck, Vs5Bottleneck,
      Cl5Bottleneck, Hs5Bottleneck, Ds5Bottleneck, Gs5Bottleneck, Sf5Bottleneck, So5Bottleneck,
      Cl5Stall, Hs5Stall, Ds5Stall, Sf5Stall, So5Stall, HiDepth50Bottleneck, Bc50Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice5_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice6:
    guid: 26a82035-dadd-4227-a1b4-f7808081f10c
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf6Bottleneck, Vs6Bottleneck,
      Cl6Bottleneck, Hs6Bottleneck, Ds6Bottleneck, Gs6Bottleneck, Sf6Bottleneck, So6Bottleneck,
      Cl6Stall, Hs6Stall, Ds6Stall, Sf6Stall, So6Stall, HiDepth60Bottleneck, Bc60Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice6_mux
      boolean: acmgt1_RenderBasic_boolean
  RenderPipeProfile_Slice7:
    guid: 71b5ebc0-874f-4ecd-b409-c387a5bb0543
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Vf7Bottleneck, Vs7Bottleneck,
      Cl7Bottleneck, Hs7Bottleneck, Ds7Bottleneck, Gs7Bottleneck, Sf7Bottleneck, So7Bottleneck,
      Cl7Stall, Hs7Stall, Ds7Stall, Sf7Stall, So7Stall, HiDepth70Bottleneck, Bc70Bottleneck,
      ]
    registers:
      mux: acmgt3_RenderPipeProfile_Slice7_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler_Slice01:
    guid: 1fa63cc6-c791-42ae-9db4-4170daefe666
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler00InputAvailable,
      Sampler01InputAvailable, Sampler02InputAvailable, Sampler03InputAvailable,
      Sampler10InputAvailable, Sampler11InputAvailable, Sampler12InputAvailable,
      Sampler13InputAvailable, Sampler00OutputReady, Sampler01OutputReady, Sampler02OutputReady,
      Sampler03OutputReady, Sampler10OutputReady, Sampler11OutputReady, Sampler12OutputReady,
      Sampler13OutputReady,
      ]
    registers:
      mux: acmgt3_Sampler_Slice01_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler_Slice23:
    guid: c22bbd17-c8bd-4f7e-bb2f-4b045e41f1cb
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler20InputAvailable,
      Sampler21InputAvailable, Sampler22InputAvailable, Sampler23InputAvailable,
      Sampler30InputAvailable, Sampler31InputAvailable, Sampler32InputAvailable,
      Sampler33InputAvailable, Sampler20OutputReady, Sampler21OutputReady, Sampler22OutputReady,
      Sampler23OutputReady, Sampler30OutputReady, Sampler31OutputReady, Sampler32OutputReady,
      Sampler33OutputReady,
      ]
    registers:
      mux: acmgt3_Sampler_Slice23_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler_Slice45:
    guid: 3946ded6-dff6-461a-a9cd-5291d9dcce51
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler40InputAvailable,
      Sampler41InputAvailable, Sampler42InputAvailable, Sampler43InputAvailable,
      Sampler50InputAvailable, Sampler51InputAvailable, Sampler52InputAvailable,
      Sampler53InputAvailable, Sampler40OutputReady, Sampler41OutputReady, Sampler42OutputReady,
      Sampler43OutputReady, Sampler50OutputReady, Sampler51OutputReady, Sampler52OutputReady,
      Sampler53OutputReady,
      ]
    registers:
      mux: acmgt3_Sampler_Slice45_mux
      boolean: acmgt1_RenderBasic_boolean
  Sampler_Slice67:
    guid: 6ab037fb-065e-4f01-b24e-5f425077189c
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, Sampler60InputAvailable,
      Sampler61InputAvailable, Sampler62InputAvailable, Sampler63InputAvailable,
      Sampler70InputAvailable, Sampler71InputAvailable, Sampler72InputAvailable,
      Sampler73InputAvailable, Sampler60OutputReady, Sampler61OutputReady, Sampler62OutputReady,
      Sampler63OutputReady, Sampler70OutputReady, Sampler71OutputReady, Sampler72OutputReady,
      Sampler73OutputReady,
      ]
    registers:
      mux: acmgt3_Sampler_Slice67_mux
      boolean: acmgt1_RenderBasic_boolean
  TDL_Slice01_1:
    guid: f0294ed6-827a-44e0-9f79-1ddc22182899
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread00ReadyForDispatch,
      NonPSThread01ReadyForDispatch, NonPSThread02ReadyForDispatch, NonPSThread03ReadyForDispatch,
      NonPSThread10ReadyForDispatch, NonPSThread11ReadyForDispatch, NonPSThread12ReadyForDispatch,
      NonPSThread13ReadyForDispatch, ThreadHeader03ReadyPort0, ThreadHeader03ReadyPort1,
      ThreadHeader03ReadyPort2, ThreadHeader03ReadyPort3, ThreadHeader13ReadyPort0,
      ThreadHeader13ReadyPort1, ThreadHeader13ReadyPort2, ThreadHeader13ReadyPort3,
      ]
    registers:
      mux: acmgt3_TDL_Slice01_1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  TDL_Slice01_2:
    guid: 14477b8c-ad25-4351-8c67-e6411cb77bab
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSThread00ReadyForDispatch,
      PSThread01ReadyForDispatch, PSThread02ReadyForDispatch, PSThread03ReadyForDispatch,
      PSThread10ReadyForDispatch, PSThread11ReadyForDispatch, PSThread12ReadyForDispatch,
      PSThread13ReadyForDispatch,
      ]
    registers:
      mux: acmgt3_TDL_Slice01_2_mux
      boolean: acmgt1_TDL2_boolean
  TDL_Slice01_3:
    guid: 6b48996e-1179-4955-bd28-d5aefeea1196
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader00Ready,
      ThreadHeader00ReadyPort0, ThreadHeader00ReadyPort1, ThreadHeader00ReadyPort2,
      ThreadHeader00ReadyPort3, ThreadHeader01Ready, ThreadHeader01ReadyPort0,
      ThreadHeader01ReadyPort1, ThreadHeader01ReadyPort2, ThreadHeader01ReadyPort3,
      ThreadHeader02Ready, ThreadHeader02ReadyPort0, ThreadHeader02ReadyPort1,
      ThreadHeader02ReadyPort2, ThreadHeader02ReadyPort3, ThreadHeader03Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice01_3_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice01_4:
    guid: 6403c3b2-e302-4c1a-a604-7817e846ab2c
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader10Ready,
      ThreadHeader10ReadyPort0, ThreadHeader10ReadyPort1, ThreadHeader10ReadyPort2,
      ThreadHeader10ReadyPort3, ThreadHeader11Ready, ThreadHeader11ReadyPort0,
      ThreadHeader11ReadyPort1, ThreadHeader11ReadyPort2, ThreadHeader11ReadyPort3,
      ThreadHeader12Ready, ThreadHeader12ReadyPort0, ThreadHeader12ReadyPort1,
      ThreadHeader12ReadyPort2, ThreadHeader12ReadyPort3, ThreadHeader13Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice01_4_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice23_1:
    guid: 51d2c1bd-7432-411f-9095-ac97d55dc285
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread20ReadyForDispatch,
      NonPSThread21ReadyForDispatch, NonPSThread22ReadyForDispatch, NonPSThread23ReadyForDispatch,
      NonPSThread30ReadyForDispatch, NonPSThread31ReadyForDispatch, NonPSThread32ReadyForDispatch,
      NonPSThread33ReadyForDispatch, ThreadHeader23ReadyPort0, ThreadHeader23ReadyPort1,
      ThreadHeader23ReadyPort2, ThreadHeader23ReadyPort3, ThreadHeader33ReadyPort0,
      ThreadHeader33ReadyPort1, ThreadHeader33ReadyPort2, ThreadHeader33ReadyPort3,
      ]
    registers:
      mux: acmgt3_TDL_Slice23_1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  TDL_Slice23_2:
    guid: 32e32945-471f-4f17-bae1-9d96f9c54f8d
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSThread20ReadyForDispatch,
      PSThread21ReadyForDispatch, PSThread22ReadyForDispatch, PSThread23ReadyForDispatch,
      PSThread30ReadyForDispatch, PSThread31ReadyForDispatch, PSThread32ReadyForDispatch,
      PSThread33ReadyForDispatch,
      ]
    registers:
      mux: acmgt3_TDL_Slice23_2_mux
      boolean: acmgt1_TDL2_boolean
  TDL_Slice23_3:
    guid: 34804b9e-0d2b-4e97-ba78-5c2069bc9df9
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader20Ready,
      ThreadHeader20ReadyPort0, ThreadHeader20ReadyPort1, ThreadHeader20ReadyPort2,
      ThreadHeader20ReadyPort3, ThreadHeader21Ready, ThreadHeader21ReadyPort0,
      ThreadHeader21ReadyPort1, ThreadHeader21ReadyPort2, ThreadHeader21ReadyPort3,
      ThreadHeader22Ready, ThreadHeader22ReadyPort0, ThreadHeader22ReadyPort1,
      ThreadHeader22ReadyPort2, ThreadHeader22ReadyPort3, ThreadHeader23Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice23_3_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice23_4:
    guid: 97ca0de0-9d3b-4bdd-94f7-662113dfc905
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader30Ready,
      ThreadHeader30ReadyPort0, ThreadHeader30ReadyPort1, ThreadHeader30ReadyPort2,
      ThreadHeader30ReadyPort3, ThreadHeader31Ready, ThreadHeader31ReadyPort0,
      ThreadHeader31ReadyPort1, ThreadHeader31ReadyPort2, ThreadHeader31ReadyPort3,
      ThreadHeader32Ready, ThreadHeader32ReadyPort0, ThreadHeader32ReadyPort1,
      ThreadHeader32ReadyPort2, ThreadHeader32ReadyPort3, ThreadHeader33Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice23_4_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice45_1:
    guid: f4ba49b6-37a1-4848-88d6-3c63cb8e1c12
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread40ReadyForDispatch,
      NonPSThread41ReadyForDispatch, NonPSThread42ReadyForDispatch, NonPSThread43ReadyForDispatch,
      NonPSThread50ReadyForDispatch, NonPSThread51ReadyForDispatch, NonPSThread52ReadyForDispatch,
      NonPSThread53ReadyForDispatch, ThreadHeader43ReadyPort0, ThreadHeader43ReadyPort1,
      ThreadHeader43ReadyPort2, ThreadHeader43ReadyPort3, ThreadHeader53ReadyPort0,
      ThreadHeader53ReadyPort1, ThreadHeader53ReadyPort2, ThreadHeader53ReadyPort3,
      ]
    registers:
      mux: acmgt3_TDL_Slice45_1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  TDL_Slice45_2:
    guid: a6969313-fe82-4f0b-9499-b90c98e9ede7
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSThread40ReadyForDispatch,
      PSThread41ReadyForDispatch, PSThread42ReadyForDispatch, PSThread43ReadyForDispatch,
      PSThread50ReadyForDispatch, PSThread51ReadyForDispatch, PSThread52ReadyForDispatch,
      PSThread53ReadyForDispatch,
      ]
    registers:
      mux: acmgt3_TDL_Slice45_2_mux
      boolean: acmgt1_TDL2_boolean
  TDL_Slice45_3:
    guid: 8dd20826-657e-43b7-9bba-a48ef4db2d14
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader40Ready,
      ThreadHeader40ReadyPort0, ThreadHeader40ReadyPort1, ThreadHeader40ReadyPort2,
      ThreadHeader40ReadyPort3, ThreadHeader41Ready, ThreadHeader41ReadyPort0,
      ThreadHeader41ReadyPort1, ThreadHeader41ReadyPort2, ThreadHeader41ReadyPort3,
      ThreadHeader42Ready, ThreadHeader42ReadyPort0, ThreadHeader42ReadyPort1,
      ThreadHeader42ReadyPort2, ThreadHeader42ReadyPort3, ThreadHeader43Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice45_3_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice45_4:
    guid: e479a02f-fc83-438f-818d-3e11e769fbae
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader50Ready,
      ThreadHeader50ReadyPort0, ThreadHeader50ReadyPort1, ThreadHeader50ReadyPort2,
      ThreadHeader50ReadyPort3, ThreadHeader51Ready, ThreadHeader51ReadyPort0,
      ThreadHeader51ReadyPort1, ThreadHeader51ReadyPort2, ThreadHeader51ReadyPort3,
      ThreadHeader52Ready, ThreadHeader52ReadyPort0, ThreadHeader52ReadyPort1,
      ThreadHeader52ReadyPort2, ThreadHeader52ReadyPort3, ThreadHeader53Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice45_4_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice67_1:
    guid: deb1e6dd-bddd-42a4-87f5-c4bd8438a884
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, NonPSThread60ReadyForDispatch,
      NonPSThread61ReadyForDispatch, NonPSThread62ReadyForDispatch, NonPSThread63ReadyForDispatch,
      NonPSThread70ReadyForDispatch, NonPSThread71ReadyForDispatch, NonPSThread72ReadyForDispatch,
      NonPSThread73ReadyForDispatch, ThreadHeader63ReadyPort0, ThreadHeader63ReadyPort1,
      ThreadHeader63ReadyPort2, ThreadHeader63ReadyPort3, ThreadHeader73ReadyPort0,
      ThreadHeader73ReadyPort1, ThreadHeader73ReadyPort2, ThreadHeader73ReadyPort3,
      ]
    registers:
      mux: acmgt3_TDL_Slice67_1_mux
      boolean: acmgt1_HDCAndSF1_boolean
  TDL_Slice67_2:
    guid: 0a6abc27-343e-4118-b17e-5c5121611b08
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, PSThread60ReadyForDispatch,
      PSThread61ReadyForDispatch, PSThread62ReadyForDispatch, PSThread63ReadyForDispatch,
      PSThread70ReadyForDispatch, PSThread71ReadyForDispatch, PSThread72ReadyForDispatch,
      PSThread73ReadyForDispatch,
      ]
    registers:
      mux: acmgt3_TDL_Slice67_2_mux
      boolean: acmgt1_TDL2_boolean
  TDL_Slice67_3:
    guid: 67abb260-55fb-4c66-8469-db2f8700884a
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader60Ready,
      ThreadHeader60ReadyPort0, ThreadHeader60ReadyPort1, ThreadHeader60ReadyPort2,
      ThreadHeader60ReadyPort3, ThreadHeader61Ready, ThreadHeader61ReadyPort0,
      ThreadHeader61ReadyPort1, ThreadHeader61ReadyPort2, ThreadHeader61ReadyPort3,
      ThreadHeader62Ready, ThreadHeader62ReadyPort0, ThreadHeader62ReadyPort1,
      ThreadHeader62ReadyPort2, ThreadHeader62ReadyPort3, ThreadHeader63Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice67_3_mux
      boolean: acmgt1_TDL3_boolean
  TDL_Slice67_4:
    guid: 7c064e0d-b3ee-4159-9361-8d1da3158d39
    report: A24u40_A14u32_B8_C8
    counters: [
      GpuTime, GpuCoreClocks, AvgGpuCoreFrequency, GpuBusy, ThreadHeader70Ready,
      ThreadHeader70ReadyPort0, ThreadHeader70ReadyPort1, ThreadHeader70ReadyPort2,
      ThreadHeader70ReadyPort3, ThreadHeader71Ready, ThreadHeader71ReadyPort0,
      ThreadHeader71ReadyPort1, ThreadHeader71ReadyPort2, ThreadHeader71ReadyPort3,
      ThreadHeader72Ready, ThreadHeader72ReadyPort0, ThreadHeader72ReadyPort1,
      ThreadHeader72ReadyPort2, ThreadHeader72ReadyPort3, ThreadHeader73Ready,
      ]
    registers:
      mux: acmgt3_TDL_Slice67_4_mux
      boolean: acmgt1_TDL3_boolean
  ComputeOverview:
    guid: 5ae9db29-303b-4e74-8dc8-b9f2eb31aaa1
    registers:
      mux: acmgt3_ComputeOverview_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_ComputeOverview_flex
  L1ProfileReads_XeCore0:
    guid: 16047ddf-5ee1-4948-81dc-edbe26576ac1
    registers:
      mux: acmgt3_L1ProfileReads_XeCore0_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileReads_XeCore3:
    guid: 224881aa-faa7-4d2d-8161-50dbb10026e8
    registers:
      mux: acmgt3_L1ProfileReads_XeCore3_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileSlmBankConflicts_XeCore0:
    guid: dc5ee653-2006-48de-8be2-e8b760a4369c
    registers:
      mux: acmgt3_L1ProfileSlmBankConflicts_XeCore0_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileSlmBankConflicts_XeCore3:
    guid: 41302bd4-41dd-4c52-b250-569324d62f1a
    registers:
      mux: acmgt3_L1ProfileSlmBankConflicts_XeCore3_mux
      boolean: acmgt1_ThreadsAndRast1_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileWrites_XeCore0:
    guid: a0369d50-1c37-4bf4-97a9-169c92b63483
    registers:
      mux: acmgt3_L1ProfileWrites_XeCore0_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  L1ProfileWrites_XeCore3:
    guid: ff386ef9-604c-48a5-9fc9-e2281bbd7463
    registers:
      mux: acmgt3_L1ProfileWrites_XeCore3_mux
      boolean: acmgt1_L1ProfileReads_XeCore0_boolean
      flex: acmgt1_GpuBusyness_flex
  DataportReads:
    guid: c027d083-6448-4ec1-9415-8a1ff807562c
    registers:
      mux: acmgt3_DataportReads_mux
      boolean: acmgt1_DataportReads_boolean
      flex: acmgt1_GpuBusyness_flex
  DataportWrites:
    guid: 57e2e261-2715-4b63-baec-527eba9e06cb
    registers:
      mux: acmgt3_DataportWrites_mux
      boolean: acmgt1_DataportWrites_boolean
      flex: acmgt1_GpuBusyness_flex
  TestOa:
    guid: 7389b9c9-de73-468d-83a8-b27776215e6b
    registers:
      mux: acmgt3_TestOa_mux
      boolean: acmgt1_TestOa_boolean
