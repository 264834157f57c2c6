# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  LOAD_STORE_CACHE_ACCESS:
    group: L1Cache
    unit: items
    description: Accesses to the load/store (L1) cache.
  LOAD_STORE_CACHE_HIT:
    group: L1Cache
    unit: items
    description: Accesses that hit in the load/store (L1) cache.
  LOAD_STORE_CACHE_BYTE_READ:
    group: L1Cache
    unit: bytes
    description: Bytes read from the load/store (L1) cache. Some platforms scale it up from a few Xe cores.
  LOAD_STORE_CACHE_BYTE_WRITE:
    group: L1Cache
    unit: bytes
    description: Bytes written to the load/store (L1) cache. Some platforms scale it up from a few Xe cores.
  LOAD_STORE_CACHE_INPUT_AVAILABLE:
    group: L1Cache
    unit: percentage
    description: Percentage of GPU cycles in which the load/store (L1) cache had input, averaged over the Xe cores.
  LOAD_STORE_CACHE_OUTPUT_READY:
    group: L1Cache
    unit: percentage
    description: Percentage of GPU cycles in which the load/store (L1) cache had output ready, averaged over the Xe cores.
  LOAD_STORE_CACHE_NUMBER_OF_BANK_ACCESS_COUNT:
    group: L1Cache
    unit: items
    description: Accesses to the banks of the load/store (L1) cache.
  LOAD_STORE_CACHE_PARTIAL_WRITE_COUNT:
    group: L1Cache
    unit: items
    description: Partial writes to the load/store (L1) cache.
  GLOBAL_OVERLAPPED_ATOMIC_ACCESS_COUNT:
    group: L1Cache
    unit: items
    description: Overlapped atomic accesses to global memory.
  XVE_LOAD_STORE_CACHE_ATOMIC_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Atomic messages that the vector engines sent to the load/store (L1) cache.
  XVE_LOAD_STORE_CACHE_FENCE_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Fence messages that the vector engines sent to the load/store (L1) cache.
  XVE_LOAD_STORE_CACHE_READ_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Read messages that the vector engines sent to the load/store (L1) cache.
  XVE_LOAD_STORE_CACHE_WRITE_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Write messages that the vector engines sent to the load/store (L1) cache.
  XVE_LOAD_STORE_CACHE_REGISTER_REQUEST_COUNT:
    group: L1Cache
    unit: items
    description: Register transfers for the vector engines' requests to the load/store (L1) cache.
  XVE_LOAD_STORE_CACHE_REGISTER_RESPONSE_COUNT:
    group: L1Cache
    unit: items
    description: Register transfers for the responses of the load/store (L1) cache to the vector engines.
  RT_LOAD_STORE_CACHE_READ_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Read messages that the ray tracing units sent to the load/store (L1) cache.
  RT_LOAD_STORE_CACHE_WRITE_FROM_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Write messages that the ray tracing units sent to the load/store (L1) cache.
  SlmReads:
    group: L1Cache
    unit: items
    description: Reads of shared local memory (SLM).
  SlmWrites:
    group: L1Cache
    unit: items
    description: Writes to shared local memory (SLM).
  SlmBytesRead:
    group: L1Cache
    unit: bytes
    description: Bytes read from shared local memory (SLM), at 64 bytes for each read.
  SlmBytesWritten:
    group: L1Cache
    unit: bytes
    description: Bytes written to shared local memory (SLM), at 64 bytes for each write.
  SLM_ACCESS_COUNT:
    group: L1Cache
    unit: items
    description: Accesses to shared local memory (SLM).
  SLM_ATOMIC_ACCESS_COUNT:
    group: L1Cache
    unit: items
    description: Atomic accesses to shared local memory (SLM).
  SLM_OVERLAPPED_ATOMIC_ACCESS_COUNT:
    group: L1Cache
    unit: items
    description: Overlapped atomic accesses to shared local memory (SLM).
  SLM_BANK_CONFLICT_COUNT:
    group: L1Cache
    unit: items
    description: Bank conflicts in shared local memory (SLM). Some platforms scale it up from a few Xe cores.
    trend: lower_better
  SLM_BYTE_READ:
    group: L1Cache
    unit: bytes
    description: Bytes read from shared local memory (SLM). Some platforms scale it up from a few Xe cores.
  SLM_BYTE_WRITE:
    group: L1Cache
    unit: bytes
    description: Bytes written to shared local memory (SLM). Some platforms scale it up from a few Xe cores.
  XVE_SLM_ATOMIC_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Atomic messages that the vector engines sent to shared local memory (SLM).
  XVE_SLM_FENCE_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Fence messages that the vector engines sent to shared local memory (SLM).
  XVE_SLM_READ_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Read messages that the vector engines sent to shared local memory (SLM).
  XVE_SLM_WRITE_MESSAGE_COUNT:
    group: L1Cache
    unit: items
    description: Write messages that the vector engines sent to shared local memory (SLM).
