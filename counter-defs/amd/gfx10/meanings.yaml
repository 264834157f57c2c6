# yaml-language-server: $schema=../../schema.json
# A SIMD of RDNA has 32 lanes, and can start an instruction in every cycle. Model-labelled.
format: 1
generation: gfx10

meanings:
  SQ SQWGP:
    events:
      "*_INSTS_VALU *_INST_CYCLES_VALU": { rate: 1 }
      "*_ITEM_CYCLES_VALU": { counts: level, per: simds, rate: 32 }
