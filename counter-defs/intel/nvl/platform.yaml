# yaml-language-server: $schema=../../schema.json
format: 1

generation: nvl
title: Nova Lake S, U, H
extends: ptl

topology:
  cores_per_slice: 4

remove:
  events: [
    OA.A0, OA.A1, OA.A2, OA.A3, OA.A4, OA.A5, OA.A6, OA.A7, OA.B0, OA.B1, OA.B2, OA.B3, OA.B4,
    OA.B5, OA.B6, OA.B7, OA.C0, OA.C1, OA.C2, OA.C3, OA.C4, OA.C5, OA.C6, OA.C7,
    ]

asics:
  nvl_s:
    topology: { cores_per_slice: 2 }
    devices:
      - { id: 0xd740, name: Intel Graphics, added: true }
  nvl_u:
    devices:
      - { id: 0xd741, name: Intel Graphics, added: true }
  nvl_h:
    devices:
      - { id: 0xd742, name: Intel Graphics, added: true }
  nvl_hx:
    devices:
      - { id: 0xd743, name: Intel Graphics, added: true }
      - { id: 0xd745, name: Intel Graphics, added: true }
  nvl_ul:
    devices:
      - { id: 0xd744, name: Intel Graphics, added: true }
