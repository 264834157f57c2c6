# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx942

# A partition has fewer dies, so setting xccs alone gives all its other counts.
topology:
  shader_engines: xccs * shader_engines_per_xcc
  compute_units: xccs * compute_units_per_xcc

asics:
  mi300a:
    topology: { xccs: 6, shader_engines_per_xcc: 4, compute_units_per_xcc: 38 }
    devices:
      - { id: 0x74a0, revisions: [0x00], name: AMD Instinct MI300A }
  mi300x:
    topology: { xccs: 8, shader_engines_per_xcc: 4, compute_units_per_xcc: 38 }
    devices:
      - { id: 0x74a1, revisions: [0x00], name: AMD Instinct MI300X }
      - { id: 0x74a5, revisions: [0x00], name: AMD Instinct MI325X }
  # For the rest only the number of dies is published: the caller states the other counts.
  mi300a_other:
    chip: mi300a
    topology: { xccs: 6 }
    caller_supplies: [shader_engines, compute_units]
    devices:
      - { id: 0x74b4, name: AMD Instinct MI300A VF }
  mi300x_other:
    chip: mi300x
    topology: { xccs: 8 }
    caller_supplies: [shader_engines, compute_units]
    devices:
      - { id: 0x74a9, revisions: [0x00], name: AMD Instinct MI300X HF }
      - { id: 0x74b5, revisions: [0x00], name: AMD Instinct MI300X VF }
      - { id: 0x74b9, name: AMD Instinct MI325X VF }
      - { id: 0x74bd, revisions: [0x00], name: AMD Instinct MI300X HF }
  mi308x:
    topology: { xccs: 4 }
    caller_supplies: [shader_engines, compute_units]
    devices:
      - { id: 0x74a2, revisions: [0x00], name: AMD Instinct MI308X }
      - { id: 0x74a8, revisions: [0x00], name: AMD Instinct MI308X HF }
      - { id: 0x74b6, revisions: [0x00], name: AMD Instinct MI308X }
      - { id: 0x74bc, name: AMD Instinct MI308X HF VF }
