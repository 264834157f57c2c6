# A small invented GPU that release 0.1.0 loads too. `release/` has what that release wrote for it.
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { rocm: ROCm, vulkan: Vulkan }
groups: [All]
generation: mi1
vendor: acme
offers: [rocm, vulkan]
hardware_names: { single: "{event}", multiple: "{event}[{instance}]" }
blocks:
  TCC: { instances: 2, slots: 4, events: { TCC_HIT: 17 } }
counters:
  Hits: { formula: sum(TCC.TCC_HIT), group: All, unit: items, description: All hits. }
