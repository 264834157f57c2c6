# yaml-language-server: $schema=../schema.json
format: 1

vendors:
  nvidia: { id: 0x10de, name: NVIDIA }
