# yaml-language-server: $schema=../../schema.json
# The names under which ROCm knows the first steppings of MI300. They have the PCI ids of gfx942, so
# only a profile or `--generation` can name them.
format: 1
generation: [gfx940, gfx941]
title: CDNA 3 (early MI300)
extends: gfx942

confirmed_ids:
  CPC: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  CPF: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  GRBM: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  SPI: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  SQ: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  TA: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  TCA: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  TCC: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  TCP: rocprofiler-sdk gives these ids for gfx940 and gfx941.
  TD: rocprofiler-sdk gives these ids for gfx940 and gfx941.

counters:
  LDSBankConflict:
    errata: [{ kind: tool_undefined, description: ROCm defines it only from gfx942 on. }]
  LdsBankConflict:
    errata: [{ kind: tool_undefined, description: ROCm defines it only from gfx942 on. }]
  LdsUtil:
    errata: [{ kind: tool_undefined, description: ROCm defines it only from gfx942 on. }]
