# yaml-language-server: $schema=../../schema.json
# Rates under the API rocm, and the counts of operations behind them. ROCm defines none of these.
format: 1

glossary:
  FetchBandwidth:
    group: MemoryBandwidth
    unit: bytes_per_second
    description: >-
      Bytes that the L2 cache read from memory in a second: FETCH_SIZE over the sample's length.
  WriteBandwidth:
    group: MemoryBandwidth
    unit: bytes_per_second
    description: >-
      Bytes that the L2 cache wrote to memory in a second: WRITE_SIZE over the sample's length.
  MemoryBandwidth:
    group: MemoryBandwidth
    unit: bytes_per_second
    description: >-
      Bytes that the L2 cache read from and wrote to memory in a second. A value near the memory's
      peak rate means that bandwidth is the bottleneck. A cache behind L2 can lift it above that
      rate.

  TotalFlops:
    group: ShaderArithmetic
    unit: items
    description: >-
      Vector and matrix operations on floats of every size. Matrix operations on XF32 are not
      counted. A fused multiply-add counts twice, and all 64 threads are taken as active.
  TotalFlopsF64:
    group: ShaderArithmetic
    unit: items
    description: >-
      Vector and matrix operations on 64-bit floats. A fused multiply-add counts twice, and all 64
      threads are taken as active.
  TotalFlopsF32:
    group: ShaderArithmetic
    unit: items
    description: >-
      Vector and matrix operations on 32-bit floats. Matrix operations on XF32 are not counted. A
      fused multiply-add counts twice, and all 64 threads are taken as active.
  TotalFlopsF16:
    group: ShaderArithmetic
    unit: items
    description: >-
      Vector and matrix operations on F16 and BF16 values. A fused multiply-add counts twice, and
      all 64 threads are taken as active.
  TotalFlopsF8:
    group: ShaderArithmetic
    unit: items
    description: Matrix operations on 8-bit floats.
  TotalFlopsF6F4:
    group: ShaderArithmetic
    unit: items
    description: Matrix operations on 6-bit and 4-bit floats.
  FlopsPerSecond:
    group: ShaderArithmetic
    unit: items_per_second
    trend: higher_better
    description: >-
      Floating-point operations in a second: TotalFlops over the sample's length. A value near the
      GPU's peak rate means that arithmetic is the bottleneck.
  FlopsPerSecondF64:
    group: ShaderArithmetic
    unit: items_per_second
    trend: higher_better
    description: >-
      Vector and matrix operations on 64-bit floats in a second: TotalFlopsF64 over the sample's
      length.
  FlopsPerSecondF32:
    group: ShaderArithmetic
    unit: items_per_second
    trend: higher_better
    description: >-
      Vector and matrix operations on 32-bit floats in a second: TotalFlopsF32 over the sample's
      length.
  FlopsPerSecondF16:
    group: ShaderArithmetic
    unit: items_per_second
    trend: higher_better
    description: >-
      Vector and matrix operations on F16 and BF16 values in a second: TotalFlopsF16 over the
      sample's length.
  FlopsPerSecondF8:
    group: ShaderArithmetic
    unit: items_per_second
    trend: higher_better
    description: >-
      Matrix operations on 8-bit floats in a second: TotalFlopsF8 over the sample's length.
  FlopsPerSecondF6F4:
    group: ShaderArithmetic
    unit: items_per_second
    trend: higher_better
    description: >-
      Matrix operations on 6-bit and 4-bit floats in a second: TotalFlopsF6F4 over the sample's
      length.
  FlopsPerByte:
    group: ShaderArithmetic
    unit: ratio
    trend: higher_better
    description: >-
      Arithmetic intensity: TotalFlops for each byte that the L2 cache read from or wrote to memory.
      Below the GPU's peak operations over its peak bandwidth, memory limits the work before
      arithmetic does.
