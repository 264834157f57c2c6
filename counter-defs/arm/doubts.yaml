# yaml-language-server: $schema=../schema.json
format: 1

generation: [
  mali_g71, mali_g72, mali_g51, mali_g31, mali_g52, mali_g76, mali_g77, mali_g78, mali_g710,
  mali_g715, mali_g720, mali_g725, mali_g1,
  ]

# The formulas and the units stay as Arm has them.
doubts:
  - generations: [mali_g71, mali_g72, mali_g51, mali_g31, mali_g52, mali_g76, mali_g77]
    counters: [MaliNonFragUtil, MaliFragUtil, MaliCoreUtil]
    reason: >-
      It divides cycles of the cores by those of the front end. Where the cores have a slower clock,
      it stays below 100 at full load.
  - counters: [MaliConfigL2CacheCount, MaliExtBusRdStallRate, MaliExtBusWrStallRate]
    misleads: false
    reason: >-
      It takes the number of slices, as Arm's specification and gator do. Arm's C++ library takes
      the bytes of all slices, and so gives another value.
  - generations: [mali_g31]
    counters: [MaliSCBusLSWBWrBt, MaliSCBusLSOtherWrBt]
    misleads: false
    reason: Mesa swaps the indices of these two. Arm's library and gator agree, and are followed.
  - counters: [
      MaliSCBusLSL2RdByPerRd, MaliSCBusLSExtRdByPerRd, MaliSCBusLSWrByPerWr,
      MaliSCBusTexL2RdByPerRd, MaliSCBusTexExtRdByPerRd,
      ]
    check: wrong-unit
    misleads: false
    reason: It gives bytes for each cycle of access, as its title says. Arm's unit is bytes.
  - counters: [MaliSCBusTileWrBPerPx]
    check: wrong-scale
    misleads: false
    reason: The factor that the check finds is the number of pixels in a task.
  - generations: [
      mali_g71, mali_g72, mali_g51, mali_g31, mali_g52, mali_g76, mali_g77, mali_g78, mali_g710,
      mali_g715,
      ]
    counters: [MaliGeomVarShadThreadPerPrim]
    misleads: false
    reason: Its title speaks of input primitives, but it divides by the visible ones.
  - generations: [mali_g725, mali_g1]
    counters: [MaliFragPrepassWarpRate]
    misleads: false
    reason: It divides by the warps of the main pass and not by all, so it can exceed 100.
