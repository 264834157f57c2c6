format: 1
generation: toy1
counter_rules:
  sums: { name: "{event}_sum", reduce: sum }
