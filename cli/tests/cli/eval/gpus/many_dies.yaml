# The same with eight dies, and so with a clock of eight instances.
format: 1
generation: many_dies
extends: one_die

asics:
  large:
    topology: { xccs: 8, shader_engines: 32, compute_units: 304 }
    devices: [{ id: 0x0008, name: Eight Dies }]
  partition:
    topology: { xccs: 1, shader_engines: 4, compute_units: 38 }
    devices: [{ id: 0x0009, name: One of Eight Dies }]
