# yaml-language-server: $schema=../../schema.json
# How long the GPU and each of its parts was busy.
format: 1

glossary:
  GPUTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time from the end of the work before to the end of this work, both taken at the bottom of the
      pipeline.
  ExecutionDuration:
    group: Timing
    unit: nanoseconds
    description: >-
      Time from this work entering the top of the pipeline to its leaving the bottom. It can overlap
      other work.
  ExecutionStart:
    group: Timing
    unit: nanoseconds
    description: Timestamp at which this work entered the top of the pipeline.
  ExecutionEnd:
    group: Timing
    unit: nanoseconds
    description: Timestamp at which this work left the bottom of the pipeline.
  GPUBusy:
    group: Timing
    unit: percentage
    description: Share of all cycles in which the GPU had work, capped at 100.
  GPUBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the GPU had work.
  TessellatorBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the tessellator had work. Of several, the busiest counts.
  TessellatorBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the tessellator had work. Of several, the busiest counts.
  VSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which vertex shaders had work on the busiest shader engine, capped
      at 100.
  VSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which vertex shaders had work on the busiest shader engine.
  VSTime:
    group: Timing
    unit: nanoseconds
    description: Time in which vertex shaders had work, estimated as VSBusy of GPUTime.
  HSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which hull shaders had work on the busiest shader engine, capped
      at 100.
  HSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which hull shaders had work on the busiest shader engine.
  HSTime:
    group: Timing
    unit: nanoseconds
    description: Time in which hull shaders had work, estimated as HSBusy of GPUTime.
  DSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which domain shaders had work on the busiest shader engine, capped
      at 100. 0 without tessellation.
  DSBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which domain shaders had work on the busiest shader engine. 0 without tessellation.
  DSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which domain shaders had work, estimated as DSBusy of GPUTime. 0 without tessellation.
  GSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which geometry shaders had work on the busiest shader engine,
      capped at 100.
  GSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which geometry shaders had work on the busiest shader engine.
  GSTime:
    group: Timing
    unit: nanoseconds
    description: Time in which geometry shaders had work, estimated as GSBusy of GPUTime.
  PSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which pixel shaders had work on the busiest shader engine.
  PSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which pixel shaders had work on the busiest shader engine.
  PSTime:
    group: Timing
    unit: nanoseconds
    description: Time in which pixel shaders had work, estimated as PSBusy of GPUTime.
  CSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which compute shaders had work on the busiest shader engine,
      capped at 100.
  CSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which compute shaders had work on the busiest shader engine.
  CSTime:
    group: Timing
    unit: nanoseconds
    description: Time in which compute shaders had work, estimated as CSBusy of GPUTime.
  PrimitiveAssemblyBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles that the busiest primitive assembler spent on clipping and culling,
      without stalls and the setup of its output, capped at 100.
  PrimitiveAssemblyBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles that the busiest primitive assembler spent on clipping and culling, without stalls and
      the setup of its output.
  TexUnitBusy:
    group: Timing
    unit: percentage
    description: Share of GPU busy cycles in which the busiest texture unit had work.
  TexUnitBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the busiest texture unit had work.
  DepthStencilTestBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the busiest depth block ran depth and stencil tests.
  DepthStencilTestBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the busiest depth block ran depth and stencil tests.
  VsGsBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which vertex and geometry shaders had work on the busiest shader
      engine, capped at 100. 0 with tessellation.
  VsGsBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which vertex and geometry shaders had work on the busiest shader engine. 0 with
      tessellation.
  VsGsTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which vertex and geometry shaders had work, estimated as VsGsBusy of GPUTime. 0 with
      tessellation.
  PreTessellationBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the shaders before the tessellator had work on the busiest
      shader engine, capped at 100.
  PreTessellationBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which the shaders before the tessellator had work on the busiest shader engine.
  PreTessellationTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which the shaders before the tessellator had work, estimated as PreTessellationBusy of
      GPUTime.
  PostTessellationBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the shaders after the tessellator had work on the busiest
      shader engine, capped at 100. 0 without tessellation.
  PostTessellationBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which the shaders after the tessellator had work on the busiest shader engine. 0
      without tessellation.
  PostTessellationTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which the shaders after the tessellator had work, estimated as PostTessellationBusy of
      GPUTime. 0 without tessellation.
  DepthStencilTestBusyCount:
    group: Timing
    unit: cycles
    description: Cycles in which the busiest depth block ran depth and stencil tests.
