# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx1201

blocks:
  GL2C:
    instances: 32
    slots: 4
