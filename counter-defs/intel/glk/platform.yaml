# yaml-language-server: $schema=../../schema.json
format: 1

generation: glk
title: Gemini Lake
extends: bxt

asics:
  glk_3:
    topology: { threads_per_eu: 6, timestamp_frequency: 19200000, context_valid_bit: 16 }
    devices:
      - { id: 0x3184, name: Intel UHD Graphics 605, added: true }
  glk_2:
    topology: { threads_per_eu: 6, timestamp_frequency: 19200000, context_valid_bit: 16 }
    devices:
      - { id: 0x3185, name: Intel UHD Graphics 600, added: true }
