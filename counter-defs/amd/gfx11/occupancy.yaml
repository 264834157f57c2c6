# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx11

defaults: { apis: [dx12], discrete: false, streaming: true }

helpers:
  resident_waves: sum(SQWGP.SQ_PERF_SEL_LEVEL_WAVES)
  cs_resident_waves: sum(SQWGP_CS.SQ_PERF_SEL_LEVEL_WAVES)

counters:
  HSLimitedByVgpr: sum(SPI.PERF_RA_VGPR_SIMD_FULL_HS) / hs_busy / simds * 100
  HSLimitedByLds: sum(SPI.PERF_RA_LDS_CU_FULL_HS) / hs_busy / compute_units * 100
  HSLimitedByScratch: sum(SPI.PERF_RA_TMP_STALL_HS) / hs_busy * 100
  GSLimitedByVgpr: sum(SPI.PERF_RA_VGPR_SIMD_FULL_GS) / gs_busy / simds * 100
  GSLimitedByLds: sum(SPI.PERF_RA_LDS_CU_FULL_GS) / gs_busy / compute_units * 100
  GSLimitedByScratch: sum(SPI.PERF_RA_TMP_STALL_GS) / gs_busy * 100
