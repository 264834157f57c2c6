# yaml-language-server: $schema=../../schema.json
format: 1

generation: arlgt2

defaults: { streaming: true }
counters:
  Vf0Bottleneck: OA.B1 * 100 / GpuCoreClocks
  Vs0Bottleneck: OA.B2 * 100 / GpuCoreClocks
  Cl0Bottleneck: OA.B6 * 100 / GpuCoreClocks
  Hs0Bottleneck: OA.B7 * 100 / GpuCoreClocks
  Ds0Bottleneck: OA.B3 * 100 / GpuCoreClocks
  Gs0Bottleneck: OA.C0 * 100 / GpuCoreClocks
  Sf0Bottleneck: OA.B4 * 100 / GpuCoreClocks
  So0Bottleneck: OA.B5 * 100 / GpuCoreClocks
  Cl0Stall: OA.C1 * 100 / GpuCoreClocks
  Hs0Stall: OA.C2 * 100 / GpuCoreClocks
  Ds0Stall: OA.C6 * 100 / GpuCoreClocks
  Sf0Stall: OA.C5 * 100 / GpuCoreClocks
  So0Stall: OA.C4 * 100 / GpuCoreClocks
  HiDepth00Bottleneck: OA.C3 * 100 / GpuCoreClocks
  HiDepth01Bottleneck: OA.B0 * 100 / GpuCoreClocks
  Bc00Bottleneck: OA.C7 * 100 / GpuCoreClocks
  L3_BYTE_READ: (OA.C7 + OA.C6 + OA.C5 + OA.C4 + OA.C3 + OA.C2 + OA.C1 + OA.C0) * 64
  L3_BYTE_WRITE: (OA.B7 + OA.B6 + OA.B5 + OA.B4 + OA.B3 + OA.B2 + OA.B1 + OA.B0) * 64
  GPU_MEMORY_BYTE_READ: OA.A36 * 32
  GPU_MEMORY_BYTE_WRITE: OA.A37 * 32
  SAMPLER_L3_BYTE_READ: (OA.C7 + OA.C6 + OA.C5 + OA.C4 + OA.C3 + OA.C2 + OA.C1 + OA.C0) * 64
  DATAPORT_BYTE_WRITE: 32 * (OA.B7 + OA.B6 + OA.B5 + OA.B4 + OA.B3 + OA.B2 + OA.B1 + OA.B0)
  DATAPORT_BYTE_READ: 64 * 2 * (OA.B0 + OA.B1 + OA.B2 + OA.B3 + OA.B4 + OA.B5 + OA.B6 + OA.B7)
  SLM_BANK_CONFLICT_COUNT: >-
    (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + OA.C3 + 2 * OA.C2 + 4 * OA.C1 + 8 * OA.C0 + OA.B7 +
    2 * OA.B6 + 4 * OA.B5 + 8 * OA.B4 + OA.B3 + 2 * OA.B2 + 4 * OA.B1 + 8 * OA.B0) * 2
  LOAD_STORE_CACHE_BYTE_READ:
    formula:
      default: >-
        trunc(2 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 0) + bit(subslice_mask, 8)))
      LoadStoreCacheProfile_XeCore3: >-
        trunc(2 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 3) + bit(subslice_mask, 11)))
  LOAD_STORE_CACHE_BYTE_WRITE:
    formula:
      default: >-
        trunc(2 * subslices * (OA.C0 + 2 * OA.B7 + 4 * OA.B6 + 8 * OA.B5 + 16 * OA.B4 + 32 * OA.B3 +
        64 * OA.B2) / (bit(subslice_mask, 0) + bit(subslice_mask, 8)))
      LoadStoreCacheProfile_XeCore3: >-
        trunc(2 * subslices * (OA.C0 + 2 * OA.B7 + 4 * OA.B6 + 8 * OA.B5 + 16 * OA.B4 + 32 * OA.B3 +
        64 * OA.B2) / (bit(subslice_mask, 3) + bit(subslice_mask, 11)))
  SLM_BYTE_READ:
    formula:
      default: >-
        trunc(2 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 0) + bit(subslice_mask, 8)))
      SLMProfile_XeCore3: >-
        trunc(2 * subslices * (OA.C7 + 2 * OA.C6 + 4 * OA.C5 + 8 * OA.C4 + 16 * OA.C3 + 32 * OA.C2 +
        64 * OA.C1) / (bit(subslice_mask, 3) + bit(subslice_mask, 11)))
  SLM_BYTE_WRITE:
    formula:
      default: >-
        trunc(2 * subslices * (OA.C0 + 2 * OA.B7 + 4 * OA.B6 + 8 * OA.B5 + 16 * OA.B4 + 32 * OA.B3 +
        64 * OA.B2) / (bit(subslice_mask, 0) + bit(subslice_mask, 8)))
      SLMProfile_XeCore3: >-
        trunc(2 * subslices * (OA.C0 + 2 * OA.B7 + 4 * OA.B6 + 8 * OA.B5 + 16 * OA.B4 + 32 * OA.B3 +
        64 * OA.B2) / (bit(subslice_mask, 3) + bit(subslice_mask, 11)))
