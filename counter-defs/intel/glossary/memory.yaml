# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  GtiReadThroughput:
    group: Memory
    unit: bytes
    description: Bytes read through the GPU's memory interface (GTI).
  GtiWriteThroughput:
    group: Memory
    unit: bytes
    description: Bytes written through the GPU's memory interface (GTI).
  GtiReadTransactions:
    group: Memory
    unit: items
    description: Read transactions of the GPU's memory interface (GTI).
  GtiWriteTransactions:
    group: Memory
    unit: items
    description: Write transactions of the GPU's memory interface (GTI).
  GtiMemoryReads:
    group: Memory
    unit: items
    description: Memory reads through the GPU's memory interface (GTI).
  GtiMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes through the GPU's memory interface (GTI).
  GtiRingAccesses:
    group: Memory
    unit: items
    description: Accesses to the ring bus by the GPU's memory interface (GTI).
  GtiRingThroughput:
    group: Memory
    unit: bytes
    description: Bytes moved between the ring bus and the GPU's memory interface (GTI).
  GtiRoStall:
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the read-only port of the GPU's memory interface (GTI) was stalled.
    trend: lower_better
  GtiRwStall:
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the read-write port of the GPU's memory interface (GTI) was stalled.
    trend: lower_better
  GtiDepthThroughput:
    group: Memory
    unit: bytes
    description: Bytes of depth data moved through the GPU's memory interface (GTI).
  GtiHdcLookupsThroughput:
    group: Memory
    unit: bytes
    description: Bytes moved through the GPU's memory interface (GTI) for lookups by the data ports (HDC).
  GtiL3Throughput:
    group: Memory
    unit: bytes
    description: Bytes moved between the L3 cache and the GPU's memory interface (GTI).
  GtiRccThroughput:
    group: Memory
    unit: bytes
    description: Bytes moved between the render color cache (RCC) and the GPU's memory interface (GTI).
  GtiVfThroughput:
    group: Memory
    unit: bytes
    description: Bytes moved between vertex fetch and the GPU's memory interface (GTI).
  GtiL3Reads:
    group: Memory
    unit: items
    description: Memory reads by the L3 cache through the GPU's memory interface (GTI).
  GtiL3Writes:
    group: Memory
    unit: items
    description: Memory writes by the L3 cache through the GPU's memory interface (GTI).
  "GtiL3Bank{bank}Reads":
    group: Memory
    unit: items
    description: Memory reads by bank {bank} of the L3 cache through the GPU's memory interface (GTI).
  "GtiL3Bank{bank}Writes":
    group: Memory
    unit: items
    description: Memory writes by bank {bank} of the L3 cache through the GPU's memory interface (GTI).
  GTRequestQueueFull:
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the GPU's queue of memory requests was full.
    trend: lower_better
  "GTRequestQueue{index}Full":
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the GPU's memory request queue that Intel labels {index} was full.
    trend: lower_better
  LlcAccesses:
    group: Memory
    unit: items
    description: Accesses to the last-level cache (LLC).
  LlcHits:
    group: Memory
    unit: items
    description: Accesses that hit in the last-level cache (LLC).
  LlcReadAccesses:
    group: Memory
    unit: items
    description: Reads of the last-level cache (LLC).
  LlcWrAccesses:
    group: Memory
    unit: items
    description: Writes to the last-level cache (LLC).
  LlcGpuThroughput:
    group: Memory
    unit: bytes
    description: Bytes moved between the GPU and the last-level cache (LLC).
  GPU_MEMORY_ACTIVE:
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which GPU memory was active, averaged over the memory interface (SQIDI) units.
  GPU_MEMORY_READ:
    group: Memory
    unit: items
    description: Read requests that were made to GPU memory.
  GPU_MEMORY_WRITE:
    group: Memory
    unit: items
    description: Write requests that were made to GPU memory.
  "GPU_MEMORY_{size}B_TRANSACTION_READ":
    group: Memory
    unit: items
    description: Transactions that read {size} bytes from GPU memory.
  "GPU_MEMORY_{size}B_TRANSACTION_WRITE":
    group: Memory
    unit: items
    description: Transactions that wrote {size} bytes to GPU memory.
  GPU_MEMORY_BYTE_READ:
    group: Memory
    unit: bytes
    description: Bytes that were read from GPU memory.
  GPU_MEMORY_BYTE_WRITE:
    group: Memory
    unit: bytes
    description: Bytes that were written to GPU memory.
  GPU_MEMORY_BYTE_READ_RATE:
    group: Memory
    unit: gigabytes_per_second
    description: Average rate at which data was read from GPU memory.
  GPU_MEMORY_BYTE_WRITE_RATE:
    group: Memory
    unit: gigabytes_per_second
    description: Average rate at which data was written to GPU memory.
  GPU_MEMORY_L3_READ:
    group: Memory
    unit: items
    description: Reads of GPU memory that came from the L3 cache.
  GPU_MEMORY_L3_WRITE:
    group: Memory
    unit: items
    description: Writes to GPU memory that came from the L3 cache.
  GPU_MEMORY_REQUEST_QUEUE_FULL:
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the queue of requests to GPU memory was full, averaged over the memory interface (SQIDI) units.
    trend: lower_better
  "GPU_MEMORY_REQUEST_QUEUE_FULL_SQIDI{index}":
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the request queue of memory interface (SQIDI) unit {index} was full.
    trend: lower_better
  COMPRESSOR_INPUT:
    group: Memory
    unit: items
    description: Transactions at the input of the memory compressor.
  COMPRESSOR_OUTPUT:
    group: Memory
    unit: items
    description: Transactions at the output of the memory compressor.
  COMPRESSOR_GPU_MEMORY_ACTIVE:
    group: Memory
    unit: percentage
    description: Percentage of GPU cycles in which the compressor's interface to GPU memory was active.
  COMPRESSOR_GPU_MEMORY_READ:
    group: Memory
    unit: items
    description: Reads of GPU memory, counted at the compressor.
  COMPRESSOR_GPU_MEMORY_WRITE:
    group: Memory
    unit: items
    description: Writes to GPU memory, counted at the compressor.
  COMPRESSOR_GPU_MEMORY_BYTE_READ:
    group: Memory
    unit: bytes
    description: Bytes read from GPU memory, counted at the compressor.
  COMPRESSOR_GPU_MEMORY_BYTE_WRITE:
    group: Memory
    unit: bytes
    description: Bytes written to GPU memory, counted at the compressor.
  COMPRESSOR_GPU_MEMORY_BYTE_READ_RATE:
    group: Memory
    unit: gigabytes_per_second
    description: Average rate at which data was read from GPU memory, counted at the compressor.
  COMPRESSOR_GPU_MEMORY_BYTE_WRITE_RATE:
    group: Memory
    unit: gigabytes_per_second
    description: Average rate at which data was written to GPU memory, counted at the compressor.
  HOST_TO_GPUMEM_TRANSACTION_READ:
    group: Memory
    unit: items
    description: Transactions in which the host read from GPU memory.
  HOST_TO_GPUMEM_TRANSACTION_WRITE:
    group: Memory
    unit: items
    description: Transactions in which the host wrote to GPU memory.
  HOST_TO_GPUMEM_BYTE_READ:
    group: Memory
    unit: bytes
    description: Bytes that the host read from GPU memory, at 64 bytes for each transaction.
  HOST_TO_GPUMEM_BYTE_WRITE:
    group: Memory
    unit: bytes
    description: Bytes that the host wrote to GPU memory, at 64 bytes for each transaction.
  SYSMEM_TRANSACTION_READ:
    group: Memory
    unit: items
    description: Transactions in which the GPU read from system memory.
  SYSMEM_TRANSACTION_WRITE:
    group: Memory
    unit: items
    description: Transactions in which the GPU wrote to system memory.
  SYSMEM_BYTE_READ:
    group: Memory
    unit: bytes
    description: Bytes that the GPU read from system memory, at 64 bytes for each transaction.
  SYSMEM_BYTE_WRITE:
    group: Memory
    unit: bytes
    description: Bytes that the GPU wrote to system memory, at 64 bytes for each transaction.
  TLB_MISS:
    group: Memory
    unit: items
    description: Address translations that missed in the translation lookaside buffer (TLB).
    trend: lower_better
  "TLB_PAGE_SIZE_{size}K":
    group: Memory
    unit: items
    description: Events of the translation lookaside buffer (TLB) for pages of {size} KiB.
  TLB_PAGE_SIZE_2M:
    group: Memory
    unit: items
    description: Events of the translation lookaside buffer (TLB) for pages of 2 MiB.
  TLB_PAGE_SIZE_1G:
    group: Memory
    unit: items
    description: Events of the translation lookaside buffer (TLB) for pages of 1 GiB.
  GtiCmdStreamerMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the command streamer through the GPU's memory interface (GTI).
  GtiCmdStreamerMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the command streamer through the GPU's memory interface (GTI).
  GtiRsMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the resource streamer through the GPU's memory interface (GTI).
  GtiVfMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by vertex fetch through the GPU's memory interface (GTI).
  GtiSoMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the stream output stage through the GPU's memory interface (GTI).
  GtiHiDepthMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the hierarchical depth cache through the GPU's memory interface (GTI).
  GtiHizMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the hierarchical depth cache through the GPU's memory interface (GTI).
  GtiHizMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the hierarchical depth cache through the GPU's memory interface (GTI).
  GtiRczMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the render depth cache (RCZ) through the GPU's memory interface (GTI).
  GtiRczMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the render depth cache (RCZ) through the GPU's memory interface (GTI).
  GtiStcMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the stencil cache through the GPU's memory interface (GTI).
  GtiStcMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the stencil cache through the GPU's memory interface (GTI).
  GtiRccMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the render color cache (RCC) through the GPU's memory interface (GTI).
  GtiRccMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the render color cache (RCC) through the GPU's memory interface (GTI).
  GtiMscMemoryReads:
    group: Memory
    unit: items
    description: Memory reads by the multisample cache (MSC) through the GPU's memory interface (GTI).
  GtiMscMemoryWrites:
    group: Memory
    unit: items
    description: Memory writes by the multisample cache (MSC) through the GPU's memory interface (GTI).
