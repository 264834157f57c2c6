# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx90a

topology:
  waves_per_simd: 8

# Counts are those of one die, which the driver shows as a device of its own.
asics:
  mi210:
    chip: aldebaran
    topology: { xccs: 1, shader_engines: 8, compute_units: 104 }
    devices:
      - { id: 0x740f, revisions: [0x02], name: AMD Instinct MI210 }
  mi250x:
    chip: aldebaran
    topology: { xccs: 1, shader_engines: 8, compute_units: 110 }
    devices:
      - { id: 0x7408, revisions: [0x00], name: AMD Instinct MI250X }
  # One id for two products, of 104 and 110 compute units: the caller says which.
  mi250:
    chip: aldebaran
    topology: { xccs: 1, shader_engines: 8 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x740c, revisions: [0x01], name: AMD Instinct MI250X / MI250 }
  # No published counts: the caller states them.
  aldebaran:
    topology: { xccs: 1 }
    caller_supplies: [shader_engines, compute_units]
    devices:
      - { id: 0x7410, name: Aldebaran }
