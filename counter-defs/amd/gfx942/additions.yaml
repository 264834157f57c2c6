# yaml-language-server: $schema=../../schema.json
# The matrix units gain 8-bit floats.
format: 1
generation: gfx942

defaults: { added: true }

counters:
  TotalFlopsF8:
    formula: sum(SQ.SQ_INSTS_VALU_MFMA_MOPS_F8) * 512
    source: ROCm's MfmaFlopsF16, with the event of this format
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
  TotalFlops:
    formula: TotalFlopsF64 + TotalFlopsF32 + TotalFlopsF16 + TotalFlopsF8
    source: rocprofiler-compute's roofline, with the narrower formats added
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
          SQ.SQ_INSTS_VALU_MFMA_MOPS_F8: 16
        value: 19008
  FlopsPerSecondF8:
    formula: TotalFlopsF8 * 1000000000 / duration_ns
    source: TotalFlopsF8, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]
    examples:
      - readings: { SQ.SQ_INSTS_VALU_MFMA_MOPS_F8: [3, 1] }
        duration_ns: 2000
        value: 1024000000
  FetchBandwidth:
    examples:
      - readings:
          TCC.TCC_EA0_RDREQ: [10, 4]
          TCC.TCC_EA0_RDREQ_32B: [4, 0]
          TCC.TCC_BUBBLE: [3, 1]
        duration_ns: 2000
        value: 512000000
