# yaml-language-server: $schema=../../schema.json
# The ids of GL2C are PAL's, since ROCm's are wrong.
format: 1
generation: gfx1010
title: RDNA under ROCm
chip_of: gfx10

topology:
  waves_per_simd: 20

blocks:
  GL2C:
    events:
      GL2C_HIT:
        id: 34
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_MISS:
        id: 35
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_MC_WRREQ:
        id: 75
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_EA_WRREQ_64B:
        id: 76
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_MC_WRREQ_STALL:
        id: 79
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_MC_RDREQ:
        id: 87
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_EA_RDREQ_32B:
        id: 89
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_EA_RDREQ_64B:
        id: 90
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_EA_RDREQ_96B:
        id: 91
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
      GL2C_EA_RDREQ_128B:
        id: 92
        errata:
          - description: >-
              ROCm gives the GL2C events of gfx1010 the ids of Gfx10.3, so a profile by an unchanged
              rocprofv3 counts other events.
