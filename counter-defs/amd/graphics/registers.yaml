# yaml-language-server: $schema=../../schema.json
format: 1

# What registers and the sizes of blocks need to know of a chip. The driver supplies what the ASIC
# does not state.
constants:
  compute_units_per_array:
    counts: number
    description: Compute units that a shader array has room for, fused-off ones included.
    max: 256
  render_backends_per_array:
    counts: number
    description: Render backends that a shader array has room for, fused-off ones included.
    max: 256
  l2_channels: { counts: units, description: Channels of the L2 cache., max: 256 }
  l2_arbiters: { counts: units, description: Arbiters in front of the L2 cache., max: 256 }
  memory_interfaces:
    counts: units
    description: Interfaces from the graphics core to memory.
    max: 256
  physical_shader_engines:
    counts: number
    description: Shader engines that the chip has room for, fused-off ones included.
    max: 1024
  fused_shader_engines:
    description: A bit for each physical shader engine that is fused off; 0 on a whole chip.
    min: 0
  early_gcea:
    description: 1 on Vega10 and Raven, whose GCEA has other addresses than later chips'; else 0.
    min: 0
    max: 1
