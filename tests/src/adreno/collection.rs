//! Collecting on a fake GPU with two pipes and counts that run on.

use std::collections::HashMap;
use std::sync::LazyLock;

use gpu_counters::Counters;
use gpu_counters::collect::{Backend, BackendError, CollectError, Collector, Phase};
use gpu_counters::plan::{Plan, PlanOptions};
use gpu_counters::registers::{RegisterError, RegisterOptions};
use gpu_counters_codegen::Sources;

use super::sheet::TWO_PIPES;

static COUNTERS: LazyLock<Counters> = LazyLock::new(|| {
    let catalog = Sources::new().text("twin.yaml", TWO_PIPES).check().unwrap().leak_catalog();
    catalog.by_generation("twin", "draw").unwrap()
});

/// What one frame gives for `Cycles`, `FrontReads` and `BackWrites`.
const FRAME: [f64; 3] = [1000.0, 20.0, 300.0];

struct Gpu {
    /// The value of each select register, by pipe and offset.
    selects: HashMap<(String, u32), u32>,
    /// The running counts of the clock, the front and the back.
    counts: [u64; 3],
    cycles_per_read: u64,
    refuses_reads: bool,
}

impl Gpu {
    fn new() -> Self {
        // The front's count carries into its high half during the first frame.
        let counts = [5 << 32, (1 << 32) - 7, 123_456];
        Self { selects: HashMap::new(), counts, cycles_per_read: 0, refuses_reads: false }
    }

    /// Counts a frame. A slot counts only if all its select registers have the same id.
    fn draw(&mut self) {
        let id = |registers: [(&str, u32); 2]| {
            let [one, other] =
                registers.map(|(pipe, offset)| self.selects.get(&(pipe.to_owned(), offset)));
            u64::from(*one.filter(|_| one == other).unwrap_or(&0))
        };
        self.counts[0] += 1000 * id([("front", 0x10), ("back", 0x10)]);
        self.counts[1] += 10 * id([("front", 0x20), ("front", 0x24)]);
        self.counts[2] += 100 * id([("back", 0x20), ("back", 0x24)]);
    }
}

impl Backend for Gpu {
    fn apply(&mut self, _: Phase, writes: &[(u32, u32)]) -> Result<(), BackendError> {
        assert_eq!(writes, [], "these writes have no pipe");
        Ok(())
    }

    fn apply_on_pipe(&mut self, pipe: &str, writes: &[(u32, u32)]) -> Result<(), BackendError> {
        self.selects.extend(writes.iter().map(|&(offset, id)| ((pipe.to_owned(), offset), id)));
        Ok(())
    }

    fn read(&mut self, offset: u32) -> Result<u32, BackendError> {
        if self.refuses_reads {
            return Err(BackendError::Refused(5));
        }
        self.counts[0] += self.cycles_per_read;
        let count = self.counts[(offset as usize - 0x100) / 8];
        Ok(if offset.is_multiple_of(8) { count } else { count >> 32 } as u32)
    }
}

fn plan() -> Plan {
    COUNTERS.plan(COUNTERS.public(), &PlanOptions::new()).unwrap()
}

fn collector() -> Collector {
    Collector::new(&COUNTERS, plan()).unwrap()
}

fn values(collector: &mut Collector) -> [f64; 3] {
    let counters = ["Cycles", "FrontReads", "BackWrites"].map(|name| COUNTERS.find_public(name));
    counters.map(|counter| collector.value(counter.unwrap()).unwrap())
}

#[test]
fn each_pipe_counts_its_own_event_and_only_what_the_pass_adds() {
    let (mut gpu, mut collector) = (Gpu::new(), collector());
    for _ in 0..2 {
        collector.collect(&mut gpu, Gpu::draw).unwrap();
        assert_eq!(values(&mut collector), FRAME);
        gpu.draw();
        collector.reset().unwrap();
    }
}

#[test]
fn a_carry_between_the_reads_of_two_halves_does_not_tear_a_count() {
    for cycles_before_carry in (0..8).chain(1000..1020) {
        let (mut gpu, mut collector) = (Gpu { cycles_per_read: 1, ..Gpu::new() }, collector());
        gpu.counts[0] -= cycles_before_carry;
        collector.collect(&mut gpu, Gpu::draw).unwrap();
        let [cycles, ..] = values(&mut collector);
        assert!((1000.0..1020.0).contains(&cycles), "{cycles_before_carry}: {cycles}");
    }
}

#[test]
fn a_count_that_went_back_or_a_failed_read_cancels_the_pass() {
    let (mut gpu, mut collector) = (Gpu::new(), collector());
    let error = collector.collect(&mut gpu, |gpu| gpu.counts[2] = 0).unwrap_err();
    assert!(error.to_string().starts_with("the count of BACK_WRITES went back"), "{error}");
    assert_eq!((collector.open_pass(), collector.next_pass()), (None, Some(0)));

    // The first try fails at the second read, and the next one at the first read.
    for _ in 0..2 {
        let result = collector.collect(&mut gpu, |gpu| gpu.refuses_reads = true);
        assert!(matches!(result, Err(CollectError::Refused { code: 5, .. })));
        assert_eq!((collector.open_pass(), collector.next_pass()), (None, Some(0)));
    }
    gpu.refuses_reads = false;
    gpu.draw();
    collector.collect(&mut gpu, Gpu::draw).unwrap();
    assert_eq!(values(&mut collector), FRAME);
}

#[test]
fn a_backend_that_knows_no_pipes_is_refused() {
    struct Plain;
    impl Backend for Plain {
        fn apply(&mut self, _: Phase, _: &[(u32, u32)]) -> Result<(), BackendError> {
            Ok(())
        }

        fn read(&mut self, _: u32) -> Result<u32, BackendError> {
            Ok(7)
        }
    }
    assert_eq!(collector().collect(&mut Plain, |_| {}), Err(CollectError::NoPipes));
}

#[test]
fn no_call_gives_lists_to_a_driver_that_has_not_taken_on_both_duties() {
    let refusal = |options| COUNTERS.registers_with(&plan(), options).unwrap_err();
    let no_duty = RegisterOptions::new();
    assert!(matches!(COUNTERS.registers(&plan()), Err(RegisterError::NeedsPipes { .. })));
    assert!(matches!(refusal(no_duty.first_reads(true)), RegisterError::NeedsPipes { .. }));
    assert!(matches!(refusal(no_duty.pipes(true)), RegisterError::NeedsFirstReads { .. }));
    assert_eq!(collector().registers().passes(), []);
    assert!(matches!(collector().begin_query(0), Err(CollectError::NoCommands { .. })));
}
