# yaml-language-server: $schema=../schema.json
format: 1

vendors:
  intel: { id: 0x8086, name: Intel }
