# yaml-language-server: $schema=../../schema.json
# How full the wave slots are, and which resource keeps further waves from starting.
format: 1
generation: gfx10

defaults: { apis: [dx12], discrete: false, streaming: true }

helpers:
  # Cycles of each hardware stage, on the busiest shader engine.
  ls_busy: max(SPI.PERF_LS_BUSY)
  hs_busy: max(SPI.PERF_HS_BUSY)
  es_busy: max(SPI.PERF_ES_BUSY)
  gs_busy: max(SPI.PERF_GS_BUSY)
  vs_busy: max(SPI.PERF_VS_BUSY)
  ps_busy: >-
    max(max(SPI.PERF_PS0_BUSY), max(SPI.PERF_PS1_BUSY),
    max(SPI.PERF_PS2_BUSY), max(SPI.PERF_PS3_BUSY))
  cs_busy: max(SPI.PERF_CSGN_BUSY)

  # Waves in flight
  resident_waves: sum(SQ.PERF_SEL_LEVEL_WAVES)
  cs_resident_waves: sum(SQ_CS.PERF_SEL_LEVEL_WAVES)

counters:
  WaveOccupancyPct:
    formula: resident_waves / wave_slots * 100
    examples:
      - readings: { SQ.PERF_SEL_LEVEL_WAVES: [500, 300] }
        topology: { wave_slots: 1600 }
        value: 50
  CSALUStalledByLDSPerWave: cs_lds_waits / cs_resident_waves / busy_cycles * 100

  # A merged stage is as limited as the worse of its halves.
  LSHSLimitedByVgpr: >-
    max(sum(SPI.PERF_RA_VGPR_SIMD_FULL_LS) / ls_busy, sum(SPI.PERF_RA_VGPR_SIMD_FULL_HS) / hs_busy)
    / simds * 100
  LSHSLimitedByLds: >-
    max(sum(SPI.PERF_RA_LDS_CU_FULL_LS) / ls_busy, sum(SPI.PERF_RA_LDS_CU_FULL_HS) / hs_busy)
    / compute_units * 100
  LSHSLimitedByScratch: >-
    max(sum(SPI.PERF_RA_TMP_STALL_LS) / ls_busy, sum(SPI.PERF_RA_TMP_STALL_HS) / hs_busy) * 100
  HSLimitedByBarriers: sum(SPI.PERF_RA_BAR_CU_FULL_HS) / hs_busy / compute_units * 100
  ESGSLimitedByVgpr:
    formula: >-
      max(sum(SPI.PERF_RA_VGPR_SIMD_FULL_ES) / es_busy,
      sum(SPI.PERF_RA_VGPR_SIMD_FULL_GS) / gs_busy) / simds * 100
    discrete: true
  ESGSLimitedByLds: >-
    max(sum(SPI.PERF_RA_LDS_CU_FULL_ES) / es_busy, sum(SPI.PERF_RA_LDS_CU_FULL_GS) / gs_busy)
    / compute_units * 100
  ESGSLimitedByScratch: >-
    max(sum(SPI.PERF_RA_TMP_STALL_ES) / es_busy, sum(SPI.PERF_RA_TMP_STALL_GS) / gs_busy) * 100

  # Vertex, pixel and compute shaders
  VSLimitedByVgpr: sum(SPI.PERF_RA_VGPR_SIMD_FULL_VS) / vs_busy / simds * 100
  VSLimitedByScratch: sum(SPI.PERF_RA_TMP_STALL_VS) / vs_busy * 100
  VSLimitedByExport: >-
    max(max(SX.PERF_SEL_SH_POS_STALL), GE.PC_SPACE_ZERO) / max(SX.PERF_SEL_CLOCK) * 100
  PSLimitedByVgpr: sum(SPI.PERF_RA_VGPR_SIMD_FULL_PS) / ps_busy / simds * 100
  PSLimitedByLds: sum(SPI.PERF_RA_LDS_CU_FULL_PS) / ps_busy / compute_units * 100
  PSLimitedByScratch: sum(SPI.PERF_RA_TMP_STALL_PS) / ps_busy * 100
  CSLimitedByVgpr: sum(SPI.PERF_RA_VGPR_SIMD_FULL_CSG) / cs_busy / simds * 100
  CSLimitedByLds: sum(SPI.PERF_RA_LDS_CU_FULL_CSG) / cs_busy / compute_units * 100
  CSLimitedByScratch: sum(SPI.PERF_RA_TMP_STALL_CSG) / cs_busy * 100
  CSLimitedByBarriers: sum(SPI.PERF_RA_BAR_CU_FULL_CSG) / cs_busy / compute_units * 100
  CSLimitedByThreadGroupLimit: sum(SPI.PERF_RA_TGLIM_CU_FULL_CSG) / cs_busy / compute_units * 100
