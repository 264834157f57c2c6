//! The collector's states and errors.

use gpu_counters::collect::{BackendError, CollectError, Collector, Phase};
use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{Counter, EvalError, TopologyError};

use super::rig::{BUSY, FAULT, Rig, chip, counters_of, small};

// Registers of Gfx11: the one that picks an instance, the one that starts and stops the counters,
// and one in which a pass holds bits.
const INDEX: u32 = 0x30800;
const CONTROL: u32 = 0x36020;
const SPI_CONFIG: u32 = 0x31100;

/// These counters take two passes, because timestamps share a pass with nothing else.
const TWO_PASSES: [&str; 3] = ["GPUTime", "TexUnitBusy", "L2CacheHit"];

fn values(collector: &mut Collector, counters: &[Counter]) -> Vec<f64> {
    counters.iter().map(|&counter| collector.value(counter).unwrap()).collect()
}

fn undisturbed_values() -> Vec<f64> {
    let (mut rig, mut collector, counters) = small(TWO_PASSES);
    collector.collect(&mut rig, |rig| rig.draw(0)).unwrap();
    values(&mut collector, &counters)
}

fn pass_of(collector: &Collector, counter: Counter) -> usize {
    collector.plan().counter(counter).unwrap().passes().next().unwrap()
}

#[test]
fn calls_out_of_order_fail_and_touch_nothing() {
    use CollectError::{NoPassOpen, NoSuchPass, PassCollected, PassMissing, PassOpen};
    let (mut rig, mut collector, counters @ [time, busy, _]) = small(TWO_PASSES);
    let pass = pass_of(&collector, busy);
    assert_eq!(collector.end_pass(&mut rig), Err(NoPassOpen));
    assert_eq!(collector.cancel_pass(&mut rig), Err(NoPassOpen));
    assert!(matches!(
        collector.begin_pass(&mut rig, 2),
        Err(NoSuchPass { pass: 2, passes: 2, .. })
    ));
    assert_eq!(rig.calls, 0);

    collector.begin_pass(&mut rig, pass).unwrap();
    rig.draw(0);
    let calls = rig.calls;
    for refused in [
        collector.begin_pass(&mut rig, 1 - pass),
        collector.set_configuration(&mut rig, &[CONTROL], &[0]),
        collector.collect(&mut rig, |_| unreachable!()),
        collector.reset(),
    ] {
        assert!(matches!(refused, Err(PassOpen { pass: open, .. }) if open == pass));
    }
    assert!(matches!(collector.value(busy), Err(PassMissing { .. })));
    assert_eq!(rig.calls, calls);

    collector.end_pass(&mut rig).unwrap();
    assert!(matches!(collector.begin_pass(&mut rig, pass), Err(PassCollected { .. })));
    assert!(collector.value(busy).is_ok(), "a counter needs only its own passes");
    assert_eq!(
        collector.value(time).unwrap_err().to_string(),
        format!("{time} needs pass {}, which has not been collected", 1 - pass)
    );
    collector.collect(&mut rig, |rig| rig.draw(0)).unwrap();
    assert_eq!(values(&mut collector, &counters), undisturbed_values());
}

#[test]
fn a_refusal_at_any_call_loses_nothing() {
    let expected = undisturbed_values();
    let (mut rig, mut collector, counters) = small(TWO_PASSES);
    rig.gpu.write(SPI_CONFIG, 0x0100_2c68).unwrap();
    collector.collect(&mut rig, |rig| rig.draw(0)).unwrap();
    for failing_call in 1..=rig.calls {
        collector.reset().unwrap();
        (rig.calls, rig.failing_call) = (0, Some(failing_call));
        let mut frames = 0;
        let mut draw = |rig: &mut Rig| {
            frames += 1;
            rig.draw(0);
        };
        let refused = collector.collect(&mut rig, &mut draw);
        assert!(matches!(refused, Err(CollectError::Refused { code: BUSY, .. })), "{failing_call}");
        assert_eq!(rig.gpu.read(INDEX), Ok(0xe000_0000));
        if collector.open_pass().is_some() {
            collector.end_pass(&mut rig).unwrap();
        }
        collector.collect(&mut rig, &mut draw).unwrap();
        assert_eq!(frames, 2, "no frame is drawn again");
        assert_eq!(values(&mut collector, &counters), expected, "{failing_call}");
        assert_eq!(rig.gpu.read(SPI_CONFIG), Ok(0x0100_2c68));
    }
}

#[test]
fn held_bits_are_set_for_a_pass_and_leave_the_drivers_own_alone() {
    let (mut rig, mut collector, _) = small(["GPUBusy"]);
    rig.gpu.write(SPI_CONFIG, 0x0100_0001).unwrap();
    collector.begin_pass(&mut rig, 0).unwrap();
    assert_eq!(rig.gpu.read(SPI_CONFIG), Ok(0x0300_0001));
    rig.gpu.write(SPI_CONFIG, 0x0300_0002).unwrap();
    collector.end_pass(&mut rig).unwrap();
    assert_eq!(rig.gpu.read(SPI_CONFIG), Ok(0x0100_0002));
}

