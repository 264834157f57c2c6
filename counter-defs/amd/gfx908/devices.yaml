# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx908

topology:
  shader_arrays: shader_engines
  simds: compute_units * 4
  waves_per_simd: 10
  wave_slots: simds * waves_per_simd
  wave_size: 64

topology_bounds:
  shader_arrays: { min: shader_engines }
  # An engine has at most 16 instances of TA, and each compute unit has one.
  compute_units: { min: shader_arrays, max: shader_engines * 16 }

# Only the driver knows it.
caller_supplies: [timestamp_frequency]

asics:
  mi100:
    chip: arcturus
    topology: { xccs: 1, shader_engines: 8, compute_units: 120 }
    devices:
      - { id: 0x738c, revisions: [0x01], name: AMD Instinct MI100 }
  # No published counts: the caller states them.
  arcturus:
    topology: { xccs: 1 }
    caller_supplies: [shader_engines, compute_units]
    devices:
      - { id: 0x7388, name: Arcturus GL-XL }
      - { id: 0x738e, name: AMD Instinct MI100 }
      - { id: 0x7390, name: Arcturus }
