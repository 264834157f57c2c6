# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx10

topology:
  simds: compute_units * 2
  waves_per_simd: 20
  max_sq_events: 16

asics:
  gfx10_1_0:
    chip: gfx1010
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 40, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 10
      render_backends_per_array: 4
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    devices:
      - { id: 0x7310, revisions: [0x00], name: AMD Radeon Pro W5700X }
      - { id: 0x7312, revisions: [0x00], name: AMD Radeon Pro W5700 }
      - { id: 0x7318, revisions: [0x40], name: "7318:40" }
      - { id: 0x7319, revisions: [0x40], name: AMD Radeon Pro 5700 XT }
      - { id: 0x731a, revisions: [0x40], name: "731A:40" }
      - { id: 0x731b, revisions: [0x40], name: "731B:40" }
      - { id: 0x731e, revisions: [0xc6], name: "731E:C6" }
      - { id: 0x731e, revisions: [0xc7], name: AMD Radeon RX 5700B }
      - { id: 0x731f, revisions: [0xc0], name: AMD Radeon RX 5700 XT 50th Anniversary }
      - { id: 0x731f, revisions: [0xc1, 0xc5], name: AMD Radeon RX 5700 XT }
      - { id: 0x731f, revisions: [0xc2], name: AMD Radeon RX 5600M }
      - { id: 0x731f, revisions: [0xc3], name: AMD Radeon RX 5700M }
      - { id: 0x731f, revisions: [0xc7], name: "731F:C7" }
      - { id: 0x731f, revisions: [0xca], name: AMD Radeon RX 5600 XT }
      - { id: 0x731f, revisions: [0xcb], name: AMD Radeon RX 5600 OEM }
      - { id: 0x731f, revisions: [0xce], name: "731F:CE" }
      - { id: 0x731f, revisions: [0xe1], name: "731F:E1" }
      - { id: 0x731f, revisions: [0xe3], name: "731F:E3" }
      - { id: 0x731f, revisions: [0xe7], name: "731F:E7" }
      - { id: 0x731f, revisions: [0xeb], name: "731F:EB" }

  gfx10_1_0_xl:
    chip: gfx1010
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 36, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 10
      render_backends_per_array: 4
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    devices:
      - { id: 0x731f, revisions: [0xc4], name: AMD Radeon RX 5700 }

  gfx10_1_1:
    chip: gfx1011
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 40, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 2
      compute_units_per_array: 10
      render_backends_per_array: 4
      l2_channels: 16
      l2_arbiters: 4
      memory_interfaces: 16
    devices:
      - { id: 0x7360, revisions: [0x40], name: "7360:40" }
      - { id: 0x7360, revisions: [0x41], name: AMD Radeon Pro 5600M }
      - { id: 0x7360, revisions: [0xc1], name: "7360:C1" }
      - { id: 0x7360, revisions: [0xc3], name: AMD Radeon Pro V520 }
      - { id: 0x7360, revisions: [0xc7], name: "7360:C7" }
      - { id: 0x7362, revisions: [0x71], name: "7362:71" }
      - { id: 0x7362, revisions: [0xc1], name: "7362:C1" }
      - { id: 0x7362, revisions: [0xc3], name: AMD Radeon Pro V520 MxGPU }

  gfx10_1_2_x:
    chip: gfx1012
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 22, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 12
      render_backends_per_array: 4
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x7340, revisions: [0x00], name: AMD Radeon Pro W5500X }
      - { id: 0x7340, revisions: [0xc1], name: Radeon RX 5500M }
      - { id: 0x7340, revisions: [0xc5], name: Radeon RX 5500 XT }
      - { id: 0x7340, revisions: [0xc7], name: Radeon RX 5500 }
      - { id: 0x7341, revisions: [0x00], name: AMD Radeon Pro W5500 }
      - { id: 0x7347, revisions: [0x00], name: AMD Radeon Pro W5500M }

  gfx10_1_2_xt:
    chip: gfx1012
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 24, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 12
      render_backends_per_array: 4
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x7340, revisions: [0x41], name: AMD Radeon Pro 5500 XT }
      - { id: 0x7340, revisions: [0x43, 0xc9], name: "7340:43" }
      - { id: 0x7340, revisions: [0x70], name: "7340:70" }
      - { id: 0x7340, revisions: [0xf2], name: "7340:F2" }
      - { id: 0x7340, revisions: [0xf3], name: "7340:F3" }
      - { id: 0x7343, revisions: [0x00], name: "7343:00" }

  gfx10_1_2:
    chip: gfx1012
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 20, primitive_pipes: 4 }
    added_topology:
      physical_shader_engines: 1
      compute_units_per_array: 12
      render_backends_per_array: 4
      l2_channels: 8
      l2_arbiters: 2
      memory_interfaces: 8
    devices:
      - { id: 0x7340, revisions: [0x47], name: AMD Radeon Pro 5300 }
      - { id: 0x7340, revisions: [0xc3], name: Radeon RX 5300M }
      - { id: 0x7340, revisions: [0xcf], name: Radeon RX 5300 }
      - { id: 0x734f, revisions: [0x00], name: AMD Radeon Pro W5300M }

  cyan_skillfish:
    unsupported: No public source lists this chip's events, and those of Gfx10 may not fit it.
    devices:
      - { id: 0x13db, added: true, name: "Cyan Skillfish [PlayStation 5 APU]" }
      - { id: 0x13e9, added: true, name: Ariel/Navi10Lite, chip: ariel }
      - { id: 0x13f9, added: true, name: Oberon/Navi12Lite }
      - { id: 0x13fa, added: true, name: Cyan Skillfish }
      - { id: 0x13fb, added: true, name: "Cyan Skillfish [PlayStation 5 APU]" }
      - { id: 0x13fc, added: true, name: Cyan Skillfish }
      - { id: 0x13fe, added: true, name: "Cyan Skillfish [BC-250]" }
      - { id: 0x143f, added: true, name: Cyan Skillfish }
