//! The neutral commands of an invented GPU, and the queries that they make.

use gpu_counters::Counters;
use gpu_counters::collect::{CollectError, Collector};
use gpu_counters::commands::{Command, Commands, Point};
use gpu_counters::plan::PlanOptions;
use gpu_counters::registers::RegisterError;
use gpu_counters::trace::{Arguments, Callbacks, Function, Traced};
use gpu_counters_codegen::Sources;

use crate::toy::{all_diagnostics, codes};

const GPU: &str = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { draw: Draw }
groups: [All]
constants: { hertz: {} }
generation: one
vendor: acme
offers: [draw]
blocks:
  TIME: { instances: 1, slots: 2, events: { LENGTH: 0, WARMTH: 1 } }
  BUS: { instances: 2, slots: 2, events: { BYTES: 1, DEPTH: { id: 2, rollup: mean }, RARE: 9, ODD: 8 } }
defaults: { group: All, unit: items }
counters:
  Bytes: { formula: sum(BUS.BYTES), description: Bytes. }
  Depth: { formula: sum(BUS.DEPTH), description: Requests in flight. }
  Rate: { formula: Bytes * 1e9 / duration_ns, description: Bytes in a second. }
  Ticks: { formula: TIME.LENGTH, description: Ticks. }
  Warmth: { formula: TIME.WARMTH, description: No timestamp gives this. }
  Rare: { formula: sum(BUS.RARE), description: A great id. }
  Odd: { formula: sum(BUS.ODD), description: Another great id. }
registers:
  steering: { offset: 0x10, broadcast: 0xff }
  hold: [[0x14, 4]]
  setup: [[0, 0]]
  start: [baseline, [0, 1], signal_start]
  stop: [wait, signal_sample, [0, 2]]
  timer_frequency: hertz
  timestamps: { TIME.LENGTH: since_top }
  scopes: { bus: { count: 2, shift: 0, bits: 4 } }
  blocks:
    TIME: { supplied: true }
    BUS:
      scope: bus
      slots: [{ select: 0x20, low: 0x30, max_id: 7 }, { select: 0x24, low: 0x34, high: 0x38 }]
";

fn counters(definitions: &str) -> Counters {
    let catalog = Sources::new().text("gpu.yaml", definitions).check().unwrap().leak_catalog();
    catalog.by_generation("one", "draw").unwrap()
}

fn collector(counters: &Counters, names: &[&str]) -> Result<Collector, RegisterError> {
    let selected = names.iter().map(|name| counters.find_public(name).unwrap());
    Collector::new(counters, counters.plan(selected, &PlanOptions::new()).unwrap())
}

fn value(collector: &mut Collector, name: &str) -> Result<f64, CollectError> {
    collector.value(collector.registers().counters().find_public(name).unwrap())
}

/// Stores what a GPU would, if each low register held `count`. The timer shows `ticks` at the bottom,
/// and 10 less at the top.
fn run(commands: Commands<'_>, count: u32, ticks: u64, results: &mut [u8]) {
    for command in commands.iter() {
        let mut store =
            |at: usize, bytes: &[u8]| results[at..][..bytes.len()].copy_from_slice(bytes);
        match command {
            Command::Copy { offset: 0x38, at, .. } => store(at, &[0; 4]),
            Command::Copy { at, .. } => store(at, &count.to_le_bytes()),
            Command::Mark { at, value, .. } => store(at, &value.to_le_bytes()),
            Command::Timestamp { point: Point::Top, at, .. } => {
                store(at, &(ticks - 10).to_le_bytes())
            }
            Command::Timestamp { at, .. } => store(at, &ticks.to_le_bytes()),
            _ => {}
        }
    }
}

/// Returns the results of a query of one pass, in which the registers go from one count to another.
fn results_of(collector: &mut Collector, before: u32, after: u32) -> Vec<u8> {
    let mut results = vec![0; collector.query_size()];
    run(collector.begin_query(0).unwrap(), before, 100, &mut results);
    run(collector.end_query(0).unwrap(), after, 600, &mut results);
    results
}

