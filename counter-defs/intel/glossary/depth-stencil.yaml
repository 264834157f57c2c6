# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  HiDepthTestFails:
    group: DepthStencil
    unit: items
    description: Pixels that failed the hierarchical depth test.
  HiDepthBottleneck:
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which the hierarchical depth test was a bottleneck.
    trend: lower_better
  "HiDepth{index}Bottleneck":
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which hierarchical depth unit {index} was a bottleneck.
    trend: lower_better
  EarlyDepthTestFails:
    group: DepthStencil
    unit: items
    description: Pixels that failed the early depth test, before the pixel shader.
  EarlyDepthBottleneck:
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which the early depth test was a bottleneck.
    trend: lower_better
  PostPsDepthTestFails:
    group: DepthStencil
    unit: items
    description: Pixels that failed the depth test after the pixel shader, without those that the shader discarded.
  PostPsStencilTestFails:
    group: DepthStencil
    unit: items
    description: Pixels that failed the stencil test after the pixel shader.
  "PixelData{index}Ready":
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which pixel data was ready in pixel pipe {index}.
  StcPMAStall:
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which the stencil cache had a pixel mask array (PMA) stall.
    trend: lower_better
  EARLY_DEPTH_STENCIL_TEST_FAIL_P:
    group: DepthStencil
    unit: items
    description: Failures of the early depth or stencil test, for work of the class P.
  EARLY_DEPTH_STENCIL_TEST_FAIL_NP:
    group: DepthStencil
    unit: items
    description: Failures of the early depth or stencil test, for work of the class NP.
  HIZ_DEPTH_TEST_AMBIG_P:
    group: DepthStencil
    unit: items
    description: Ambiguous results of the hierarchical depth test, for work of the class P.
  HIZ_DEPTH_TEST_AMBIG_NP:
    group: DepthStencil
    unit: items
    description: Ambiguous results of the hierarchical depth test, for work of the class NP.
  HIZ_DEPTH_TEST_FAIL_P:
    group: DepthStencil
    unit: items
    description: Failures of the hierarchical depth test, for work of the class P.
  HIZ_DEPTH_TEST_FAIL_NP:
    group: DepthStencil
    unit: items
    description: Failures of the hierarchical depth test, for work of the class NP.
  HIZ_DEPTH_TEST_PASS_P:
    group: DepthStencil
    unit: items
    description: Passes of the hierarchical depth test, for work of the class P.
  HIZ_SUBSPAN_LATENCY_FIFOFULL:
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which the hierarchical depth unit's subspan latency queue was full, averaged over the depth pipes.
    trend: lower_better
  IZ_SUBSPAN_LATENCY_FIFOFULL:
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which the intermediate depth (IZ) unit's subspan latency queue was full, averaged over the depth pipes.
    trend: lower_better
  IZ_OUTPUT_READY:
    group: DepthStencil
    unit: percentage
    description: Percentage of GPU cycles in which the intermediate depth (IZ) unit had output ready, averaged over the depth pipes.
  POSTPS_DEPTH_STENCIL_TEST_FAIL:
    group: DepthStencil
    unit: items
    description: Failures of the depth or stencil test after the pixel shader.
