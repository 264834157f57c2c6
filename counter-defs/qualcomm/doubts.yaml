# yaml-language-server: $schema=../schema.json
format: 1

generation: [a6xx, a7xx]

# The formulas stay as Mesa has them.
doubts:
  - generations: [a7xx]
    apis: [perfetto]
    counters: [AnisotropicFiltered, LinearFiltered, NearestFiltered, MemoryStall]
    check: percent-factor
    reason: The formula lacks the factor 100, so it gives a fraction of 1. Vulkan's has the factor.
  - generations: [a7xx]
    counters: [GpuUtilization]
    check: wrong-unit
    reason: It is not divided by the time, so it is right only for a sample of one second.
  - generations: [a7xx]
    counters: [KernelLoadCycles]
    check: wrong-peak
    reason: >-
      It multiplies the shaders' busy cycles by the number of units, where ShadersBusy divides by
      it. The value is then far below 0 on a busy GPU.
  - generations: [a7xx]
    counters: [PreemptionDelayShare]
    check: wrong-unit
    reason: >-
      It divides the delay by the cycles of the whole sample, so the same delay gives a lower value
      in a longer sample.
  - generations: [a7xx]
    counters: [AluPerVertex, EfuPerVertex]
    reason: Perfetto's formula has a factor 4 and Vulkan's has none, so one of them is wrong.
  - generations: [a7xx]
    counters: [VertexShadingShare]
    reason: >-
      Only Vulkan's formula adds the binning pipe's fragment cycles to the total, so the two APIs
      can differ.
  - counters: [TextureL2Miss]
    reason: >-
      The formula of a6xx halves the beats from memory and that of a7xx doubles them, so one of them
      may be off by a factor of 4.
  - generations: [a6xx]
    counters: [TextureFetchStall, VertexFetchStall, MemoryStall, VertexReadRate]
    reason: Mesa marks this formula as unverified.
  - generations: [a6xx]
    counters: [VerticesPerPrimitive]
    reason: >-
      It drops the fraction, so 0.9 vertices give 0. With no primitive, Mesa's code traps, and this
      gives a marked 0.
  - generations: [a6xx]
    counters: [PreemptionDelayRate]
    reason: Its title says average, but it is divided by the time and not by the preemptions.
  - generations: [a6xx]
    counters: [AluPerFragment, EfuPerFragment]
    reason: It is divided by quads, where the other counters take four fragments for each quad.
  - generations: [a6xx]
    counters: [ZeroLodTextures]
    reason: Its title says non-base levels, but the name of its event says level 0.
  - generations: [a7xx]
    apis: [vulkan]
    counters: [BvhFetchLatency]
    misleads: false
    reason: >-
      Mesa's driver declares an integer and stores the bits of a double in it. This is the value of
      that double.
  - generations: [a6xx]
    counters: [BytesPerFragment]
    check: wrong-scale
    misleads: false
    reason: The 4 in the divisor turns quads into fragments, and is no part of a beat's size.
