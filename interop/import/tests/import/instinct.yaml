# Two invented generations that are laid out as ROCm expects. The tests of the importer use them.
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { rocm: ROCm }
groups: [All]
constants:
  xccs: { description: Dies. }
  shader_engines: { description: Engines. }
  compute_units: { description: Units. }
  simds: { description: SIMD units. }
generation: [mi1, mi2]
vendor: acme
offers: [rocm]
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }
defaults: { group: All, unit: items }
blocks:
  GRBM: { instances: xccs, slots: 2, events: { GRBM_COUNT: 0 } }
  SQ:
    instances: shader_engines
    slots: 8
    modes: { LOW_RES: SQ_PREV, HIGH_RES: SQ_PREV_HIRES }
    events:
      SQ_PREV: 1
      SQ_PREV_HIRES: 2
      SQ_WAVES: 4
      SQ_LEVEL: 5
      SQ_ITEMS: 6
      SQ_LEVEL_ACCUM: { of: SQ_LEVEL, mode: HIGH_RES }
  TCC: { instances: xccs * 16, slots: 4, events: { TCC_REQ: 3, TCC_HIT: 17, TCC_MISS: 19 } }
helpers:
  misses: sum(TCC.TCC_MISS)
counters:
  CU_NUM: { formula: compute_units, description: Ours. }
  TCC_HIT_sum: { formula: sum(TCC.TCC_HIT), description: Ours. }
  Traffic: { formula: misses * 2 + (sum(TCC.TCC_REQ) - misses), description: Ours. }
  MissRate: { formula: 100 * misses / sum(TCC.TCC_REQ), description: Ours. }
  MfmaFlops:
    formula: sum(SQ.SQ_ITEMS) * 512
    description: Ours.
    errata: [{ kind: tool_per_instance, description: ROCm has a value for each engine. }]
