# yaml-language-server: $schema=../../schema.json
# Wave slots, and what keeps them empty.
format: 1

glossary:
  WaveOccupancyPct:
    group: WaveDistribution
    unit: percentage
    description: >-
      Share of the device's wave slots that held a wave. A low value means few waves to switch to
      while others wait. The LimitedBy counters show what kept waves from starting.

  LSHSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept LS or HS waves from
      starting, averaged over the SIMDs. The higher of the two counts. A high value means that
      register use limits occupancy.
  LSHSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of local data share space kept LS or HS waves
      from starting, averaged over the compute units. The higher of the two counts. A high value
      means that this space limits occupancy.
  LSHSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept LS or HS waves from
      starting, added up over the shader engines, so it can exceed 100. The higher of the two
      counts. A high value means that scratch use limits occupancy.
  HSLimitedByBarriers:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of barriers kept hull shader waves from
      starting, averaged over the compute units. A high value means that barriers limit occupancy.
  ESGSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept ES or GS waves from
      starting, averaged over the SIMDs. The higher of the two counts. A high value means that
      register use limits occupancy.
  ESGSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of local data share space kept ES or GS waves
      from starting, averaged over the compute units. The higher of the two counts. A high value
      means that this space limits occupancy.
  ESGSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept ES or GS waves from
      starting, added up over the shader engines, so it can exceed 100. The higher of the two
      counts. A high value means that scratch use limits occupancy.
  VSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept vertex shader waves
      from starting, averaged over the SIMDs. A high value means that register use limits occupancy.
  VSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept vertex shader waves
      from starting, added up over the shader engines, so it can exceed 100. A high value means that
      scratch use limits occupancy.
  VSLimitedByExport:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the export unit's cycles in which position exports stalled or the parameter cache was
      full, whichever is higher. A high value means that vertex shaders often had to wait to export.
  PSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of local data share space kept pixel shader
      waves from starting, averaged over the compute units. A high value means that this space
      limits occupancy.
  PSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept pixel shader waves
      from starting, averaged over the SIMDs. A high value means that register use limits occupancy.
  PSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept pixel shader waves
      from starting, added up over the shader engines, so it can exceed 100. A high value means that
      scratch use limits occupancy.
  CSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of local data share space kept the graphics
      queue's compute waves from starting, averaged over the compute units. A high value means that
      this space limits occupancy.
  CSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept the graphics queue's
      compute waves from starting, averaged over the SIMDs. A high value means that register use
      limits occupancy.
  CSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept the graphics queue's
      compute waves from starting, added up over the shader engines, so it can exceed 100. A high
      value means that scratch use limits occupancy.
  CSLimitedByBarriers:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of barriers kept the graphics queue's compute
      waves from starting, averaged over the compute units. A high value means that barriers limit
      occupancy.
  CSLimitedByThreadGroupLimit:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which the limit on thread groups kept the graphics queue's
      compute waves from starting, averaged over the compute units. A high value means that the
      number of groups limits occupancy.
  HSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept hull shader waves
      from starting, averaged over the SIMDs. A high value means that register use limits occupancy.
  HSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of local data share space kept hull shader
      waves from starting, averaged over the compute units. A high value means that this space
      limits occupancy.
  HSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept hull shader waves from
      starting, added up over the shader engines, so it can exceed 100. A high value means that
      scratch use limits occupancy.
  GSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of vector registers kept geometry shader
      waves from starting, averaged over the SIMDs. A high value means that register use limits
      occupancy.
  GSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of local data share space kept geometry
      shader waves from starting, averaged over the compute units. A high value means that this
      space limits occupancy.
  GSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    trend: lower_better
    description: >-
      Share of the stage's busy cycles in which a lack of scratch memory kept geometry shader waves
      from starting, added up over the shader engines, so it can exceed 100. A high value means that
      scratch use limits occupancy.
