# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  IA_VERTEX:
    group: Geometry
    unit: items
    description: Vertices that the input assembler handled.
  IA_PRIMITIVE:
    group: Geometry
    unit: items
    description: Primitives that the input assembler handled.
  VERTEX_FETCH_INPUT_AVAILABLE:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which vertex fetch had input, averaged over the geometry pipes.
  VERTEX_FETCH_OUTPUT_READY:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which vertex fetch had output ready, averaged over the geometry pipes.
  VS_OUTPUT_READY:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the vertex shader stage had output ready, averaged over the geometry pipes.
  VsClBypass:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the bypass between the vertex shader stage and the clipper was active.
  TeBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the tessellation engine was a bottleneck.
    trend: lower_better
  CLIPPER_INPUT_AVAILABLE:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the clipper had input, averaged over the geometry pipes.
  CLIPPER_OUTPUT_READY:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the clipper had output ready, averaged over the geometry pipes.
  CLIPPER_INPUT_VERTEX:
    group: Geometry
    unit: items
    description: Vertices that entered the clipper.
  CLIPPER_PRIMITIVE_CULL:
    group: Geometry
    unit: items
    description: Primitives that the clipper culled.
  CLIPPER_PRIMITIVE_FAR_NEAR_CLIP:
    group: Geometry
    unit: items
    description: Primitives that were clipped by the far or the near plane.
  CLIPPER_PRIMITIVE_OUTPUT:
    group: Geometry
    unit: items
    description: Primitives that left the clipper.
  CLIPPER_TRANSACTION_OUTPUT:
    group: Geometry
    unit: items
    description: Transactions at the output of the clipper.
  STREAMOUT_OUTPUT_VERTEX_COUNT:
    group: Geometry
    unit: items
    description: Vertices that left the stream output stage.
  STREAMOUT_PRIMITIVE_STORAGE_NEED:
    group: Geometry
    unit: items
    description: Primitives for which the stream output stage needed storage.
  STREAMOUT_PRIMITIVE_WRITE_COUNT:
    group: Geometry
    unit: items
    description: Primitives that the stream output stage wrote.
  STRIPSFAN_OBJECT_COUNT:
    group: Geometry
    unit: items
    description: Objects that the strips and fans (setup) stage handled.
  STRIPSFAN_OBJECT_CULL:
    group: Geometry
    unit: items
    description: Objects that the strips and fans (setup) stage culled.
  STRIPSFAN_OUTPUT_READY:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the strips and fans (setup) stage had output ready, averaged over the geometry pipes.
  PolyDataReady:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which polygon data was ready.
  "Poly{index}DataReady":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which polygon data was ready in geometry pipe {index}.
  URB_READ:
    group: Geometry
    unit: items
    description: Reads of the unified return buffer (URB), which passes data between pipeline stages.
  URB_WRITE:
    group: Geometry
    unit: items
    description: Writes to the unified return buffer (URB), which passes data between pipeline stages.
  URB_CROSS_SLICE_READ:
    group: Geometry
    unit: items
    description: Reads of the unified return buffer (URB) that crossed from one slice to another.
  VfBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which vertex fetch was a bottleneck.
    trend: lower_better
  "Vf{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which vertex fetch of geometry pipe {index} was a bottleneck.
    trend: lower_better
  VsBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the vertex shader stage was a bottleneck.
    trend: lower_better
  "Vs{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the vertex shader stage of geometry pipe {index} was a bottleneck.
    trend: lower_better
  HsBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the hull shader stage was a bottleneck.
    trend: lower_better
  "Hs{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the hull shader stage of geometry pipe {index} was a bottleneck.
    trend: lower_better
  HsStall:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the hull shader stage was stalled.
    trend: lower_better
  "Hs{index}Stall":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the hull shader stage of geometry pipe {index} was stalled.
    trend: lower_better
  DsBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the domain shader stage was a bottleneck.
    trend: lower_better
  "Ds{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the domain shader stage of geometry pipe {index} was a bottleneck.
    trend: lower_better
  DsStall:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the domain shader stage was stalled.
    trend: lower_better
  "Ds{index}Stall":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the domain shader stage of geometry pipe {index} was stalled.
    trend: lower_better
  GsBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the geometry shader stage was a bottleneck.
    trend: lower_better
  "Gs{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the geometry shader stage of geometry pipe {index} was a bottleneck.
    trend: lower_better
  SoBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the stream output stage was a bottleneck.
    trend: lower_better
  "So{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the stream output stage of geometry pipe {index} was a bottleneck.
    trend: lower_better
  SoStall:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the stream output stage was stalled.
    trend: lower_better
  "So{index}Stall":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the stream output stage of geometry pipe {index} was stalled.
    trend: lower_better
  ClBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the clipper was a bottleneck.
    trend: lower_better
  "Cl{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the clipper of geometry pipe {index} was a bottleneck.
    trend: lower_better
  ClStall:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the clipper was stalled.
    trend: lower_better
  "Cl{index}Stall":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the clipper of geometry pipe {index} was stalled.
    trend: lower_better
  SfBottleneck:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the strips and fans (setup) stage was a bottleneck.
    trend: lower_better
  "Sf{index}Bottleneck":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the strips and fans (setup) stage of geometry pipe {index} was a bottleneck.
    trend: lower_better
  SfStall:
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the strips and fans (setup) stage was stalled.
    trend: lower_better
  "Sf{index}Stall":
    group: Geometry
    unit: percentage
    description: Percentage of GPU cycles in which the strips and fans (setup) stage of geometry pipe {index} was stalled.
    trend: lower_better
