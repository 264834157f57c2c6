# An invented vendor off PCI, whose chips and APIs differ in every way that the site has to show.
format: 1
vendors: { zeta: { id: 0x5143, name: Zeta, platform: true } }
belongs_to: zeta
constants: { pipes: { description: Pipes. } }
aliases:
  Blue Moon: { generations: z1 }
  # Every device has a 0 in its id.
  Pocket 0: { generations: z1, devices: late }
  Pocket 9: { generations: z1, devices: early }
generation: z1
title: Zeta One
vendor: zeta
offers: [draw, compute]
blocks:
  PIPE:
    instances: 4
    slots: 2
    stages: [pixel]
    events:
      BUSY: { id: 1, errata: [{ description: It stops at <idle>., apis: [draw] }] }
      FETCH: { id: 2, aliases: [LOAD] }
  RASTER: { instances: 1, slots: 1, apis: [draw], events: { QUADS: 0 } }
event_lists:
  BUS:
    block: { instances: 1, slots: 1 }
    events: 4 READS WRITES
    variants: { narrow: 8 READS absent WRITES }
  TAP:
    block: { instances: 1, slots: 1 }
    events: 0 T0 T1 T2 T3 T4 T5 T6 T7 T8 T9 T10 T11 T12 T13 T14 T15 T16 T17 T18 T19 T20
defaults: { group: Timing, unit: cycles }
counters:
  PipeBusy:
    formula: sum(PIPE.BUSY)
    description: Busy cycles.
    errata: [{ description: It counts twice., asics: [early] }]
  OnCompute: { formula: sum(PIPE.BUSY), apis: [compute], description: Too. }
  Fetched:
    formula: { draw: sum(PIPE.FETCH) * 1024, compute: sum(PIPE.FETCH) }
    unit: { draw: bytes, compute: kilobytes }
    group: { draw: Memory, compute: Timing }
    description: "</script><img src=x onerror=\"throw 1\"> \\\"]); throw 2; // & more"
    errata: [{ description: It wraps., when: pipes - 1 }]
  SecondPipe: { formula: "PIPE[1].BUSY", when: pipes - 1, description: Of the second pipe. }
asics:
  early:
    topology: { pipes: 1 }
    devices: [{ id: 0x70020000, mask: 0xf00f0000, name: Zeta-Z10 }]
  late:
    variant: narrow
    topology: { pipes: 4 }
    devices: [{ id: 0x80020001, name: "Zeta <img src=x> 20" }]
  first:
    unsupported: Nobody has its manual.
    devices: [{ id: 0x10000001, name: Zeta-Z0 }]
