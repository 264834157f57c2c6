# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  L3Accesses:
    group: L3Cache
    unit: items
    description: Accesses to the L3 cache, added up over its banks.
  L3Lookups:
    group: L3Cache
    unit: items
    description: Lookups in the tags of the L3 cache.
  L3Misses:
    group: L3Cache
    unit: items
    description: Accesses that missed in the L3 cache.
    trend: lower_better
  L3TotalThroughput:
    group: L3Cache
    unit: bytes
    description: Bytes moved to and from the L3 cache, at 64 bytes for each access.
  L3SamplerThroughput:
    group: L3Cache
    unit: bytes
    description: Bytes moved between the L3 cache and the texture samplers, in lines of 64 bytes.
  L3ShaderThroughput:
    group: L3Cache
    unit: bytes
    description: Bytes moved between the L3 cache and shaders, at 64 bytes for each access.
  "L3Bank{slice}{bank}Accesses":
    group: L3Cache
    unit: items
    description: Accesses to bank {bank} of L3 cache slice {slice}.
  "L3Bank{slice}0IcAccesses":
    group: L3Cache
    unit: items
    description: Accesses by the instruction cache to bank 0 of L3 cache slice {slice}.
  "L3Bank{slice}0IcHits":
    group: L3Cache
    unit: items
    description: Accesses by the instruction cache that hit in bank 0 of L3 cache slice {slice}.
  "L3{slice}Bank{bank}Active":
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank {bank} of L3 cache slice {slice} was active.
  "L3{slice}Bank{bank}Stalled":
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank {bank} of L3 cache slice {slice} was stalled.
    trend: lower_better
  "L3{slice}Bank{bank}InputAvailable":
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank {bank} of L3 cache slice {slice} had input.
  "L3{slice}Bank{bank}OutputReady":
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank {bank} of L3 cache slice {slice} had output ready.
  L3_READ:
    group: L3Cache
    unit: items
    description: Read requests that the L3 cache received.
  L3_WRITE:
    group: L3Cache
    unit: items
    description: Write requests that the L3 cache received.
  L3_ATOMIC_ACCESS:
    group: L3Cache
    unit: items
    description: Atomic accesses to the L3 cache.
  L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses that hit in the L3 cache.
  L3_MISS:
    group: L3Cache
    unit: items
    description: Accesses that missed in the L3 cache.
    trend: lower_better
  L3_BYTE_READ:
    group: L3Cache
    unit: bytes
    description: Bytes read from the L3 cache, at 64 bytes for each read.
  L3_BYTE_WRITE:
    group: L3Cache
    unit: bytes
    description: Bytes written to the L3 cache, at 64 bytes for each write.
  L3_BUSY:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which the L3 cache was busy, averaged over its banks.
  L3_STALL:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which the L3 cache was stalled, averaged over its banks.
    trend: lower_better
  L3_SUPERQ_FULL:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which the super queue of the L3 cache was full, averaged over its banks.
    trend: lower_better
  L3_INPUT_AVAILABLE:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which the L3 cache had input, averaged over its banks.
  L3_OUTPUT_READY:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which the L3 cache had output ready, averaged over its banks.
  L3_BANK_INPUT_AVAILABLE_L3BANK0:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank 0 of the L3 cache had input.
  "L3_INPUT_AVAILABLE_L3BANK{bank}":
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank {bank} of the L3 cache had input.
  "L3_OUTPUT_READY_L3BANK{bank}":
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which bank {bank} of the L3 cache had output ready.
  L3_READ_L3BANK0:
    group: L3Cache
    unit: items
    description: Read requests that bank 0 of the L3 cache received.
  L3_WRITE_L3BANK0:
    group: L3Cache
    unit: items
    description: Write requests that bank 0 of the L3 cache received.
  L3_GPU_MEMORY_ACTIVE:
    group: L3Cache
    unit: percentage
    description: Percentage of GPU cycles in which the L3 cache's interface to GPU memory was active, averaged over its banks.
  L3_GPU_MEMORY_READ:
    group: L3Cache
    unit: items
    description: Reads of GPU memory, counted at the L3 cache.
  L3_GPU_MEMORY_WRITE:
    group: L3Cache
    unit: items
    description: Writes to GPU memory, counted at the L3 cache.
  L3_GPU_MEMORY_BYTE_READ:
    group: L3Cache
    unit: bytes
    description: Bytes read from GPU memory, counted at the L3 cache.
  L3_GPU_MEMORY_BYTE_WRITE:
    group: L3Cache
    unit: bytes
    description: Bytes written to GPU memory, counted at the L3 cache.
  L3_GPU_MEMORY_BYTE_READ_RATE:
    group: L3Cache
    unit: gigabytes_per_second
    description: Average rate at which data was read from GPU memory, counted at the L3 cache.
  L3_GPU_MEMORY_BYTE_WRITE_RATE:
    group: L3Cache
    unit: gigabytes_per_second
    description: Average rate at which data was written to GPU memory, counted at the L3 cache.
  AMFS_L3_ACCESS:
    group: L3Cache
    unit: items
    description: Accesses to the L3 cache by adaptive multi-frequency shading (AMFS).
  AMFS_L3_ATOMIC:
    group: L3Cache
    unit: items
    description: Atomic accesses to the L3 cache by adaptive multi-frequency shading (AMFS).
  AMFS_L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses by adaptive multi-frequency shading (AMFS) that hit in the L3 cache.
  AMFS_L3_WRITE:
    group: L3Cache
    unit: items
    description: Writes to the L3 cache by adaptive multi-frequency shading (AMFS).
  COLOR_L3_ACCESS:
    group: L3Cache
    unit: items
    description: Accesses to the L3 cache by the color pipes.
  COLOR_L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses by the color pipes that hit in the L3 cache.
  Z_L3_ACCESS:
    group: L3Cache
    unit: items
    description: Accesses to the L3 cache by the depth pipes.
  Z_L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses by the depth pipes that hit in the L3 cache.
  ICACHE_L3_READ:
    group: L3Cache
    unit: items
    description: Reads of the L3 cache by the instruction cache.
  ICACHE_L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses by the instruction cache that hit in the L3 cache.
  LOAD_STORE_CACHE_L3_READ:
    group: L3Cache
    unit: items
    description: Reads of the L3 cache by the load/store (L1) cache.
  LOAD_STORE_CACHE_L3_WRITE:
    group: L3Cache
    unit: items
    description: Writes to the L3 cache by the load/store (L1) cache.
  LOAD_STORE_CACHE_L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses by the load/store (L1) cache that hit in the L3 cache.
  SAMPLER_L3_READ:
    group: L3Cache
    unit: items
    description: Reads of the L3 cache by the texture samplers.
  SAMPLER_L3_HIT:
    group: L3Cache
    unit: items
    description: Accesses by the texture samplers that hit in the L3 cache.
  SAMPLER_L3_BYTE_READ:
    group: L3Cache
    unit: bytes
    description: Bytes that the texture samplers read from the L3 cache, at 64 bytes for each read.
