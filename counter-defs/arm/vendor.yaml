# yaml-language-server: $schema=../schema.json
format: 1

# A device's id is its raw GPU_ID register. Only the architecture's major number and the product's
# pick a table, so each product has a mask for the 32-bit form, and one for the 64-bit form.
vendors:
  arm:
    id: 0x13b5
    name: Arm
    platform: true
    optional: true
    uuid_namespace: c47e1b08-92d5-4a63-b1f7-3e60a8d5c29f

apis:
  hwcnt: Mali hardware counters

belongs_to: arm

groups: [
  FrontEnd, Bus, Geometry, Fragment, Cost, Core, Raster, Engine, Warps, Arithmetic, LoadStore,
  Varying, Texture, RayTracing, OtherUnits, CoreBus, Tiler, L2, Constants,
  ]

constants:
  shader_cores: { counts: units, description: Shader cores that exist., max: 64 }
  l2_slices: { counts: units, description: Slices of the L2 cache., max: 16 }
  bus_bits: { counts: number, description: The width of the external bus in bits., min: 8, max: 4096 }
  counts_per_block: { description: Counts that each block has in a sample buffer., min: 64, max: 128 }

# These heirs have the indices that they inherit. G710 has a new front end, and says so itself.
generation: [
  mali_g72, mali_g51, mali_g31, mali_g52, mali_g76, mali_g77, mali_g78, mali_g715, mali_g720,
  mali_g725, mali_g1,
  ]
confirmed_ids:
  frontend: Arm's libGPUCounters.
  tiler: Arm's libGPUCounters.
  memory: Arm's libGPUCounters.
  core: Arm's libGPUCounters.
