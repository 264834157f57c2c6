format: 1
generation: toy2
extends: toy1
defaults: { group: Timing, unit: items }
counters:
  Hits:
    formula: >-
      sum(L2.HIT)
      + sum(L2.MIS)
    description: For the test.
  Quoted:
    formula: "sum(L2.HITS)" # a comment
    description: For the test.
  Escaped:
    formula: "sum(\x4c2.MISSS)"
    description: For the test.
