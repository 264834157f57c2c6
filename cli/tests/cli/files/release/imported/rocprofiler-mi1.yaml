format: 1
generation:
- mi1
groups:
- Imported
counters:
  MyHits:
    formula: sum(TCC.TCC_HIT) * 1
    group: Imported
    unit: items
    description: Hits of all channels.
