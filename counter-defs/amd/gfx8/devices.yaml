# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx8

asics:
  iceland:
    variant: tonga
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 6, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 6, render_backends_per_array: 2, l2_channels: 2 }
    devices:
      - { id: 0x6900, revisions: [0x00], name: AMD Radeon R7 M260 }
      - { id: 0x6900, revisions: [0x81], name: AMD Radeon (TM) R7 M360 }
      - { id: 0x6900, revisions: [0x83], name: AMD Radeon (TM) R7 M340 }
      - { id: 0x6900, revisions: [0xc1], name: AMD Radeon R5 M465 Series }
      - { id: 0x6900, revisions: [0xc3], name: AMD Radeon R5 M445 Series }
      - { id: 0x6900, revisions: [0xd1, 0xd3], name: Radeon 530 Series }
      - { id: 0x6901, revisions: [0x00], name: AMD Radeon R5 M255 }
      - { id: 0x6902, revisions: [0x00], name: AMD Radeon Series }
      - { id: 0x6907, revisions: [0x00], name: AMD Radeon R5 M255 }
      - { id: 0x6907, revisions: [0x87], name: AMD Radeon (TM) R5 M315 }
      - { id: 0x6903, added: true, name: Topaz }

  tonga:
    variant: tonga
    topology: { shader_engines: 4, shader_arrays: 4, compute_units: 32, primitive_pipes: 4 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 12 }
    devices:
      - { id: 0x6920, revisions: [0x00], name: AMD RADEON R9 M395X }
      - { id: 0x6920, revisions: [0x01], name: AMD RADEON R9 M390X }
      - { id: 0x6921, revisions: [0x00], name: AMD Radeon (TM) R9 M390X }
      - { id: 0x6929, revisions: [0x00], name: AMD FirePro S7150 }
      - { id: 0x6929, revisions: [0x01], name: AMD FirePro S7100X }
      - { id: 0x692b, revisions: [0x00], name: AMD FirePro W7100 }
      - { id: 0x692f, revisions: [0x00, 0x01], name: AMD MxGPU }
      - { id: 0x6930, revisions: [0xf0], name: AMD MxGPU }
      - { id: 0x6938, revisions: [0x00, 0xf0], name: AMD Radeon R9 200 Series }
      - { id: 0x6938, revisions: [0xf1], name: AMD Radeon (TM) R9 380 Series }
      - { id: 0x6939, revisions: [0x00, 0xf0], name: AMD Radeon R9 200 Series }
      - { id: 0x6939, revisions: [0xf1], name: AMD Radeon (TM) R9 380 Series }
      - { id: 0x6928, added: true, name: Tonga }

  carrizo:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 8, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x9874, revisions: [0xc4], name: AMD Radeon R7 Graphics }
      - { id: 0x9874, revisions: [0xc5, 0xc6], name: AMD Radeon R6 Graphics }
      - { id: 0x9874, revisions: [0xc7], name: AMD Radeon R5 Graphics }
      - id: 0x9874
        revisions: [0xc8, 0xc9, 0xcc, 0xcd, 0xe1, 0xe2, 0xe3, 0xe4]
        name: AMD Radeon R7 Graphics
        chip: bristol ridge
      - id: 0x9874
        revisions: [0xca, 0xcb, 0xce, 0xe5, 0xe6]
        name: AMD Radeon R5 Graphics
        chip: bristol ridge

  carrizo_emb:
    chip: carrizo
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 3, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x9874, revisions: [0x81, 0x85], name: AMD Radeon R6 Graphics }
      - { id: 0x9874, revisions: [0x84], name: AMD Radeon R7 Graphics }
      - { id: 0x9874, revisions: [0x87], name: AMD Radeon R5 Graphics }
      - { id: 0x9874, revisions: [0x88], name: AMD Radeon R7E Graphics }
      - { id: 0x9874, revisions: [0x89], name: AMD Radeon R6E Graphics }

  fiji:
    topology: { shader_engines: 4, shader_arrays: 4, compute_units: 64, primitive_pipes: 4 }
    added_topology: { compute_units_per_array: 16, render_backends_per_array: 4, l2_channels: 16 }
    devices:
      - { id: 0x7300, revisions: [0x00], name: AMD Radeon (TM) Graphics Processor }
      - { id: 0x7300, revisions: [0xc0], name: AMD Radeon Graphics Processor }
      - { id: 0x7300, revisions: [0xc1], name: AMD FirePro (TM) S9300 x2 }
      - { id: 0x7300, revisions: [0xc8, 0xca, 0xcb], name: AMD Radeon (TM) R9 Fury Series }
      - { id: 0x7300, revisions: [0xc9], name: Radeon (TM) Pro Duo }
      - { id: 0x730f, revisions: [0xc9], name: AMD MxGPU }

  stoney:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 3, primitive_pipes: 1 }
    # PAL has two render backends, and the kernel reports one.
    added_topology: { compute_units_per_array: 3, render_backends_per_array: 1, l2_channels: 2 }
    devices:
      - { id: 0x98e4, revisions: [0x80], name: AMD Radeon(TM) R5E Graphics }
      - { id: 0x98e4, revisions: [0x81], name: AMD Radeon(TM) R4E Graphics }
      - { id: 0x98e4, revisions: [0x83, 0x84], name: AMD Radeon(TM) R2E Graphics }
      - { id: 0x98e4, revisions: [0x86], name: AMD Radeon(TM) R1E Graphics }
      - id: 0x98e4
        revisions: [0xc0, 0xc2, 0xc8, 0xc9, 0xe9, 0xea, 0xeb]
        name: AMD Radeon(TM) R4 Graphics
      - id: 0x98e4
        revisions: [0xc1, 0xc4, 0xc6, 0xca, 0xd9, 0xda]
        name: AMD Radeon(TM) R5 Graphics
      - { id: 0x98e4, revisions: [0xd0, 0xd1, 0xd2, 0xd4], name: AMD Radeon(TM) R2 Graphics }
      - { id: 0x98e4, revisions: [0xdb, 0xe1, 0xe2], name: AMD Radeon(TM) R3 Graphics }

  ellesmere:
    variant: tonga
    topology:
      shader_engines: 4
      shader_arrays: 4
      compute_units: 36
      primitive_pipes: 4
      waves_per_simd: 8
    added_topology: { compute_units_per_array: 9, render_backends_per_array: 2, l2_channels: 8 }
    devices:
      - { id: 0x67c0, revisions: [0x00], name: Radeon (TM) Pro WX 7100 Graphics }
      - { id: 0x67c0, revisions: [0x80], name: AMD Radeon (TM) E9550 }
      - { id: 0x67c1, revisions: [0x00], name: "67C1:00" }
      - { id: 0x67c2, revisions: [0x00], name: "67C2:00" }
      - { id: 0x67c2, revisions: [0x01], name: AMD Radeon (TM) Pro V7350x2 }
      - { id: 0x67c2, revisions: [0x02], name: AMD Radeon (TM) Pro V7300X }
      - { id: 0x67c2, revisions: [0x03], name: "67C2:03" }
      - { id: 0x67c4, revisions: [0x00], name: AMD Radeon (TM) Pro WX 7100 Graphics }
      - { id: 0x67c4, revisions: [0x80], name: AMD Radeon Embedded E9560 }
      - { id: 0x67c7, revisions: [0x00], name: Radeon (TM) Pro WX 5100 Graphics }
      - { id: 0x67c7, revisions: [0x80], name: AMD Radeon Embedded E9390 }
      - { id: 0x67d0, revisions: [0x01], name: AMD Radeon (TM) Pro V7350x2 }
      - { id: 0x67d0, revisions: [0x02], name: AMD Radeon (TM) Pro V7300X }
      - { id: 0x67df, revisions: [0x04], name: "67DF:04" }
      - { id: 0x67df, revisions: [0x05], name: "67DF:05" }
      - { id: 0x67df, revisions: [0xc0, 0xeb], name: Radeon Pro 580X }
      - { id: 0x67df, revisions: [0xc1, 0xc3, 0xe7], name: Radeon RX 580 Series }
      - { id: 0x67df, revisions: [0xc2, 0xc6, 0xef], name: Radeon RX 570 Series }
      - { id: 0x67df, revisions: [0xc4, 0xc7], name: Radeon (TM) RX 480 Graphics }
      - { id: 0x67df, revisions: [0xc5, 0xcf], name: Radeon (TM) RX 470 Graphics }
      - { id: 0x67df, revisions: [0xcc], name: "67DF:CC" }
      - { id: 0x67df, revisions: [0xcd], name: "67DF:CD" }
      - { id: 0x67df, revisions: [0xd7], name: Radeon(TM) RX 470 Graphics }
      - { id: 0x67df, revisions: [0xe0, 0xff], name: Radeon RX 470 Series }
      - { id: 0x67df, revisions: [0xe1], name: Radeon RX 590 Series }
      - { id: 0x67df, revisions: [0xe3], name: Radeon RX Series }
      - { id: 0x67df, revisions: [0xf7], name: P30PH }
      - { id: 0x67ff, revisions: [0xe3], name: AMD Radeon (TM) E9550 }
      - { id: 0x67ff, revisions: [0xe7], name: AMD Radeon Embedded E9390 }
      - { id: 0x67ff, revisions: [0xf3], name: AMD Radeon (TM) PRO E9565 Graphics }
      - { id: 0x67ff, revisions: [0xf7], name: Radeon (TM) Pro WX 5100 Graphics }
      - { id: 0x6fdf, revisions: [0xef], name: AMD Radeon RX 580 2048SP }
      - { id: 0x6fdf, revisions: [0xff], name: "6FDF:FF" }
      - { id: 0x67c8, added: true, name: Polaris 10 }
      - { id: 0x67c9, added: true, name: Polaris 10 }
      - { id: 0x67ca, added: true, name: "Ellesmere [Polaris10]" }
      - { id: 0x67cc, added: true, name: "Ellesmere [Polaris10]" }
      - { id: 0x67cf, added: true, name: "Ellesmere [Polaris10]" }
      - { id: 0x6fdf, revisions: [0xe7], added: true, name: AMD Radeon RX 590 GME }

  baffin:
    variant: tonga
    topology:
      shader_engines: 2
      shader_arrays: 2
      compute_units: 16
      primitive_pipes: 2
      waves_per_simd: 8
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x67e0, revisions: [0x00], name: Radeon (TM) Pro WX Series }
      - { id: 0x67e3, revisions: [0x00], name: Radeon (TM) Pro WX 4100 }
      - { id: 0x67e8, revisions: [0x00, 0x01], name: Radeon (TM) Pro WX Series }
      - { id: 0x67e8, revisions: [0x80], name: AMD Radeon (TM) E9260 }
      - { id: 0x67eb, revisions: [0x00], name: Radeon (TM) Pro V5300X }
      - { id: 0x67ef, revisions: [0xc0, 0xc1, 0xc5, 0xe0, 0xe5, 0xe7], name: Radeon RX 560 Series }
      - { id: 0x67ef, revisions: [0xc2, 0xe3], name: Radeon Pro Series }
      - { id: 0x67ef, revisions: [0xc3], name: "67EF:C3" }
      - { id: 0x67ef, revisions: [0xc7, 0xef], name: Radeon 550 Series }
      - { id: 0x67ef, revisions: [0xcf, 0xff], name: Radeon(TM) RX 460 Graphics }
      - { id: 0x67ef, revisions: [0xe2], name: RX 560X }
      - { id: 0x67ff, revisions: [0x08], name: "67FF:08" }
      - { id: 0x67ff, revisions: [0xc0], name: AMD Radeon Pro 465 }
      - { id: 0x67ff, revisions: [0xc1, 0xcf, 0xef], name: Radeon RX 560 Series }
      - { id: 0x67ff, revisions: [0xff], name: Radeon RX550/550 Series }
      - { id: 0x67e1, added: true, name: "Baffin [Polaris11]" }
      - { id: 0x67e7, added: true, name: Polaris 11 }
      - { id: 0x67e9, added: true, name: "Baffin [Polaris11]" }
      - { id: 0x67ef, revisions: [0xe1], added: true, name: AMD Radeon RX Series }

  gfx8_0_4:
    chip: gfx804
    variant: tonga
    topology:
      shader_engines: 2
      shader_arrays: 2
      compute_units: 10
      primitive_pipes: 2
      waves_per_simd: 8
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x6980, revisions: [0x00], name: Radeon Pro WX 3100 }
      - { id: 0x6981, revisions: [0x00, 0x01, 0x10], name: AMD Radeon Pro WX 3200 Series }
      - { id: 0x6981, revisions: [0xc0], name: "6981:C0" }
      - { id: 0x6984, revisions: [0x80], name: "6984:80" }
      - { id: 0x6985, revisions: [0x00], name: AMD Radeon Pro WX 3100 }
      - { id: 0x6986, revisions: [0x00], name: AMD Radeon Pro WX 2100 }
      - { id: 0x6987, revisions: [0x80], name: AMD Embedded Radeon E9171 }
      - { id: 0x6987, revisions: [0xc0], name: Radeon 550X Series }
      - { id: 0x6987, revisions: [0xc1], name: AMD Radeon RX 640 }
      - { id: 0x6987, revisions: [0xc3], name: Radeon 540X Series }
      - { id: 0x6987, revisions: [0xc7], name: Radeon 540 }
      - { id: 0x6995, revisions: [0x00], name: AMD Radeon Pro WX 2100 }
      - { id: 0x6997, revisions: [0x00], name: Radeon Pro WX 2100 }
      - { id: 0x699f, revisions: [0x81], name: AMD Embedded Radeon E9170 Series }
      - { id: 0x699f, revisions: [0xc0, 0xc3], name: Radeon 500 Series }
      - { id: 0x699f, revisions: [0xc1], name: Radeon 540 Series }
      - { id: 0x699f, revisions: [0xc5], name: "699F:C5" }
      - { id: 0x699f, revisions: [0xc7], name: Radeon RX550/550 Series }
      - { id: 0x699f, revisions: [0xc9], name: Radeon 540 }
      - { id: 0x699f, revisions: [0xcf], name: "699F:CF" }

  vegam1:
    chip: gfx804
    variant: tonga
    topology:
      shader_engines: 4
      shader_arrays: 4
      compute_units: 24
      primitive_pipes: 4
      waves_per_simd: 8
    devices:
      - { id: 0x694c, revisions: [0xc0], name: Radeon RX Vega M GH Graphics }

  vegam2:
    chip: gfx804
    variant: tonga
    topology:
      shader_engines: 4
      shader_arrays: 4
      compute_units: 20
      primitive_pipes: 4
      waves_per_simd: 8
    devices:
      - { id: 0x694e, revisions: [0xc0], name: Radeon RX Vega M GL Graphics }
      - { id: 0x694f, revisions: [0xc0], name: Radeon Pro WX Vega M GL Graphics }

  # No source gives the topology of the devices from here on. They have the constants on which the
  # other ASICs of their chip agree.
  carrizo_other:
    chip: carrizo
    topology: { shader_engines: 1, shader_arrays: 1, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 4 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x9870, added: true, name: Carrizo }
      - { id: 0x9875, added: true, name: Carrizo }
      - { id: 0x9876, added: true, name: Carrizo }
      - { id: 0x9877, added: true, name: Carrizo }
