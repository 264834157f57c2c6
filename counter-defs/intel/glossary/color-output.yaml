# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  SamplesWritten:
    group: ColorOutput
    unit: items
    description: Samples or pixels that were written to render targets.
  SamplesBlended:
    group: ColorOutput
    unit: items
    description: Samples or pixels that were blended into render targets, counted in groups of 4.
  SamplesKilledInPs:
    group: ColorOutput
    unit: items
    description: Samples or pixels that the pixel shader discarded.
  PixelsFailingPostPsTests:
    group: ColorOutput
    unit: items
    description: Pixels that failed a test after the pixel shader, counted in groups of 4.
  AlphaTestFails:
    group: ColorOutput
    unit: items
    description: Pixels that failed the alpha test.
  "PSOutput{index}Available":
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which output of the pixel shader was available in pixel pipe {index}.
  "PixelValues{index}Ready":
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which pixel values were ready in pixel pipe {index}.
  PS_OUTPUT_AVAILABLE:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which output of the pixel shader was available, averaged over the Xe cores or slices.
  SHADER_PIX_KILL:
    group: ColorOutput
    unit: items
    description: Pixel discards (kills) by the pixel shader.
  POSTPS_ALPHA_TEST_FAIL:
    group: ColorOutput
    unit: items
    description: Failures of the alpha test after the pixel shader.
  PIXEL_BLEND:
    group: ColorOutput
    unit: items
    description: Pixel blend operations in the color pipes.
  PIXEL_WRITE:
    group: ColorOutput
    unit: items
    description: Pixel write operations in the color pipes.
  PIXEL_POST_PROCESS_INPUT_AVAILABLE:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which pixel post-processing had input, averaged over the color pipes.
  PIXEL_POST_PROCESS_OUTPUT_READY:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which pixel post-processing had output ready, averaged over the color pipes.
  COLOR_PIPE_CACHE_LATENCY1_STALL:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which a color pipe stalled on cache latency at point 1, averaged over the color pipes.
    trend: lower_better
  COLOR_PIPE_CACHE_LATENCY2_STALL:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which a color pipe stalled on cache latency at point 2.
    trend: lower_better
  RENDER_CACHE_ALLOC:
    group: ColorOutput
    unit: items
    description: Allocations in the render cache, which holds the data of render targets.
  RENDER_CACHE_HIT:
    group: ColorOutput
    unit: items
    description: Accesses that hit in the render cache, which holds the data of render targets.
  RENDER_CACHE_READ:
    group: ColorOutput
    unit: items
    description: Reads of the render cache, which holds the data of render targets.
  RENDER_CACHE_WRITE:
    group: ColorOutput
    unit: items
    description: Writes to the render cache, which holds the data of render targets.
  RENDER_CACHE_INPUT_AVAILABLE:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which the render cache had input, averaged over its instances.
  RENDER_CACHE_OUTPUT_READY:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which the render cache had output ready, averaged over its instances.
  AMFS_4X4_SHADING_REQUEST:
    group: ColorOutput
    unit: items
    description: Requests to shade a 4x4 block in adaptive multi-frequency shading (AMFS).
  AMFS_CACHE_HIT:
    group: ColorOutput
    unit: items
    description: Accesses that hit in the cache of adaptive multi-frequency shading (AMFS).
  AMFS_CACHE_MISS:
    group: ColorOutput
    unit: items
    description: Accesses that missed in the cache of adaptive multi-frequency shading (AMFS).
    trend: lower_better
  AMFS_STALL_ALL_INPUT:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which adaptive multi-frequency shading (AMFS) stalled on all inputs, averaged over the slices.
    trend: lower_better
  AMFS_STALL_ANY_INPUT:
    group: ColorOutput
    unit: percentage
    description: Percentage of GPU cycles in which adaptive multi-frequency shading (AMFS) stalled on any input, averaged over the slices.
    trend: lower_better
