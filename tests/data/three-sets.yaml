# An invented GPU that counts in three metric sets, for the tools that compare and export them.
format: 1

vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { stream: Acme Stream }
groups: [Timing, Sampler]
constants:
  core_mask: { description: A bit for each core that is on. }

register_lists:
  render_low: "0x10: 1 2 3"
  render_high: "0x10: 4 5 6"
  memory: "0x10: 7"
  common: "0x20: 1 0x24: 2 0x28: 3"

report_layouts:
  Wide:
    size: 32
    block: RAW
    ids: { kernel: 3 }
    fields: [{ offset: 8, bits: 32, events: [CLOCK, A0, A1, A2] }]
  Narrow:
    size: 16
    block: RAW
    fields: [{ offset: 0, bits: 32, events: [CLOCK, A0] }]

generation: oak1
title: Oak
vendor: acme
offers: [stream]
streaming_apis: [stream]
collection: sets

blocks:
  RAW: { instances: 1, events: { CLOCK: 0, A0: 1, A1: 2, A2: 3 } }

defaults: { group: Timing, streaming: true }
counters:
  Time: { formula: RAW.CLOCK / 100, unit: microseconds, description: How long it took. }
  Reads:
    formula: { default: RAW.A0, Memory: RAW.A1 }
    unit: items
    description: Reads.
  ReadRate:
    formula: RAW.A1 * 64 / (Time * 1000)
    unit: gigabytes_per_second
    description: Bytes that are read.
  Core1Texels:
    formula: RAW.A2
    when: bit(core_mask, 1)
    group: Sampler
    unit: items
    description: Texels of the second core.

metric_sets:
  Render:
    guid: 00000000-0000-4000-8000-000000000001
    report: Wide
    counters: [Time, Reads, Core1Texels]
    registers:
      mux: [render_low, { list: render_high, when: "bit(core_mask, 2)" }]
      flex: common
  Memory:
    guid: 00000000-0000-4000-8000-000000000002
    report: Wide
    counters: [Time, Reads, ReadRate, Core1Texels]
    registers: { mux: memory, flex: common }
  Compute:
    guid: 00000000-0000-4000-8000-000000000003
    report: Narrow
    counters: [Time, Reads]
    registers: { flex: common }

asics:
  oak: { devices: [{ id: 0x0100, name: Oak 100 }] }
