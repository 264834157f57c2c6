# An invented catalog. With the layers above it, it uses every key of the format.
format: 1
vendors:
  acme: { id: 0xac3e, name: Acme }
  rival: { id: 0x0bad, name: Rival }
apis: { draw: Acme Draw, compute: Acme Compute, vulkan: Vulkan }
api_sets: { graphics: [draw, vulkan] }
groups: [Timing, Memory, Totals]
constants:
  cores: { description: Cores that are switched on., min: 1, max: 64 }
  lanes: { description: Lanes of all cores. }
  hertz: { description: Ticks a second. }
  event_limit: { description: Distinct staged events in a pass., max: 8 }
  fused_halves: { description: A bit for each half that is switched off., min: 0, max: 7 }
glossary:
  CacheHit:
    group: Memory
    unit: { default: percentage, compute: ratio }
    description: { default: Share of requests that hit., compute: Hits for each request. }
    renamed_from: [CacheLuck, CacheHits]
