format: 1
glossary:
  CoreBussy: { group: Memory }
generation: toy1
defaults: { streaming: true }
replace: { counters: [Time], events: [L2.HIT], devices: [0x0200], settings: [offer] }
