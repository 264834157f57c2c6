# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx7

asics:
  bonaire:
    topology: { shader_engines: 2, shader_arrays: 2, compute_units: 14, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 7, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x6640, revisions: [0x00], name: AMD Radeon HD 8950 }
      - { id: 0x6640, revisions: [0x80], name: AMD Radeon (TM) R9 M380 }
      - { id: 0x6646, revisions: [0x00], name: AMD Radeon R9 M280X }
      - { id: 0x6646, revisions: [0x80], name: AMD Radeon (TM) R9 M385 }
      - { id: 0x6647, revisions: [0x00], name: AMD Radeon R9 M200X Series }
      - { id: 0x6647, revisions: [0x80], name: AMD Radeon (TM) R9 M380 }
      - { id: 0x6649, revisions: [0x00], name: AMD FirePro W5100 }
      - { id: 0x6658, revisions: [0x00], name: AMD Radeon R7 200 Series }
      - { id: 0x665c, revisions: [0x00], name: AMD Radeon HD 7700 Series }
      - { id: 0x665d, revisions: [0x00], name: AMD Radeon R7 200 Series }
      - { id: 0x665f, revisions: [0x81], name: AMD Radeon (TM) R7 360 Series }
      - { id: 0x6641, added: true, name: "Saturn PRO [Radeon HD 8930M]" }
      - { id: 0x6650, added: true, name: Bonaire }
      - { id: 0x6651, added: true, name: Bonaire }

  hawaii:
    topology: { shader_engines: 4, shader_arrays: 4, compute_units: 44, primitive_pipes: 4 }
    added_topology: { compute_units_per_array: 11, render_backends_per_array: 4, l2_channels: 16 }
    devices:
      - { id: 0x67a0, revisions: [0x00], name: AMD FirePro W9100 }
      - { id: 0x67a1, revisions: [0x00], name: AMD FirePro W8100 }
      - { id: 0x67b0, revisions: [0x00], name: AMD Radeon R9 200 Series }
      - { id: 0x67b0, revisions: [0x80], name: AMD Radeon (TM) R9 390 Series }
      - { id: 0x67b1, revisions: [0x00], name: AMD Radeon R9 200 Series }
      - { id: 0x67b1, revisions: [0x80], name: AMD Radeon (TM) R9 390 Series }
      - { id: 0x67b9, revisions: [0x00], name: AMD Radeon R9 200 Series }
      - { id: 0x67a2, added: true, name: Hawaii GL }
      - { id: 0x67a8, added: true, name: Hawaii }
      - { id: 0x67a9, added: true, name: Hawaii }
      - { id: 0x67aa, added: true, name: Hawaii }
      - { id: 0x67b8, added: true, name: "Hawaii XT [Radeon R9 290X Engineering Sample]" }
      - { id: 0x67ba, added: true, name: Hawaii }
      - { id: 0x67be, added: true, name: Hawaii LE }

  spectre_lite:
    chip: spectre
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 6, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x1309, revisions: [0x00], name: AMD Radeon(TM) R7 Graphics }
      - { id: 0x130a, revisions: [0x00], name: AMD Radeon(TM) R6 Graphics }
      - { id: 0x130d, revisions: [0x00], name: AMD Radeon(TM) R6 Graphics }
      - { id: 0x1313, revisions: [0x00, 0xd4, 0xd5, 0xd6], name: AMD Radeon(TM) R7 Graphics }
      - { id: 0x131d, revisions: [0x00], name: AMD Radeon(TM) R6 Graphics }

  spectre:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 8, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x130c, revisions: [0x00], name: AMD Radeon(TM) R7 Graphics }
      - { id: 0x130f, revisions: [0x00, 0xd4, 0xd5, 0xd6, 0xd7], name: AMD Radeon(TM) R7 Graphics }
      - { id: 0x131c, revisions: [0x00], name: AMD Radeon(TM) R7 Graphics }

  spectre_sl:
    chip: spectre
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 4, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x130e, revisions: [0x00], name: AMD Radeon(TM) R5 Graphics }
      - { id: 0x1315, revisions: [0x00, 0xd4, 0xd5, 0xd6, 0xd7], name: AMD Radeon(TM) R5 Graphics }
      - { id: 0x1318, revisions: [0x00], name: AMD Radeon(TM) R5 Graphics }

  spooky:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 3, primitive_pipes: 1 }
    # It shares its chip with Spectre, so the room in its array is not certain.
    added_topology: { l2_channels: 4 }
    devices:
      - { id: 0x130b, revisions: [0x00], name: AMD Radeon(TM) R4 Graphics, chip: spectre }
      - { id: 0x1316, revisions: [0x00], name: AMD Radeon(TM) R5 Graphics }
      - { id: 0x131b, revisions: [0x00], name: AMD Radeon(TM) R4 Graphics, chip: spectre }

  kalindi:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 2, primitive_pipes: 1 }
    # Kalindi and Mullins differ in their render backends.
    added_topology: { compute_units_per_array: 2, l2_channels: 2 }
    devices:
      - { id: 0x9830, revisions: [0x00], name: AMD Radeon HD 8400 / R3 Series }
      - { id: 0x9831, revisions: [0x00], name: AMD Radeon(TM) HD 8400E }
      - { id: 0x9832, revisions: [0x00], name: AMD Radeon HD 8330 }
      - { id: 0x9833, revisions: [0x00], name: AMD Radeon(TM) HD 8330E }
      - { id: 0x9834, revisions: [0x00], name: AMD Radeon HD 8210 }
      - { id: 0x9835, revisions: [0x00], name: AMD Radeon(TM) HD 8210E }
      - { id: 0x9836, revisions: [0x00], name: AMD Radeon HD 8200 / R3 Series }
      - { id: 0x9837, revisions: [0x00], name: AMD Radeon(TM) HD 8280E }
      - { id: 0x9838, revisions: [0x00], name: AMD Radeon HD 8200 / R3 series }
      - { id: 0x9839, revisions: [0x00], name: AMD Radeon HD 8180 }
      - { id: 0x983d, revisions: [0x00], name: AMD Radeon HD 8250 }
      - id: 0x9850
        revisions: [0x00, 0x03, 0x45]
        name: AMD Radeon(TM) R3 Graphics
        chip: mullins
      - { id: 0x9850, revisions: [0x40], name: AMD Radeon(TM) R2 Graphics, chip: mullins }
      - { id: 0x9851, revisions: [0x00, 0x40], name: AMD Radeon(TM) R4 Graphics, chip: mullins }
      - { id: 0x9851, revisions: [0x01, 0x06], name: AMD Radeon(TM) R5E Graphics, chip: mullins }
      - { id: 0x9851, revisions: [0x05, 0x45], name: AMD Radeon(TM) R5 Graphics, chip: mullins }
      - { id: 0x9852, revisions: [0x00], name: AMD Radeon(TM) R2 Graphics, chip: mullins }
      - { id: 0x9852, revisions: [0x40], name: AMD Radeon(TM) E1 Graphics, chip: mullins }
      - id: 0x9853
        revisions: [0x00, 0x03, 0x40]
        name: AMD Radeon(TM) R2 Graphics
        chip: mullins
      - { id: 0x9853, revisions: [0x01], name: AMD Radeon(TM) R4E Graphics, chip: mullins }
      - { id: 0x9853, revisions: [0x05, 0x06], name: AMD Radeon(TM) R1E Graphics, chip: mullins }
      - { id: 0x9853, revisions: [0x07, 0x08], name: AMD Radeon R1E Graphics, chip: mullins }
      - id: 0x9854
        revisions: [0x00, 0x02, 0x07]
        name: AMD Radeon(TM) R3 Graphics
        chip: mullins
      - { id: 0x9854, revisions: [0x01], name: AMD Radeon(TM) R3E Graphics, chip: mullins }
      - { id: 0x9854, revisions: [0x05], name: AMD Radeon(TM) R2 Graphics, chip: mullins }
      - { id: 0x9854, revisions: [0x06], name: AMD Radeon(TM) R4 Graphics, chip: mullins }
      - { id: 0x9855, revisions: [0x02], name: AMD Radeon(TM) R6 Graphics, chip: mullins }
      - { id: 0x9855, revisions: [0x05], name: AMD Radeon(TM) R4 Graphics, chip: mullins }
      - id: 0x9856
        revisions: [0x00, 0x02, 0x06]
        name: AMD Radeon(TM) R2 Graphics
        chip: mullins
      - { id: 0x9856, revisions: [0x01], name: AMD Radeon(TM) R2E Graphics, chip: mullins }
      - { id: 0x9856, revisions: [0x05, 0x07], name: AMD Radeon(TM) R1E Graphics, chip: mullins }
      - { id: 0x9856, revisions: [0x08, 0x13], name: AMD Radeon R1E Graphics, chip: mullins }
      - { id: 0x983a, added: true, name: Kabini }
      - { id: 0x983b, added: true, name: Kabini }
      - { id: 0x983c, added: true, name: Kabini }
      - { id: 0x983e, added: true, name: Kabini }
      - { id: 0x983f, added: true, name: Kabini }
      - id: 0x9857
        added: true
        name: "Mullins [Radeon APU XX-2200M with R2 Graphics]"
        chip: mullins
      - { id: 0x9858, added: true, name: Mullins, chip: mullins }
      - { id: 0x9859, added: true, name: Mullins, chip: mullins }
      - { id: 0x985a, added: true, name: Mullins, chip: mullins }
      - { id: 0x985b, added: true, name: Mullins, chip: mullins }
      - { id: 0x985c, added: true, name: Mullins, chip: mullins }
      - { id: 0x985d, added: true, name: Mullins, chip: mullins }
      - { id: 0x985e, added: true, name: Mullins, chip: mullins }
      - { id: 0x985f, added: true, name: Mullins, chip: mullins }

  # No source gives the topology of the devices from here on. They have the constants on which the
  # other ASICs of their chip agree.
  kaveri:
    topology: { shader_engines: 1, shader_arrays: 1, primitive_pipes: 1 }
    added_topology: { l2_channels: 4 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x1304, added: true, name: Kaveri }
      - { id: 0x1305, added: true, name: Kaveri }
      - { id: 0x1306, added: true, name: Kaveri }
      - { id: 0x1307, added: true, name: Kaveri }
      - { id: 0x1310, added: true, name: Kaveri }
      - { id: 0x1311, added: true, name: Kaveri }
      - { id: 0x1312, added: true, name: Kaveri }
      - { id: 0x1317, added: true, name: Kaveri }
