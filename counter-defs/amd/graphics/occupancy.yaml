# yaml-language-server: $schema=../../schema.json
# Wave slots, and what keeps them empty.
format: 1

glossary:
  WaveOccupancyPct:
    group: WaveDistribution
    unit: percentage
    description: Share of the device's wave slots that held a wave.

  LSHSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept LS or HS waves from starting, averaged over
      the SIMDs, as a share of the stage's busy cycles. The higher of the two stages counts.
  LSHSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of local data share space kept LS or HS waves from starting, averaged
      over the compute units, as a share of the stage's busy cycles. The higher of the two stages
      counts.
  LSHSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept LS or HS waves from starting, added up over the
      shader engines, as a share of the stage's busy cycles. The higher of the two stages counts.
  HSLimitedByBarriers:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of barriers kept hull shader waves from starting, averaged over the
      compute units, as a share of the stage's busy cycles.
  ESGSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept ES or GS waves from starting, averaged over
      the SIMDs, as a share of the stage's busy cycles. The higher of the two stages counts.
  ESGSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of local data share space kept ES or GS waves from starting, averaged
      over the compute units, as a share of the stage's busy cycles. The higher of the two stages
      counts.
  ESGSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept ES or GS waves from starting, added up over the
      shader engines, as a share of the stage's busy cycles. The higher of the two stages counts.
  VSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept vertex shader waves from starting, averaged
      over the SIMDs, as a share of the stage's busy cycles.
  VSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept vertex shader waves from starting, added up over
      the shader engines, as a share of the stage's busy cycles.
  VSLimitedByExport:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Share of the export unit's cycles in which position exports stalled or the parameter cache was
      full, whichever is higher.
  PSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of local data share space kept pixel shader waves from starting,
      averaged over the compute units, as a share of the stage's busy cycles.
  PSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept pixel shader waves from starting, averaged
      over the SIMDs, as a share of the stage's busy cycles.
  PSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept pixel shader waves from starting, added up over
      the shader engines, as a share of the stage's busy cycles.
  CSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of local data share space kept the graphics queue's compute waves from
      starting, averaged over the compute units, as a share of the stage's busy cycles.
  CSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept the graphics queue's compute waves from
      starting, averaged over the SIMDs, as a share of the stage's busy cycles.
  CSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept the graphics queue's compute waves from
      starting, added up over the shader engines, as a share of the stage's busy cycles.
  CSLimitedByBarriers:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of barriers kept the graphics queue's compute waves from starting,
      averaged over the compute units, as a share of the stage's busy cycles.
  CSLimitedByThreadGroupLimit:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which the limit on thread groups kept the graphics queue's compute waves from
      starting, averaged over the compute units, as a share of the stage's busy cycles.
  HSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept hull shader waves from starting, averaged over
      the SIMDs, as a share of the stage's busy cycles.
  HSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of local data share space kept hull shader waves from starting,
      averaged over the compute units, as a share of the stage's busy cycles.
  HSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept hull shader waves from starting, added up over
      the shader engines, as a share of the stage's busy cycles.
  GSLimitedByVgpr:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of vector registers kept geometry shader waves from starting, averaged
      over the SIMDs, as a share of the stage's busy cycles.
  GSLimitedByLds:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of local data share space kept geometry shader waves from starting,
      averaged over the compute units, as a share of the stage's busy cycles.
  GSLimitedByScratch:
    group: WaveOccupancyLimiters
    unit: percentage
    description: >-
      Cycles in which a lack of scratch memory kept geometry shader waves from starting, added up
      over the shader engines, as a share of the stage's busy cycles.
