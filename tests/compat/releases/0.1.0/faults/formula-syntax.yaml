format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Open:
    formula: sum(L2.HIT
    description: For the test.
  Sign:
    formula: 100 % 3
    description: For the test.
  Call:
    formula: summ(L2.HIT)
    description: For the test.
  Count:
    formula: if(1, 2)
    description: For the test.
  Huge:
    formula: 1e999
    description: For the test.
  Slice:
    formula: sum(L2[2..4].HIT)
    description: For the test.
