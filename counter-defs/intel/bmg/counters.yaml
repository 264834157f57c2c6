# yaml-language-server: $schema=../../schema.json
format: 1

generation: bmg

defaults: { streaming: true }
counters:
  HOST_TO_GPUMEM_TRANSACTION_READ:
    formula:
      default: OA.PEC59
      ComputeBasic: OA.PEC55
      MemoryProfile: OA.PEC60
  HOST_TO_GPUMEM_TRANSACTION_WRITE:
    formula:
      default: OA.PEC60
      ComputeBasic: OA.PEC56
      MemoryProfile: OA.PEC61
  SYSMEM_TRANSACTION_READ:
    formula:
      default: OA.PEC61
      ComputeBasic: OA.PEC57
      MemoryProfile: OA.PEC62
  SYSMEM_TRANSACTION_WRITE:
    formula:
      default: OA.PEC62
      ComputeBasic: OA.PEC58
      MemoryProfile: OA.PEC63
  TEST_EVENT1_CYCLES_XECORE8:
    formula: OA.PEC25
    when: bit(subslice_mask, 8 + (8 - cores_per_slice) * floor(8 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE9:
    formula: OA.PEC26
    when: bit(subslice_mask, 9 + (8 - cores_per_slice) * floor(9 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE10:
    formula: OA.PEC27
    when: bit(subslice_mask, 10 + (8 - cores_per_slice) * floor(10 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE11:
    formula: OA.PEC28
    when: bit(subslice_mask, 11 + (8 - cores_per_slice) * floor(11 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE12:
    formula: OA.PEC29
    when: bit(subslice_mask, 12 + (8 - cores_per_slice) * floor(12 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE13:
    formula: OA.PEC30
    when: bit(subslice_mask, 13 + (8 - cores_per_slice) * floor(13 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE14:
    formula: OA.PEC31
    when: bit(subslice_mask, 14 + (8 - cores_per_slice) * floor(14 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE15:
    formula: OA.PEC7
    when: bit(subslice_mask, 15 + (8 - cores_per_slice) * floor(15 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE16:
    formula: OA.PEC8
    when: bit(subslice_mask, 16 + (8 - cores_per_slice) * floor(16 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE17:
    formula: OA.PEC9
    when: bit(subslice_mask, 17 + (8 - cores_per_slice) * floor(17 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE18:
    formula: OA.PEC10
    when: bit(subslice_mask, 18 + (8 - cores_per_slice) * floor(18 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE19:
    formula: OA.PEC11
    when: bit(subslice_mask, 19 + (8 - cores_per_slice) * floor(19 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE20:
    formula: OA.PEC12
    when: bit(subslice_mask, 20 + (8 - cores_per_slice) * floor(20 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE21:
    formula: OA.PEC13
    when: bit(subslice_mask, 21 + (8 - cores_per_slice) * floor(21 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE22:
    formula: OA.PEC14
    when: bit(subslice_mask, 22 + (8 - cores_per_slice) * floor(22 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE23:
    formula: OA.PEC15
    when: bit(subslice_mask, 23 + (8 - cores_per_slice) * floor(23 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE24:
    formula: OA.PEC16
    when: bit(subslice_mask, 24 + (8 - cores_per_slice) * floor(24 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE25:
    formula: OA.PEC17
    when: bit(subslice_mask, 25 + (8 - cores_per_slice) * floor(25 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE26:
    formula: OA.PEC18
    when: bit(subslice_mask, 26 + (8 - cores_per_slice) * floor(26 / cores_per_slice))
  TEST_EVENT1_CYCLES_XECORE27:
    formula: OA.PEC19
    when: bit(subslice_mask, 27 + (8 - cores_per_slice) * floor(27 / cores_per_slice))
