# yaml-language-server: $schema=../../schema.json
format: 1

generation: mtlgt2

defaults: { streaming: true }
counters:
  GtiReadThroughput: 32 * OA.A36
  GtiWriteThroughput: 32 * OA.A37
  SamplersBusy: OA.C7 * 100 / GpuCoreClocks
  SamplerBottleneck: OA.C6 * 100 / GpuCoreClocks
  BlitterBusy: OA.C5 * 100 / GpuCoreClocks
  Poly0DataReady: OA.B4 * 100 / GpuCoreClocks
  GTRequestQueue01Full: OA.C6 * 100 / GpuCoreClocks
  GTRequestQueue10Full: OA.C5 * 100 / GpuCoreClocks
  GTRequestQueue11Full: OA.C4 * 100 / GpuCoreClocks
  L3_INPUT_AVAILABLE_L3BANK0:
    formula: OA.C7 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_INPUT_AVAILABLE_L3BANK1:
    formula: OA.C6 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_INPUT_AVAILABLE_L3BANK2:
    formula: OA.C5 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_INPUT_AVAILABLE_L3BANK3:
    formula: OA.C4 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK0:
    formula: OA.C3 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK1:
    formula: OA.C2 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK2:
    formula: OA.C1 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  L3_OUTPUT_READY_L3BANK3:
    formula: OA.C0 * 100 / GpuCoreClocks
    when: max(bit(slice_mask, 0), bit(slice_mask, 1))
  PixelData00Ready:
    formula:
      default: OA.B0 * 100 / GpuCoreClocks
      RasterizerAndPixelBackend2: OA.B1 * 100 / GpuCoreClocks
  PixelData01Ready:
    formula:
      default: OA.B1 * 100 / GpuCoreClocks
      RasterizerAndPixelBackend2: OA.B2 * 100 / GpuCoreClocks
  PSOutput00Available:
    formula:
      default: OA.C6 * 100 / GpuCoreClocks
      RasterizerAndPixelBackend2: OA.C7 * 100 / GpuCoreClocks
  PixelValues00Ready:
    formula:
      default: OA.C5 * 100 / GpuCoreClocks
      RasterizerAndPixelBackend2: OA.C6 * 100 / GpuCoreClocks
  Vf0Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Vs0Bottleneck: OA.B1 * 100 / GpuCoreClocks
  Cl0Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Hs0Bottleneck: OA.B3 * 100 / GpuCoreClocks
  Ds0Bottleneck: OA.B4 * 100 / GpuCoreClocks
  Gs0Bottleneck: OA.B5 * 100 / GpuCoreClocks
  Sf0Bottleneck: OA.B6 * 100 / GpuCoreClocks
  So0Bottleneck: OA.B7 * 100 / GpuCoreClocks
  Cl0Stall: OA.C0 * 100 / GpuCoreClocks
  Hs0Stall: OA.C1 * 100 / GpuCoreClocks
  Ds0Stall: OA.C2 * 100 / GpuCoreClocks
  Sf0Stall: OA.C3 * 100 / GpuCoreClocks
  So0Stall: OA.C4 * 100 / GpuCoreClocks
  HiDepth00Bottleneck: OA.C5 * 100 / GpuCoreClocks
  HiDepth01Bottleneck: OA.C7 * 100 / GpuCoreClocks
  Bc00Bottleneck: OA.C6 * 100 / GpuCoreClocks
  Sampler00OutputReady: OA.C3 * 100 / GpuCoreClocks
  Sampler01OutputReady: OA.C2 * 100 / GpuCoreClocks
  Sampler02OutputReady: OA.C1 * 100 / GpuCoreClocks
  Sampler03OutputReady: OA.C0 * 100 / GpuCoreClocks
  PSThread00ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  ThreadHeader00Ready: OA.B2 * 100 / GpuCoreClocks
  NonPSThread01ReadyForDispatch: OA.B3 * 100 / GpuCoreClocks
  PSThread01ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  ThreadHeader01Ready: OA.B5 * 100 / GpuCoreClocks
  NonPSThread02ReadyForDispatch: OA.B0 * 100 / GpuCoreClocks
  PSThread02ReadyForDispatch: OA.B1 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort0: OA.C7 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort1: OA.C6 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort2: OA.C5 * 100 / GpuCoreClocks
  ThreadHeader02ReadyPort3: OA.C4 * 100 / GpuCoreClocks
  PSThread03ReadyForDispatch: OA.B4 * 100 / GpuCoreClocks
  ThreadHeader03Ready: OA.B5 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort0: OA.C3 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort1: OA.C2 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort2: OA.C1 * 100 / GpuCoreClocks
  ThreadHeader03ReadyPort3: OA.C0 * 100 / GpuCoreClocks
  Counter8:
    formula:
      default: OA.C7
      TestOam: OA.C0
  Counter9: OA.C6
  VIDEO_DECODE_BOX0_READ_REQUEST: OA.A0
  VIDEO_DECODE_BOX0_WRITE_REQUEST: OA.A1
  VIDEO_DECODE_BOX1_READ_REQUEST: OA.A2
  VIDEO_DECODE_BOX1_WRITE_REQUEST: OA.A3
  VIDEO_ENHANCEMENT_BOX0_READ_REQUEST: OA.A4
  VIDEO_ENHANCEMENT_BOX0_WRITE_REQUEST: OA.A5
  VIDEO_ENHANCEMENT_BOX1_READ_REQUEST: OA.A6
  VIDEO_ENHANCEMENT_BOX1_WRITE_REQUEST: OA.A7
  MEDIA_READ_REQUEST: OA.A0
  MEDIA_WRITE_REQUEST: OA.A1
  COMMAND_PARSER_VIDEO_DECODE_ENGINE0_BUSY: OA.A2 * 100 / GpuCoreClocks
  COMMAND_PARSER_VIDEO_DECODE_ENGINE1_BUSY: OA.A3 * 100 / GpuCoreClocks
  COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE0_BUSY: OA.A4 * 100 / GpuCoreClocks
  COMMAND_PARSER_VIDEO_ENHANCEMENT_ENGINE1_BUSY: OA.A5 * 100 / GpuCoreClocks
  COMMAND_PARSER_GRAPHICS_SECURITY_CONTROLLER_BUSY: OA.A6 * 100 / GpuCoreClocks
  VIDEO_DECODE_BOX0_WRITE_REQUEST_VISA: OA.C1
  VIDEO_DECODE_BOX0_READ_REQUEST_VISA: OA.B7
  VIDEO_DECODE_BOX0_READ_REQUEST_MPEC: OA.A0
  VIDEO_DECODE_BOX0_WRITE_REQUEST_MPEC: OA.A1
