# yaml-language-server: $schema=../schema.json
format: 1

vendors:
  qualcomm:
    id: 0x5143
    name: Qualcomm
    platform: true
    optional: true
    uuid_namespace: 8c47e1d0-6b2f-4a93-b5d8-1f30a97c42e6

apis:
  perfetto: Perfetto

belongs_to: qualcomm

constants:
  sp_cores: { counts: units, description: Cores of the shader processor., max: 64 }
  max_frequency: { counts: cycles_per_second, description: The highest frequency of the clock. }
