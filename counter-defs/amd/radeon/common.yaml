# yaml-language-server: $schema=../../schema.json
# What ROCm has on every Radeon architecture. Each file of this folder names the architectures
# that it holds for, and docs/architecture.md says why each is a generation.
format: 1
generation: [
  gfx900, gfx906, gfx1010, gfx1030, gfx1031, gfx1032, gfx1100, gfx1101, gfx1102, gfx1103, gfx1150,
  gfx1151, gfx1152, gfx1153, gfx1200, gfx1201,
]
vendor: amd
offers: [rocm]
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }

topology:
  xccs: 1
  wave_slots: simds * waves_per_simd

blocks:
  GRBM:
    instances: 1
    slots: 2
    events:
      GRBM_COUNT: 0
      GRBM_GUI_ACTIVE: 2
  SQ:
    events:
      SQ_WAVES: 4
  TA:
    events:
      TA_TA_BUSY: 15

counter_rules:
  sums_of_common:
    name: "{event}_sum"
    reduce: sum
    events: [SQ.SQ_WAVES]
    group: EventTotals
    unit: items
    description: "{event}, added up over the instances of {block}."

helpers:
  elapsed_cycles: max(GRBM.GRBM_COUNT)
  active_cycles: max(GRBM.GRBM_GUI_ACTIVE)
  launched_waves: sum(SQ.SQ_WAVES)

counters:
  CU_NUM:
    formula: compute_units
    description: Compute units of the device.
  GPUBusy:
    formula: GPU_UTIL
    description: >-
      GPU_UTIL under another name: share of elapsed cycles in which the GPU had work. A low value
      means that the GPU often had nothing to run.
  GPU_UTIL:
    formula: 100 * active_cycles / elapsed_cycles
    description: >-
      Share of elapsed cycles in which the GPU had work. A low value means that the GPU often had
      nothing to run.
  SE_NUM:
    formula: shader_engines
    description: Shader engines of the device.
  SIMD_NUM:
    formula: simds
    description: SIMD units of the device.
  TA_BUSY_avr: avg(TA.TA_TA_BUSY)
  TA_BUSY_max: max(TA.TA_TA_BUSY)
  TA_BUSY_min: min(TA.TA_TA_BUSY)
  FetchBandwidth:
    formula: FETCH_SIZE * 1024 * 1000000000 / duration_ns
    source: ROCm's FETCH_SIZE, over the sample's length
    errata: [{ kind: tool_undefined, description: ROCm has no such counter. }]

# Model-labelled, from the events' names and from how ROCm's formulas use them.
meanings:
  GRBM:
    default: { counts: cycles, rate: 1 }
    events:
      GRBM_COUNT: { clock: true }
      GRBM_GUI_ACTIVE: { clock: true, part_of: GRBM_COUNT }
  SQ:
    events:
      SQ_WAVES SQ_INSTS_*: items
  TA:
    events:
      "*_WAVEFRONTS": items
      "*_BUSY *_CYCLES": { counts: cycles, rate: 1 }
