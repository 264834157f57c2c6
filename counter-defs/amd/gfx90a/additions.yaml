# yaml-language-server: $schema=../../schema.json
# Floating-point operations. ROCm's TOTAL_32_OPS and TOTAL_64_OPS cannot serve, because they count
# integers too, and the latter leaves out transcendentals.
format: 1
generation: gfx90a

defaults: { added: true }

counters:
  TotalFlopsF64:
    formula: >-
      (sum(SQ.SQ_INSTS_VALU_FMA_F64) * 2 + sum(SQ.SQ_INSTS_VALU_ADD_F64) +
      sum(SQ.SQ_INSTS_VALU_MUL_F64) + sum(SQ.SQ_INSTS_VALU_TRANS_F64)) * 64 + MfmaFlopsF64
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
  TotalFlopsF32:
    formula: >-
      (sum(SQ.SQ_INSTS_VALU_FMA_F32) * 2 + sum(SQ.SQ_INSTS_VALU_ADD_F32) +
      sum(SQ.SQ_INSTS_VALU_MUL_F32) + sum(SQ.SQ_INSTS_VALU_TRANS_F32)) * 64 + MfmaFlopsF32
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
  TotalFlopsF16:
    formula: TOTAL_16_OPS
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
  TotalFlops:
    formula: TotalFlopsF64 + TotalFlopsF32 + TotalFlopsF16
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]

  FlopsPerSecondF64:
    formula: TotalFlopsF64 * 1000000000 / duration_ns
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings:
          SQ.SQ_INSTS_VALU_FMA_F64: 4
          SQ.SQ_INSTS_VALU_ADD_F64: 3
          SQ.SQ_INSTS_VALU_MUL_F64: 2
          SQ.SQ_INSTS_VALU_TRANS_F64: 1
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F64: 1
        duration_ns: 2000
        value: 704000000
  FlopsPerSecondF32:
    formula: TotalFlopsF32 * 1000000000 / duration_ns
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings:
          SQ.SQ_INSTS_VALU_FMA_F32: 8
          SQ.SQ_INSTS_VALU_ADD_F32: 5
          SQ.SQ_INSTS_VALU_MUL_F32: 2
          SQ.SQ_INSTS_VALU_TRANS_F32: 1
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F32: 2
        duration_ns: 2000
        value: 1280000000
  FlopsPerSecondF16:
    formula: TotalFlopsF16 * 1000000000 / duration_ns
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings:
          SQ.SQ_INSTS_VALU_FMA_F16: 1
          SQ.SQ_INSTS_VALU_ADD_F16: 2
          SQ.SQ_INSTS_VALU_MUL_F16: 3
          SQ.SQ_INSTS_VALU_TRANS_F16: 4
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F16: 4
          SQ.SQ_INSTS_VALU_MFMA_MOPS_BF16: 8
        duration_ns: 2000
        value: 3424000000
  FlopsPerSecond:
    formula: TotalFlops * 1000000000 / duration_ns
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings:
          SQ.SQ_INSTS_VALU_FMA_F64: 4
          SQ.SQ_INSTS_VALU_ADD_F64: 3
          SQ.SQ_INSTS_VALU_MUL_F64: 2
          SQ.SQ_INSTS_VALU_TRANS_F64: 1
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F64: 1
          SQ.SQ_INSTS_VALU_FMA_F32: 8
          SQ.SQ_INSTS_VALU_ADD_F32: 5
          SQ.SQ_INSTS_VALU_MUL_F32: 2
          SQ.SQ_INSTS_VALU_TRANS_F32: 1
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F32: 2
          SQ.SQ_INSTS_VALU_FMA_F16: 1
          SQ.SQ_INSTS_VALU_ADD_F16: 2
          SQ.SQ_INSTS_VALU_MUL_F16: 3
          SQ.SQ_INSTS_VALU_TRANS_F16: 4
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F16: 4
          SQ.SQ_INSTS_VALU_MFMA_MOPS_BF16: 8
        duration_ns: 2000
        value: 5408000000
  FlopsPerByte:
    formula: TotalFlops / ((FETCH_SIZE + WRITE_SIZE) * 1024)
    source: rocprofiler-compute's roofline
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings:
          SQ.SQ_INSTS_VALU_FMA_F64: 4
          SQ.SQ_INSTS_VALU_ADD_F64: 3
          SQ.SQ_INSTS_VALU_MUL_F64: 2
          SQ.SQ_INSTS_VALU_TRANS_F64: 1
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F64: 1
          SQ.SQ_INSTS_VALU_FMA_F32: 8
          SQ.SQ_INSTS_VALU_ADD_F32: 5
          SQ.SQ_INSTS_VALU_MUL_F32: 2
          SQ.SQ_INSTS_VALU_TRANS_F32: 1
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F32: 2
          SQ.SQ_INSTS_VALU_FMA_F16: 1
          SQ.SQ_INSTS_VALU_ADD_F16: 2
          SQ.SQ_INSTS_VALU_MUL_F16: 3
          SQ.SQ_INSTS_VALU_TRANS_F16: 4
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F16: 4
          SQ.SQ_INSTS_VALU_MFMA_MOPS_BF16: 8
          TCC.TCC_EA_RDREQ: [10, 8]
          TCC.TCC_EA_RDREQ_32B: [4, 0]
          TCC.TCC_EA_WRREQ: [8, 8]
          TCC.TCC_EA_WRREQ_64B: [8, 8]
        value: 5.28125
