# yaml-language-server: $schema=../schema.json
format: 1

belongs_to: arm

# The titles, units, trends and levels are Arm's. The descriptions are model-written. A "core cycle" is
# one in which an execution core is active, and a "GPU cycle" one in which the GPU is.
glossary:
  MaliGPUActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: GPU active cycles, description: Cycles in which the GPU was active. }
  MaliNonFragQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Non-fragment queue active cycles,
    description: Cycles in which the non-fragment queue was active. }
  MaliFragQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Fragment queue active cycles,
    description: Cycles in which the fragment queue was active. }
  MaliResQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Reserved active cycles, description: Cycles in which the reserved queue was active. }
  MaliTilerActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Tiler active cycles, description: Cycles in which the tiler was active. }
  MaliGPUIRQActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: GPU interrupt pending cycles, description: Cycles with an interrupt of the GPU pending. }
  MaliNonFragQueueWaitFlushCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Non-fragment queue cache flush wait cycles,
    description: Cycles that the non-fragment queue waited for a cache flush. }
  MaliNonFragQueueWaitRdCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Non-fragment queue job descriptor read wait cycles,
    description: Cycles that the non-fragment queue waited for a descriptor read. }
  MaliNonFragQueueWaitDepCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Non-fragment queue job dependency wait cycles,
    description: Cycles that the non-fragment queue waited for a dependency. }
  MaliNonFragQueueWaitFinishCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Non-fragment queue job finish wait cycles,
    description: Cycles that the non-fragment queue waited for a job to finish. }
  MaliNonFragQueueWaitIssueCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Non-fragment queue job issue wait cycles,
    description: Cycles that the non-fragment queue waited for a job to issue. }
  MaliFragQueueWaitFlushCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Fragment queue cache flush wait cycles,
    description: Cycles that the fragment queue waited for a cache flush. }
  MaliFragQueueWaitRdCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Fragment queue job descriptor read wait cycles,
    description: Cycles that the fragment queue waited for a descriptor read. }
  MaliFragQueueWaitDepCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Fragment queue job dependency wait cycles,
    description: Cycles that the fragment queue waited for a dependency. }
  MaliFragQueueWaitFinishCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Fragment queue job finish wait cycles,
    description: Cycles that the fragment queue waited for a job to finish. }
  MaliFragQueueWaitIssueCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Fragment queue job issue wait cycles,
    description: Cycles that the fragment queue waited for a job to issue. }
  MaliResQueueWaitFlushCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Reserved queue cache flush wait cycles,
    description: Cycles that the reserved queue waited for a cache flush. }
  MaliResQueueWaitRdCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Reserved queue job descriptor read wait cycles,
    description: Cycles that the reserved queue waited for a descriptor read. }
  MaliResQueueWaitDepCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Reserved queue job dependency wait cycles,
    description: Cycles that the reserved queue waited for a dependency. }
  MaliResQueueWaitFinishCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Reserved queue job finish wait cycles,
    description: Cycles that the reserved queue waited for a job to finish. }
  MaliResQueueWaitIssueCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Reserved queue job issue wait cycles,
    description: Cycles that the reserved queue waited for a job to issue. }
  MaliNonFragQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Non-fragment jobs, description: Jobs that the non-fragment queue ran. }
  MaliFragQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Fragment jobs, description: Jobs that the fragment queue ran. }
  MaliResQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Reserved queue jobs, description: Jobs that the reserved queue ran. }
  MaliNonFragQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Non-fragment tasks, description: Tasks that the non-fragment queue ran. }
  MaliFragQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment tasks, description: Tasks that the fragment queue ran. }
  MaliResQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Reserved queue tasks, description: Tasks that the reserved queue ran. }
  MaliNonFragQueueUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: novice,
    title: Non-fragment queue utilization,
    description: Share of GPU cycles with the non-fragment queue active. }
  MaliFragQueueUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: novice,
    title: Fragment queue utilization,
    description: Share of GPU cycles with the fragment queue active. }
  MaliTilerUtil: { group: FrontEnd, unit: percentage, trend: lower_better, level: advanced_application,
    title: Tiler utilization, description: Share of GPU cycles with the tiler active. }
  MaliGPUIRQUtil: { group: FrontEnd, unit: percentage, trend: lower_better, level: advanced_system,
    title: Interrupt pending utilization,
    description: Share of GPU cycles with an interrupt pending. }
  MaliL2CacheFlush: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_application,
    title: L2 cache flush requests, description: Requests to flush the L2 cache. }
  MaliGPUAnyQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Any queue active cycles, description: Cycles in which at least one queue was active. }
  MaliCompQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Compute queue active cycles,
    description: "Cycles with compute work queued, less its endpoint stalls." }
  MaliVertQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Vertex queue active cycles,
    description: "Cycles with vertex work queued, less its endpoint stalls." }
  MaliCompQueuedCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Compute work queued cycles, description: Cycles with work in the compute queue. }
  MaliVertQueuedCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Vertex work queued cycles, description: Cycles with work in the vertex queue. }
  MaliFragQueuedCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Fragment work queued cycles, description: Cycles with work in the fragment queue. }
  MaliCompQueueDrainStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Compute queue endpoint drain stall cycles,
    description: Cycles that the compute queue waited for endpoints to drain. }
  MaliCompQueueAssignStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Compute queue endpoint stall cycles,
    description: Cycles that ready compute work waited for an endpoint. }
  MaliTilerQueueDrainStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Binning phase queue endpoint drain stall cycles,
    description: Cycles that the tiler's queue waited for endpoints to drain. }
  MaliVertQueueAssignStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Vertex queue endpoint stall cycles,
    description: Cycles that ready vertex work waited for an endpoint. }
  MaliFragQueueAssignStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Fragment queue endpoint stall cycles,
    description: Cycles that ready fragment work waited for an endpoint. }
  MaliCompQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Compute jobs, description: Jobs that the compute queue ran. }
  MaliVertQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Vertex jobs, description: Jobs that the vertex queue ran. }
  MaliCompQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Compute tasks, description: Tasks that the compute queue ran. }
  MaliVertQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Vertex tasks, description: Tasks that the vertex queue ran. }
  MaliCompQueueUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: novice,
    title: Compute queue utilization,
    description: Share of GPU cycles with the compute queue active. }
  MaliVertQueueUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: novice,
    title: Vertex queue utilization,
    description: Share of GPU cycles with the vertex queue active. }
  MaliGPUIRQ: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: GPU interrupts, description: Interrupts that the GPU raised. }
  MaliL2CacheFlushCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: L2 cache flush cycles, description: Cycles spent on flushes of the L2 cache. }
  MaliCSFCEUActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Command execution unit active cycles,
    description: Cycles in which the command execution unit was active. }
  MaliCSFLSUActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Command load/store unit active cycles,
    description: Cycles in which the command load/store unit was active. }
  MaliCSFMCUActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: MCU active cycles, description: Cycles in which the microcontroller was active. }
  MaliCSFCEUUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: advanced_system,
    title: Command execution unit utilization,
    description: Share of GPU cycles with the command execution unit active. }
  MaliCSFLSUUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: advanced_system,
    title: Command load/store unit utilization,
    description: Share of GPU cycles with the command load/store unit active. }
  MaliCSFMCUUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: advanced_system,
    title: Microcontroller utilization,
    description: Share of GPU cycles with the microcontroller active. }
  MaliCompQueueIRQActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Compute queue interrupt pending cycles,
    description: Cycles with an interrupt of the compute queue pending. }
  MaliVertQueueIRQActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Vertex queue interrupt pending cycles,
    description: Cycles with an interrupt of the vertex queue pending. }
  MaliFragQueueIRQActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Fragment queue interrupt pending cycles,
    description: Cycles with an interrupt of the fragment queue pending. }
  "MaliCSFCS{n}ActiveCy": { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: "Command stream {n} active cycles",
    description: "Cycles in which command stream {n} was enabled." }
  "MaliCS{n}WaitStallCy": { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: "Command stream {n} wait stall cycles",
    description: "Cycles in which a wait blocked command stream {n}." }
  MaliGPUActiveRawCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: GPU active raw cycles, description: Cycles that the front end itself counts as active. }
  MaliBinningQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Binning phase queue active cycles,
    description: "Cycles with binning work queued, less its endpoint stalls." }
  MaliMainQueueActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: novice,
    title: Main phase queue active cycles,
    description: "Cycles with main phase work queued, less its endpoint stalls." }
  MaliBinningQueuedCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Binning phase work queued cycles, description: Cycles with work in the binning queue. }
  MaliMainQueuedCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Main phase work queued cycles, description: Cycles with work in the main phase queue. }
  MaliBinningQueueAssignStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Binning phase queue endpoint stall cycles,
    description: Cycles that ready binning work waited for an endpoint. }
  MaliMainQueueAssignStallCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_application,
    title: Main phase queue endpoint stall cycles,
    description: Cycles that ready main phase work waited for an endpoint. }
  MaliBinningQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Binning phase jobs, description: Jobs that the binning queue ran. }
  MaliMainQueueJob: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Main phase jobs, description: Jobs that the main phase queue ran. }
  MaliBinningQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_system,
    title: Binning phase tasks, description: Tasks that the binning queue ran. }
  MaliMainQueueTask: { group: FrontEnd, unit: items, trend: lower_better, level: advanced_application,
    title: Main phase tasks, description: Tasks that the main phase queue ran. }
  MaliBinningQueueUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: novice,
    title: Binning phase queue utilization,
    description: Share of GPU cycles with the binning queue active. }
  MaliMainQueueUtil: { group: FrontEnd, unit: percentage, trend: higher_better, level: novice,
    title: Main phase queue utilization,
    description: Share of GPU cycles with the main phase queue active. }
  MaliBinningQueueIRQActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Binning phase queue interrupt pending cycles,
    description: Cycles with an interrupt of the binning queue pending. }
  MaliMainQueueIRQActiveCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Main phase queue interrupt pending cycles,
    description: Cycles with an interrupt of the main phase queue pending. }
  MaliCSDoorbellIRQCy: { group: FrontEnd, unit: cycles, trend: lower_better, level: advanced_system,
    title: Command stream doorbell interrupt pending cycles,
    description: Cycles with a doorbell interrupt pending. }

  MaliExtBusRd: { group: Bus, unit: items, trend: lower_better, level: advanced_application,
    title: Output external read transactions, description: Read transactions on the external bus. }
  MaliExtBusWr: { group: Bus, unit: items, trend: lower_better, level: advanced_application,
    title: Output external write transactions,
    description: Write transactions on the external bus. }
  MaliExtBusRdNoSnoop: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external ReadNoSnoop transactions,
    description: External reads of the kind ReadNoSnoop. }
  MaliExtBusRdUnique: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external ReadUnique transactions,
    description: External reads of the kind ReadUnique. }
  MaliL2CacheIncSnp: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Input external snoop transactions, description: Snoops that came from outside the GPU. }
  MaliExtBusWrNoSnoopFull: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external WriteNoSnoopFull transactions,
    description: Full external writes without a snoop. }
  MaliExtBusWrNoSnoopPart: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external WriteNoSnoopPartial transactions,
    description: Partial external writes without a snoop. }
  MaliExtBusWrSnoopFull: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external WriteSnoopFull transactions,
    description: Full external writes with a snoop. }
  MaliExtBusWrSnoopPart: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external WriteSnoopPartial transactions,
    description: Partial external writes with a snoop. }
  MaliExtBusRdBt: { group: Bus, unit: items, trend: lower_better, level: advanced_application,
    title: Output external read beats, description: Beats of read data on the external bus. }
  MaliExtBusWrBt: { group: Bus, unit: items, trend: lower_better, level: advanced_application,
    title: Output external write beats, description: Beats of write data on the external bus. }
  MaliExtBusRdBy: { group: Bus, unit: bytes, trend: lower_better, level: novice,
    title: Output external read bytes, description: Bytes read over the external bus. }
  MaliExtBusWrBy: { group: Bus, unit: bytes, trend: lower_better, level: novice,
    title: Output external write bytes, description: Bytes written over the external bus. }
  MaliExtBusRdBPS: { group: Bus, unit: bytes_per_second, trend: lower_better, level: novice,
    title: Output external read bytes/second,
    description: Bytes read over the external bus in a second. }
  MaliExtBusWrBPS: { group: Bus, unit: bytes_per_second, trend: lower_better, level: novice,
    title: Output external write bytes/second,
    description: Bytes written over the external bus in a second. }
  MaliExtBusRdStallCy: { group: Bus, unit: cycles, trend: lower_better, level: advanced_application,
    title: Output external read stall cycles,
    description: "Cycles that external reads stalled, over all slices." }
  MaliExtBusWrStallCy: { group: Bus, unit: cycles, trend: lower_better, level: advanced_application,
    title: Output external write stall cycles,
    description: "Cycles that external writes stalled, over all slices." }
  MaliL2CacheIncSnpStallCy: { group: Bus, unit: cycles, trend: lower_better, level: advanced_system,
    title: Input external snoop stall cycles,
    description: Cycles that snoops from outside the GPU stalled. }
  MaliExtBusRdStallRate: { group: Bus, unit: percentage, trend: lower_better, level: novice,
    title: Output external read stall percentage,
    description: Share of GPU cycles that a slice's external reads stalled. }
  MaliExtBusWrStallRate: { group: Bus, unit: percentage, trend: lower_better, level: novice,
    title: Output external write stall percentage,
    description: Share of GPU cycles that a slice's external writes stalled. }
  MaliExtBusRdLat0: { group: Bus, unit: items, trend: lower_better, level: novice,
    title: Output external read latency 0-127 cycles,
    description: External read beats that took 0 to 127 cycles. }
  MaliExtBusRdLat128: { group: Bus, unit: items, trend: lower_better, level: novice,
    title: Output external read latency 128-191 cycles,
    description: External read beats that took 128 to 191 cycles. }
  MaliExtBusRdLat192: { group: Bus, unit: items, trend: lower_better, level: novice,
    title: Output external read latency 192-255 cycles,
    description: External read beats that took 192 to 255 cycles. }
  MaliExtBusRdLat256: { group: Bus, unit: items, trend: lower_better, level: novice,
    title: Output external read latency 256-319 cycles,
    description: External read beats that took 256 to 319 cycles. }
  MaliExtBusRdLat320: { group: Bus, unit: items, trend: lower_better, level: novice,
    title: Output external read latency 320-383 cycles,
    description: External read beats that took 320 to 383 cycles. }
  MaliExtBusRdLat384: { group: Bus, unit: items, trend: lower_better, level: novice,
    title: Output external read latency 384+ cycles,
    description: External read beats that are in none of the faster bins. }
  MaliExtBusRdOTQ1: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding reads 0-25%,
    description: External reads made with 0 to 25% of the limit in flight. }
  MaliExtBusRdOTQ2: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding reads 25-50%,
    description: External reads made with 25 to 50% of the limit in flight. }
  MaliExtBusRdOTQ3: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding reads 50-75%,
    description: External reads made with 50 to 75% of the limit in flight. }
  MaliExtBusRdOTQ4: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding reads 75-100%,
    description: External reads that are in none of the three lower bins. }
  MaliExtBusWrOTQ1: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding writes 0-25%,
    description: External writes made with 0 to 25% of the limit in flight. }
  MaliExtBusWrOTQ2: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding writes 25-50%,
    description: External writes made with 25 to 50% of the limit in flight. }
  MaliExtBusWrOTQ3: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding writes 50-75%,
    description: External writes made with 50 to 75% of the limit in flight. }
  MaliExtBusWrOTQ4: { group: Bus, unit: items, trend: lower_better, level: advanced_system,
    title: Output external outstanding writes 75-100%,
    description: External writes that are in none of the three lower bins. }

  MaliGeomTotalPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Total input primitives, description: Culled and visible primitives together. }
  MaliGeomTrianglePrim: { group: Geometry, unit: items, trend: lower_better, level: advanced_application,
    title: Triangle primitives, description: Triangles that entered the tiler. }
  MaliGeomLinePrim: { group: Geometry, unit: items, trend: lower_better, level: advanced_application,
    title: Line primitives, description: Lines that entered the tiler. }
  MaliGeomPointPrim: { group: Geometry, unit: items, trend: lower_better, level: advanced_application,
    title: Point primitives, description: Points that entered the tiler. }
  MaliGeomFrontFacePrim: { group: Geometry, unit: items, trend: lower_better, level: advanced_application,
    title: Visible front-facing primitives,
    description: Primitives that passed culling and face the front. }
  MaliGeomBackFacePrim: { group: Geometry, unit: items, trend: lower_better, level: advanced_application,
    title: Visible back-facing primitives,
    description: Primitives that passed culling and face the back. }
  MaliGeomVisiblePrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Visible primitives, description: Primitives that passed every culling test. }
  MaliGeomTotalCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Culled primitives, description: Primitives that any of the tests culled. }
  MaliGeomFaceXYPlaneCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Facing or XY plane test culled primitives,
    description: "Primitives culled for their facing, or outside in X or Y." }
  MaliGeomZPlaneCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Z plane culled primitives, description: Primitives culled as outside in Z. }
  MaliGeomSampleCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Sample test culled primitives,
    description: Primitives culled because they cover no sample. }
  MaliGeomVisibleRate: { group: Geometry, unit: percentage, trend: higher_better, level: novice,
    title: Visible primitive percentage, description: Share of all primitives that passed culling. }
  MaliGeomFaceXYPlaneCullRate: { group: Geometry, unit: percentage, trend: lower_better, level: novice,
    title: Facing or XY plane test cull percentage,
    description: "Share of all primitives culled for facing, X or Y." }
  MaliGeomZPlaneCullRate: { group: Geometry, unit: percentage, trend: lower_better, level: novice,
    title: Z plane test cull percentage,
    description: Share of the primitives at the Z test that it culled. }
  MaliGeomSampleCullRate: { group: Geometry, unit: percentage, trend: lower_better, level: novice,
    title: Sample test cull percentage,
    description: Share of the primitives at the sample test that it culled. }
  MaliGeomPosShadThread: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Position shader thread invocations,
    description: "Threads of position shading, if every request is full." }
  MaliGeomVarShadThread: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Varying shader thread invocations,
    description: "Threads of varying shading, if every request is full." }
  MaliGeomPosShadThreadPerPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Position threads per input primitive,
    description: "Position threads for each primitive, culled or not." }
  MaliGeomVarShadThreadPerPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Varying threads per input primitive,
    description: Varying threads for each visible primitive. }
  MaliGeomFaceCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Facing test culled primitives, description: Primitives culled for their facing. }
  MaliGeomPlaneCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Frustum test culled primitives, description: Primitives culled as outside the frustum. }
  MaliGeomFaceCullRate: { group: Geometry, unit: percentage, trend: lower_better, level: novice,
    title: Facing plane test cull percentage,
    description: Share of the primitives at the facing test that it culled. }
  MaliGeomPlaneCullRate: { group: Geometry, unit: percentage, trend: lower_better, level: novice,
    title: Frustum test cull percentage,
    description: Share of the primitives at the frustum test that it culled. }
  MaliGeomScissorCullPrim: { group: Geometry, unit: items, trend: lower_better, level: novice,
    title: Scissor test culled primitives, description: Primitives culled as outside the scissor. }
  MaliGeomScissorCullRate: { group: Geometry, unit: percentage, trend: lower_better, level: novice,
    title: Scissor test cull percentage,
    description: Share of the primitives at the scissor test that it culled. }

  MaliGPUPix: { group: Fragment, unit: items, trend: lower_better, level: novice,
    title: Pixels, description: "Pixels that the fragment tasks cover, if every task is full." }
  MaliFragOverdraw: { group: Fragment, unit: items, trend: lower_better, level: novice,
    title: Fragments per pixel, description: Fragment threads for each pixel. }

  MaliGPUCyPerPix: { group: Cost, unit: cycles, trend: lower_better, level: novice,
    title: Average cycles per pixel, description: Active cycles of the GPU for each pixel. }
  MaliNonFragThroughputCy: { group: Cost, unit: cycles, trend: lower_better, level: novice,
    title: Average cycles per non-fragment thread,
    description: Core cycles of non-fragment work for each of its threads. }
  MaliFragThroughputCy: { group: Cost, unit: cycles, trend: lower_better, level: novice,
    title: Average cycles per fragment thread,
    description: Core cycles of fragment work for each of its threads. }

  MaliNonFragActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Non-fragment active cycles,
    description: "Cycles with non-fragment work, over all cores." }
  MaliFragActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Fragment active cycles, description: "Cycles with fragment work, over all cores." }
  MaliFragFPKActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Fragment pre-pipe buffer active cycles,
    description: Cycles with the forward pixel kill buffer active. }
  MaliCoreActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Execution core active cycles,
    description: "Cycles with the execution core active, over all cores." }
  MaliNonFragUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Non-fragment utilization,
    description: Share of cycles in which a core had non-fragment work. }
  MaliFragUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Fragment utilization, description: Share of cycles in which a core had fragment work. }
  MaliFragFPKBUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Fragment pre-pipe buffer utilization,
    description: Share of fragment cycles with the pre-pipe buffer active. }
  MaliCoreUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Execution core utilization,
    description: Share of cycles in which an execution core was active. }
  MaliNonFragTask: { group: Core, unit: items, trend: lower_better, level: advanced_system,
    title: Non-fragment core tasks, description: Tasks of the cores other than fragment work. }
  MaliAnyActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Any workload active cycles,
    description: "Cycles with work of any kind, over all cores." }
  MaliAnyUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Shader core clock ratio,
    description: Active cycles of the average core as a share of the GPU's. }
  MaliCompOrBinningActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Compute or binning phase active cycles,
    description: "Cycles with compute or binning work, over all cores." }
  MaliMainActiveCy: { group: Core, unit: cycles, trend: lower_better, level: novice,
    title: Main phase active cycles, description: "Cycles with main phase work, over all cores." }
  MaliCompOrBinningUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Compute or binning phase utilization,
    description: Share of a core's active cycles with compute or binning work. }
  MaliMainUtil: { group: Core, unit: percentage, trend: higher_better, level: novice,
    title: Main phase utilization,
    description: Share of a core's active cycles with main phase work. }

  MaliFragTile: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Tiles, description: Tiles that the cores processed. }
  MaliFragTileKill: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Killed unchanged tiles,
    description: Tiles that were not written because they had not changed. }
  MaliFragRdPrim: { group: Raster, unit: items, trend: lower_better, level: advanced_system,
    title: Fragment primitives loaded, description: Primitives that the fragment front end loaded. }
  MaliFragRastPrim: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Rasterized primitives, description: Primitives that reached the rasterizer. }
  MaliFragRastQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Rasterized fine quads, description: Fine quads that the rasterizer made. }
  MaliFragShadedQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Shaded coarse quads, description: Quads that the fragment warps have room for. }
  MaliFragEZSTestQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Early ZS tested quads, description: Quads in the early depth and stencil test. }
  MaliFragEZSKillQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Early ZS killed quads, description: Quads that failed the early depth and stencil test. }
  MaliFragEZSUpdateQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Early ZS updated quads, description: Quads that updated depth or stencil early. }
  MaliFragFPKKillQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: FPK HSR killed quads,
    description: Rasterized quads that were neither killed early nor shaded. }
  MaliFragLZSKillQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Late ZS killed quads, description: Quads that failed the late depth and stencil test. }
  MaliFragLZSTestQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Late ZS tested quads, description: Quads in the late depth and stencil test. }
  MaliFragEZSKillRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Early ZS killed quad percentage,
    description: Share of rasterized quads that failed the early test. }
  MaliFragEZSTestRate: { group: Raster, unit: percentage, trend: higher_better, level: novice,
    title: Early ZS tested quad percentage,
    description: Share of rasterized quads that were tested early. }
  MaliFragEZSUpdateRate: { group: Raster, unit: percentage, trend: higher_better, level: novice,
    title: Early ZS updated quad percentage,
    description: Share of rasterized quads that updated depth or stencil early. }
  MaliFragOpaqueQdRate: { group: Raster, unit: percentage, trend: higher_better, level: novice,
    title: Occluding quad percentage,
    description: Share of the quads left by the early test that can hide others. }
  MaliFragFPKKillRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: FPK HSR killed quad percentage,
    description: Share of rasterized quads neither killed early nor shaded. }
  MaliFragLZSKillRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Late ZS killed quad percentage, description: Share of quads that failed the late test. }
  MaliFragLZSTestRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Late ZS tested quad percentage, description: Share of quads that were tested late. }
  MaliFragTransparentQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Non-occluding quads, description: Quads left by the early test that cannot hide others. }
  MaliFragOpaqueQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Occluding quads, description: Quads that can hide earlier quads. }
  MaliFragPartWarpRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Partial coverage percentage,
    description: Share of fragment warps that were not fully covered. }
  MaliFragTileKillRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Unchanged tile kill percentage,
    description: Share of tiles not written because they had not changed. }
  MaliFragRastPartQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Partial rasterized fine quads, description: Fine quads that were not fully covered. }
  MaliFragRastPartQdRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Partial coverage percentage,
    description: Share of fine quads that were not fully covered. }
  MaliFragRastCoarseQd: { group: Raster, unit: items, trend: lower_better, level: novice,
    title: Rasterized coarse quads, description: Coarse quads that the rasterizer made. }
  MaliFragShadRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Fragment shading rate, description: Coarse quads as a share of fine quads. }
  MaliFragInputPrim: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Input fragment primitives,
    description: "Loaded and culled primitives, less the loads of the prepass." }
  MaliFragPrim: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Loaded fragment primitives,
    description: "Primitives that the fragment front end loaded, in either pass." }
  MaliFragPrepassPrim: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Loaded fragment prepass primitives,
    description: Primitives that were loaded for the prepass. }
  MaliFragPrepassCullPrim: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment prepass culled primitives,
    description: Primitives that the prepass culled as hidden. }
  MaliFragPrepassSkippedPrim: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment prepass skipped primitives,
    description: Primitives for which the prepass was off. }
  MaliFragPrepassPrimRate: { group: Raster, unit: percentage, trend: higher_better, level: novice,
    title: Fragment prepass primitive percentage,
    description: Share of input primitives loaded for the prepass. }
  MaliFragPrepassWarpRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Fragment prepass warp percentage,
    description: Warps of the prepass for each 100 of the main pass. }
  MaliFragPrepassCullPrimRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Fragment prepass primitive culling percentage,
    description: Share of input primitives that the prepass culled. }
  MaliFragPrepassSkipPrimRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Fragment prepass skipped primitive percentage,
    description: Share of input primitives for which the prepass was off. }
  MaliFragPrepassKillRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Fragment prepass killed quad percentage,
    description: Share of the quads tested against the prepass that it killed. }
  MaliFragMainPassStallRate: { group: Raster, unit: percentage, trend: lower_better, level: novice,
    title: Fragment main pass stall percentage,
    description: Share of main phase cycles spent waiting for the prepass. }
  MaliFragPrepassTestQd: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment prepass tested quads,
    description: Quads tested against the result of the prepass. }
  MaliFragPrepassKillQd: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment prepass killed quads, description: Quads killed by the result of the prepass. }
  MaliFragPrepassEZSUpdateQd: { group: Raster, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment prepass early ZS updated quads,
    description: Quads that updated depth or stencil early in the prepass. }

  MaliALUUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Arithmetic unit utilization,
    description: Share of core cycles that the busiest arithmetic path issued. }
  MaliLSUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Load/store unit utilization,
    description: Share of core cycles in which the load/store unit issued. }
  MaliVarUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Varying unit utilization,
    description: Share of core cycles in which the varying unit issued. }
  MaliTexUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Texture unit utilization,
    description: Share of core cycles in which the texture unit issued. }
  MaliEngStarveCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Processing unit starvation cycles,
    description: Cycles in which a processing unit had nothing to issue. }
  MaliRTUUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Ray tracing unit utilization,
    description: Share of core cycles in which the ray tracing unit issued. }
  MaliEngLSBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Load/store unit backpressure cycles,
    description: Cycles that messages to the load/store unit stalled. }
  MaliEngVarBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Varying unit backpressure cycles,
    description: Cycles that messages to the varying unit stalled. }
  MaliEngTexBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture unit backpressure cycles,
    description: Cycles that messages to the texture unit stalled. }
  MaliEngAttrBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Attribute unit backpressure cycles,
    description: Cycles that messages to the attribute unit stalled. }
  MaliEngZSBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: ZS unit backpressure cycles,
    description: Cycles that messages to the depth and stencil unit stalled. }
  MaliEngBlendBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Blend unit backpressure cycles,
    description: Cycles that messages to the blend unit stalled. }
  MaliEngLSBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: Load/store unit backpressure percentage,
    description: Share of core cycles stalled by the load/store unit. }
  MaliEngVarBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: Varying unit backpressure percentage,
    description: Share of core cycles stalled by the varying unit. }
  MaliEngTexBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: Texture unit backpressure percentage,
    description: Share of core cycles stalled by the texture unit. }
  MaliEngAttrBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: Attribute unit backpressure percentage,
    description: Share of core cycles stalled by the attribute unit. }
  MaliEngZSBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: ZS unit backpressure percentage,
    description: Share of core cycles stalled by the depth and stencil unit. }
  MaliEngBlendBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: Blend unit backpressure percentage,
    description: Share of core cycles stalled by the blend unit. }
  MaliFragMainPassStallCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Fragment main pass stall cycles,
    description: Cycles that the main pass waited for the prepass. }
  MaliAttrUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Attribute unit utilization,
    description: Share of core cycles in which the attribute unit issued. }
  MaliBlendUtil: { group: Engine, unit: percentage, trend: higher_better, level: novice,
    title: Blend unit utilization,
    description: Share of core cycles in which the blend unit issued. }
  MaliEngRTUBackpressureCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Ray tracing unit backpressure cycles,
    description: Cycles that messages to the ray tracing unit stalled. }
  MaliEngRTUBackpressureRate: { group: Engine, unit: percentage, trend: lower_better, level: novice,
    title: Ray tracing unit backpressure percentage,
    description: Share of core cycles stalled by the ray tracing unit. }
  MaliEngStarveICacheCy: { group: Engine, unit: cycles, trend: lower_better, level: advanced_application,
    title: Processing unit I-cache starvation cycles,
    description: Cycles that a processing unit waited for the instruction cache. }

  MaliNonFragWarp: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Non-fragment warps, description: Warps that were started for other work than fragments. }
  MaliFragWarp: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Fragment warps, description: Warps that were started for fragments. }
  MaliFragPartWarp: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Partial fragment warps, description: Fragment warps that were not fully covered. }
  MaliNonFragThread: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Non-fragment threads, description: Threads that the non-fragment warps have room for. }
  MaliFragThread: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Fragment threads, description: Threads that were started for fragments. }
  MaliEngDivergedInstrRate: { group: Warps, unit: percentage, trend: lower_better, level: novice,
    title: Warp divergence percentage,
    description: Share of instructions that ran in a diverged warp. }
  MaliCoreFullWarp: { group: Warps, unit: items, trend: higher_better, level: novice,
    title: Full warps, description: Warps that were fully occupied. }
  MaliCoreAllRegsWarp: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Warps using more than 32 registers, description: Warps that needed over 32 registers. }
  MaliCoreFullWarpRate: { group: Warps, unit: percentage, trend: higher_better, level: novice,
    title: Full warp percentage, description: Share of warps that were fully occupied. }
  MaliCoreAllRegsWarpRate: { group: Warps, unit: percentage, trend: lower_better, level: novice,
    title: All registers warp percentage,
    description: Share of warps that needed over 32 registers. }
  MaliEngSWBlendRate: { group: Warps, unit: percentage, trend: lower_better, level: novice,
    title: Shader blend percentage,
    description: "Calls of a blend shader, scaled to a share of fragment warps." }
  MaliCoreFragWarpOcc: { group: Warps, unit: percentage, trend: higher_better, level: novice,
    title: Fragment warp occupancy,
    description: Share of the room in fragment warps that threads took. }
  MaliEngNarrowInstrRate: { group: Warps, unit: percentage, trend: lower_better, level: novice,
    title: Narrow arithmetic percentage,
    description: Share of arithmetic instructions on narrow types. }
  MaliDefVertWarp: { group: Warps, unit: items, trend: lower_better, level: advanced_application,
    title: Deferred vertex warps,
    description: Warps that were started for deferred vertex shading. }
  MaliFragPrepassWarp: { group: Warps, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment prepass warps, description: Warps that were started for the prepass. }
  MaliFragPrepassThread: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Fragment prepass threads,
    description: Threads that the warps of the prepass have room for. }
  MaliFragMainThread: { group: Warps, unit: items, trend: lower_better, level: novice,
    title: Fragment main pass threads,
    description: Threads that the warps of the main pass have room for. }

  MaliALUIssueCy: { group: Arithmetic, unit: cycles, trend: lower_better, level: novice,
    title: Arithmetic unit issue cycles, description: Issue cycles of the busiest arithmetic path. }
  MaliEngInstr: { group: Arithmetic, unit: items, trend: lower_better, level: novice,
    title: Arithmetic instruction issue cycles,
    description: Instructions that the execution engines ran. }
  MaliEngDivergedInstr: { group: Arithmetic, unit: items, trend: lower_better, level: novice,
    title: Diverged instructions, description: Instructions that ran in a diverged warp. }
  MaliEngICacheMiss: { group: Arithmetic, unit: items, trend: lower_better, level: advanced_application,
    title: Instruction cache misses, description: Misses in the instruction cache. }
  MaliEngArithInstr: { group: Arithmetic, unit: items, trend: lower_better, level: novice,
    title: Arithmetic instruction issue cycles,
    description: "Instructions of the FMA, CVT and SFU pipes together." }
  MaliEngFMAInstr: { group: Arithmetic, unit: items, trend: lower_better, level: advanced_application,
    title: Arithmetic FMA pipe instructions, description: Instructions that the FMA pipe ran. }
  MaliEngCVTInstr: { group: Arithmetic, unit: items, trend: lower_better, level: advanced_application,
    title: Arithmetic CVT pipe instructions, description: Instructions that the CVT pipe ran. }
  MaliEngSFUInstr: { group: Arithmetic, unit: items, trend: lower_better, level: advanced_application,
    title: Arithmetic SFU pipe instructions, description: Instructions that the SFU pipe ran. }
  MaliEngSWBlendInstr: { group: Arithmetic, unit: items, trend: lower_better, level: advanced_application,
    title: Blend shader instructions, description: Calls of a blend shader. }
  MaliEngFMAPipeUtil: { group: Arithmetic, unit: percentage, trend: higher_better, level: advanced_application,
    title: FMA pipe utilization, description: Share of the FMA pipe's peak rate that was used. }
  MaliEngCVTPipeUtil: { group: Arithmetic, unit: percentage, trend: lower_better, level: advanced_application,
    title: CVT pipe utilization, description: Share of the CVT pipe's peak rate that was used. }
  MaliEngSFUPipeUtil: { group: Arithmetic, unit: percentage, trend: lower_better, level: advanced_application,
    title: SFU pipe utilization, description: Share of the SFU pipe's peak rate that was used. }
  MaliEngNarrowInstr: { group: Arithmetic, unit: items, trend: lower_better, level: novice,
    title: Narrow arithmetic instructions, description: Arithmetic instructions on narrow types. }
  MaliEngSlotAnyIssueCy: { group: Arithmetic, unit: cycles, trend: lower_better, level: advanced_application,
    title: Any slot arithmetic issue cycles,
    description: Cycles in which either arithmetic slot issued. }
  MaliEngSlot0IssueCy: { group: Arithmetic, unit: cycles, trend: lower_better, level: advanced_application,
    title: Slot 0 arithmetic issue cycles,
    description: Arithmetic instructions that slot 1 did not issue. }
  MaliEngSlot1IssueCy: { group: Arithmetic, unit: cycles, trend: lower_better, level: advanced_application,
    title: Slot 1 arithmetic issue cycles, description: Cycles in which arithmetic slot 1 issued. }

  MaliLSIssueCy: { group: LoadStore, unit: cycles, trend: lower_better, level: novice,
    title: Load/store unit issue cycles,
    description: "Load/store cycles of reads, writes and atomics." }
  MaliLSRdCy: { group: LoadStore, unit: cycles, trend: lower_better, level: novice,
    title: Load/store unit read issues, description: Load/store cycles of full and partial reads. }
  MaliLSFullRd: { group: LoadStore, unit: cycles, trend: lower_better, level: advanced_application,
    title: Load/store unit full read issues,
    description: Load/store cycles that read the full width. }
  MaliLSPartRd: { group: LoadStore, unit: cycles, trend: lower_better, level: advanced_application,
    title: Load/store unit partial read issues,
    description: Load/store cycles that read part of the width. }
  MaliLSWrCy: { group: LoadStore, unit: cycles, trend: lower_better, level: novice,
    title: Load/store unit write issues,
    description: Load/store cycles of full and partial writes. }
  MaliLSFullWr: { group: LoadStore, unit: cycles, trend: lower_better, level: advanced_application,
    title: Load/store unit full write issues,
    description: Load/store cycles that write the full width. }
  MaliLSPartWr: { group: LoadStore, unit: cycles, trend: lower_better, level: advanced_application,
    title: Load/store unit partial write issues,
    description: Load/store cycles that write part of the width. }
  MaliLSAtomic: { group: LoadStore, unit: cycles, trend: lower_better, level: novice,
    title: Load/store unit atomic issues, description: Load/store cycles of atomic operations. }

  MaliVarInstr: { group: Varying, unit: items, trend: lower_better, level: advanced_application,
    title: Varying unit instructions, description: Instructions that the varying unit ran. }
  MaliVar16IssueSlot: { group: Varying, unit: items, trend: lower_better, level: advanced_application,
    title: 16-bit interpolation slots, description: Slots used to interpolate 16-bit varyings. }
  MaliVar32IssueSlot: { group: Varying, unit: items, trend: lower_better, level: advanced_application,
    title: 32-bit interpolation slots, description: Slots used to interpolate 32-bit varyings. }
  MaliVarIssueCy: { group: Varying, unit: cycles, trend: lower_better, level: novice,
    title: Varying unit issue cycles,
    description: Cycles of 16-bit and 32-bit interpolation together. }
  MaliVar16IssueCy: { group: Varying, unit: cycles, trend: lower_better, level: novice,
    title: 16-bit interpolation issue cycles,
    description: Cycles that the 16-bit slots take at the full rate. }
  MaliVar32IssueCy: { group: Varying, unit: cycles, trend: lower_better, level: novice,
    title: 32-bit interpolation issue cycles,
    description: Cycles that the 32-bit slots take at the full rate. }

  MaliTexInstr: { group: Texture, unit: items, trend: lower_better, level: advanced_application,
    title: Texture instructions, description: Instructions that the texture unit ran. }
  MaliTexSample: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Texture samples, description: Samples that the texture unit took if every quad was full. }
  MaliTex3DInstr: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: 3D texture instructions, description: Texture instructions on a 3D texture. }
  MaliTexCompressInstr: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Compressed texture instructions,
    description: Texture instructions on a compressed texture. }
  MaliTexMipInstr: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Mipmapped texture instructions, description: Texture instructions that used mipmaps. }
  MaliTexTriInstr: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Trilinear filtered texture instructions,
    description: Texture instructions with trilinear filtering. }
  MaliTexIssueCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture unit issue cycles,
    description: Issue cycles of the busiest counted stage of the texture unit. }
  MaliTexFiltIssueCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture filtering cycles, description: Cycles in which the texture filter issued. }
  MaliTexCoordStallCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture filtering coordinate stall cycles,
    description: Cycles that the texture filter stalled on coordinates. }
  MaliTexDataStallCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture line fill stall cycles,
    description: Cycles that the texture unit waited for a cache line. }
  MaliTexPartDataStallCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture filtering partial data stall cycles,
    description: Cycles that the texture filter had only part of its data. }
  MaliTex3DInstrRate: { group: Texture, unit: percentage, trend: lower_better, level: novice,
    title: Texture samples using 3D texture percentage,
    description: Share of texture instructions on a 3D texture. }
  MaliTexCompressInstrRate: { group: Texture, unit: percentage, trend: higher_better, level: novice,
    title: Texture samples using compressed texture percentage,
    description: Share of texture instructions on a compressed texture. }
  MaliTexMipInstrRate: { group: Texture, unit: percentage, trend: higher_better, level: novice,
    title: Texture accesses using mipmapping percentage,
    description: Share of texture accesses that used mipmaps. }
  MaliTexTriInstrRate: { group: Texture, unit: percentage, trend: lower_better, level: novice,
    title: Texture accesses using trilinear filter percentage,
    description: Share of texture accesses with trilinear filtering. }
  MaliTexCPI: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture filtering cycles per instruction,
    description: Issue cycles of the texture unit for each sample. }
  MaliTexQuads: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Texture quads, description: Quads that the texture unit served. }
  MaliTexQuadPass: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Texture quad issues, description: Passes of a quad through the texture unit. }
  MaliTexQuadPassDescMiss: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Texture quad descriptor misses,
    description: Passes of a quad that missed the texture's descriptor. }
  MaliTexQuadPassMip: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Mipmapped texture quad issues, description: Passes of a quad that used mipmaps. }
  MaliTexQuadPassTri: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Trilinear filtered texture quad issues,
    description: Passes of a quad for trilinear filtering. }
  MaliTexCacheCompressFetchRate: { group: Texture, unit: percentage, trend: higher_better, level: novice,
    title: Texture data fetches from compressed lines,
    description: Share of fetched texture lines that were block-compressed. }
  MaliTexCacheUtil: { group: Texture, unit: percentage, trend: higher_better, level: novice,
    title: Texture unit cache utilization,
    description: Texture cache lookups as a share of core cycles. }
  MaliTexCacheLookup: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Texture cache lookup requests, description: Lookups in the texture cache. }
  MaliTexCacheFetch: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Texture line fetch requests, description: Lines fetched into the texture cache. }
  MaliTexCacheCompressFetch: { group: Texture, unit: items, trend: lower_better, level: novice,
    title: Compressed texture line fetch requests,
    description: Block-compressed lines fetched into the texture cache. }
  MaliTexOutMsg: { group: Texture, unit: items, trend: lower_better, level: advanced_application,
    title: Texture messages, description: Messages that the texture unit sent back. }
  MaliTexFullBiFiltCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture filtering cycles using full bilinear,
    description: Cycles of bilinear filtering at full speed. }
  MaliTexFullTriFiltCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture filtering cycles using full trilinear,
    description: Cycles of trilinear filtering at full speed. }
  MaliTexDescStallCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture descriptor stall cycles,
    description: Cycles that the fetch of texture descriptors stalled. }
  MaliTexDataFetchStallCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture fetch stall cycles, description: Cycles that the fetch of texture data stalled. }
  MaliTexFiltStallCy: { group: Texture, unit: cycles, trend: lower_better, level: novice,
    title: Texture filtering stall cycles,
    description: Cycles that the texture filter waited for data. }
  MaliTexFiltFullRate: { group: Texture, unit: percentage, trend: higher_better, level: novice,
    title: Texture full speed filtering percentage,
    description: Share of filtering cycles that ran at full speed. }
  MaliTexInBusUtil: { group: Texture, unit: percentage, trend: lower_better, level: novice,
    title: Texture input bus utilization,
    description: Share of core cycles with a beat to the texture unit. }
  MaliTexOutBusUtil: { group: Texture, unit: percentage, trend: lower_better, level: novice,
    title: Texture output bus utilization,
    description: Share of core cycles with a beat from the texture unit. }
  MaliTexInBt: { group: Texture, unit: items, trend: lower_better, level: advanced_application,
    title: Texture message read beats, description: Beats of messages to the texture unit. }
  MaliTexOutBt: { group: Texture, unit: items, trend: lower_better, level: advanced_application,
    title: Texture message write beats, description: Beats of results from the texture unit. }
  MaliTexOutSingleMsg: { group: Texture, unit: items, trend: lower_better, level: advanced_application,
    title: Texture messages with single quad,
    description: Messages of the texture unit that held one quad. }
  MaliTexClkActiveCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture unit clock active cycles,
    description: Cycles in which the texture unit's clock ran. }
  MaliTexIndexCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture index calculation cycles, description: Cycles spent computing texel indices. }
  MaliTexClkStarvedCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture causing starvation cycles,
    description: Cycles that the texture unit reports as starved. }
  MaliTexCacheLookupCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Texture cache lookup cycles, description: Cycles of lookups in the texture cache. }
  MaliTexL1CacheLoadCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: L1 texture cache load cycles, description: Cycles spent loading the L1 texture cache. }
  MaliTexL1CacheLookupCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: L1 texture cache lookup cycles, description: Cycles of lookups in the L1 texture cache. }
  MaliTexL1CacheOutputCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: L1 texture cache output cycles,
    description: Cycles in which the L1 texture cache gave out data. }
  MaliTexCacheSimpleLoadCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Simple texture load cycles, description: Cycles of texture loads on the direct path. }
  MaliTexCacheComplexLoadCy: { group: Texture, unit: cycles, trend: lower_better, level: advanced_application,
    title: Complex texture load cycles, description: Cycles of texture loads on the complex path. }

  MaliRTUIssueCy: { group: RayTracing, unit: cycles, trend: lower_better, level: novice,
    title: Ray tracing unit issue cycles,
    description: Issue cycles of the busier of the box and triangle testers. }
  MaliRTUBoxIssueCy: { group: RayTracing, unit: cycles, trend: higher_better, level: novice,
    title: Ray tracing box tester issue cycles,
    description: Cycles in which the box tester issued. }
  MaliRTUTriIssueCy: { group: RayTracing, unit: cycles, trend: lower_better, level: novice,
    title: Ray tracing triangle tester issue cycles,
    description: Cycles in which the triangle tester issued. }
  MaliRTURay: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing started rays, description: Rays whose traversal was started. }
  MaliRTUFirstHitTerm: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing first hit terminations, description: Rays that ended at their first hit. }
  MaliRTUMiss: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing triangle test misses, description: Rays that missed in the triangle test. }
  MaliRTUTriBin1: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing triangle nodes with 1-4 rays,
    description: Triangle nodes tested with 1 to 4 rays at once. }
  MaliRTUTriBin5: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing triangle nodes with 5-8 rays,
    description: Triangle nodes tested with 5 to 8 rays at once. }
  MaliRTUTriBin9: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing triangle nodes with 9-12 rays,
    description: Triangle nodes tested with 9 to 12 rays at once. }
  MaliRTUTriBin13: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing triangle nodes with 13-16 rays,
    description: Triangle nodes tested with 13 to 16 rays at once. }
  MaliRTUBoxBin1: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing box nodes with 1-4 rays,
    description: Box nodes tested with 1 to 4 rays at once. }
  MaliRTUBoxBin5: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing box nodes with 5-8 rays,
    description: Box nodes tested with 5 to 8 rays at once. }
  MaliRTUBoxBin9: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing box nodes with 9-12 rays,
    description: Box nodes tested with 9 to 12 rays at once. }
  MaliRTUBoxBin13: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing box nodes with 13-16 rays,
    description: Box nodes tested with 13 to 16 rays at once. }
  MaliRTUBox: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing box tests, description: Boxes that rays were tested against. }
  MaliRTUOpaqueHit: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing opaque triangle hits, description: Hits of a ray on an opaque triangle. }
  MaliRTUNonOpaqueHit: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing non-opaque triangle hits,
    description: Hits of a ray on a triangle that is not opaque. }
  MaliRTUTri: { group: RayTracing, unit: items, trend: lower_better, level: advanced_application,
    title: Ray tracing triangle nodes tested,
    description: Triangle nodes that rays were tested against. }
  MaliRTUActiveCy: { group: RayTracing, unit: cycles, trend: lower_better, level: advanced_application,
    title: Ray tracing unit active cycles,
    description: Cycles in which the ray tracing unit was active. }
  MaliRTUResumeTraceRays: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing resumed rays, description: Rays whose traversal was resumed. }
  MaliRTUStackOverflows: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing deep traversals, description: Rays that overflowed the traversal stack. }
  MaliRTUNewTraceInstr: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing new trace messages, description: Messages that start a trace. }
  MaliRTUResumeTraceInstr: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing resume trace messages, description: Messages that resume a trace. }
  MaliRTUPrimCull: { group: RayTracing, unit: items, trend: lower_better, level: advanced_application,
    title: Ray tracing culled primitives, description: Triangles that were culled for a ray. }
  MaliRTUBLASIssue: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing BLAS instances, description: Bottom-level instances that rays reached. }
  MaliRTUBLASCull: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing culled BLAS instances,
    description: Bottom-level instances that were culled for a ray. }
  MaliRTUBoxIssue: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing box tests, description: Tests that the box tester issued. }
  MaliRTUTLASBoxIssue: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing TLAS box tests,
    description: Box tests in a top-level acceleration structure. }
  MaliRTUTriCull: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing triangle primitive tests,
    description: Tests that the triangle tester issued. }
  MaliRTUCacheHit: { group: RayTracing, unit: items, trend: higher_better, level: novice,
    title: Ray tracing unit cache hit, description: Reads that hit the ray tracing unit's cache. }
  MaliRTUCacheMiss: { group: RayTracing, unit: items, trend: lower_better, level: novice,
    title: Ray tracing unit cache miss,
    description: Reads that missed the ray tracing unit's cache. }

  MaliAttrInstr: { group: OtherUnits, unit: items, trend: lower_better, level: advanced_application,
    title: Attribute instructions, description: Instructions that the attribute unit ran. }
  MaliAttrIssueCy: { group: OtherUnits, unit: cycles, trend: lower_better, level: novice,
    title: Attribute unit issue cycles, description: Cycles in which the attribute unit issued. }
  MaliBlendIssueCy: { group: OtherUnits, unit: cycles, trend: lower_better, level: novice,
    title: Blend unit issue cycles, description: Cycles in which the blend unit issued. }

  MaliSCBusFFEL2RdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment front-end read beats from L2 cache,
    description: Beats that the fragment front end read from the L2 cache. }
  MaliSCBusLSL2RdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Load/store unit read beats from L2 cache,
    description: Beats that load/store units read from the L2 cache. }
  MaliSCBusTexL2RdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Texture unit read beats from L2 cache,
    description: Beats that texture units read from the L2 cache. }
  MaliSCBusOtherL2RdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Miscellaneous read beats from L2 cache,
    description: Beats that other units read from the L2 cache. }
  MaliSCBusFFEExtRdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Fragment front-end read beats from external memory,
    description: Beats that the fragment front end read from external memory. }
  MaliSCBusLSExtRdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Load/store unit read beats from external memory,
    description: Beats that load/store units read from external memory. }
  MaliSCBusTexExtRdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Texture unit read beats from external memory,
    description: Beats that texture units read from external memory. }
  MaliSCBusLSWrBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Load/store unit write beats to L2 memory system,
    description: Beats that load/store units wrote to the L2 cache. }
  MaliSCBusTileWrBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Tile unit write beats to L2 memory system,
    description: Beats that tile units wrote to the L2 cache. }
  MaliSCBusOtherWrBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Miscellaneous write beats to L2 memory system,
    description: Beats that other units wrote to the L2 cache. }
  MaliSCBusFFEL2RdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Fragment front-end read bytes from L2 cache,
    description: Bytes that the fragment front end read from the L2 cache. }
  MaliSCBusLSL2RdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Load/store unit read bytes from L2 cache,
    description: Bytes that load/store units read from the L2 cache. }
  MaliSCBusTexL2RdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Texture unit read bytes from L2 cache,
    description: Bytes that texture units read from the L2 cache. }
  MaliSCBusFFEExtRdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Fragment front-end read bytes from external memory,
    description: Bytes that the fragment front end read from external memory. }
  MaliSCBusLSExtRdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Load/store unit read bytes from external memory,
    description: Bytes that load/store units read from external memory. }
  MaliSCBusTexExtRdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Texture unit read bytes from external memory,
    description: Bytes that texture units read from external memory. }
  MaliSCBusLSWrBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Load/store unit write bytes to L2 memory system,
    description: Bytes that load/store units wrote to the L2 cache. }
  MaliSCBusTileWrBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Tile unit write bytes to L2 memory system,
    description: Bytes that tile units wrote to the L2 cache. }
  MaliSCBusOtherWrBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Other unit write bytes to L2 memory system,
    description: Bytes that other units wrote to the L2 cache. }
  MaliSCBusLSL2RdByPerRd: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Load/store unit bytes read from L2 per access cycle,
    description: Bytes from the L2 cache for each load/store read cycle. }
  MaliSCBusLSWrByPerWr: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Load/store unit bytes written to L2 per access cycle,
    description: Bytes to the L2 cache for each load/store write cycle. }
  MaliSCBusLSExtRdByPerRd: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Load/store unit bytes read from external memory per access cycle,
    description: Bytes from external memory for each load/store read cycle. }
  MaliSCBusTexL2RdByPerRd: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Texture unit bytes read from L2 per texture cycle,
    description: Bytes from the L2 cache for each filtering cycle. }
  MaliSCBusTexExtRdByPerRd: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Texture unit bytes read from external memory per texture cycle,
    description: Bytes from external memory for each filtering cycle. }
  MaliSCBusTileWrBPerPx: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Tile unit bytes written to L2 per pixel,
    description: Bytes that tile units wrote for each pixel. }
  MaliSCBusLSWBWrBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Load/store unit write-back write beats to L2 memory system,
    description: Beats that load/store units wrote back. }
  MaliSCBusLSOtherWrBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Load/store unit other write beats to L2 memory system,
    description: "Beats that load/store units wrote, other than write-backs." }
  MaliSCBusRTUL2RdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Ray tracing unit read beats from L2 cache,
    description: Beats that ray tracing units read from the L2 cache. }
  MaliSCBusRTUExtRdBt: { group: CoreBus, unit: items, trend: lower_better, level: advanced_application,
    title: Ray tracing unit read beats from external memory,
    description: Beats that ray tracing units read from external memory. }
  MaliSCBusRTUL2RdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Ray tracing unit read bytes from L2 cache,
    description: Bytes that ray tracing units read from the L2 cache. }
  MaliSCBusRTUExtRdBy: { group: CoreBus, unit: bytes, trend: lower_better, level: novice,
    title: Ray tracing unit read bytes from external memory,
    description: Bytes that ray tracing units read from external memory. }

  MaliTilerPosShadFIFOFullCy: { group: Tiler, unit: cycles, trend: lower_better, level: advanced_application,
    title: Tiler position FIFO full cycles,
    description: Cycles with the tiler's queue of positions full. }
  MaliTilerPosShadStallCy: { group: Tiler, unit: cycles, trend: lower_better, level: advanced_application,
    title: Tiler position shading stall cycles,
    description: Cycles that the tiler stalled on position shading. }
  MaliTilerVarShadStallCy: { group: Tiler, unit: cycles, trend: lower_better, level: advanced_application,
    title: Tiler varying shading stall cycles,
    description: Cycles that the tiler stalled on varying shading. }
  MaliTilerPosCacheHit: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Position cache hit requests, description: Hits in the tiler's position cache. }
  MaliTilerPosCacheMiss: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Position cache miss requests, description: Misses in the tiler's position cache. }
  MaliTilerVarCacheHit: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Varying cache hits, description: Hits in the tiler's varying cache. }
  MaliTilerVarCacheMiss: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Varying cache misses, description: Misses in the tiler's varying cache. }
  MaliTilerRdBt: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Output internal read beats,
    description: Beats that the tiler read from the internal bus. }
  MaliTilerWrBt: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Internal write beats, description: Beats that the tiler wrote to the internal bus. }
  MaliGeomPosShadTask: { group: Tiler, unit: items, trend: lower_better, level: novice,
    title: Tiler position shading requests,
    description: Requests of the tiler for position shading. }
  MaliGeomVarShadTask: { group: Tiler, unit: items, trend: lower_better, level: novice,
    title: Tiler varying shading requests, description: Requests of the tiler for varying shading. }
  MaliTilerPosCacheHitRate: { group: Tiler, unit: percentage, trend: higher_better, level: novice,
    title: Position cache hit percentage, description: Share of position cache lookups that hit. }
  MaliTilerVarCacheHitRate: { group: Tiler, unit: percentage, trend: higher_better, level: novice,
    title: Varying cache hit percentage, description: Share of varying cache lookups that hit. }
  MaliTilerPrimAsPosShadStallCy: { group: Tiler, unit: cycles, trend: lower_better, level: advanced_application,
    title: Primitive assembly position shading stall cycles,
    description: Cycles that primitive assembly waited for positions. }
  MaliGeomVisibleDVSPrim: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Visible primitives using DVS,
    description: Visible primitives whose vertex shading is deferred. }
  MaliGeomPosShadPartTask: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Partial tiler position shading requests,
    description: Requests for position shading that did not fill a warp. }
  MaliGeomVarShadPartTask: { group: Tiler, unit: items, trend: lower_better, level: advanced_application,
    title: Partial tiler varying shading requests,
    description: Requests for varying shading that did not fill a warp. }

  MaliL2CacheRd: { group: L2, unit: items, trend: lower_better, level: advanced_application,
    title: Input internal read requests,
    description: Read requests to the L2 cache from within the GPU. }
  MaliL2CacheWr: { group: L2, unit: items, trend: lower_better, level: advanced_application,
    title: Input internal write requests,
    description: Write requests to the L2 cache from within the GPU. }
  MaliL2CacheSnp: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: Input internal snoop requests,
    description: Snoop requests to the L2 cache from within the GPU. }
  MaliL2CacheL1Rd: { group: L2, unit: items, trend: lower_better, level: advanced_application,
    title: Output internal read requests,
    description: Read requests that the L2 cache sent within the GPU. }
  MaliL2CacheL1Wr: { group: L2, unit: items, trend: lower_better, level: advanced_application,
    title: Output internal write requests,
    description: Write requests that the L2 cache sent within the GPU. }
  MaliL2CacheLookup: { group: L2, unit: items, trend: lower_better, level: advanced_application,
    title: Any lookup requests, description: Lookups of any kind in the L2 cache. }
  MaliL2CacheRdLookup: { group: L2, unit: items, trend: lower_better, level: novice,
    title: Read lookup requests, description: Lookups in the L2 cache for reads. }
  MaliL2CacheWrLookup: { group: L2, unit: items, trend: lower_better, level: novice,
    title: Write lookup requests, description: Lookups in the L2 cache for writes. }
  MaliL2CacheSnpLookup: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: Input external snoop lookup requests,
    description: Lookups in the L2 cache for external snoops. }
  MaliL2CacheRdStallCy: { group: L2, unit: cycles, trend: lower_better, level: advanced_system,
    title: Input internal read stall cycles,
    description: Cycles that internal reads of the L2 cache stalled. }
  MaliL2CacheWrStallCy: { group: L2, unit: cycles, trend: lower_better, level: advanced_system,
    title: Input internal write stall cycles,
    description: Cycles that internal writes of the L2 cache stalled. }
  MaliL2CacheSnpStallCy: { group: L2, unit: cycles, trend: lower_better, level: advanced_system,
    title: Input internal snoop stall cycles,
    description: Cycles that internal snoops of the L2 cache stalled. }
  MaliL2CacheL1RdStallCy: { group: L2, unit: cycles, trend: lower_better, level: advanced_system,
    title: Output internal read stall cycles,
    description: Cycles that internal reads by the L2 cache stalled. }
  MaliL2CacheRdMissRate: { group: L2, unit: percentage, trend: higher_better, level: novice,
    title: L2 cache read miss percentage,
    description: External reads as a share of L2 read lookups. }
  MaliL2CacheWrMissRate: { group: L2, unit: percentage, trend: higher_better, level: novice,
    title: L2 cache write miss percentage,
    description: External writes as a share of L2 write lookups. }
  MaliMMULookup: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU lookup requests, description: Requests to the MMU for a translation. }
  MaliMMUL2Rd: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU L2 table read requests, description: Reads of a page table of level 2. }
  MaliMMUL2Hit: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU L2 lookup TLB hits, description: TLB hits on an entry of level 2. }
  MaliMMUL3Rd: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU L3 table read requests, description: Reads of a page table of level 3. }
  MaliMMUL3Hit: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU L3 lookup TLB hits, description: TLB hits on an entry of level 3. }
  MaliMMUS2Lookup: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU stage 2 lookup requests,
    description: Requests to the MMU for a stage 2 translation. }
  MaliMMUS2L2Rd: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU stage 2 L2 lookup requests, description: Reads of a stage 2 page table of level 2. }
  MaliMMUS2L2Hit: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU stage 2 L2 lookup TLB hits, description: TLB hits on a stage 2 entry of level 2. }
  MaliMMUS2L3Rd: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU stage 2 L3 lookup requests, description: Reads of a stage 2 page table of level 3. }
  MaliMMUS2L3Hit: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: MMU stage 2 L3 lookup TLB hits, description: TLB hits on a stage 2 entry of level 3. }
  MaliL2CacheCleanUnique: { group: L2, unit: items, trend: lower_better, level: advanced_system,
    title: Input internal clean unique requests,
    description: CleanUnique requests to the L2 cache from within the GPU. }
  MaliL2CacheEvict: { group: L2, unit: items, trend: lower_better, level: advanced_application,
    title: Input internal evict requests,
    description: Evict requests to the L2 cache from within the GPU. }

  MaliConfigCoreCount: { group: Constants, unit: items, trend: higher_better, level: novice,
    title: Shader core count, description: Shader cores that the chip has. }
  MaliConfigL2CacheCount: { group: Constants, unit: items, trend: higher_better, level: novice,
    title: L2 cache slice count, description: Slices that the L2 cache has. }
  MaliConfigExtBusBeatSize: { group: Constants, unit: bytes, trend: higher_better, level: novice,
    title: External bus beat size, description: Bytes in one beat of the external bus. }
  MaliFragQueueTaskSize: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Fragment queue task size, description: Pixels along one side of a fragment task. }
  MaliGPUGeomTaskSize: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Tiler shader task thread count,
    description: Threads in one shading request of the tiler. }
  MaliGPUTileSize: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Tile dimensions, description: Pixels along one side of a tile. }
  MaliGPUMaxPixelStorage: { group: Constants, unit: bits, trend: higher_better, level: advanced_application,
    title: Tile storage per pixel, description: Bits that tile memory has for each pixel. }
  MaliGPUWarpSize: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Warp size, description: Threads in one warp. }
  MaliVarSlotPerCy: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Varying slot count, description: Interpolation slots that a core serves in a cycle. }
  MaliTexSamplePerCy: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Texture samples per cycle,
    description: Texture samples that a core can take in a cycle. }
  MaliTexCyPerSample: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Texture cycles per sample, description: Cycles for one texture sample at the full rate. }
  MaliSCBusBeatSize: { group: Constants, unit: bytes, trend: higher_better, level: advanced_application,
    title: Internal bus beat size, description: Bytes in one beat of a core's bus. }
  MaliMainQueueTaskSize: { group: Constants, unit: items, trend: higher_better, level: advanced_application,
    title: Main phase queue task size, description: Pixels along one side of a main phase task. }
