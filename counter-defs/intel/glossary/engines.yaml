# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  AnyComputeEngineBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which at least one compute engine was busy.
  AnyEngineBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which at least one engine was busy.
  AnyRingBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which at least one command ring was busy.
  BlitterBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the blitter, which is the copy engine, was busy.
  ComputeBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the compute engine was busy.
  "ComputeEngine{engine}Busy":
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which compute engine {engine} was busy.
  PoshEngineBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the position-only shading (POSH) engine was busy.
  RenderBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the render engine was busy.
  RenderAndComputeBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which both the render engine and the compute engine were busy.
  RenderAndAnyComputeEngineBusy:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the render engine and at least one compute engine were busy.
  COMMAND_PARSER_COMPUTE_ENGINE_BUSY:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which a compute engine was busy, averaged over the compute engines.
  COMMAND_PARSER_COMPUTE_ENGINE_DISPATCH_KERNEL_COUNT:
    group: Engines
    unit: items
    description: Kernels that the command parsers of the compute engines dispatched.
  COMMAND_PARSER_COPY_ENGINE_BUSY:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the copy engine was busy.
  COMMAND_PARSER_FLUSH_COUNT:
    group: Engines
    unit: items
    description: Flushes that the command parser counted.
  COMMAND_PARSER_GRAPHICS_SECURITY_CONTROLLER_BUSY:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the graphics security controller was busy.
  COMMAND_PARSER_RENDER_ENGINE_BUSY:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which the render engine was busy.
  COMMAND_PARSER_RENDER_ENGINE_DISPATCH_KERNEL_COUNT:
    group: Engines
    unit: items
    description: Kernels that the command parser of the render engine dispatched.
  COMMAND_PARSER_RENDER_ENGINE_DRAW_COUNT:
    group: Engines
    unit: items
    description: Draws that the command parser of the render engine handled.
  COPY_ENGINE_READ_REQUEST:
    group: Engines
    unit: items
    description: Read requests of the copy engines.
  COPY_ENGINE_WRITE_REQUEST:
    group: Engines
    unit: items
    description: Write requests of the copy engines.
  COPY_ENGINE_REQUEST_STALL:
    group: Engines
    unit: percentage
    description: Percentage of GPU cycles in which a copy engine's requests were stalled, averaged over the copy engines.
    trend: lower_better
