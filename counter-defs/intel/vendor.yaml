# yaml-language-server: $schema=../schema.json
format: 1

vendors:
  intel:
    id: 0x8086
    name: Intel
    optional: true
    uuid_namespace: 5b0a6f52-3c1d-4e87-9a40-7d2f8c61e9b3

apis:
  oa: Observation Architecture

belongs_to: intel

# From Gfx12 on, a subslice is a dual subslice or an Xe core. Chips of one PCI id differ in what is
# switched on, so no device states its size: the kernel reports it.
constants:
  eus: { counts: units, description: Execution units or vector engines that are on., max: 65536 }
  subslices: { counts: units, description: Subslices that are on., max: 1024 }
  slices: { counts: units, description: Slices with a subslice that is on., max: 64 }
  threads_per_eu: { counts: number, description: Threads that an execution unit can hold., max: 64 }
  slice_mask: { description: A bit for each slice that is on. }
  subslice_mask:
    description: A bit for each subslice that is on. Each slice has `subslice_stride` bits.
  subslice_stride: { description: Bits that each slice has in `subslice_mask`., max: 8 }
  cores_per_slice:
    counts: number
    description: Subslices that a slice has, with those that are off.
    max: 8
  max_frequency: { counts: cycles_per_second, description: The highest frequency of the clock., min: 0 }
  revision: { description: The PCI revision., min: 0, max: 255 }
  query_mode:
    description: 1 where the driver stores registers around the work, and 0 for a stream.
    min: 0
    max: 1
  context_valid_bit:
    description: The bit of a report's first word that says whether its context is valid.
    min: 0
    max: 31
  l3_banks: { counts: units, description: Banks of the L3 cache that are on., min: 0 }
  l3_nodes: { counts: units, description: Groups of L3 banks with a bank that is on., min: 0 }
  sqidis: { counts: units, description: Queues between the L3 cache and the memory., min: 0 }
  geometry_pipes: { counts: units, description: Geometry pipelines., min: 0 }
  depth_pipes: { counts: units, description: Depth pipelines., min: 0 }
  color_pipes: { counts: units, description: Colour pipelines., min: 0 }
  compute_engines: { counts: units, description: Engines of the compute class., min: 0 }
  copy_engines: { counts: units, description: Engines of the copy class., min: 0 }
  grf_blocks:
    counts: number
    description: Blocks of general registers in a vector engine.
    min: 0
