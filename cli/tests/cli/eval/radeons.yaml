# The sizes of four Radeons and of three of their blocks, as the shipped definitions have them.
# Checking those for each call would take seconds. `tests/src/chip_size.rs` tests their own figures.
format: 1
vendors: { amd: { id: 0x1002, name: AMD } }
apis: { vulkan: Vulkan }
groups: [TextureUnit]
constants:
  shader_engines: { description: Shader engines. }
  shader_arrays: { description: Shader arrays. }
  compute_units: { description: Compute units that are switched on. }
  compute_units_per_array: { description: Compute units that an array has room for. }
  render_backends_per_array: { description: Render back ends of an array. }
  simds: { description: SIMD units. }
  wave_slots: { description: Waves that the device can hold. }

generation: gfx11
vendor: amd
offers: [vulkan]
topology:
  compute_units_per_array: 8
  render_backends_per_array: 2
  simds: compute_units * 2
  wave_slots: simds * 16

blocks:
  TA:
    instances: 96
    present: shader_arrays * compute_units_per_array
    working: compute_units
    slots: 2
    events: { PERF_SEL_TA_BUSY: 15 }
  SQWGP:
    instances: 48
    present: shader_arrays * compute_units_per_array / 2
    working: compute_units / 2
    slots: 8
    events: { SQ_PERF_SEL_WAVES: 4 }
  CB:
    instances: 24
    present: shader_arrays * render_backends_per_array
    slots: 4
    events: { PERF_SEL_DRAWN_PIXEL: 2 }

asics:
  rx_7600:
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 32 }
    devices: [{ id: 0x7480, revisions: [0xcf], name: RX 7600 }]
  pro_w7500:
    topology: { shader_engines: 2, shader_arrays: 4, compute_units: 28 }
    devices: [{ id: 0x7489, revisions: [0x00], name: PRO W7500 }]
  rx_7900_xt:
    topology: { shader_engines: 6, shader_arrays: 12, compute_units: 84 }
    devices: [{ id: 0x744c, revisions: [0xcc], name: RX 7900 XT }]
  rx_7900_xtx:
    topology: { shader_engines: 6, shader_arrays: 12, compute_units: 96 }
    devices: [{ id: 0x744c, revisions: [0xc8], name: RX 7900 XTX }]

defaults: { group: TextureUnit, unit: cycles }
counters:
  Mean: { formula: avg(TA.PERF_SEL_TA_BUSY), description: The mean. }
  PerUnit: { formula: Total / compute_units, description: It reads the constant. }
  PerSlot: { formula: Total / wave_slots, description: It reads one that is derived in two steps. }
  PerEngine: { formula: Total / shader_engines, description: It reads another constant. }
  Total: { formula: sum(TA.PERF_SEL_TA_BUSY), description: The sum. }
  Peak: { formula: max(TA.PERF_SEL_TA_BUSY), description: The greatest. }