#[test]
fn the_commands_follow_the_cues() {
    let mut collector = collector(&counters(GPU), &["Bytes"]).unwrap();
    let describe = |command| match command {
        Command::Write { offset, value, role, .. } => format!("{role:?} {offset:#x}={value:#x}"),
        Command::WriteBits { is_set, .. } => format!("bits {is_set}"),
        Command::Copy { offset, .. } => format!("copy {offset:#x}"),
        Command::Timestamp { point, .. } => format!("time {point:?}"),
        Command::Mark { point, .. } => format!("mark {point:?}"),
        other => format!("{other:?}"),
    };
    let mut listing = |is_end| {
        let commands = if is_end { collector.end_query(0) } else { collector.begin_query(0) };
        Vec::from_iter(commands.unwrap().iter().map(describe)).join(", ")
    };
    let sample = "Steering 0x10=0xff, Wait, Signal(Sample), Control 0x0=0x2, \
                  Steering 0x10=0x0, copy 0x30, Steering 0x10=0x1, copy 0x30, Steering 0x10=0xff";
    let begin = format!(
        "mark Top, mark Top, Wait, bits true, Steering 0x10=0xff, Control 0x0=0x0, Block 0x20=0x1, {sample}, \
         Control 0x0=0x1, Signal(Start), time Top, time Bottom"
    );
    assert_eq!(listing(false), begin);
    assert_eq!(listing(true), format!("time Bottom, {sample}, bits false, mark Bottom"));
}

#[test]
fn counts_lose_their_baseline_and_levels_keep_it() {
    let mut counters = counters(GPU);
    let names = ["Bytes", "Depth", "Ticks", "Rate"];
    let mut without_frequency = collector(&counters, &names).unwrap();
    let results = results_of(&mut without_frequency, 30, 80);
    without_frequency.resolve_query(&results).unwrap();
    assert!(value(&mut without_frequency, "Rate").unwrap_err().to_string().contains("hertz"));

    counters.set_constant("hertz", 1000).unwrap();
    let mut collector = collector(&counters, &names).unwrap();
    collector.resolve_query(&results).unwrap();
    assert_eq!(
        names.map(|name| value(&mut collector, name).unwrap()),
        [100.0, 160.0, 510.0, 200.0]
    );
}

#[test]
fn a_narrow_counter_may_wrap_and_a_wide_one_may_not_fall() {
    let counters = counters(GPU);
    let mut narrow = collector(&counters, &["Bytes"]).unwrap();
    let results = results_of(&mut narrow, u32::MAX, 4);
    narrow.resolve_query(&results).unwrap();
    assert_eq!(value(&mut narrow, "Bytes"), Ok(10.0));

    let mut wide = collector(&counters, &["Rare"]).unwrap();
    let results = results_of(&mut wide, 5, 4);
    assert!(matches!(wide.resolve_query(&results), Err(CollectError::BadResults { pass: 0, .. })));
}

#[test]
fn results_that_are_not_whole_give_no_value_not_even_the_last() {
    let counters = counters(GPU);
    let of_other_plan = results_of(&mut collector(&counters, &["Depth"]).unwrap(), 0, 1);
    let mut collector = collector(&counters, &["Bytes"]).unwrap();
    let whole = results_of(&mut collector, 0, 1);
    let (mut only_ended, mut begun_again) = (vec![0; whole.len()], whole.clone());
    run(collector.end_query(0).unwrap(), 1, 600, &mut only_ended);
    run(collector.begin_query(0).unwrap(), 0, 700, &mut begun_again);

    for (results, expected) in [
        (&whole[..whole.len() - 1], "ShortResults"),
        (&[], "ShortResults"),
        (&vec![0; whole.len()], "NotReady"),
        (&only_ended, "NotReady"),
        (&begun_again, "NotReady"),
        (&vec![0xa5; whole.len()], "BadResults"),
        (&of_other_plan, "BadResults"),
    ] {
        collector.resolve_query(&whole).unwrap();
        assert_eq!(value(&mut collector, "Bytes"), Ok(2.0));
        let error = collector.resolve_query(results).unwrap_err();
        assert!(format!("{error:?}").starts_with(expected), "{error:?}");
        assert!(matches!(value(&mut collector, "Bytes"), Err(CollectError::PassMissing { .. })));
    }
}

