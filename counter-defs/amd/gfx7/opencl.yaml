# yaml-language-server: $schema=../../schema.json
# Adds flat instructions, which address memory and the local data share alike.
format: 1
generation: gfx7

defaults: { apis: [opencl] }

counters:
  FlatVMemInsts: (SQ.PERF_SEL_INSTS_FLAT - SQ.PERF_SEL_INSTS_FLAT_LDS_ONLY) / Wavefronts
  FlatLDSInsts: SQ.PERF_SEL_INSTS_FLAT_LDS_ONLY / Wavefronts
  LDSInsts:
    formula: (SQ.PERF_SEL_INSTS_LDS - SQ.PERF_SEL_INSTS_FLAT) / Wavefronts
    description: Local data share instructions per wave, less all flat-address instructions.
