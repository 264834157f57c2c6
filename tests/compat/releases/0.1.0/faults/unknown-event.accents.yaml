# Größe, naïve: 日本語
format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Hits: { description: Größe der Treffer., formula: sum(L2.HITS) }
