# An invented second vendor, to be loaded beside the shipped ones. Its GPUs are not on PCI, and
# count all events at once. It uses names that AMD has too, with other meanings.
format: 1

vendors:
  zeta:
    id: 0x7e7a
    name: Zeta
    platform: true
    uuid_namespace: 3d1c9a52-70be-4f08-9c41-6a2e85b7d013
apis: { zeta_trace: Zeta Trace }

belongs_to: zeta
groups: [Tiles, Timing]
constants:
  tile_units: { description: Tile units that are switched on., max: 16 }
  wave_size: { description: Bytes that a tile unit writes at a time., min: 0 }
glossary:
  GPUTime: { group: Timing, unit: cycles, description: Cycles of the front end. }
  TileBytes: { group: Tiles, unit: bytes, description: Bytes that the tile units wrote. }

generation: zeta1
vendor: zeta
offers: [zeta_trace]
collection: all

blocks:
  front: { instances: 1, events: { CYCLES: 4, JOBS: 5 } }
  tile:
    instances: tile_units
    events:
      WRITES:
        id: 6
        errata: [{ description: It misses every flush., asics: [small] }]
      STORES: { same_as: WRITES }

counters:
  GPUTime: front.CYCLES
  TileBytes:
    formula: sum(tile.WRITES) * wave_size
    examples:
      - { topology: { tile_units: 2, wave_size: 2048 }, readings: { tile.WRITES: [1, 2] }, value: 6144 }
  JobTime:
    formula: front.CYCLES / front.JOBS / timestamp_frequency
    group: General
    unit: ratio
    description: Seconds for each job.
    errata: [{ description: The clock stops in sleep. }]

asics:
  small:
    topology: { tile_units: 2, wave_size: 2048, timestamp_frequency: 10 }
    devices:
      - { id: 0x70020000, mask: 0xf00f0000, name: Zeta 100 }
  large:
    topology: { tile_units: 4, wave_size: 4096, timestamp_frequency: 10 }
    devices:
      - { id: 0x7f020000, mask: 0xff0f0000, name: Zeta 100 Max }
      - { id: 0x0e000003f0000001, name: Zeta 200 }
