format: 1
constants:
  ports: { description: Ports of the cache. }
generation: toy1
counters:
  Ports: { formula: ports, group: Memory, unit: items, description: For the test. }
asics:
  tiny: { topology: { ports: 1 } }
