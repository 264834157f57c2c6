# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx11

topology:
  max_sq_events: 8

asics:
  gfx11_0_0:
    chip: gfx1100
    topology: { shader_engines: 6, shader_arrays: 12, compute_units: 96, primitive_pipes: 12 }
    added_topology:
      physical_shader_engines: 6
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 24
      l2_arbiters: 4
      memory_interfaces: 24
    devices:
      - { id: 0x73a8, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x7448, revisions: [0x00], name: AMD Radeon PRO W7900 }
      - { id: 0x7449, revisions: [0x00], name: AMD Radeon PRO W7800 48GB }
      - { id: 0x744a, revisions: [0x00], name: AMD Radeon PRO W7900 Dual Slot }
      - { id: 0x744b, revisions: [0x00], name: AMD Radeon PRO W7900D }
      - id: 0x744c
        revisions: [0xc0, 0xe0, 0xe8, 0xec, 0xee, 0xef]
        name: AMD Radeon(TM) Graphics
      - { id: 0x744c, revisions: [0xc8], name: AMD Radeon RX 7900 XTX }
      - { id: 0x745e, revisions: [0xcc], name: AMD Radeon PRO W7800 }

  gfx11_0_0_xt:
    chip: gfx1100
    topology: { shader_engines: 6, shader_arrays: 12, compute_units: 84, primitive_pipes: 12 }
    added_topology:
      physical_shader_engines: 6
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 24
      l2_arbiters: 4
      memory_interfaces: 24
    devices:
      - { id: 0x744c, revisions: [0xcc], name: AMD Radeon RX 7900 XT }

  gfx11_0_0_gre:
    chip: gfx1100
    topology: { shader_engines: 6, shader_arrays: 12, compute_units: 80, primitive_pipes: 12 }
    added_topology:
      physical_shader_engines: 6
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 24
      l2_arbiters: 4
      memory_interfaces: 24
    devices:
      - { id: 0x744c, revisions: [0xce], name: AMD Radeon RX 7900 GRE }

  gfx11_0_0_m:
    chip: gfx1100
    topology: { shader_engines: 6, shader_arrays: 12, compute_units: 72, primitive_pipes: 12 }
    added_topology:
      physical_shader_engines: 6
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 24
      l2_arbiters: 4
      memory_interfaces: 24
    devices:
      - { id: 0x744c, revisions: [0xcf], name: AMD Radeon RX 7900M }

  gfx11_0_1:
    chip: gfx1101
    topology: { shader_engines: 3, shader_arrays: 6, compute_units: 54, primitive_pipes: 6 }
    added_topology:
      physical_shader_engines: 3
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 16
      l2_arbiters: 2
      memory_interfaces: 16
    devices:
      - { id: 0x73c4, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x73c5, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x73c8, revisions: [0x00, 0x02, 0x03], name: AMD Radeon(TM) Graphics }
      - { id: 0x7460, revisions: [0x00], name: AMD Radeon PRO V710 }
      - { id: 0x7461, revisions: [0x00], name: AMD Radeon PRO V710 MxGPU }
      - { id: 0x7470, revisions: [0x00], name: AMD Radeon PRO W7700 }
      - { id: 0x7478, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x747e, revisions: [0x9b, 0xc9, 0xd9], name: AMD Radeon(TM) Graphics }
      - { id: 0x747e, revisions: [0xdb], name: AMD Radeon RX 7700 }
      - { id: 0x747e, revisions: [0xff], name: AMD Radeon RX 7700 XT }

  gfx11_0_1_xt:
    chip: gfx1101
    topology: { shader_engines: 3, shader_arrays: 6, compute_units: 60, primitive_pipes: 6 }
    added_topology:
      physical_shader_engines: 3
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 16
      l2_arbiters: 2
      memory_interfaces: 16
    devices:
      - { id: 0x747e, revisions: [0xc8], name: AMD Radeon RX 7800 XT }
      - { id: 0x747e, revisions: [0xd8], name: AMD Radeon RX 7800M }

  gfx11_0_2_xt:
    chip: gfx1102
    variant: navi33
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 32, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - id: 0x73f0
        revisions: [0x3c, 0x3d, 0x3e, 0x3f, 0xf1, 0xf2, 0xf3, 0xf4, 0xf5, 0xf6, 0xf7]
        name: AMD Radeon(TM) Graphics
      - { id: 0x7480, revisions: [0x00], name: AMD Radeon PRO W7600 }
      - { id: 0x7480, revisions: [0xc0], name: AMD Radeon RX 7600 XT }
      - { id: 0x7480, revisions: [0xc1], name: AMD Radeon RX 7700S }
      - { id: 0x7480, revisions: [0xc2], name: AMD Radeon RX 7650 GRE }
      - { id: 0x7480, revisions: [0xc3], name: AMD Radeon RX 7600S }
      - { id: 0x7480, revisions: [0xc7], name: AMD Radeon RX 7600M XT }
      - { id: 0x7480, revisions: [0xcf], name: AMD Radeon RX 7600 }
      - { id: 0x7481, revisions: [0x00, 0xc3], name: AMD Radeon(TM) Graphics }
      - { id: 0x7481, revisions: [0xc7], name: AMD Radeon RX 7600 series }
      - { id: 0x7483, revisions: [0xcf], name: AMD Radeon RX 7600M }
      - { id: 0x7487, revisions: [0xcf], name: AMD Radeon(TM) Graphics }
      - { id: 0x748b, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x7499, revisions: [0x00], name: AMD Radeon PRO W7400 }
      - { id: 0x7499, revisions: [0xc0], name: AMD Radeon RX 7400 }
      - { id: 0x7499, revisions: [0xc1], added: true, name: AMD Radeon RX 7300 }

  gfx11_0_2:
    chip: gfx1102
    variant: navi33
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 28, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x7489, revisions: [0x00], name: AMD Radeon PRO W7500 }

  gfx11_0_3:
    chip: gfx1103
    variant: phoenix
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 12, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 6
      render_backends_per_array: 2
      l2_channels: 4
      l2_arbiters: 4
      memory_interfaces: 4
    devices:
      - id: 0x15bf
        revisions:
          [0x00, 0x02, 0x06, 0xc1, 0xc2, 0xc4, 0xc6, 0xc7, 0xc9, 0xcf, 0xd0, 0xd2, 0xd3, 0xd4, 0xd7,
           0xd9, 0xda, 0xdd]
        name: AMD Radeon 780M Graphics
      - { id: 0x15bf, revisions: [0x04], name: AMD Radeon Graphics }
      - { id: 0x15bf, revisions: [0xc0], name: Ryzen9 }
      - { id: 0x15bf, revisions: [0xe0], name: "15BF:E0" }
      - { id: 0x15bf, revisions: [0xe1], name: "15BF:E1" }
      - { id: 0x15bf, revisions: [0xe7], name: "15BF:E7" }
      - { id: 0x15bf, revisions: [0xe8], name: "15BF:E8" }
      - { id: 0x15bf, revisions: [0xe9], name: "15BF:E9" }
      - { id: 0x15bf, revisions: [0xea], name: "15BF:EA" }
      - id: 0x1900
        revisions:
          [0x01, 0x03, 0x05, 0x06, 0xb0, 0xb1, 0xb2, 0xb3, 0xb4, 0xb5, 0xb6, 0xb9, 0xba, 0xbb, 0xc0,
           0xc2, 0xc4, 0xc5, 0xc7, 0xc9, 0xcb, 0xcc, 0xce, 0xd0, 0xd2, 0xd4, 0xd5, 0xd7, 0xd9, 0xdb,
           0xdc, 0xde, 0xf0, 0xf1, 0xf2]
        name: AMD Radeon 780M Graphics

  gfx11_0_3a:
    chip: gfx1103
    variant: phoenix
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 8, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 6
      render_backends_per_array: 2
      l2_channels: 4
      l2_arbiters: 4
      memory_interfaces: 4
    devices:
      - id: 0x15bf
        revisions:
          [0x01, 0x03, 0x05, 0xc3, 0xc8, 0xcb, 0xcd, 0xd1, 0xd5, 0xd6, 0xdb, 0xdc, 0xdf, 0xf0]
        name: AMD Radeon 760M Graphics
      - id: 0x1900
        revisions:
          [0x02, 0x04, 0x07, 0xb7, 0xb8, 0xc1, 0xc3, 0xc6, 0xc8, 0xca, 0xcd, 0xcf, 0xd1, 0xd3, 0xd6,
           0xd8, 0xda, 0xdd, 0xdf]
        name: AMD Radeon 760M Graphics

  gfx11_0_3b:
    chip: gfx1103
    variant: phoenix
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 4, primitive_pipes: 1 }
    # These ids are of two chips, so the size of an array is not known.
    added_topology:
      { physical_shader_engines: 1, l2_channels: 4, l2_arbiters: 4, memory_interfaces: 4 }
    devices:
      - id: 0x15bf
        revisions: [0x07, 0x08, 0xc5, 0xca, 0xcc, 0xce, 0xd8, 0xde]
        name: AMD Radeon 740M Graphics
      - id: 0x15c8
        revisions:
          [0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xd1, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7,
           0xd8]
        name: AMD Radeon 740M Graphics
      - { id: 0x15c8, revisions: [0xc9], name: AMD Radeon Graphics }
      - id: 0x1901
        revisions:
          [0xc1, 0xc2, 0xc3, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xd1, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7,
           0xd8]
        name: AMD Radeon 740M Graphics

  gfx11_5_0:
    chip: gfx1150
    variant: phoenix
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 16, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 4
      l2_arbiters: 4
      memory_interfaces: 4
    devices:
      - id: 0x150e
        revisions: [0xc1, 0xc4, 0xc5, 0xc6, 0xc7, 0xd1, 0xd2, 0xd3, 0xe1, 0xe3, 0xe4, 0xf1, 0xf3]
        name: AMD Radeon(TM) 890M Graphics
      - { id: 0x150e, revisions: [0xc2, 0xc3, 0xe2], name: AMD Radeon(TM) Graphics }

  gfx11_5_1:
    chip: gfx1151
    variant: strix_halo
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 40, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 4
      memory_interfaces: 8
    devices:
      - { id: 0x1586, revisions: [0x00, 0xc5], name: AMD Radeon(TM) Graphics }
      - { id: 0x1586, revisions: [0xc1, 0xc3, 0xc6, 0xd1], name: AMD Radeon(TM) 8060S Graphics }
      - { id: 0x1586, revisions: [0xc2, 0xc4, 0xd2, 0xd4], name: AMD Radeon(TM) 8050S Graphics }
      - { id: 0x1586, revisions: [0xd5], name: AMD Radeon(TM) 8040S Graphics }

  gfx11_5_2:
    chip: gfx1152
    variant: krackan
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 8, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 1 }
    devices:
      - id: 0x1114
        revisions: [0x00, 0xc1, 0xc4, 0xc5, 0xd1, 0xd4, 0xd5, 0xe1, 0xe3, 0xe6, 0xe7, 0xf1]
        name: AMD Radeon(TM) Graphics
      - id: 0x1114
        revisions: [0xc2, 0xe2, 0xe4, 0xe9, 0xed, 0xf2, 0xf9, 0xfc]
        name: AMD Radeon(TM) 860M Graphics
      - id: 0x1114
        revisions: [0xc3, 0xd3, 0xe5, 0xea, 0xee, 0xf3, 0xfa, 0xfd]
        name: AMD Radeon(TM) 840M Graphics
      - { id: 0x1114, revisions: [0xd2], name: AMD Radeon(TM) 860M Graphic }

  gfx11_5_3:
    chip: gfx1153
    variant: krackan
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 4, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 1 }
    devices:
      - id: 0x1902
        revisions: [0xc0, 0xc1, 0xc3, 0xc7, 0xc8, 0xca, 0xd1, 0xd3, 0xd7, 0xd8]
        name: AMD Radeon(TM) 840M Graphics
      - id: 0x1902
        revisions: [0xc4, 0xd2, 0xd4, 0xd9, 0xe1, 0xe2, 0xe3, 0xe4, 0xe6]
        name: AMD Radeon(TM) Graphics

  gfx11_5_3a:
    chip: gfx1153
    variant: krackan
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 2, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 1 }
    devices:
      - { id: 0x1902, revisions: [0xc2, 0xc6, 0xc9], name: AMD Radeon(TM) 820M Graphics }
      - { id: 0x1902, revisions: [0xc5, 0xda, 0xe8], name: AMD Radeon(TM) Graphics }

  # No source gives the topology of the devices from here on. They have the constants on which the
  # other ASICs of their chip agree.
  gfx11_0_3_other:
    chip: gfx1103
    variant: phoenix
    topology: { shader_engines: 1 }
    added_topology: { physical_shader_engines: 1, l2_channels: 4, memory_interfaces: 4 }
    caller_supplies: [shader_arrays, compute_units]
    devices:
      - { id: 0x164f, added: true, name: Phoenix }

  gfx11_0_2_other:
    chip: gfx1102
    variant: navi33
    topology: { shader_engines: 2, shader_arrays: 4, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    caller_supplies: [compute_units]
    devices:
      - { id: 0x749f, added: true, name: "Navi 33 [Radeon RX 7500]" }
