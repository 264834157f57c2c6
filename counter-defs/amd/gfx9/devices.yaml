# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx9

# It differs from card to card.
caller_supplies: [fused_shader_engines]

asics:
  gfx9_0_0:
    chip: gfx900
    topology:
      { shader_engines: 4, shader_arrays: 4, compute_units: 64, primitive_pipes: 4, early_gcea: 1 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 16
      render_backends_per_array: 4
      l2_channels: 16
      memory_interfaces: 16
    devices:
      - { id: 0x6860, revisions: [0x00, 0x01, 0x02, 0x06], name: Radeon Instinct MI25 }
      - { id: 0x6860, revisions: [0x03], name: Radeon Pro V340 }
      - { id: 0x6860, revisions: [0x04], name: Radeon Instinct MI25x2 }
      - { id: 0x6860, revisions: [0x07], name: Radeon(TM) Pro V320 }
      - { id: 0x6860, revisions: [0xc0], name: "6860:C0" }
      - { id: 0x6861, revisions: [0x00], name: Radeon (TM) Pro WX 9100 }
      - { id: 0x6862, revisions: [0x00], name: Radeon Pro SSG }
      - { id: 0x6863, revisions: [0x00], name: Radeon Vega Frontier Edition }
      - { id: 0x6864, revisions: [0x00], name: "6864:00" }
      - { id: 0x6864, revisions: [0x03, 0x05], name: Radeon Pro V340 }
      - { id: 0x6864, revisions: [0x04], name: Instinct MI25x2 }
      - { id: 0x6867, revisions: [0x00], name: Radeon Pro Vega 56 }
      - { id: 0x6868, revisions: [0x00], name: Radeon (TM) PRO WX 8200 }
      - { id: 0x6869, revisions: [0x00], name: "6869:00" }
      - { id: 0x686a, revisions: [0x00], name: "686A:00" }
      - { id: 0x686b, revisions: [0x00], name: "686B:00" }
      - { id: 0x686c, revisions: [0x00, 0x01, 0x02, 0x06], name: Radeon Instinct MI25 MxGPU }
      - { id: 0x686c, revisions: [0x03, 0x05], name: Radeon Pro V340 MxGPU }
      - { id: 0x686c, revisions: [0x04], name: AMD Radeon Instinct MI25x2 MxGPU }
      - { id: 0x686c, revisions: [0xc1], name: "686C:C1" }
      - { id: 0x686d, revisions: [0x00], name: "686D:00" }
      - { id: 0x686e, revisions: [0x00], name: "686E:00" }
      - { id: 0x687f, revisions: [0x01, 0xc0, 0xc1, 0xc3, 0xc7], name: Radeon RX Vega }
      - { id: 0x687f, revisions: [0xc4], name: "687F:C4" }
      - { id: 0x686f, added: true, name: Vega 10 }

  # Raven and Raven2 share these ids and differ in early_gcea, so the caller has to state it.
  gfx9_0_2:
    chip: gfx902
    variant: raven
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 11, primitive_pipes: 1 }
    added_topology: { physical_shader_engines: 1, memory_interfaces: 2 }
    devices:
      - { id: 0x15d8, revisions: [0x00], name: AMD Radeon(TM) RX Vega 8 Graphics WS }
      - id: 0x15d8
        revisions: [0x71, 0x72, 0x73, 0x74, 0x75, 0xc6, 0xcd]
        name: AMD Radeon(TM) Graphics
      - id: 0x15d8
        revisions:
          [0x91, 0x92, 0xa4, 0xb4, 0xc4, 0xc5, 0xcc, 0xce, 0xcf, 0xd4, 0xdb, 0xdc, 0xdd, 0xde, 0xdf,
           0xe3, 0xe4]
        name: AMD Radeon(TM) Vega 3 Graphics
      - { id: 0x15d8, revisions: [0x93], name: AMD Radeon(TM) Vega 1 Graphics }
      - { id: 0x15d8, revisions: [0x94], name: "15D8:94" }
      - { id: 0x15d8, revisions: [0x95], name: "15D8:95" }
      - { id: 0x15d8, revisions: [0xa1, 0xc1], name: AMD Radeon(TM) RX Vega 10 Graphics }
      - id: 0x15d8
        revisions: [0xa2, 0xb2, 0xc2, 0xc9, 0xcb, 0xd2, 0xd9]
        name: AMD Radeon(TM) Vega 8 Graphics
      - { id: 0x15d8, revisions: [0xa3, 0xb3, 0xc3, 0xd3], name: AMD Radeon(TM) Vega 6 Graphics }
      - { id: 0x15d8, revisions: [0xb1, 0xd1], name: AMD Radeon(TM) Vega 10 Graphics }
      - { id: 0x15d8, revisions: [0xc8, 0xca, 0xe1], name: AMD Radeon(TM) RX Vega 11 Graphics }
      - { id: 0x15d8, revisions: [0xd8, 0xda], name: AMD Radeon(TM) Vega 11 Graphics }
      - { id: 0x15d8, revisions: [0xe2], name: AMD Radeon(TM) Vega 9 Graphics }
      - { id: 0x15d8, revisions: [0xe9], name: "15D8:E9" }
      - { id: 0x15d8, revisions: [0xea], name: "15D8:EA" }
      - { id: 0x15d8, revisions: [0xeb], name: "15D8:EB" }
      - { id: 0x15d9, revisions: [0x91], name: "15D9:91" }
      - { id: 0x15d9, revisions: [0x92], name: "15D9:92" }
      - { id: 0x15d9, revisions: [0xc1], name: "15D9:C1" }
      - { id: 0x15d9, revisions: [0xc2], name: "15D9:C2" }
      - { id: 0x15d9, revisions: [0xc3], name: "15D9:C3" }
      - { id: 0x15dd, revisions: [0x00, 0x87, 0xc7, 0xcd, 0xd2, 0xd4], name: AMD 15DD Graphics }
      - { id: 0x15dd, revisions: [0x81, 0x86, 0xd3, 0xd6], name: AMD Radeon(TM) Vega 11 Graphics }
      - id: 0x15dd
        revisions: [0x82, 0x83, 0x88, 0xc2, 0xc4, 0xc8, 0xca, 0xd1, 0xd5, 0xd7]
        name: AMD Radeon(TM) Vega 8 Graphics
      - { id: 0x15dd, revisions: [0x84, 0xcc, 0xd9], name: AMD Radeon(TM) Vega 6 Graphics }
      - id: 0x15dd
        revisions: [0x85, 0xc5, 0xcb, 0xce, 0xcf, 0xd8, 0xe1, 0xe2]
        name: AMD Radeon(TM) Vega 3 Graphics
      - { id: 0x15dd, revisions: [0xc1, 0xc6, 0xc9], name: AMD Radeon(TM) RX Vega 11 Graphics }
      - { id: 0x15dd, revisions: [0xc3], name: AMD Radeon(TM) RX Vega 10 Graphics }
      - { id: 0x15dd, revisions: [0xd0], name: AMD Radeon(TM) Vega 10 Graphics }

  gfx9_0_4:
    chip: gfx904
    variant: vega12
    topology:
      { shader_engines: 4, shader_arrays: 4, compute_units: 20, primitive_pipes: 4, early_gcea: 0 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 5
      render_backends_per_array: 2
      l2_channels: 8
      memory_interfaces: 8
    devices:
      - { id: 0x69a0, revisions: [0x00], name: "69A0:00" }
      - { id: 0x69a1, revisions: [0x00], name: "69A1:00" }
      - { id: 0x69a2, revisions: [0x00], name: "69A2:00" }
      - { id: 0x69a3, revisions: [0x00], name: "69A3:00" }
      - { id: 0x69af, revisions: [0xc0], name: Radeon Pro Vega 20 }
      - { id: 0x69af, revisions: [0xc1], name: "69AF:C1" }
      - { id: 0x69af, revisions: [0xc3], name: "69AF:C3" }
      - { id: 0x69af, revisions: [0xc7], name: Radeon Pro Vega 16 }
      - { id: 0x69af, revisions: [0xcf], name: "69AF:CF" }
      - { id: 0x69af, revisions: [0xd7], name: Radeon(TM) RX Vega 16 }
      - { id: 0x69af, revisions: [0xff], name: "69AF:FF" }

  gfx9_0_6:
    chip: gfx906
    variant: vega20
    topology:
      { shader_engines: 4, shader_arrays: 4, compute_units: 64, primitive_pipes: 4, early_gcea: 0 }
    added_topology:
      physical_shader_engines: 4
      compute_units_per_array: 16
      render_backends_per_array: 4
      l2_channels: 16
      memory_interfaces: 32
    devices:
      - { id: 0x66a0, revisions: [0x00], name: "66A0:00" }
      - { id: 0x66a1, revisions: [0x00], name: "66A1:00" }
      - { id: 0x66a1, revisions: [0x02], name: "66A1:02" }
      - { id: 0x66a1, revisions: [0x03], name: "66A1:03" }
      - { id: 0x66a1, revisions: [0x06], name: AMD Radeon Pro VII }
      - { id: 0x66a2, revisions: [0x00], name: "66A2:00" }
      - { id: 0x66a2, revisions: [0x02], name: "66A2:02" }
      - { id: 0x66a3, revisions: [0x00], name: "66A3:00" }
      - { id: 0x66a4, revisions: [0x00], name: "66A4:00" }
      - { id: 0x66a7, revisions: [0x00], name: "66A7:00" }
      - { id: 0x66af, revisions: [0xc0], name: "66AF:C0" }
      - { id: 0x66af, revisions: [0xc1], name: AMD Radeon VII }
      - { id: 0x66af, revisions: [0xc3], name: "66AF:C3" }
      - { id: 0x66af, revisions: [0xc7], name: "66AF:C7" }
      - { id: 0x66af, revisions: [0xcf], name: "66AF:CF" }

  gfx9_0_c:
    chip: gfx90c
    variant: renoir
    topology:
      { shader_engines: 1, shader_arrays: 1, compute_units: 8, primitive_pipes: 1, early_gcea: 0 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 8
      render_backends_per_array: 2
      l2_channels: 4
      memory_interfaces: 2
    devices:
      - id: 0x15e7
        revisions:
          [0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xd1, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xe8, 0xe9, 0xea]
        name: AMD Radeon(TM) Graphics
      - { id: 0x1636, revisions: [0x00], name: "1636:00" }
      - id: 0x1636
        revisions:
          [0x80, 0x81, 0x82, 0x83, 0x84, 0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca,
           0xcb, 0xcc, 0xcd, 0xce, 0xcf, 0xd1, 0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd7, 0xd8, 0xd9, 0xda,
           0xdb, 0xdc, 0xdd, 0xde, 0xdf, 0xe1, 0xe2, 0xe3, 0xf0]
        name: AMD Radeon(TM) Graphics
      - { id: 0x1638, revisions: [0x00], name: "1638:00" }
      - id: 0x1638
        revisions:
          [0xc0, 0xc1, 0xc2, 0xc3, 0xc4, 0xc5, 0xc6, 0xc7, 0xc8, 0xc9, 0xca, 0xcb, 0xcc, 0xcd, 0xd1,
           0xd2, 0xd3, 0xd4, 0xd5, 0xd6, 0xd8, 0xd9, 0xda, 0xdb, 0xdc, 0xdd, 0xe1, 0xe2]
        name: AMD Radeon(TM) Graphics
      - { id: 0x164c, revisions: [0xc1, 0xc2, 0xc3], name: AMD Radeon(TM) Graphics }
