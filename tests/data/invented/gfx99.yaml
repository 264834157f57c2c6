# No such GPU exists. It differs from Gfx12 in each way that a real successor has.
format: 1
generation: gfx99
extends: gfx12
title: Gfx99 (invented)

remove:
  counters: [PcieBytes]

topology:
  simds: compute_units * 4

blocks:
  TA:
    instances: 3
    events:
      PERF_SEL_TA_BUSY: 900
  NPU:
    instances: 2
    slots: 2
    streaming_slots: 2
    events:
      ACTIVE: 1
      GPU_ACTIVE: 2

helpers:
  busy_cycles: max(NPU.GPU_ACTIVE)

counters:
  NpuBusy:
    formula: avg(NPU.ACTIVE) / busy_cycles * 100
    group: Timing
    unit: percentage
    description: Share of GPU busy cycles in which a neural unit had work, on average.

asics:
  gfx99_0_0:
    topology: { shader_engines: 1, shader_arrays: 2, compute_units: 3, primitive_pipes: 1 }
    devices:
      - { id: 0xfe99, revisions: [0x01], name: Invented 99 }
