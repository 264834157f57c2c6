# yaml-language-server: $schema=../schema.json
# The names that people use for architectures and chips.
format: 1

aliases:
  GCN: { generations: [gfx6, gfx7, gfx8, gfx9] }
  GCN 1: { generations: gfx6 }
  GCN 2: { generations: gfx7 }
  GCN 3: { generations: gfx8, devices: [iceland, tonga, carrizo, fiji, stoney] }
  GCN 4: { generations: gfx8, devices: [ellesmere, baffin, gfx804] }
  GCN 5: { generations: gfx9 }
  Southern Islands: { generations: gfx6 }
  Sea Islands: { generations: gfx7 }
  Polaris: { generations: gfx8, devices: [ellesmere, baffin, gfx8_0_4] }
  Vega: { generations: gfx9 }
  # AMD calls the first RDNA and the first CDNA by the plain name.
  RDNA: { generations: gfx10 }
  RDNA 1: { generations: gfx10 }
  RDNA 2: { generations: gfx103 }
  RDNA 3: { generations: gfx11, devices: [gfx1100, gfx1101, gfx1102, gfx1103] }
  RDNA 3.5: { generations: gfx11, devices: [gfx1150, gfx1151, gfx1152, gfx1153] }
  RDNA 4: { generations: gfx12 }
  CDNA: { generations: gfx908 }
  CDNA 1: { generations: gfx908 }
  CDNA 2: { generations: gfx90a }
  CDNA 3: { generations: [gfx942, gfx940, gfx941], usual: gfx942 }
  CDNA 4: { generations: gfx950 }

  Tahiti: { generations: gfx6, devices: tahiti }
  Pitcairn: { generations: gfx6, devices: pitcairn }
  Cape Verde: { generations: gfx6, devices: capeverde }
  Oland: { generations: gfx6, devices: oland }
  Hainan: { generations: gfx6, devices: hainan }
  Bonaire: { generations: gfx7, devices: bonaire }
  Hawaii: { generations: gfx7, devices: hawaii }
  Kaveri: { generations: gfx7, devices: [spectre, spooky, kaveri] }
  Iceland: { generations: gfx8, devices: iceland }
  Tonga: { generations: gfx8, devices: tonga }
  Carrizo: { generations: gfx8, devices: carrizo }
  Fiji: { generations: gfx8, devices: fiji }
  Stoney: { generations: gfx8, devices: stoney }
  Polaris 10: { generations: gfx8, devices: ellesmere }
  Polaris 11: { generations: gfx8, devices: baffin }
  Polaris 12: { generations: gfx8, devices: gfx8_0_4 }
  Vega M: { generations: gfx8, devices: [vegam1, vegam2] }
  Vega 10: { generations: gfx9, devices: gfx900 }
  Vega 12: { generations: gfx9, devices: gfx904 }
  Vega 20: { generations: gfx9, devices: gfx906 }
  Raven: { generations: gfx9, devices: gfx902 }
  Renoir: { generations: gfx9, devices: gfx90c }
  Cezanne: { generations: gfx9, device_ids: 0x1638 }
  Lucienne: { generations: gfx9, device_ids: 0x164c }
  Barcelo: { generations: gfx9, device_ids: 0x15e7 }
  Navi 10: { generations: gfx10, devices: gfx1010 }
  Navi 12: { generations: gfx10, devices: gfx1011 }
  Navi 14: { generations: gfx10, devices: gfx1012 }
  Navi 21: { generations: gfx103, devices: gfx1030 }
  Navi 22: { generations: gfx103, devices: gfx1031 }
  Navi 23: { generations: gfx103, devices: gfx1032 }
  Navi 24: { generations: gfx103, devices: gfx1034 }
  Van Gogh: { generations: gfx103, devices: gfx1033 }
  Steam Deck:
    generations: gfx103
    devices: [AMD Custom GPU 0405 (Steam Deck), AMD Custom GPU 0932 (Steam Deck OLED)]
  Rembrandt: { generations: gfx103, devices: gfx1035 }
  Raphael: { generations: gfx103, device_ids: 0x164e }
  Mendocino: { generations: gfx103, device_ids: 0x1506 }
  Granite Ridge: { generations: gfx103, device_ids: 0x13c0 }
  Navi 31: { generations: gfx11, devices: gfx1100 }
  Navi 32: { generations: gfx11, devices: gfx1101 }
  Navi 33: { generations: gfx11, devices: gfx1102 }
  Phoenix: { generations: gfx11, devices: gfx1103 }
  Hawk Point: { generations: gfx11, device_ids: [0x1900, 0x1901] }
  Strix Point: { generations: gfx11, devices: gfx1150 }
  Strix Halo: { generations: gfx11, devices: gfx1151 }
  Krackan Point: { generations: gfx11, devices: gfx1152 }
  Navi 44: { generations: gfx12, devices: gfx1200 }
  Navi 48: { generations: gfx12, devices: gfx1201 }

  Arcturus: { generations: gfx908 }
  MI100: { generations: gfx908 }
  Aldebaran: { generations: gfx90a }
  MI200: { generations: gfx90a }
  MI210: { generations: gfx90a, devices: mi210 }
  MI300: { generations: gfx942 }
  MI300A: { generations: gfx942, devices: mi300a }
  MI300X: { generations: gfx942, device_ids: [0x74a1, 0x74a9, 0x74b5, 0x74bd] }
  MI308X: { generations: gfx942, devices: mi308x }
  MI325X: { generations: gfx942, device_ids: [0x74a5, 0x74b9] }
  MI350: { generations: gfx950 }
