# yaml-language-server: $schema=../../schema.json
# Caches and memory.
format: 1

glossary:
  L0TagConflictReadStalledCycles:
    group: MemoryCache
    unit: items
    description: Cycles in which tag conflicts held up reads, on the most stalled vector cache.
  L0TagConflictWriteStalledCycles:
    group: MemoryCache
    unit: items
    description: Cycles in which tag conflicts held up writes, on the most stalled vector cache.
  L0TagConflictAtomicStalledCycles:
    group: MemoryCache
    unit: items
    description: Cycles in which tag conflicts held up atomics, on the most stalled vector cache.
  L1CacheHit:
    group: MemoryCache
    unit: percentage
    description: Share of requests to the L1 caches that hit.
  L1CacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the L1 caches, less those that went on to L2 as misses.
  L1CacheMissCount:
    group: MemoryCache
    unit: items
    description: Requests to the L1 caches that went on to L2 as misses.
  L2CacheHit:
    group: MemoryCache
    unit: percentage
    description: Share of requests to the L2 cache that hit.
  L2CacheMiss:
    group: MemoryCache
    unit: percentage
    description: Share of requests to the L2 cache that missed.
  L2CacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the L2 cache that hit.
  L2CacheMissCount:
    group: MemoryCache
    unit: items
    description: Requests to the L2 cache that missed.
  L0CacheHit:
    group: MemoryCache
    unit: percentage
    description: Share of requests to the L0 vector caches that hit.
  L0CacheRequestCount:
    group: MemoryCache
    unit: items
    description: Requests to the L0 vector caches.
  L0CacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the L0 vector caches that hit.
  L0CacheMissCount:
    group: MemoryCache
    unit: items
    description: Requests to the L0 vector caches that missed.
  ScalarCacheHit:
    group: MemoryCache
    unit: percentage
    description: Share of requests to the scalar data caches that hit.
  ScalarCacheRequestCount:
    group: MemoryCache
    unit: items
    description: Requests to the scalar data caches, as hits plus misses.
  ScalarCacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the scalar data caches that hit.
  ScalarCacheMissCount:
    group: MemoryCache
    unit: items
    description: >-
      Requests to the scalar data caches that missed, including those for a line already on its way.
  InstCacheHit:
    group: MemoryCache
    unit: percentage
    description: Share of requests to the instruction caches that hit.
  InstCacheRequestCount:
    group: MemoryCache
    unit: items
    description: Requests to the instruction caches, as hits plus misses.
  InstCacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the instruction caches that hit.
  InstCacheMissCount:
    group: MemoryCache
    unit: items
    description: >-
      Requests to the instruction caches that missed, including those for a line already on its way.
  L1CacheRequestCount:
    group: MemoryCache
    unit: items
    description: Requests to the L1 caches.
  L2CacheRequestCount:
    group: MemoryCache
    unit: items
    description: Requests to the L2 cache.

  LDSInsts:
    group: LocalMemory
    unit: items
    description: Local data share instructions per wave.
  FlatLDSInsts:
    group: LocalMemory
    unit: items
    description: Flat instructions that reach only the local data share, per wave.
  LDSBankConflict:
    group: LocalMemory
    unit: percentage
    description: >-
      Cycles lost to bank conflicts in the local data share, per SIMD, as a share of GPU busy
      cycles.

  FetchSize:
    group: GlobalMemory
    unit: bytes
    description: Data that the L2 cache read from memory.
  WriteSize:
    group: GlobalMemory
    unit: bytes
    description: Data that the L2 cache wrote to memory.
  CacheHit:
    group: GlobalMemory
    unit: percentage
    description: Share of requests to the L2 cache that hit.
  CacheMiss:
    group: GlobalMemory
    unit: percentage
    description: Share of requests to the L2 cache that missed.
  CacheHitCount:
    group: GlobalMemory
    unit: items
    description: Requests to the L2 cache that hit.
  CacheMissCount:
    group: GlobalMemory
    unit: items
    description: Requests to the L2 cache that missed.
  MemUnitBusy:
    group: GlobalMemory
    unit: percentage
    description: Share of GPU busy cycles in which the busiest vector memory unit had work.
  MemUnitBusyCycles:
    group: GlobalMemory
    unit: cycles
    description: Cycles in which the busiest vector memory unit had work.
  MemUnitStalled:
    group: GlobalMemory
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled vector cache held up its memory unit.
  MemUnitStalledCycles:
    group: GlobalMemory
    unit: cycles
    description: Cycles in which the most stalled vector cache held up its memory unit.
  WriteUnitStalled:
    group: GlobalMemory
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the most stalled L2 channel waited to write to memory.
  WriteUnitStalledCycles:
    group: GlobalMemory
    unit: cycles
    description: Cycles in which the most stalled L2 channel waited to write to memory.
  LocalVidMemBytes:
    group: GlobalMemory
    unit: bytes
    description: Bytes that the memory arbiters read from and wrote to the GPU's own memory.
  PcieBytes:
    group: GlobalMemory
    unit: bytes
    description: Bytes that the memory arbiters read and wrote over the I/O link (PCI Express).