#[test]
fn threads_record_from_one_collector_and_another_of_the_same_plan_resolves() {
    let counters = counters(GPU);
    let recorder = collector(&counters, &["Bytes"]).unwrap();
    let record = |count| {
        let mut results = vec![0; recorder.query_size()];
        let [begin, end] = recorder.query_commands(0).unwrap();
        run(begin, 0, 100, &mut results);
        run(end, count, 600, &mut results);
        results
    };
    let all_results = std::thread::scope(|scope| {
        [3, 4].map(|count| scope.spawn(move || record(count))).map(|thread| thread.join().unwrap())
    });

    let mut resolver = collector(&counters, &["Bytes"]).unwrap();
    for (results, expected) in all_results.iter().zip([6.0, 8.0]) {
        resolver.resolve_query(results).unwrap();
        assert_eq!(value(&mut resolver, "Bytes"), Ok(expected));
    }
}

#[test]
fn what_commands_cannot_collect_is_refused() {
    let with_cues = counters(GPU);
    let mut warmth = collector(&with_cues, &["Warmth"]).unwrap();
    assert!(matches!(warmth.begin_query(0), Err(CollectError::NotSupplied { .. })));
    assert!(matches!(warmth.end_query(1), Err(CollectError::NoSuchPass { .. })));

    let without_cues = counters(&GPU.replace("wait, signal_sample, ", ""));
    let mut bytes = collector(&without_cues, &["Bytes"]).unwrap();
    assert!(matches!(bytes.begin_query(0), Err(CollectError::NoCommands { .. })));
}

#[test]
fn a_great_id_gets_a_slot_that_can_count_it() {
    let counters = counters(GPU);
    let mixed = collector(&counters, &["Rare", "Bytes"]).unwrap();
    let configuration = mixed.registers().passes()[0].configuration();
    assert!(configuration.contains(&(0x24, 9)) && configuration.contains(&(0x20, 1)));
    assert!(matches!(
        collector(&counters, &["Rare", "Odd"]),
        Err(RegisterError::IdAboveSlot { max: 7, .. })
    ));
}

#[test]
fn tracers_see_the_calls_of_a_query() {
    fn note(call: &mut Traced<'_, '_>) {
        let argument = match call.arguments() {
            Arguments::Query { pass, .. } => *pass,
            Arguments::ResolveQuery { results, .. } => results.len(),
            _ => unreachable!("the test makes no other call"),
        };
        let seen = (call.function(), argument, call.result().is_ok());
        call.user_data::<Vec<(Function, usize, bool)>>().unwrap().push(seen);
    }
    let mut collector = collector(&counters(GPU), &["Bytes"]).unwrap();
    let tracers = collector.tracers();
    let tracer = tracers.create(Vec::<(Function, usize, bool)>::new());
    tracers.set_epilogues(tracer, Callbacks::all(note)).unwrap();
    tracers.enable(tracer).unwrap();

    let results = results_of(&mut collector, 0, 1);
    collector.resolve_query(&results[..3]).unwrap_err();
    let seen = collector.tracers().user_data::<Vec<(Function, usize, bool)>>(tracer).unwrap();
    assert_eq!(
        *seen,
        [
            (Function::BeginQuery, 0, true),
            (Function::EndQuery, 0, true),
            (Function::ResolveQuery, 3, false)
        ]
    );
}

#[test]
fn faulty_facts_are_named() {
    for (right, wrong, code) in [
        ("stop: [wait,", "stop: [baseline,", "invalid-value"),
        ("start: [baseline,", "start: [baseline, baseline,", "invalid-value"),
        ("wait, signal_sample, ", "", "no-effect"),
        ("signal_start", "signal_go", "invalid-value"),
        ("TIME.LENGTH: since_top", "TIME.LENGHT: since_top", "unknown-event"),
        ("timer_frequency: hertz", "timer_frequency: herz", "unknown-constant"),
    ] {
        let sources = Sources::new().text("gpu.yaml", GPU.replace(right, wrong));
        assert_eq!(codes(&all_diagnostics(&sources)), [code], "{wrong}");
    }
}
