# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  DATAPORT_BYTE_READ:
    group: DataPort
    unit: bytes
    description: Bytes read through the data port, which is the shaders' path to memory.
  DATAPORT_BYTE_WRITE:
    group: DataPort
    unit: bytes
    description: Bytes written through the data port, which is the shaders' path to memory.
  TypedBytesRead:
    group: DataPort
    unit: bytes
    description: Bytes of typed reads through the data ports. Most platforms scale it up from a part of the GPU.
  TypedBytesWritten:
    group: DataPort
    unit: bytes
    description: Bytes of typed writes through the data ports. Most platforms scale it up from a part of the GPU.
  UntypedBytesRead:
    group: DataPort
    unit: bytes
    description: Bytes of untyped reads through the data ports. Most platforms scale it up from a part of the GPU.
  UntypedBytesWritten:
    group: DataPort
    unit: bytes
    description: Bytes of untyped writes through the data ports. Most platforms scale it up from a part of the GPU.
  TypedAtomics:
    group: DataPort
    unit: items
    description: Typed atomic operations through the data ports, scaled up from a part of the GPU.
  "TypedAtomics{index}":
    group: DataPort
    unit: items
    description: Accesses to L3 cache lines that data port {index} made for typed atomic operations.
  "EuTypedAtomics{index}":
    group: DataPort
    unit: items
    description: Typed atomic messages that execution units sent to data port {index}.
  TypedAtomicsPerCacheLine:
    group: DataPort
    unit: ratio
    description: Typed atomic messages of execution units for each L3 cache line that they accessed, on one data port.
  EuUntypedAtomics0:
    group: DataPort
    unit: items
    description: Untyped atomic messages that execution units sent to data port 0.
  EuUrbAtomics0:
    group: DataPort
    unit: items
    description: Atomic messages for the unified return buffer (URB) that execution units sent to data port 0.
  EuA32UntypedReads00:
    group: DataPort
    unit: items
    description: Untyped read messages with 32-bit addresses that execution units sent to data port 00.
  EuA32UntypedWrites00:
    group: DataPort
    unit: items
    description: Untyped write messages with 32-bit addresses that execution units sent to data port 00.
  "EuA64UntypedReads{index}":
    group: DataPort
    unit: items
    description: Untyped read messages with 64-bit addresses that execution units sent to data port {index}.
  "EuA64UntypedWrites{index}":
    group: DataPort
    unit: items
    description: Untyped write messages with 64-bit addresses that execution units sent to data port {index}.
  "EuHdc0Reads{size}B":
    group: DataPort
    unit: items
    description: Reads of {size} bytes that execution units sent to data port (HDC) 0.
  "EuHdc0Writes{size}B":
    group: DataPort
    unit: items
    description: Writes of {size} bytes that execution units sent to data port (HDC) 0.
  "EuHdc0Writes{size}BSimd16":
    group: DataPort
    unit: items
    description: SIMD16 writes of {size} bytes that execution units sent to data port (HDC) 0.
  Hdc0L3Reads:
    group: DataPort
    unit: items
    description: Reads that data port (HDC) 0 sent to the L3 cache.
  Hdc0L3Writes:
    group: DataPort
    unit: items
    description: Writes that data port (HDC) 0 sent to the L3 cache.
  Hdc0L3DataReads:
    group: DataPort
    unit: items
    description: Reads of data that data port (HDC) 0 sent to the L3 cache.
  Hdc0L3DataWrites:
    group: DataPort
    unit: items
    description: Writes of data that data port (HDC) 0 sent to the L3 cache.
  EuBytesReadPerCacheLine:
    group: DataPort
    unit: bytes
    description: Average bytes that execution units read for each L3 cache line that data port 0 read.
  EuBytesWrittenPerCacheLine:
    group: DataPort
    unit: bytes
    description: Average bytes that execution units wrote for each L3 cache line that data port 0 wrote.
  EuDataReadsPerCacheLine:
    group: DataPort
    unit: ratio
    description: Bytes that execution units read, divided by the bytes of the L3 cache lines that data port 0 read.
  EuDataWritesPerCacheLine:
    group: DataPort
    unit: ratio
    description: Bytes that execution units wrote, divided by the bytes of the L3 cache lines that data port 0 wrote.
  "NonSamplerShader{slice}{core}AccessStalledOnL3":
    group: DataPort
    unit: percentage
    description: Percentage of GPU cycles in which a shader access that does not use the sampler stalled on the L3 cache, in subslice {core} of slice {slice}.
    trend: lower_better
  "EuTypedReads{index}":
    group: DataPort
    unit: items
    description: Typed read messages that execution units sent to data port {index}.
  "TypedReads{index}":
    group: DataPort
    unit: items
    description: Accesses to L3 cache lines that data port {index} made for typed reads.
  TypedReadsPerCacheLine:
    group: DataPort
    unit: ratio
    description: Typed read messages of execution units for each L3 cache line that they accessed, on one data port.
  "EuTypedWrites{index}":
    group: DataPort
    unit: items
    description: Typed write messages that execution units sent to data port {index}.
  "TypedWrites{index}":
    group: DataPort
    unit: items
    description: Accesses to L3 cache lines that data port {index} made for typed writes.
  TypedWritesPerCacheLine:
    group: DataPort
    unit: ratio
    description: Typed write messages of execution units for each L3 cache line that they accessed, on one data port.
  EuUntypedReads0:
    group: DataPort
    unit: items
    description: Untyped read messages that execution units sent to data port 0.
  "UntypedReads{index}":
    group: DataPort
    unit: items
    description: Accesses to L3 cache lines that data port {index} made for untyped reads.
  UntypedReadsPerCacheLine:
    group: DataPort
    unit: ratio
    description: Untyped read messages of execution units for each L3 cache line that they accessed, on one data port.
  EuUntypedWrites0:
    group: DataPort
    unit: items
    description: Untyped write messages that execution units sent to data port 0.
  "UntypedWrites{index}":
    group: DataPort
    unit: items
    description: Accesses to L3 cache lines that data port {index} made for untyped writes.
  UntypedWritesPerCacheLine:
    group: DataPort
    unit: ratio
    description: Untyped write messages of execution units for each L3 cache line that they accessed, on one data port.
