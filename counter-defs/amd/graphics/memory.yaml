# yaml-language-server: $schema=../../schema.json
# Caches and memory.
format: 1

glossary:
  L0TagConflictReadStalledCycles:
    group: MemoryCache
    unit: items
    trend: lower_better
    description: >-
      Cycles in which tag conflicts held up reads, on the most stalled vector cache. A high value
      means that reads often competed for the cache's tags.
  L0TagConflictWriteStalledCycles:
    group: MemoryCache
    unit: items
    trend: lower_better
    description: >-
      Cycles in which tag conflicts held up writes, on the most stalled vector cache. A high value
      means that writes often competed for the cache's tags.
  L0TagConflictAtomicStalledCycles:
    group: MemoryCache
    unit: items
    trend: lower_better
    description: >-
      Cycles in which tag conflicts held up atomics, on the most stalled vector cache. A high value
      means that atomics often competed for the cache's tags.
  L1CacheHit:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the L1 caches that hit. A low value means that many requests went on to
      L2.
  L1CacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the L1 caches, less those that went on to L2 as misses.
  L1CacheMissCount:
    group: MemoryCache
    unit: items
    trend: lower_better
    description: Requests to the L1 caches that went on to L2 as misses.
  L2CacheHit:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the L2 cache that hit. A low value means that many requests went on to
      memory.
  L2CacheMiss:
    group: MemoryCache
    unit: percentage
    trend: lower_better
    description: >-
      Share of requests to the L2 cache that missed. A high value means that many requests went on
      to memory.
  L2CacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the L2 cache that hit.
  L2CacheMissCount:
    group: MemoryCache
    unit: items
    trend: lower_better
    description: Requests to the L2 cache that missed.
  L0CacheHit:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the L0 vector caches that hit. A low value means that many requests went
      on to the next cache.
  L0CacheRequestCount:
    group: MemoryCache
    unit: items
    description: Requests to the L0 vector caches.
  L0CacheHitCount:
    group: MemoryCache
    unit: items
    description: Requests to the L0 vector caches, less those that missed.
  L0CacheMissCount:
    group: MemoryCache
    unit: items
    trend: lower_better
    description: Requests to the L0 vector caches that missed.
  ScalarCacheHit:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the scalar data caches that hit. A request for a line already on its way
      is a miss. A low value means that scalar loads often waited for data.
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
    trend: lower_better
    description: >-
      Requests to the scalar data caches that missed, including those for a line already on its way.
  InstCacheHit:
    group: MemoryCache
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the instruction caches that hit. A request for a line already on its way
      is a miss. A low value means that code often had to be fetched from further away.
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
    trend: lower_better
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
    description: Flat-address instructions that reach only the local data share, per wave.
  LDSBankConflict:
    group: LocalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Cycles lost to bank conflicts in the local data share, per SIMD, as a share of GPU busy
      cycles. A high value means that threads often needed the same bank at once.

  FetchSize:
    group: GlobalMemory
    unit: bytes
    description: >-
      Data that the L2 cache read from memory, for any client. A value far above the size of the
      input suggests that data was fetched again and again.
  WriteSize:
    group: GlobalMemory
    unit: bytes
    description: >-
      Data that the L2 cache wrote to memory, for any client. A value far above the size of the
      output suggests repeated or partial writes.
  CacheHit:
    group: GlobalMemory
    unit: percentage
    trend: higher_better
    description: >-
      Share of requests to the L2 cache that hit. A low value means that many requests went on to
      memory.
  CacheMiss:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of requests to the L2 cache that missed. A high value means that many requests went on
      to memory.
  CacheHitCount:
    group: GlobalMemory
    unit: items
    description: Requests to the L2 cache that hit.
  CacheMissCount:
    group: GlobalMemory
    unit: items
    trend: lower_better
    description: Requests to the L2 cache that missed.
  MemUnitBusy:
    group: GlobalMemory
    unit: percentage
    description: >-
      Share of GPU busy cycles in which the busiest vector memory unit had work. A high value
      suggests that memory accesses are the bottleneck.
  MemUnitBusyCycles:
    group: GlobalMemory
    unit: cycles
    description: Cycles in which the busiest vector memory unit had work.
  MemUnitStalled:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled vector cache held up its memory unit. A
      high value means that the cache could not keep up with the accesses.
  MemUnitStalledCycles:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: Cycles in which the most stalled vector cache held up its memory unit.
  WriteUnitStalled:
    group: GlobalMemory
    unit: percentage
    trend: lower_better
    description: >-
      Share of GPU busy cycles in which the most stalled L2 channel waited to write to memory. A
      high value means that memory could not keep up with the writes.
  WriteUnitStalledCycles:
    group: GlobalMemory
    unit: cycles
    trend: lower_better
    description: Cycles in which the most stalled L2 channel waited to write to memory.
  LocalVidMemBytes:
    group: GlobalMemory
    unit: bytes
    description: Bytes that the memory arbiters read from and wrote to the GPU's own memory.
  PcieBytes:
    group: GlobalMemory
    unit: bytes
    description: >-
      Bytes that the memory arbiters read and wrote over the I/O link (PCI Express). A high value
      means much traffic to memory that is not the GPU's own.
