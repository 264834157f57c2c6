# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx6

topology:
  simds: compute_units * 4
  waves_per_simd: 10
  wave_slots: simds * waves_per_simd
  wave_size: 64
  clocks_per_primitive: 1
  max_sq_events: 8

topology_bounds:
  compute_units: { min: shader_arrays }

# Only the driver knows it.
caller_supplies: [timestamp_frequency]

asics:
  tahiti_xt:
    chip: tahiti
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 32, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 12 }
    devices:
      - { id: 0x6780, revisions: [0x00], name: AMD FirePro W9000 }
      - { id: 0x6788, revisions: [0x00], name: ATI FirePro V (FireGL V) Graphics Adapter }
      - { id: 0x6798, revisions: [0x00], name: AMD Radeon R9 200 / HD 7900 Series }
      - { id: 0x6799, revisions: [0x00], name: AMD Radeon HD 7900 Series }

  tahiti_pro:
    chip: tahiti
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 28, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 12 }
    devices:
      - { id: 0x6784, revisions: [0x00], name: ATI FirePro V (FireGL V) Graphics Adapter }
      - { id: 0x678a, revisions: [0x00], name: AMD FirePro W8000 }
      - { id: 0x679a, revisions: [0x00], name: AMD Radeon HD 7900 Series }
      - { id: 0x679b, revisions: [0x00], name: AMD Radeon HD 7900 Series }
      - { id: 0x679e, revisions: [0x00], name: AMD Radeon HD 7800 Series }

  pitcairn_xt:
    chip: pitcairn
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 20, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 8 }
    devices:
      - { id: 0x6800, revisions: [0x00], name: AMD Radeon HD 7970M }
      - { id: 0x6806, revisions: [0x00], name: AMD Radeon (TM) R9 M290X }
      - { id: 0x6808, revisions: [0x00], name: AMD FirePro W7000 }
      - { id: 0x6809, revisions: [0x00], name: ATI FirePro W5000 }
      - { id: 0x6810, revisions: [0x00], name: AMD Radeon R9 200 Series }
      - { id: 0x6810, revisions: [0x81], name: AMD Radeon (TM) R9 370 Series }
      - { id: 0x6818, revisions: [0x00], name: AMD Radeon HD 7800 Series }
      - { id: 0x684c, revisions: [0x00], name: ATI FirePro V(FireGL V) Graphics Adapter }

  pitcairn_pro:
    chip: pitcairn
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 16, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 8 }
    devices:
      - { id: 0x6801, revisions: [0x00], name: AMD Radeon(TM) HD8970M }
      - { id: 0x6811, revisions: [0x00], name: AMD Radeon R9 200 Series }
      - { id: 0x6811, revisions: [0x81], name: AMD Radeon (TM) R7 370 Series }
      - { id: 0x6819, revisions: [0x00], name: AMD Radeon HD 7800 Series }

  capeverde_xt:
    chip: capeverde
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 10, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x6820, revisions: [0x00], name: AMD Radeon R9 M275X }
      - { id: 0x6820, revisions: [0x81], name: AMD Radeon (TM) R9 M375 }
      - { id: 0x6820, revisions: [0x83], name: AMD Radeon (TM) R9 M375X }
      - { id: 0x6821, revisions: [0x00], name: AMD Radeon R9 M200X Series }
      - { id: 0x6821, revisions: [0x83], name: AMD Radeon R9 (TM) M370X }
      - { id: 0x6821, revisions: [0x87], name: AMD Radeon (TM) R7 M380 }
      - { id: 0x6825, revisions: [0x00], name: AMD Radeon HD 7800M Series }
      - { id: 0x6828, revisions: [0x00], name: AMD FirePro W600 }
      - { id: 0x682b, revisions: [0x00], name: AMD Radeon HD 8800M Series }
      - { id: 0x682b, revisions: [0x87], name: AMD Radeon (TM) R9 M360 }
      - { id: 0x682d, revisions: [0x00], name: AMD Radeon HD 7700M Series }
      - { id: 0x6830, revisions: [0x00], name: AMD Radeon 7800M Series }
      - { id: 0x6831, revisions: [0x00], name: AMD Radeon 7700M Series }
      - { id: 0x6837, revisions: [0x00], name: AMD Radeon HD 7700 Series }
      - { id: 0x683d, revisions: [0x00], name: AMD Radeon HD 7700 Series }

  capeverde_pro:
    chip: capeverde
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 8, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x6822, revisions: [0x00], name: AMD Radeon E8860 }
      - { id: 0x6823, revisions: [0x00], name: AMD Radeon R9 M200X Series }
      - { id: 0x6826, revisions: [0x00], name: AMD Radeon HD 7700M Series }
      - { id: 0x6827, revisions: [0x00], name: AMD Radeon HD 7800M Series }
      - { id: 0x682c, revisions: [0x00], name: AMD FirePro W4100 }
      - { id: 0x682f, revisions: [0x00], name: AMD Radeon HD 7700M Series }
      - { id: 0x6835, revisions: [0x00], name: AMD Radeon R7 Series / HD 9000 Series }
      - { id: 0x683f, revisions: [0x00], name: AMD Radeon HD 7700 Series }

  oland:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 6, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 6, render_backends_per_array: 2, l2_channels: 4 }
    devices:
      - { id: 0x6600, revisions: [0x00], name: AMD Radeon HD 8600/8700M }
      - { id: 0x6600, revisions: [0x81], name: AMD Radeon (TM) R7 M370 }
      - { id: 0x6601, revisions: [0x00], name: AMD Radeon (TM) HD 8500M/8700M }
      - { id: 0x6604, revisions: [0x00], name: AMD Radeon R7 M265 Series }
      - { id: 0x6604, revisions: [0x81], name: AMD Radeon (TM) R7 M350 }
      - { id: 0x6605, revisions: [0x00], name: AMD Radeon R7 M260 Series }
      - { id: 0x6605, revisions: [0x81], name: AMD Radeon (TM) R7 M340 }
      - { id: 0x6606, revisions: [0x00], name: AMD Radeon HD 8790M }
      - { id: 0x6607, revisions: [0x00], name: AMD Radeon R5 M240 }
      - { id: 0x6608, revisions: [0x00], name: AMD FirePro W2100 }
      - { id: 0x6610, revisions: [0x00, 0x87], name: AMD Radeon R7 200 Series }
      - { id: 0x6610, revisions: [0x81], name: AMD Radeon (TM) R7 350 }
      - { id: 0x6610, revisions: [0x83], name: AMD Radeon (TM) R5 340 }
      - { id: 0x6611, revisions: [0x00, 0x87], name: AMD Radeon R7 200 Series }
      - { id: 0x6613, revisions: [0x00], name: AMD Radeon R7 200 Series }
      - { id: 0x6617, revisions: [0x00, 0xc7], name: AMD Radeon R7 240 Series }
      - { id: 0x6617, revisions: [0x87], name: AMD Radeon R7 200 Series }
      - { id: 0x6602, added: true, name: Oland }
      - { id: 0x6603, added: true, name: Oland }
      - { id: 0x6620, added: true, name: Oland }
      - { id: 0x6621, added: true, name: Oland }
      - { id: 0x6623, added: true, name: Oland }
      - { id: 0x6631, added: true, name: Oland }

  hainan:
    topology: { shader_engines: 1, shader_arrays: 1, compute_units: 5, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 1, l2_channels: 2 }
    devices:
      - { id: 0x6660, revisions: [0x00], name: AMD Radeon HD 8600M Series }
      - { id: 0x6660, revisions: [0x81], name: AMD Radeon (TM) R5 M335 }
      - { id: 0x6660, revisions: [0x83], name: AMD Radeon (TM) R5 M330 }
      - { id: 0x6663, revisions: [0x00], name: AMD Radeon HD 8500M Series }
      - { id: 0x6663, revisions: [0x83], name: AMD Radeon (TM) R5 M320 }
      - { id: 0x6664, revisions: [0x00], name: AMD Radeon R5 M200 Series }
      - { id: 0x6665, revisions: [0x00], name: AMD Radeon R5 M230 Series }
      - { id: 0x6665, revisions: [0x83], name: AMD Radeon (TM) R5 M320 }
      - { id: 0x6665, revisions: [0xc3], name: AMD Radeon R5 M435 }
      - { id: 0x6666, revisions: [0x00], name: AMD Radeon R5 M200 Series }
      - { id: 0x6667, revisions: [0x00], name: AMD Radeon R5 M200 Series }
      - { id: 0x666f, revisions: [0x00], name: AMD Radeon HD 8500M }

  # No source gives the topology of the devices from here on. They have the constants on which the
  # other ASICs of their chip agree.
  tahiti_other:
    chip: tahiti
    topology: { shader_engines: 2, shader_arrays: 4, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 8, render_backends_per_array: 2, l2_channels: 12 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x6790, added: true, name: Tahiti }
      - { id: 0x6791, added: true, name: Tahiti }
      - { id: 0x6792, added: true, name: Tahiti }
      - { id: 0x679f, added: true, name: Tahiti }

  pitcairn_other:
    chip: pitcairn
    topology: { shader_engines: 2, shader_arrays: 4, primitive_pipes: 2 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 8 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x6802, added: true, name: Wimbledon }
      - { id: 0x6816, added: true, name: Pitcairn }
      - { id: 0x6817, added: true, name: Pitcairn }

  capeverde_other:
    chip: capeverde
    topology: { shader_engines: 1, shader_arrays: 2, primitive_pipes: 1 }
    added_topology: { compute_units_per_array: 5, render_backends_per_array: 2, l2_channels: 4 }
    caller_supplies: [compute_units]
    devices:
      - { id: 0x6824, added: true, name: Cape Verde }
      - { id: 0x6829, added: true, name: Cape Verde }
      - { id: 0x682a, added: true, name: Venus PRO }
      - { id: 0x6838, added: true, name: Cape Verde }
      - { id: 0x6839, added: true, name: Cape Verde }
      - { id: 0x683b, added: true, name: Cape Verde }
