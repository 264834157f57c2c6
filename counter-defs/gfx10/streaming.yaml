# yaml-language-server: $schema=../schema.json
# Inherited counters that change only in how they can be collected.
format: 1
generation: gfx10

counters:
  # Timing
  GPUBusy: { streaming: true }
  GPUBusyCycles: { streaming: true }
  TessellatorBusy: { streaming: true }
  TessellatorBusyCycles: { streaming: true }
  PSBusy: { streaming: true }
  PSBusyCycles: { streaming: true }
  CSBusy: { streaming: true }
  CSBusyCycles: { streaming: true }
  TexUnitBusy: { streaming: true }
  TexUnitBusyCycles: { streaming: true }
  DepthStencilTestBusy: { streaming: true }
  DepthStencilTestBusyCycles: { streaming: true }
  VsGsBusy: { streaming: true }
  PreTessellationBusy: { streaming: true }
  PreTessellationBusyCycles: { streaming: true }
  PostTessellationBusy: { streaming: true }

  # GeometryShader
  GSVerticesOut: { streaming: true }

  # PreTessellation
  PreTessVerticesIn: { streaming: true }
  PreTessVALUInstCount: { streaming: true }
  PreTessSALUInstCount: { streaming: true }
  PreTessSALUBusy: { streaming: true }
  PreTessSALUBusyCycles: { streaming: true }

  # PostTessellation
  PostTessPrimsOut: { streaming: true }
  PostTessVALUBusy: { streaming: true }
  PostTessVALUBusyCycles: { streaming: true }
  PostTessSALUBusy: { streaming: true }
  PostTessSALUBusyCycles: { streaming: true }

  # PrimitiveAssembly
  PrimitivesIn: { streaming: true }
  ClippedPrims: { streaming: true }
  PAStalledOnRasterizer: { streaming: true }
  PAStalledOnRasterizerCycles: { streaming: true }

  # PixelShader
  PSPixelsOut: { streaming: true }
  PSExportStalls: { streaming: true }
  PSExportStallsCycles: { streaming: true }

  # ComputeShader
  CSThreadsLaunched: { streaming: true }
  CSVALUBusy: { streaming: true }
  CSVALUBusyCycles: { streaming: true }
  CSSALUBusy: { streaming: true }
  CSSALUBusyCycles: { streaming: true }
  CSLDSBankConflictCycles: { streaming: true }

  # TextureUnit
  TexTriFilteringPct: { streaming: true }
  TexTriFilteringCount: { streaming: true }
  NoTexTriFilteringCount: { streaming: true }
  TexVolFilteringPct: { streaming: true }
  TexVolFilteringCount: { streaming: true }
  NoTexVolFilteringCount: { streaming: true }

  # DepthAndStencil
  HiZTilesAccepted: { streaming: true }
  HiZTilesAcceptedCount: { streaming: true }
  HiZTilesRejectedCount: { streaming: true }
  PreZTilesDetailCulled: { streaming: true }
  PreZTilesDetailCulledCount: { streaming: true }
  PreZTilesDetailSurvivingCount: { streaming: true }
  HiZQuadsAcceptedCount: { streaming: true }
  PostZQuadCount: { streaming: true }
  PreZSamplesPassing: { streaming: true }
  PreZSamplesFailingS: { streaming: true }
  PreZSamplesFailingZ: { streaming: true }
  PostZSamplesPassing: { streaming: true }
  PostZSamplesFailingS: { streaming: true }
  PostZSamplesFailingZ: { streaming: true }
  ZUnitStalled: { streaming: true }
  ZUnitStalledCycles: { streaming: true }
  DBMemRead: { streaming: true }
  DBMemWritten: { streaming: true }

  # ColorBuffer
  CBMemRead: { streaming: true }
  CBColorAndMaskRead: { streaming: true }
  CBMemWritten: { streaming: true }
  CBColorAndMaskWritten: { streaming: true }
  CBSlowPixelPct: { streaming: true }
  CBSlowPixelCount: { streaming: true }

  # GlobalMemory
  FetchSize: { streaming: true }
  WriteSize: { streaming: true }
  MemUnitBusy: { streaming: true }
  MemUnitBusyCycles: { streaming: true }
  MemUnitStalled: { streaming: true }
  MemUnitStalledCycles: { streaming: true }
  WriteUnitStalled: { streaming: true }
  WriteUnitStalledCycles: { streaming: true }
