//! The writes and reads that a plan gives, and the plans that are refused.

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::registers::{RegisterError, RegisterPlan};
use gpu_counters::{Catalog, Counters};
use gpu_counters_codegen::Sources;

use super::rig::{chip, counters_of};

/// An invented GPU whose registers are unlike AMD's: the event's id is in the high bits, the narrow
/// slot comes first, and cores are selected by codes.
const ROCKET: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
constants: { clusters: { description: Clusters of cores. } }
generation: rocket
vendor: acme
offers: [compute]
blocks:
  CLOCK: { instances: 1, slots: 1, events: { CYCLES: 1 } }
  BUS: { instances: 1, slots: 1, events: { READS: 1 } }
  CORE:
    instances: 6
    slots: 3
    stages: [vertex, pixel]
    modes: { PEAK: PEAK_OF_LAST }
    events:
      BUSY: 3
      IDLE: 4
      PEAK_OF_LAST: 5
      WIDE: 200
      WIDER: 201
      BUSY_PEAK: { of: BUSY, mode: PEAK }
      WIDE_PEAK: { of: WIDE, mode: PEAK }
registers:
  steering: { offset: 0x10, broadcast: 0xffff }
  stage_registers: [0x14]
  stage_masks: { all: 3, pixel: 2 }
  scopes:
    cluster: { count: clusters, shift: 8, bits: 2 }
    core: { within: cluster, count: 2, shift: 0, bits: 4, codes: [9, 5], with: 0x8000 }
  blocks:
    CLOCK: { slots: [{ select: 0x20, low: 0x24 }] }
    CORE:
      scope: core
      event_shift: 16
      with: 1
      slots:
        - { select: 0x30, low: 0x40, event_bits: 4 }
        - { select: 0x34, low: 0x44, high: 0x48, event_bits: 8, result_bits: 40 }
";

fn rocket(clusters: u64) -> Counters {
    let catalog = Sources::new().text("rocket.yaml", ROCKET).check().unwrap().leak_catalog();
    let mut counters = catalog.by_generation("rocket", "compute").unwrap();
    counters.set_constant("clusters", clusters).unwrap();
    counters
}

fn registers(counters: &Counters, events: &[&str]) -> Result<RegisterPlan, RegisterError> {
    let events = events.iter().map(|name| counters.find_event(name).unwrap());
    counters.registers(&counters.plan(events, &PlanOptions::new()).unwrap())
}

fn refusal(counters: &Counters, events: &[&str]) -> String {
    registers(counters, events).unwrap_err().to_string()
}

#[test]
fn a_gfx9_pass_has_the_documented_sequence() {
    let counters =
        counters_of("gfx9_0_0", "vulkan", &chip("gfx9", &[0, 1, 2, 3], 1, [16, 4, 16, 16]));
    let registers =
        registers(&counters, &["SQ_PS_PERF_SEL_WAVES", "CB_PERF_SEL_CC_MC_READ_REQUEST"]).unwrap();
    let [pass] = registers.passes() else { panic!("more than one pass") };
    let id = |name| counters.event_id(counters.find_event(name).unwrap()).unwrap();
    let (broadcast, reset) = ((0x30800, 0xe000_0000), (0x36020, 0));

    assert_eq!(pass.held_bits(), [(0x31100, 0x0300_0000)]);
    let (before, selects) = pass.configuration().split_at(5);
    assert_eq!(before, [broadcast, reset, (0x372fc, 1), (0x36784, u32::MAX), (0x36780, 1)]);
    let mut selects = selects.to_vec();
    selects.sort_unstable();
    let waves = 0x0f0f_f000 | id("SQ_PERF_SEL_WAVES");
    assert_eq!(
        selects,
        [(0x36700, waves), (0x37004, id("CB_PERF_SEL_CC_MC_READ_REQUEST")), (0x37008, 0)]
    );
    assert_eq!(pass.start(), [(0x36020, 1), (0xb82c, 1)]);
    assert_eq!(pass.stop(), [(0xb82c, 0), (0x36020, 0x402)]);
    assert_eq!(pass.finish(), [broadcast, reset, (0x372fc, 0)]);

    let names: Vec<_> =
        pass.readouts().iter().map(|readout| readout.counter().to_string()).collect();
    let readout = |name: &str| {
        let index = names.iter().position(|listed| listed == name).unwrap();
        let found = pass.readouts()[index];
        (found.instance_selection().unwrap().1, found.low(), found.high().unwrap())
    };
    assert_eq!(readout("SQ_PS3_PERF_SEL_WAVES"), (0x2003_0000, 0x34700, 0x34704));
    assert_eq!(readout("CB9_PERF_SEL_CC_MC_READ_REQUEST"), (0x0002_0001, 0x35018, 0x3501c));
}

