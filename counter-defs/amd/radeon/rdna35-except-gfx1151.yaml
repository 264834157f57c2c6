# yaml-language-server: $schema=../../schema.json
# The blocks in which the other chips of RDNA 3.5 differ from gfx1151.
format: 1
generation: [gfx1150, gfx1152, gfx1153]

blocks:
  GL2C:
    instances: 4
    slots: 4
  TCP:
    instances: shader_arrays * 16
    slots: 4
