# yaml-language-server: $schema=../../schema.json
format: 1

generation: cflgt3

metric_sets:
  RenderBasic:
    guid: b316bcab-212f-4228-97de-af6b5a1a2ea1
  ComputeBasic:
    guid: d2eec5b1-4dd8-4170-ae83-9531abd0692f
  RenderPipeProfile:
    guid: 9875e050-b1bc-45e6-a6ab-665594601df9
  MemoryReads:
    guid: 49c65f34-e625-4ca4-86b7-88693e624d4c
  MemoryWrites:
    guid: 45c9e8ee-2998-4d83-88e8-9cb7e03287bf
  ComputeExtended:
    guid: bac415ce-d7a2-4f8d-9b16-834deba7330e
  ComputeL3Cache:
    guid: a8cfca44-0e74-4338-9e57-3daad98957dd
  HDCAndSF:
    guid: c4bee67c-0de6-4bc2-9900-5388dcc8adca
  L3_1:
    guid: 2f77a650-54a6-4777-98dc-e49000c13ceb
  L3_2:
    guid: 61cf6b31-9ddd-4deb-bae5-7339dd1f63b3
  L3_3:
    guid: 1421ea8b-a4c9-4383-922a-60ba96c42f24
  RasterizerAndPixelBackend:
    guid: 6e1f0a90-c65f-4da9-86d0-c79b3c0063f6
  Sampler:
    guid: 7cb05eab-0857-4189-93bc-09326d298637
  TDL_1:
    guid: 05a06d02-0c12-486b-bb1d-9be053848980
  TDL_2:
    guid: cddbd1dc-41a2-4fe4-8b05-3d2773120814
  ComputeExtra:
    guid: e61ae394-9d9e-4204-a735-1dad7e44d953
  VMEPipe:
    guid: 94272ad9-45ee-4e34-b7a7-51546cd6405c
  GpuBusyness:
    guid: 22b7e0c2-cade-425f-b099-34479768c72a
  PMA_Stall:
    guid: c11af8d1-858b-4f8b-98fb-8d683ba8bda0
  AsyncCompute:
    guid: 0c824ec1-af53-4545-84a3-ede5e3572fc1
  TestOa:
    guid: f240ef8d-4a2e-4961-a63c-cc43b01ed923
