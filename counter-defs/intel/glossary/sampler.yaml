# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  SamplersBusy:
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture samplers were busy. Depending on the platform, it is the value of one sampler, a maximum or an average.
  SamplerBottleneck:
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture samplers were a bottleneck. Depending on the platform, it is the value of one sampler, a maximum or an average.
    trend: lower_better
  "Sampler{index}Busy":
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler that Intel labels {index} was busy.
  "Sampler{index}Bottleneck":
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler that Intel labels {index} was a bottleneck.
    trend: lower_better
  "Sampler{slice}{core}InputAvailable":
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler in subslice {core} of slice {slice} had input.
  "Sampler{slice}{core}OutputReady":
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler in subslice {core} of slice {slice} had output ready.
  SamplerAccesses:
    group: Sampler
    unit: items
    description: Accesses that were made to the texture samplers.
  SamplerTexels:
    group: Sampler
    unit: items
    description: Texels that the texture samplers handled, counted in groups of 4.
  "Sampler{index}Texels":
    group: Sampler
    unit: items
    description: Texels that texture sampler {index} handled, counted in groups of 4.
  SamplerTexelMisses:
    group: Sampler
    unit: items
    description: Texels that missed in the texture samplers' cache, counted in groups of 4.
    trend: lower_better
  SamplerL1Misses:
    group: Sampler
    unit: items
    description: Accesses that missed in the texture samplers' L1 caches.
    trend: lower_better
  SamplerL2CacheMisses:
    group: Sampler
    unit: items
    description: Accesses that missed in the texture samplers' L2 caches.
    trend: lower_better
  "Sampler{index}L2CacheMisses":
    group: Sampler
    unit: items
    description: Accesses that missed in the L2 cache of texture sampler {index}.
    trend: lower_better
  SAMPLER_2X2_READ:
    group: Sampler
    unit: items
    description: Reads of 2x2 blocks by the texture samplers.
  SAMPLER_ACTIVE:
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler was active, averaged over the Xe cores.
  SAMPLER_INPUT_AVAILABLE:
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler had input, averaged over the Xe cores.
  SAMPLER_OUTPUT_READY:
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler had output ready, averaged over the Xe cores.
  SAMPLER_MEMORY_LATENCY_STALL:
    group: Sampler
    unit: percentage
    description: Percentage of GPU cycles in which the texture sampler stalled on memory latency, averaged over the Xe cores.
    trend: lower_better
  SAMPLER_TEXTURE_CACHE_ACCESS:
    group: Sampler
    unit: items
    description: Accesses to the texture caches of the samplers.
  SAMPLER_TEXTURE_CACHE_MISS:
    group: Sampler
    unit: items
    description: Accesses that missed in the texture caches of the samplers.
    trend: lower_better
