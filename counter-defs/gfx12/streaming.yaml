# yaml-language-server: $schema=../schema.json
# Inherited counters that change only in how they can be collected.
format: 1
generation: gfx12

counters:
  CSThreadGroupSize: { streaming: true }
