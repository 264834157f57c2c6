# yaml-language-server: $schema=../schema.json
format: 1

# `i915` and `xe` are the numbers that the kernels take. A recording of i915 has that of `i915` too,
# and one of xe that of `xe_file`.
report_layouts:
  A45_B8_C8:
    size: 256
    block: OA
    ids: { i915: 5 }
    fields:
      - offset: 4
        bits: 32
        events: [GPU_TIME]
      - offset: 12
        bits: 32
        events: [
          A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19,
          A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31, A32, A33, A34, A35, A36, A37,
          A38, A39, A40, A41, A42, A43, A44, B0, B1, B2, B3, B4, B5, B6, B7, C0, C1, C2, C3, C4, C5,
          C6, C7,
          ]
  A32u40_A4u32_B8_C8:
    size: 256
    block: OA
    context_offset: 8
    ids: { i915: 10, xe: 1280, xe_file: 4 }
    fields:
      - offset: 4
        bits: 32
        events: [GPU_TIME]
      - offset: 12
        bits: 32
        events: [GPU_CLOCK]
      - offset: 16
        bits: 40
        high_byte: 160
        events: [
          A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19,
          A20, A21, A22, A23, A24, A25, A26, A27, A28, A29, A30, A31,
          ]
      - offset: 144
        bits: 32
        events: [A32, A33, A34, A35]
      - offset: 192
        bits: 32
        events: [B0, B1, B2, B3, B4, B5, B6, B7, C0, C1, C2, C3, C4, C5, C6, C7]
  A24u40_A14u32_B8_C8:
    size: 256
    block: OA
    context_offset: 8
    ids: { i915: 12, xe: 1280, xe_file: 6 }
    fields:
      - offset: 4
        bits: 32
        events: [GPU_TIME]
      - offset: 12
        bits: 32
        events: [GPU_CLOCK, A0, A1, A2, A3]
      - offset: 32
        bits: 40
        high_byte: 164
        events: [
          A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22,
          A23,
          ]
      - offset: 112
        bits: 32
        events: [A24, A25, A26, A27]
      - offset: 128
        bits: 40
        high_byte: 188
        events: [A28, A29, A30, A31]
      - offset: 144
        bits: 32
        events: [A32, A33, A34, A35, A36]
      - offset: 184
        bits: 32
        events: [A37]
      - offset: 192
        bits: 32
        events: [B0, B1, B2, B3, B4, B5, B6, B7, C0, C1, C2, C3, C4, C5, C6, C7]
  MPEC8u32_B8_C8:
    size: 128
    block: OA
    context_offset: 16
    ids: { i915: 14, xe: 516, xe_file: 10 }
    fields:
      - offset: 8
        bits: 64
        events: [GPU_TIME]
      - offset: 24
        bits: 64
        events: [GPU_CLOCK]
      - offset: 32
        bits: 32
        events: [
          A0, A1, A2, A3, A4, A5, A6, A7, B0, B1, B2, B3, B4, B5, B6, B7, C0, C1, C2, C3, C4, C5,
          C6, C7,
          ]
  PEC64u64:
    size: 576
    block: OA
    context_offset: 16
    ids: { xe: 65797, xe_file: 11 }
    fields:
      - offset: 8
        bits: 64
        events: [GPU_TIME]
      - offset: 24
        bits: 64
        events: [
          GPU_CLOCK, PEC0, PEC1, PEC2, PEC3, PEC4, PEC5, PEC6, PEC7, PEC8, PEC9, PEC10, PEC11,
          PEC12, PEC13, PEC14, PEC15, PEC16, PEC17, PEC18, PEC19, PEC20, PEC21, PEC22, PEC23, PEC24,
          PEC25, PEC26, PEC27, PEC28, PEC29, PEC30, PEC31, PEC32, PEC33, PEC34, PEC35, PEC36, PEC37,
          PEC38, PEC39, PEC40, PEC41, PEC42, PEC43, PEC44, PEC45, PEC46, PEC47, PEC48, PEC49, PEC50,
          PEC51, PEC52, PEC53, PEC54, PEC55, PEC56, PEC57, PEC58, PEC59, PEC60, PEC61, PEC62, PEC63,
          ]
