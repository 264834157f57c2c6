# yaml-language-server: $schema=../../schema.json
format: 1

generation: bxt

defaults: { streaming: true }
counters:
  TypedBytesRead: (OA.B0 + OA.B1) * (slices * 64)
  TypedBytesWritten: (OA.B3 + OA.B4) * (slices * 64)
  UntypedBytesRead: (OA.B6 + OA.B7) * (slices * 64)
  UntypedBytesWritten: (OA.C1 + OA.C2) * (slices * 64)
