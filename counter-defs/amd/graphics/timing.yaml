# yaml-language-server: $schema=../../schema.json
# How long the GPU and each of its parts was busy.
format: 1

glossary:
  GPUTime:
    group: Timing
    unit: nanoseconds
    trend: lower_better
    description: >-
      Time from the end of the work before to the end of this work, both taken at the bottom of the
      pipeline. Successive pieces of work do not overlap in it, so their times can be added.
  ExecutionDuration:
    group: Timing
    unit: nanoseconds
    trend: lower_better
    description: >-
      Time from this work entering the top of the pipeline to its leaving the bottom. It can overlap
      other work, so a high value may include waiting for that.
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
    description: >-
      Share of all cycles in which the GPU had work, capped at 100. A low value means that the GPU
      often had nothing to run.
  GPUBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the GPU had work. The shares of GPU busy cycles are relative to it.
  TessellatorBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the tessellator had work. Of several, the busiest counts. A
      high value suggests that tessellation is the bottleneck.
  TessellatorBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the tessellator had work. Of several, the busiest counts.
  VSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which vertex shaders had work on the busiest shader engine, capped
      at 100. Stages overlap, so a high value means that this one was seldom empty, not that it is
      the bottleneck.
  VSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which vertex shaders had work on the busiest shader engine.
  VSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which vertex shaders had work, estimated as GPUTime times the share VSBusy. Stages
      overlap, so their times can add up to more than GPUTime.
  HSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which hull shaders had work on the busiest shader engine, capped
      at 100. Stages overlap, so a high value means that this one was seldom empty, not that it is
      the bottleneck.
  HSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which hull shaders had work on the busiest shader engine.
  HSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which hull shaders had work, estimated as GPUTime times the share HSBusy. Stages
      overlap, so their times can add up to more than GPUTime.
  DSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which domain shaders had work on the busiest shader engine, capped
      at 100. 0 without tessellation. Stages overlap, so a high value means that this one was seldom
      empty, not that it is the bottleneck.
  DSBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which domain shaders had work on the busiest shader engine. 0 without tessellation.
  DSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which domain shaders had work, estimated as GPUTime times the share DSBusy. 0 without
      tessellation. Stages overlap, so their times can add up to more than GPUTime.
  GSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which geometry shaders had work on the busiest shader engine,
      capped at 100. Stages overlap, so a high value means that this one was seldom empty, not that
      it is the bottleneck.
  GSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which geometry shaders had work on the busiest shader engine.
  GSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which geometry shaders had work, estimated as GPUTime times the share GSBusy. Stages
      overlap, so their times can add up to more than GPUTime.
  PSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which pixel shaders had work on the busiest shader engine, capped
      at 100. Stages overlap, so a high value means that this one was seldom empty, not that it is
      the bottleneck.
  PSBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which pixel shaders had work on the busiest shader engine.
  PSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which pixel shaders had work, estimated as GPUTime times the share PSBusy. Stages
      overlap, so their times can add up to more than GPUTime.
  CSBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which compute shaders had work on the busiest shader engine,
      capped at 100. Stages overlap, so a high value means that this one was seldom empty, not that
      it is the bottleneck.
  CSBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which compute shaders had work on the busiest shader engine. Of the graphics queue
      and the compute queues, the busier side counts.
  CSTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which compute shaders had work, estimated as GPUTime times the share CSBusy. Stages
      overlap, so their times can add up to more than GPUTime.
  PrimitiveAssemblyBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles that the busiest primitive assembler spent on clipping and culling,
      without stalls and the setup of its output, capped at 100. A high value suggests that this
      work is the bottleneck.
  PrimitiveAssemblyBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles that the busiest primitive assembler spent on clipping and culling: its busy cycles,
      less its stalls and an estimate for the setup of its output, and at least 0.
  TexUnitBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the busiest texture unit had work, from textures or other
      vector memory accesses. A high value suggests that this unit is the bottleneck.
  TexUnitBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which the busiest texture unit had work, from textures or other vector memory
      accesses.
  DepthStencilTestBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the busiest depth block ran depth and stencil tests. A high
      value suggests that these tests are the bottleneck.
  DepthStencilTestBusyCycles:
    group: Timing
    unit: cycles
    description: Cycles in which the busiest depth block ran depth and stencil tests.
  VsGsBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which vertex and geometry shaders had work on the busiest shader
      engine, capped at 100. 0 with tessellation. Stages overlap, so a high value means that this
      one was seldom empty, not that it is the bottleneck.
  VsGsBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which vertex and geometry shaders had work on the busiest shader engine. 0 with
      tessellation. Where they run on two hardware stages, the busier counts.
  VsGsTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which vertex and geometry shaders had work, estimated as GPUTime times the share
      VsGsBusy. 0 with tessellation. Stages overlap, so their times can add up to more than GPUTime.
  PreTessellationBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the shaders before the tessellator had work on the busiest
      shader engine, capped at 100. Stages overlap, so a high value means that this one was seldom
      empty, not that it is the bottleneck.
  PreTessellationBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which the shaders before the tessellator had work on the busiest shader engine.
  PreTessellationTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which the shaders before the tessellator had work, estimated as GPUTime times the
      share PreTessellationBusy. Stages overlap, so their times can add up to more than GPUTime.
  PostTessellationBusy:
    group: Timing
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the shaders after the tessellator had work on the busiest
      shader engine, capped at 100. 0 without tessellation. Stages overlap, so a high value means
      that this one was seldom empty, not that it is the bottleneck.
  PostTessellationBusyCycles:
    group: Timing
    unit: cycles
    description: >-
      Cycles in which the shaders after the tessellator had work on the busiest shader engine. 0
      without tessellation. Where they run on two hardware stages, the busier counts.
  PostTessellationTime:
    group: Timing
    unit: nanoseconds
    description: >-
      Time in which the shaders after the tessellator had work, estimated as GPUTime times the share
      PostTessellationBusy. 0 without tessellation. Stages overlap, so their times can add up to
      more than GPUTime.
  DepthStencilTestBusyCount:
    group: Timing
    unit: cycles
    description: Cycles in which the busiest depth block ran depth and stencil tests.
