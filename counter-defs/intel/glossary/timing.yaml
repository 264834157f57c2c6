# yaml-language-server: $schema=../../schema.json
format: 1
belongs_to: intel
glossary:
  GpuTime:
    group: Timing
    unit: nanoseconds
    description: Time that passed on the GPU during the measurement, by its timestamp.
    trend: lower_better
  GpuCoreClocks:
    group: Timing
    unit: cycles
    description: Cycles of the GPU's core clock during the measurement.
    trend: lower_better
  GpuClocks:
    group: Timing
    unit: cycles
    description: Cycles of the GPU's clock during the measurement.
    trend: lower_better
  AvgGpuCoreFrequency:
    group: Timing
    unit: cycles_per_second
    description: Average frequency of the GPU's core clock, as its cycles divided by the GPU time.
  GpuBusy:
    group: Timing
    unit: percentage
    description: Percentage of GPU cycles in which the GPU was busy.
  GPU_BUSY:
    group: Timing
    unit: percentage
    description: Percentage of GPU cycles in which the GPU was busy.
