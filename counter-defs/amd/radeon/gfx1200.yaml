# yaml-language-server: $schema=../../schema.json
format: 1
generation: gfx1200

blocks:
  GL2C:
    instances: 16
    slots: 4
