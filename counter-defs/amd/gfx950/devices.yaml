# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx950

asics:
  mi350x:
    topology: { xccs: 8, shader_engines_per_xcc: 4, compute_units_per_xcc: 32 }
    devices:
      - { id: 0x75a0, revisions: [0x00], name: AMD Instinct MI350X }
      - { id: 0x75a3, revisions: [0x00], name: AMD Instinct MI355X }
  # Only the number of dies is published: the caller states the other counts.
  mi350x_other:
    chip: mi350x
    topology: { xccs: 8 }
    caller_supplies: [shader_engines, compute_units]
    devices:
      - { id: 0x75a2, name: AMD Instinct MI358 }
      - { id: 0x75b0, revisions: [0x00], name: AMD Instinct MI350X VF }
      - { id: 0x75b2, name: AMD Instinct MI358 VF }
      - { id: 0x75b3, revisions: [0x00], name: AMD Instinct MI355X VF }
  # No published counts. Its place in this generation follows from its name.
  mi350p:
    caller_supplies: [xccs, shader_engines, compute_units]
    devices:
      - { id: 0x75a8, name: AMD Instinct MI350P }
      - { id: 0x75b8, added: true, name: AMD Instinct MI350P VF }
