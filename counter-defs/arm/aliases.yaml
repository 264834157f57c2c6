# yaml-language-server: $schema=../schema.json
format: 1

aliases:
  Bifrost:
    generations: [mali_g31, mali_g51, mali_g52, mali_g71, mali_g72, mali_g76]
    # This leaves out Midgard, whose refused devices mali_g71 lists.
    devices: [g31, g51, g52, g71, g72, g76]
  Valhall: { generations: [mali_g77, mali_g78, mali_g710, mali_g715] }
  Arm 5th Gen: { generations: [mali_g720, mali_g725, mali_g1] }
  Mali-G925-Immortalis: { generations: mali_g725, devices: g725 }
