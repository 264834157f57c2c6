format: 1
generation: toy2
extends: toy1
counter_rules:
  sums:
    name: "{event}_sum"
    reduce: sum
    blocks: [L2]
    events: [L2.MISS]
    group: Memory
    unit: items
    description: All of {event}.
