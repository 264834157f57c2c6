format: 1
constants:
  clusters: { description: Clusters of cores. }
generation: toy2
extends: toy1
blocks:
  CORE: { instances: 4, present: clusters * 2, working: cores }
asics:
  crowded: { topology: { clusters: 1, cores: 3, hertz: 1000 } }
  huge: { topology: { clusters: 3, cores: 4, hertz: 1000 } }
