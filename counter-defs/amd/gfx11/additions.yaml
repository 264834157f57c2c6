# yaml-language-server: $schema=../../schema.json
# Counters that GPUPerfAPI lacks under OpenGL and Vulkan. Gfx12 inherits them.
# Their groups are the last in the catalog, so AMD's own counters keep their places in every listing.
format: 1
generation: gfx11

defaults: { apis: [opengl, vulkan], added: true }

glossary:
  ShaderVALUInsts:
    group: ShaderArithmetic
    unit: items
    description: >-
      Vector ALU instructions that the waves of all shader stages issued. One instruction serves a
      whole wave. A high value means many waves or long shaders; VALUInstsPerWave tells which.
  ShaderSALUInsts:
    group: ShaderArithmetic
    unit: items
    description: >-
      Scalar ALU instructions that the waves of all shader stages issued. A high value means many
      waves, or much work on values that a whole wave shares; SALUInstsPerWave tells which.
  VALUInstsPerWave:
    group: ShaderArithmetic
    unit: items
    description: >-
      Vector ALU instructions that a wave issued, on average over all shader stages. A high value
      means shaders with much arithmetic, such as long loops.
  SALUInstsPerWave:
    group: ShaderArithmetic
    unit: items
    description: >-
      Scalar ALU instructions that a wave issued, on average over all shader stages. A high value
      means much work on values that a whole wave shares.
  ShaderVALUBusy:
    group: ShaderArithmetic
    unit: percentage
    description: >-
      Share of GPU busy cycles in which a SIMD's vector ALU worked, on average over all SIMDs and
      shader stages. Near 100, vector arithmetic limits the work. A low value means that something
      else does.
  ShaderSALUBusy:
    group: ShaderArithmetic
    unit: percentage
    description: >-
      Scalar ALU instructions of all shader stages per compute unit, as a share of GPU busy cycles.
      At 100, each compute unit issues one in every cycle. The value can exceed 100. A low value
      means that scalar throughput does not limit the work.
  ShaderOccupancy:
    group: ShaderWaves
    unit: percentage
    description: >-
      Share of the wave slots that held a wave, on average over the cycles in which the GPU was
      active. A low value leaves few waves to hide memory latency. Keep samples under 20 ms, or the
      32-bit count of wave cycles can wrap.
  WavesPerComputeUnit:
    group: ShaderWaves
    unit: items
    description: >-
      Waves that a compute unit held, on average over the cycles in which the GPU was active. A low
      value leaves few waves to hide memory latency. Keep samples under 20 ms, or the 32-bit count
      of wave cycles can wrap.
  MemoryReadBandwidth:
    group: MemoryBandwidth
    unit: bytes_per_second
    description: >-
      Bytes that the L2 cache read from memory in a second: FetchSize over the sample's length. If
      reads and writes together are near the memory's peak rate, bandwidth may limit the work. A
      cache behind L2 can lift it above that rate.
  MemoryWriteBandwidth:
    group: MemoryBandwidth
    unit: bytes_per_second
    description: >-
      Bytes that the L2 cache wrote to memory in a second: WriteSize over the sample's length. If
      reads and writes together are near the memory's peak rate, bandwidth may limit the work. A
      cache behind L2 can lift it above that rate.

counters:
  ShaderVALUInsts:
    formula: sum(SQWGP.SQ_PERF_SEL_INSTS_VALU)
    source: Mesa's RADV, "VALU Instructions"
    examples:
      - { readings: { SQWGP.SQ_PERF_SEL_INSTS_VALU: [700, 500] }, value: 1200 }
  ShaderSALUInsts:
    formula: sum(SQWGP.SQ_PERF_SEL_INSTS_SALU)
    source: Mesa's RADV, "SALU Instructions"
    examples:
      - { readings: { SQWGP.SQ_PERF_SEL_INSTS_SALU: [200, 120] }, value: 320 }
  VALUInstsPerWave:
    formula: ShaderVALUInsts / sum(SQWGP.SQ_PERF_SEL_WAVES)
    source: ROCm's rocprofiler-sdk, VALUInsts
    examples:
      - readings: { SQWGP.SQ_PERF_SEL_INSTS_VALU: [700, 500], SQWGP.SQ_PERF_SEL_WAVES: [10, 6] }
        value: 75
  SALUInstsPerWave:
    formula: ShaderSALUInsts / sum(SQWGP.SQ_PERF_SEL_WAVES)
    source: ROCm's rocprofiler-sdk, SALUInsts
    examples:
      - readings: { SQWGP.SQ_PERF_SEL_INSTS_SALU: [200, 120], SQWGP.SQ_PERF_SEL_WAVES: [10, 6] }
        value: 20

  # The examples below have two work-group processors: 4 compute units, 8 SIMDs and 128 wave slots.
  ShaderVALUBusy:
    formula: sum(SQWGP.SQ_PERF_SEL_INST_CYCLES_VALU) / busy_cycles / simds * 100
    source: Mesa's RADV, "VALU Busy"
    examples:
      - readings:
          SQWGP.SQ_PERF_SEL_INST_CYCLES_VALU: [4000, 2000]
          CPF.PERF_SEL_CPF_STAT_BUSY: 1000
        topology: { compute_units: 4 }
        value: 75
  ShaderSALUBusy:
    formula: ShaderSALUInsts / busy_cycles / compute_units * 100
    source: Mesa's RADV, "SALU Busy"
    examples:
      - readings: { SQWGP.SQ_PERF_SEL_INSTS_SALU: [200, 120], CPF.PERF_SEL_CPF_STAT_BUSY: 1000 }
        topology: { compute_units: 4 }
        value: 8
  ShaderOccupancy:
    formula: sum(SQWGP.SQ_PERF_SEL_WAVE_CYCLES) / GRBM.PERF_SEL_GUI_ACTIVE / wave_slots * 100
    source: ROCm's rocprofiler-sdk, OccupancyPercent
    examples:
      - readings: { SQWGP.SQ_PERF_SEL_WAVE_CYCLES: [64000, 32000], GRBM.PERF_SEL_GUI_ACTIVE: 1000 }
        topology: { compute_units: 4 }
        value: 75
  WavesPerComputeUnit:
    formula: sum(SQWGP.SQ_PERF_SEL_WAVE_CYCLES) / GRBM.PERF_SEL_GUI_ACTIVE / compute_units
    source: ROCm's rocprofiler-sdk, MeanOccupancyPerCU
    examples:
      - readings: { SQWGP.SQ_PERF_SEL_WAVE_CYCLES: [64000, 32000], GRBM.PERF_SEL_GUI_ACTIVE: 1000 }
        topology: { compute_units: 4 }
        value: 24

  MemoryReadBandwidth:
    formula: fetched_bytes * 1000000000 / duration_ns
    source: GPUPerfAPI's FetchSize, over the sample's length
    examples:
      - readings:
          GL2C.PERF_SEL_EA_RDREQ_32B: [4, 0]
          GL2C.PERF_SEL_EA_RDREQ_64B: [1, 2]
          GL2C.PERF_SEL_EA_RDREQ_96B: [0, 2]
          GL2C.PERF_SEL_EA_RDREQ_128B: [3, 1]
        duration_ns: 2000
        value: 512000000
  MemoryWriteBandwidth:
    formula: written_bytes * 1000000000 / duration_ns
    source: GPUPerfAPI's WriteSize, over the sample's length
    examples:
      - readings: { GL2C.PERF_SEL_MC_WRREQ: [6, 4], GL2C.PERF_SEL_EA_WRREQ_64B: [5, 1] }
        duration_ns: 2000
        value: 256000000
