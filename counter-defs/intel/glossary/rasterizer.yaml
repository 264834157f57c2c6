# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  RasterizedPixels:
    group: Rasterizer
    unit: items
    description: Pixels that the rasterizer produced, counted in groups of 4.
  "Rasterizer{index}InputAvailable":
    group: Rasterizer
    unit: percentage
    description: Percentage of GPU cycles in which rasterizer {index} had input.
  "Rasterizer{index}OutputReady":
    group: Rasterizer
    unit: percentage
    description: Percentage of GPU cycles in which rasterizer {index} had output ready.
  BcBottleneck:
    group: Rasterizer
    unit: percentage
    description: Percentage of GPU cycles in which the calculation of barycentric coordinates was a bottleneck.
    trend: lower_better
  "Bc{index}Bottleneck":
    group: Rasterizer
    unit: percentage
    description: Percentage of GPU cycles in which barycentric calculation unit {index} was a bottleneck.
    trend: lower_better
  RASTERIZER_INPUT_AVAILABLE:
    group: Rasterizer
    unit: percentage
    description: Percentage of GPU cycles in which the rasterizer had input, averaged over the slices.
  RASTERIZER_OUTPUT_READY:
    group: Rasterizer
    unit: percentage
    description: Percentage of GPU cycles in which the rasterizer had output ready, averaged over the slices.
  RASTERIZER_SAMPLE_OUTPUT:
    group: Rasterizer
    unit: items
    description: Samples that the rasterizer produced.
  RASTERIZER_TRANSACTION_OUTPUT:
    group: Rasterizer
    unit: items
    description: Transactions at the output of the rasterizer.
  PIXEL_2X2_LIT_POST_RASTERIZER_EARLY_DEPTH:
    group: Rasterizer
    unit: items
    description: Lit blocks of 2x2 pixels after the rasterizer, with early depth testing.
  PIXEL_2X2_LIT_POST_RASTERIZER_LATE_DEPTH:
    group: Rasterizer
    unit: items
    description: Lit blocks of 2x2 pixels after the rasterizer, with late depth testing.
