# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx12

asics:
  gfx12_0_0_xt:
    chip: gfx1200
    variant: navi44
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 32, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 2 }
    devices:
      - { id: 0x7590, revisions: [0xc0], name: AMD Radeon RX 9060 XT }

  gfx12_0_0:
    chip: gfx1200
    variant: navi44
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 28, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 2 }
    devices:
      - { id: 0x7590, revisions: [0xc7], name: AMD Radeon RX 9060 }

  gfx12_0_1_xt:
    chip: gfx1201
    topology: { shader_engines: 4, shader_arrays: 8, compute_units: 64, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 32
      l2_arbiters: 4
    devices:
      - { id: 0x7550, revisions: [0xc0], name: AMD Radeon RX 9070 XT }
      - { id: 0x7551, revisions: [0xc0], name: AMD Radeon AI PRO R9700 }
      - { id: 0x7551, revisions: [0xc8], name: AMD Radeon AI PRO R9600D }

  gfx12_0_1_gre:
    chip: gfx1201
    topology: { shader_engines: 3, shader_arrays: 6, compute_units: 48, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 32
      l2_arbiters: 4
    devices:
      - { id: 0x7550, revisions: [0xc2], name: AMD Radeon RX 9070 GRE }

  gfx12_0_1:
    chip: gfx1201
    topology: { shader_engines: 4, shader_arrays: 8, compute_units: 56, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 32
      l2_arbiters: 4
    devices:
      - { id: 0x7550, revisions: [0xc3], name: AMD Radeon RX 9070 }

  # No source gives the topology of the devices from here on. They have the constants on which the
  # other ASICs of their chip agree.
  gfx12_0_0_other:
    chip: gfx1200
    variant: navi44
    topology: { shader_engines: 2, shader_arrays: 4, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 2 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x7590, revisions: [0xc1], added: true, name: AMD Radeon RX 9060 XT LP }
