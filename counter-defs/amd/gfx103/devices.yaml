# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx103

topology:
  waves_per_simd: 16

asics:
  gfx10_3_0_xtx:
    chip: gfx1030
    topology: { shader_engines: 4, shader_arrays: 8, compute_units: 80, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    devices:
      - { id: 0x73a0, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x73a1, revisions: [0x00], name: AMD Radeon Pro V620 }
      - { id: 0x73a2, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x73a3, revisions: [0x00], name: AMD Radeon PRO W6800 }
      - { id: 0x73a5, revisions: [0xc0], name: AMD Radeon RX 6950 XT }
      - { id: 0x73ab, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x73ae, revisions: [0x00], name: AMD Radeon Pro V620 MxGPU }
      - { id: 0x73af, revisions: [0xc0], name: AMD Radeon RX 6900 XT }
      - { id: 0x73bf, revisions: [0x40, 0x41, 0xc7, 0xcf, 0xd0], name: AMD Radeon(TM) Graphics }
      - { id: 0x73bf, revisions: [0xc0], name: AMD Radeon RX 6900 XT }
      - { id: 0x73bf, revisions: [0xd1], name: "73BF:D1" }
      - { id: 0x73bf, revisions: [0xd3], name: "73BF:D3" }

  gfx10_3_0_xt:
    chip: gfx1030
    topology: { shader_engines: 4, shader_arrays: 8, compute_units: 72, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    devices:
      - { id: 0x73bf, revisions: [0xc1], name: AMD Radeon RX 6800 XT }

  gfx10_3_0:
    chip: gfx1030
    topology: { shader_engines: 3, shader_arrays: 6, compute_units: 60, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    devices:
      - { id: 0x73bf, revisions: [0xc3], name: AMD Radeon RX 6800 }

  gfx10_3_1:
    chip: gfx1031
    variant: navi22
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 40, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 12
      l2_arbiters: 2
      memory_interfaces: 16
    devices:
      - { id: 0x73c0, revisions: [0x00], name: "73C0:00" }
      - { id: 0x73c1, revisions: [0x00], name: "73C1:00" }
      - { id: 0x73c3, revisions: [0x00], name: "73C3:00" }
      - { id: 0x73ce, revisions: [0xff], name: AMD Radeon V520 MxGPU }
      - { id: 0x73df, revisions: [0x40], name: "73DF:40" }
      - { id: 0x73df, revisions: [0x41], name: "73DF:41" }
      - { id: 0x73df, revisions: [0xc0], name: AMD Radeon RX 6750 XT }
      - { id: 0x73df, revisions: [0xc1, 0xc5], name: AMD Radeon RX 6700 XT }
      - { id: 0x73df, revisions: [0xc2, 0xc3], name: AMD Radeon RX 6800M }
      - { id: 0x73df, revisions: [0xc7], name: "73DF:C7" }
      - { id: 0x73df, revisions: [0xcf], name: AMD Radeon RX 6700M }
      - { id: 0x73df, revisions: [0xd5, 0xe5], name: AMD Radeon RX 6750 GRE 12GB }
      - { id: 0x73df, revisions: [0xdf, 0xff], name: AMD Radeon RX 6700 }
      - { id: 0x73ff, revisions: [0xdf], name: AMD Radeon RX 6750 GRE 10GB }
      - { id: 0x73da, added: true, name: Navy Flounder }
      - { id: 0x73db, added: true, name: Navy Flounder }
      - { id: 0x73dc, added: true, name: Navy Flounder }
      - { id: 0x73dd, added: true, name: Navy Flounder }
      - { id: 0x73de, added: true, name: Navy Flounder }
      - { id: 0x73df, revisions: [0xd7], added: true, name: AMD TDC-235 }

  gfx10_3_2_xt:
    chip: gfx1032
    variant: navi23
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 32, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x73e0, revisions: [0x00], name: "73E0:00" }
      - { id: 0x73e1, revisions: [0x00], name: AMD Radeon PRO W6600M }
      - { id: 0x73ef, revisions: [0xc0], name: AMD Radeon RX 6800S }
      - { id: 0x73ef, revisions: [0xc1], name: AMD Radeon RX 6650 XT }
      - { id: 0x73ef, revisions: [0xc2], name: AMD Radeon RX 6700S }
      - { id: 0x73ef, revisions: [0xc3], name: AMD Radeon RX 6650M }
      - { id: 0x73ef, revisions: [0xc4], name: AMD Radeon RX 6650M XT }
      - { id: 0x73ff, revisions: [0x40, 0x41, 0x42, 0x43, 0xd7], name: AMD Radeon(TM) Graphics }
      - { id: 0x73ff, revisions: [0xc1], name: AMD Radeon RX 6600 XT }
      - { id: 0x73ff, revisions: [0xc3, 0xef], name: AMD Radeon RX 6600M }
      - { id: 0x73ff, revisions: [0xc7], name: AMD Radeon RX 6600 }
      - { id: 0x73ff, revisions: [0xcb], name: AMD Radeon RX 6600S }

  gfx10_3_2:
    chip: gfx1032
    variant: navi23
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 28, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x73e3, revisions: [0x00], name: AMD Radeon PRO W6600 }

  gfx10_3_3:
    chip: gfx1033
    variant: vangogh
    topology:
      shader_engines: 1
      shader_arrays: 1
      compute_units: 8
      wave_size: 32
      primitive_pipes: 4
    # PAL lacks this chip. These are the figures that the kernel reports.
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 4
    devices:
      - id: 0x163f
        revisions: [0x00, 0xe1]
        name: AMD Radeon(TM) Navi Graphics Custom Made for Magic Leap
      - { id: 0x163f, revisions: [0xaf], name: AMD Radeon(TM) Graphics }
      - { id: 0x1435, added: true, name: AMD Custom GPU 0932 (Steam Deck OLED) }
      - { id: 0x163f, revisions: [0xae], added: true, name: AMD Custom GPU 0405 (Steam Deck) }

  gfx10_3_4:
    chip: gfx1034
    variant: navi23
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 16, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x7420, revisions: [0x00], name: AMD Radeon(TM) Graphics }
      - { id: 0x7421, revisions: [0x00], name: AMD Radeon(TM) PRO W6500M }
      - { id: 0x7422, revisions: [0x00], name: AMD Radeon PRO W6400 }
      - { id: 0x7423, revisions: [0x00], name: AMD Radeon(TM) PRO W6300M }
      - { id: 0x7423, revisions: [0x01], name: AMD Radeon PRO W6300 }
      - { id: 0x743f, revisions: [0xc1], name: AMD Radeon RX 6500 XT }
      - { id: 0x743f, revisions: [0xc3], name: AMD Radeon(TM) RX 6500M }
      - { id: 0x743f, revisions: [0xc7, 0xd7], name: AMD Radeon RX 6400 }
      - { id: 0x743f, revisions: [0xc8, 0xd3], name: AMD Radeon(TM) RX 6550M }
      - { id: 0x743f, revisions: [0xcc], name: AMD Radeon(TM) 6550S }
      - { id: 0x743f, revisions: [0xce], name: AMD Radeon(TM) RX 6450M }
      - { id: 0x743f, revisions: [0xcf], name: AMD Radeon RX 6300M }
      - { id: 0x7424, added: true, name: AMD Radeon RX 6300 }

  gfx10_3_5:
    chip: gfx1035
    variant: rembrandt
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 12, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 6
      render_backends_per_array: 2
      l2_channels: 4
      l2_arbiters: 4
      memory_interfaces: 4
    devices:
      - id: 0x164d
        revisions:
          [0x00, 0x01, 0x02, 0x03, 0x11, 0x12, 0x13, 0x84, 0x85, 0x86, 0x88, 0xc1, 0xc2, 0xc3, 0xc4,
           0xc5, 0xc7, 0xc8, 0xc9, 0xca, 0xcb, 0xcc, 0xcd, 0xce, 0xcf, 0xd1, 0xd2, 0xd3, 0xd4, 0xd5,
           0xd6, 0xd7, 0xd8, 0xd9, 0xda, 0xdb, 0xdc, 0xdd, 0xde, 0xdf, 0xe1, 0xe2]
        name: AMD Radeon(TM) Graphics
      - id: 0x1681
        revisions:
          [0x01, 0x02, 0x03, 0x04, 0x05, 0x11, 0x12, 0x13, 0x14, 0x84, 0x85, 0x86, 0x88, 0xc1, 0xc2,
           0xc3, 0xc4, 0xc5, 0xc7, 0xc8, 0xc9, 0xca, 0xcb, 0xcc, 0xcd, 0xce, 0xcf, 0xd1, 0xd2, 0xd3,
           0xd4, 0xd5, 0xd6, 0xd7, 0xd8, 0xd9, 0xda, 0xdb, 0xdc, 0xdd, 0xde, 0xdf, 0xe1, 0xe2]
        name: AMD Radeon(TM) Graphics
      - { id: 0x1681, revisions: [0x06], added: true, name: AMD Radeon 680M }
      - { id: 0x1681, revisions: [0x07], added: true, name: AMD Radeon 660M }
      - { id: 0x1681, revisions: [0x0a], added: true, name: AMD Radeon 680M }
      - { id: 0x1681, revisions: [0x0b], added: true, name: AMD Radeon 660M }

  gfx10_3_6:
    chip: gfx1036
    variant: raphael
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 2, primitive_pipes: 1 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 2
      render_backends_per_array: 1
      l2_channels: 2
      l2_arbiters: 2
      memory_interfaces: 2
    devices:
      - id: 0x13c0
        revisions:
          [0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcc, 0xcd, 0xd1, 0xd2, 0xd3,
           0xd4, 0xd5, 0xd6, 0xe1, 0xe2, 0xe3, 0xe4, 0xe5, 0xe6, 0xe7, 0xe8, 0xe9, 0xea]
        name: AMD Radeon(TM) Graphics
      - id: 0x13c0
        revisions: [0xd8, 0xd9, 0xda, 0xdb, 0xdc, 0xdd, 0xde, 0xdf]
        name: AMD Radeon(TM) 610M
      - { id: 0x1506, revisions: [0x00], name: "1506:00" }
      - id: 0x1506
        revisions: [0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xd8, 0xd9, 0xda, 0xdb, 0xdc, 0xdd, 0xde]
        name: AMD Radeon(TM) Graphics
      - id: 0x164e
        revisions: [0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xca, 0xcb, 0xd1, 0xd2, 0xd3]
        name: AMD Radeon(TM) Graphics
      - id: 0x164e
        revisions: [0xd8, 0xd9, 0xda, 0xdb, 0xdc, 0xdd, 0xde]
        name: AMD Radeon(TM) 610M

  # No source gives the topology of the devices from here on. They have the constants on which the
  # other ASICs of their chip agree.
  gfx10_3_0_other:
    chip: gfx1030
    topology: { primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 10
      render_backends_per_array: 2
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    caller_supplies: [shader_arrays, compute_units]
    devices:
      - { id: 0x73a9, added: true, name: Sienna Cichlid }
      - { id: 0x73ac, added: true, name: Sienna Cichlid }
      - { id: 0x73ad, added: true, name: Sienna Cichlid }

  gfx10_3_2_other:
    chip: gfx1032
    variant: navi23
    topology: { shader_engines: 2, shader_arrays: 4, primitive_pipes: 2 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    caller_supplies: [compute_units]
    devices:
      - { id: 0x73e2, added: true, name: Dimgrey Cavefish }
      - { id: 0x73e8, added: true, name: Dimgrey Cavefish }
      - { id: 0x73e9, added: true, name: Dimgrey Cavefish }
      - { id: 0x73ea, added: true, name: Dimgrey Cavefish }
      - { id: 0x73eb, added: true, name: Dimgrey Cavefish }
      - { id: 0x73ec, added: true, name: Dimgrey Cavefish }
      - { id: 0x73ed, added: true, name: Dimgrey Cavefish }
      - { id: 0x73ff, revisions: [0xcf], added: true, name: AMD Radeon RX 6600 LE }
