# yaml-language-server: $schema=../../schema.json
format: 1

generation: adl
title: Alder Lake, Raptor Lake
extends: tglgt2

asics:
  adl_gt2:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4626, name: Intel Graphics, added: true }
      - { id: 0x4628, name: Intel Graphics, added: true }
      - { id: 0x462a, name: Intel Graphics, added: true }
      - { id: 0x46a0, name: Intel Graphics, added: true }
      - { id: 0x46a1, name: Intel Graphics, added: true }
      - { id: 0x46a2, name: Intel Graphics, added: true }
      - { id: 0x46a3, name: Intel Graphics, added: true }
      - { id: 0x46a6, name: Intel Iris Xe Graphics, added: true }
      - { id: 0x46a8, name: Intel Iris Xe Graphics, added: true }
      - { id: 0x46aa, name: Intel Iris Xe Graphics, added: true }
      - { id: 0x46b0, name: Intel Graphics, added: true }
      - { id: 0x46b1, name: Intel Graphics, added: true }
      - { id: 0x46b2, name: Intel Graphics, added: true }
      - { id: 0x46b3, name: Intel Graphics, added: true }
      - { id: 0x46c0, name: Intel Graphics, added: true }
      - { id: 0x46c1, name: Intel Graphics, added: true }
      - { id: 0x46c2, name: Intel Graphics, added: true }
      - { id: 0x46c3, name: Intel Graphics, added: true }
  adl_s_gt1:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x4680, name: Intel UHD Graphics 770, added: true }
      - { id: 0x4682, name: Intel UHD Graphics 730, added: true }
      - { id: 0x4688, name: Intel UHD Graphics, added: true }
      - { id: 0x468a, name: Intel UHD Graphics, added: true }
      - { id: 0x4690, name: Intel UHD Graphics 770, added: true }
      - { id: 0x4692, name: Intel UHD Graphics 730, added: true }
      - { id: 0x4693, name: Intel UHD Graphics 710, added: true }
  adl_s_gt0_5:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x468b, name: Intel UHD Graphics, added: true }
  adl_n:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0x46d0, name: Intel Graphics, added: true }
      - { id: 0x46d1, name: Intel Graphics, added: true }
      - { id: 0x46d2, name: Intel Graphics, added: true }
      - { id: 0x46d3, name: Intel Graphics, added: true }
      - { id: 0x46d4, name: Intel Graphics, added: true }
  rpl_p:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0xa720, name: Intel Graphics, added: true }
      - { id: 0xa7a0, name: Intel Iris Xe Graphics, added: true }
      - { id: 0xa7a8, name: Intel Graphics, added: true }
      - { id: 0xa7aa, name: Intel Graphics, added: true }
      - { id: 0xa7ab, name: Intel Graphics, added: true }
  rpl_u:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0xa721, name: Intel Graphics, added: true }
      - { id: 0xa7a1, name: Intel Iris Xe Graphics, added: true }
      - { id: 0xa7a9, name: Intel Graphics, added: true }
      - { id: 0xa7ac, name: Intel Graphics, added: true }
      - { id: 0xa7ad, name: Intel Graphics, added: true }
  rpl_s:
    topology: { threads_per_eu: 7 }
    devices:
      - { id: 0xa780, name: Intel Graphics, added: true }
      - { id: 0xa781, name: Intel Graphics, added: true }
      - { id: 0xa782, name: Intel Graphics, added: true }
      - { id: 0xa783, name: Intel Graphics, added: true }
      - { id: 0xa788, name: Intel Graphics, added: true }
      - { id: 0xa789, name: Intel Graphics, added: true }
      - { id: 0xa78a, name: Intel Graphics, added: true }
      - { id: 0xa78b, name: Intel Graphics, added: true }