#[test]
fn another_vendors_registers_come_from_its_definitions() {
    let registers = registers(&rocket(2), &["CORE_PIXEL_BUSY", "CLOCK_CYCLES"]).unwrap();
    let pass = &registers.passes()[0];
    assert_eq!(pass.configuration(), [(0x10, 0xffff), (0x14, 2), (0x20, 1), (0x30, 0x3_0001)]);
    let steering: Vec<_> =
        pass.readouts().iter().map(|readout| readout.instance_selection().unwrap().1).collect();
    assert_eq!(steering, [0xffff, 0x8009, 0x8005, 0x8109, 0x8105]);
    let core = registers.counters().block("CORE").unwrap();
    assert_eq!(registers.counters().instances(core).unwrap().len(), 4);
}

#[test]
fn a_wide_id_takes_the_wide_slot_and_its_result_follows() {
    let registers = registers(&rocket(1), &["CORE_WIDE"]).unwrap();
    let pass = &registers.passes()[0];
    assert_eq!(pass.configuration()[2..], [(0x34, 200 << 16 | 1)]);
    let readout = pass.readouts()[0];
    assert_eq!((readout.low(), readout.count(1, 0xabcd)), (0x44, 0xcd_0000_0001));
}

#[test]
fn a_mode_takes_two_slots_and_reads_the_second() {
    let registers = registers(&rocket(1), &["CORE_BUSY_PEAK"]).unwrap();
    let pass = &registers.passes()[0];
    assert_eq!(pass.configuration()[2..], [(0x30, 0x3_0001), (0x34, 0x5_0001)]);
    assert_eq!(
        pass.readouts().iter().map(|readout| readout.low()).collect::<Vec<_>>(),
        [0x44, 0x44]
    );
}

#[test]
fn what_the_registers_cannot_hold_is_refused_with_the_reason() {
    let cases: [(u64, &[&str], &str); 7] = [
        (1, &["BUS_READS"], "there are no register facts for the block BUS of rocket"),
        (1, &["CORE_VERTEX_BUSY"], "the register facts have no stage mask for CORE_VERTEX"),
        (
            1,
            &["CORE_BUSY", "CORE_IDLE", "CORE_WIDE"],
            "a pass has 3 events of CORE, which has registers for 2: none is left for CORE.WIDE",
        ),
        (
            1,
            &["CORE_WIDE", "CORE_WIDER"],
            "the id 200 of CORE.WIDE does not fit the 4 bits of the slot left for it",
        ),
        (
            1,
            &["CORE_WIDE_PEAK"],
            "the id 200 of CORE.WIDE does not fit the 4 bits of the slot left for it",
        ),
        (4, &["CORE_BUSY"], "the topology gives 8 instances of CORE, and its table has 6"),
        (5, &["CORE_BUSY"], "the registers of CORE cannot address 5 of the scope `cluster`"),
    ];
    for (clusters, events, reason) in cases {
        assert_eq!(refusal(&rocket(clusters), events), reason);
    }
}

