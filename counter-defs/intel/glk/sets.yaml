# yaml-language-server: $schema=../../schema.json
format: 1

generation: glk

remove:
  metric_sets: [GpuBusyness, AsyncCompute]

metric_sets:
  RenderBasic:
    guid: d72df5c7-5b4a-4274-a43f-00b0fd51fc68
    registers:
      mux: bxt_RenderBasic_mux
      boolean: bdw_RenderBasic_boolean
      flex: bdw_RenderBasic_flex
  ComputeBasic:
    guid: 814285f6-354d-41d2-ba49-e24e622714a0
  RenderPipeProfile:
    guid: 07d397a6-b3e6-49f6-9433-a4f293d55978
  MemoryReads:
    guid: 1a356946-5428-450b-a2f0-89f8783a302d
  MemoryWrites:
    guid: 5299be9d-7a61-4c99-9f81-f87e6c5aaca9
  ComputeExtended:
    guid: bc9bcff2-459a-4cbc-986d-a84b077153f3
  ComputeL3Cache:
    guid: 88ec931f-5b4a-453a-9db6-a61232b6143d
  HDCAndSF:
    guid: 0329ea02-ebb8-43f1-bf89-c5bdcccd3eb4
  L3_1:
    guid: 5e57a25a-1d18-4e94-b84b-08ea66751b8c
    registers:
      mux: bxt_L3_1_mux1
      boolean: bdw_L3_1_boolean
      flex: bdw_RenderBasic_flex
  RasterizerAndPixelBackend:
    guid: f0652373-d361-426f-b36d-9ffec288bdc6
  Sampler:
    guid: 6ac97d12-ce13-428a-b20c-6902bde2608b
  TDL_1:
    guid: 59ea703a-9a35-4aed-a985-0d9ab7aceaba
  TDL_2:
    guid: f2d6d718-e7b1-48f4-9624-45230d2fe2a0
  ComputeExtra:
    guid: 15274c82-27d2-4819-876a-7cb1a2c59ba4
  PMA_Stall:
    guid: e6868953-fb47-431d-a060-f785916558fc
  TestOa:
    guid: dd3fd789-e783-4204-8cd0-b671bbccb0cf