#[test]
fn a_cancelled_pass_begins_again_even_after_a_lost_device() {
    let (mut rig, mut collector, counters @ [_, busy, _]) = small(TWO_PASSES);
    collector.begin_pass(&mut rig, pass_of(&collector, busy)).unwrap();
    rig.draw(7);
    rig.status = Err(BackendError::InvalidDevice);
    assert_eq!(collector.cancel_pass(&mut rig), Err(CollectError::InvalidDevice));
    rig.status = Ok(());
    collector.collect(&mut rig, |rig| rig.draw(0)).unwrap();
    assert_eq!(values(&mut collector, &counters), undisturbed_values());
    assert_eq!(rig.gpu.read(SPI_CONFIG), Ok(0));
}

#[test]
fn setting_a_configuration_tells_its_failures_apart() {
    use CollectError::{InvalidArguments, InvalidDevice, ProfilingNotAvailable, Refused};
    let (mut rig, mut collector, _) = small(["GPUBusy"]);
    for (status, error) in [
        (BackendError::InvalidDevice, InvalidDevice),
        (BackendError::ProfilingNotAvailable, ProfilingNotAvailable),
    ] {
        rig.status = Err(status);
        assert_eq!(collector.set_configuration(&mut rig, &[], &[]), Err(error));
        assert_eq!(collector.begin_pass(&mut rig, 0), Err(error));
    }
    rig.status = Ok(());
    let mut set = |offsets, values| collector.set_configuration(&mut rig, offsets, values);
    assert!(matches!(set(&[], &[]), Err(InvalidArguments { offsets: 0, values: 0, .. })));
    assert!(matches!(set(&[INDEX], &[1, 2]), Err(InvalidArguments { offsets: 1, values: 2, .. })));
    assert!(matches!(set(&[4], &[1]), Err(Refused { code: FAULT, .. })));
    assert_eq!(set(&[INDEX, CONTROL, INDEX], &[2, 0, 1]), Ok(()));
    assert_eq!(rig.log[1..], [(Phase::Configure, vec![(INDEX, 2), (CONTROL, 0), (INDEX, 1)])]);
}

#[test]
fn timestamps_come_from_the_backend_or_not_at_all() {
    let (mut rig, mut collector, [time]) = small(["GPUTime"]);
    rig.has_timestamps = false;
    let error = collector.collect(&mut rig, |_| {}).unwrap_err();
    assert_eq!(
        error.to_string(),
        "no register has GPUTime_BOTTOM_TO_BOTTOM_DURATION, and the backend does not supply it"
    );
    rig.has_timestamps = true;
    collector.end_pass(&mut rig).unwrap();
    assert_eq!(rig.log, [(Phase::Start, vec![]), (Phase::Stop, vec![])]);
    assert!(collector.value(time).unwrap() > 0.0);
}

#[test]
fn without_the_length_of_a_pass_only_the_rates_fail() {
    let (mut rig, mut collector, [bytes, rate]) = small(["FetchSize", "MemoryReadBandwidth"]);
    rig.has_timestamps = false;
    collector.collect(&mut rig, |rig| rig.draw(0)).unwrap();
    assert!(collector.value(bytes).unwrap() > 0.0);
    assert_eq!(
        collector.value(rate).unwrap_err().to_string(),
        "MemoryReadBandwidth needs the length of pass 0: give it in `Backend::pass_duration_ns`"
    );
}

#[test]
fn values_of_each_kind_of_request() {
    let chip = chip("gfx11", &[0], 1, [2, 1, 2, 2]);
    let counters = counters_of("gfx11_5_3a", "vulkan", &chip);
    let event = counters.find_event("TA_PERF_SEL_TA_BUSY").unwrap();
    let [first, second] =
        [0, 1].map(|instance| counters.hardware_counter(event, instance).unwrap());
    let plan = counters.plan([second.into(), Request::Event(event)], &PlanOptions::new());
    let mut collector = Collector::new(&counters, plan.unwrap()).unwrap();
    let draw = |rig: &mut Rig| rig.gpu.run(|signal| u64::from(signal.instance) + 1);
    collector.collect(&mut Rig::new(&chip), draw).unwrap();

    assert_eq!(collector.value(second), Ok(8.0), "2 in each of four stages");
    assert_eq!(collector.readings(second).unwrap(), [(second, 8)]);
    assert_eq!(collector.readings(event).unwrap(), [(first, 4), (second, 8)]);
    assert!(matches!(collector.value(event), Err(CollectError::NotScalar { .. })));
    assert!(matches!(collector.value(first), Err(CollectError::NotPlanned { .. })));
}

#[test]
fn a_constant_that_a_formula_lacks_is_an_error_that_keeps_the_readings() {
    let counters = gpu_counters::Catalog::builtin().by_generation("gfx11", "vulkan").unwrap();
    let time = counters.get(gpu_counters::names::GPUTime).unwrap();
    let plan = counters.plan([time], &PlanOptions::new()).unwrap();
    let mut collector = Collector::new(&counters, plan).unwrap();
    collector.collect(&mut small([]).0, |_| {}).unwrap();
    assert!(matches!(
        collector.value(time),
        Err(CollectError::Eval(EvalError::Topology(TopologyError::MissingConstant { .. })))
    ));
    let named = gpu_counters::CounterError::new(time, collector.value(time).unwrap_err());
    assert!(named.to_string().starts_with("GPUTime has no value: the constant"), "{named}");
    assert_eq!(collector.readings(time).unwrap().len(), 1);
}
