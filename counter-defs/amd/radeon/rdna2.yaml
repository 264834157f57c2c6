# yaml-language-server: $schema=../../schema.json
# RDNA 2.
format: 1
generation: [gfx1030, gfx1031, gfx1032]
title: RDNA 2 under ROCm
chip_of: gfx103

topology:
  waves_per_simd: 16

blocks:
  GL2C:
    events:
      GL2C_HIT: 42
      GL2C_MISS: 43
      GL2C_MC_WRREQ: 83
      GL2C_EA_WRREQ_64B: 85
      GL2C_MC_WRREQ_STALL: 88
      GL2C_MC_RDREQ: 96
      GL2C_EA_RDREQ_32B: 99
      GL2C_EA_RDREQ_64B: 100
      GL2C_EA_RDREQ_96B: 101
      GL2C_EA_RDREQ_128B: 102
