# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx1151

blocks:
  GL2C:
    instances: 8
    slots: 4
  TCP:
    instances: shader_arrays * 16
    # aqlprofile lists four, but AMD reports that this chip collects one event a pass.
    slots: 1
