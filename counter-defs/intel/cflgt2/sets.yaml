# yaml-language-server: $schema=../../schema.json
format: 1

generation: cflgt2

metric_sets:
  RenderBasic:
    guid: 7fa796a4-0c7a-4201-afc6-cff0b2f528a2
  ComputeBasic:
    guid: a4985100-5f76-4822-8ca7-67908cb26274
  RenderPipeProfile:
    guid: 2221e4d5-ed7b-445e-b2cc-3de1b97f4d42
  MemoryReads:
    guid: 82096a90-e2fa-4f38-ac14-562b2496933a
  MemoryWrites:
    guid: 9f638880-02e9-4a8d-896a-7670a3bf0d35
  ComputeExtended:
    guid: 8d4ad934-7c16-43d5-845a-51067a4c8e2f
  ComputeL3Cache:
    guid: 4389cf07-1424-4963-b2d2-64fcec75406d
  HDCAndSF:
    guid: ac544b3a-ff78-46ea-9808-ee6fef0978b4
  L3_1:
    guid: a35c5867-0ab8-4d45-8fc1-eb0906f0eff5
  L3_2:
    guid: bb4bcce9-2cbb-4818-9e49-67ce2c99cd25
  L3_3:
    guid: 9e1229f8-d87f-4f44-b067-3544e17195aa
  RasterizerAndPixelBackend:
    guid: 3e91908a-1c70-4004-b2ab-a10ef14f24f9
  Sampler:
    guid: 9a6ba957-7955-4a09-a8ce-083030ba3c1f
  TDL_1:
    guid: c54e7ca3-c60c-4396-ac3d-f9899c9a6ee4
  TDL_2:
    guid: e438cd5d-1da7-46c6-9823-4780f370d11d
  ComputeExtra:
    guid: 5f679fb0-909e-4c0e-b4b2-8e801f83e71b
  VMEPipe:
    guid: 0d09ba9a-1d1c-457d-83e2-74ac448014d6
  GpuBusyness:
    guid: e2f162ae-5732-4af0-8b11-69510f57094a
  PMA_Stall:
    guid: 5ccbf9fb-6bf2-456b-a749-bdff7b1aff13
  AsyncCompute:
    guid: 9802484e-5e21-4ad3-8060-12b7f3bb81fe
  TestOa:
    guid: d3c99326-e161-4e44-9745-7772bdc579c5