#[test]
fn exactly_the_partial_tables_and_cdna_are_refused() {
    let graphics = ["gfx6", "gfx7", "gfx8", "gfx9", "gfx10", "gfx103", "gfx11", "gfx12"];
    for name in graphics.into_iter().chain(["gfx908", "gfx90a", "gfx942", "gfx950"]) {
        let generation = Catalog::builtin().generation(name).unwrap();
        for api in generation.apis() {
            let counters = Catalog::builtin().by_generation(generation.name(), api).unwrap();
            let clock = counters.block("GRBM").unwrap().events().next();
            let result = counters.registers(&counters.plan(clock, &PlanOptions::new()).unwrap());
            let as_expected = match (generation.name(), api) {
                (_, "opencl") | ("gfx6" | "gfx7", "opengl") => {
                    matches!(result, Err(RegisterError::PartialTable { .. }))
                }
                (_, "rocm") => matches!(result, Err(RegisterError::NoFacts { .. })),
                _ => result.is_ok(),
            };
            assert!(as_expected, "{generation:?} {api}: {result:?}");
        }
    }
}

#[test]
fn constants_are_demanded_only_where_a_block_needs_them() {
    let raven = gpu_counters::DeviceId::new(0x1002, 0x15dd);
    let counters = Catalog::builtin().by_device(raven, "vulkan").unwrap();
    let missing = |block| {
        let event = counters.block(block).unwrap().events().next();
        let plan = counters.plan(event, &PlanOptions::new()).unwrap();
        let missing = counters.missing_register_constants(&plan);
        assert_eq!(missing.is_empty(), counters.registers(&plan).is_ok());
        missing.join(" ")
    };
    assert_eq!(missing("CPF"), "");
    assert_eq!(missing("SQ_PS"), "fused_shader_engines");
    assert_eq!(missing("TA"), "compute_units_per_array fused_shader_engines");
    assert_eq!(missing("GCEA"), "early_gcea");
}

#[test]
fn a_topology_that_no_chip_has_is_refused() {
    let mut counters = counters_of("gfx11_0_2", "vulkan", &chip("gfx11", &[0, 1], 2, [8, 2, 8, 8]));
    counters.set_constant("compute_units_per_array", 2).unwrap();
    let reason = "the topology has room for 8 instances of TA, and says that there are 28: \
        one of its constants is wrong";
    assert_eq!(refusal(&counters, &["TA_PERF_SEL_TA_BUSY"]), reason);
    counters.set_constant("shader_arrays", 3).unwrap();
    let reason = "the topology gives no whole number for the scope `array` of TA";
    assert_eq!(refusal(&counters, &["TA_PERF_SEL_TA_BUSY"]), reason);
}

#[test]
fn a_plan_that_does_not_match_the_counters_is_refused() {
    let options = PlanOptions::new();
    let whole = counters_of("baffin", "vulkan", &chip("gfx8", &[0, 1], 1, [8, 2, 4, 1]));
    let event = |name| whole.find_event(name).unwrap();
    let busy = event("TA_PERF_SEL_TA_BUSY");

    let mut fewer = whole.clone();
    fewer.set_instances(busy.block(), 10).unwrap();
    let stale = whole.registers(&fewer.plan([busy], &options).unwrap());
    assert!(matches!(stale, Err(RegisterError::StalePlan { .. })));

    let mut other_variant = whole.clone();
    other_variant.set_variant("default").unwrap();
    let plan = other_variant.plan([event("VGT_PERF_VGT_TE11_BUSY")], &options).unwrap();
    assert!(matches!(whole.registers(&plan), Err(RegisterError::StalePlan { .. })));

    let beyond = Request::from(whole.hardware_counter(busy, 16).unwrap());
    let absent = whole.registers(&whole.plan([beyond], &options).unwrap());
    assert!(matches!(absent, Err(RegisterError::AbsentInstance { .. })));

    let foreign = rocket(1).registers(&whole.plan([busy], &options).unwrap());
    assert!(matches!(foreign, Err(RegisterError::Topology(_))));

    let dx12 = Catalog::builtin().by_generation("gfx11", "dx12").unwrap();
    let streamed = dx12.public().find(|counter| counter.is_streaming());
    let plan = dx12.plan(streamed, &options.streaming(true)).unwrap();
    assert_eq!(dx12.registers(&plan).err(), Some(RegisterError::Streaming));
}
