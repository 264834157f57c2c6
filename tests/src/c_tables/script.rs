//! Does each step in the Rust runtime, and notes the command that must do the same in C.

use std::collections::BTreeMap;
use std::fmt::Write;

use gpu_counters::{Block, Counter, Counters, DeviceId, Event, LookupError, MetricSet, Timed};

use super::answers;
use super::probe::Probe;

pub struct Script<'p> {
    probe: &'p Probe,
    commands: String,
    /// The answer to each command, or `None` where the test judges it.
    expected: Vec<Option<String>>,
    counters: Option<Counters>,
    /// The readings by block and event. Like those in C, they hold for every API of a generation.
    readings: BTreeMap<(usize, usize), Vec<u64>>,
    duration_ns: Option<u64>,
}

pub fn numbers(numbers: &[u64]) -> String {
    let mut text = format!("{:x}", numbers.len());
    numbers.iter().for_each(|number| write!(text, " {number:x}").unwrap());
    text
}

fn key(event: Event) -> (usize, usize) {
    (event.block().index(), event.index())
}

impl<'p> Script<'p> {
    pub fn new(probe: &'p Probe) -> Self {
        let (commands, expected, readings) = Default::default();
        Self { probe, commands, expected, counters: None, readings, duration_ns: None }
    }

    /// Returns the counters that were opened last, as the script has changed them.
    pub fn counters(&mut self) -> &mut Counters {
        self.counters.as_mut().unwrap()
    }

    pub fn expect(&mut self, command: &str, answer: impl Into<String>) {
        self.ask(command);
        *self.expected.last_mut().unwrap() = Some(answer.into());
    }

    /// Adds a command whose answer [`run`](Self::run) returns.
    pub fn ask(&mut self, command: &str) {
        self.commands.extend([command, "\n"]);
        self.expected.push(None);
    }

    /// Runs the probe, checks every expected answer, and returns the other answers.
    pub fn run(self) -> Vec<String> {
        let answers = self.probe.ask(&self.commands);
        assert_eq!(answers.len(), self.expected.len());
        let mut others = Vec::new();
        let mut opened = "";
        for ((command, expected), answer) in self.commands.lines().zip(self.expected).zip(answers) {
            if command.starts_with("device") || command.starts_with("generation") {
                opened = command;
            }
            match expected {
                Some(expected) => require_same(&answer, &expected, &format!("{opened}: {command}")),
                None => others.push(answer),
            }
        }
        others
    }

    /// Opens a device, and tells whether that has worked.
    pub fn open_device(&mut self, id: DeviceId, api: &str) -> bool {
        let revision = id.revision().map_or(0xffff, u32::from);
        let command = format!("device {:x} {:x} {revision:x} {api}", id.vendor(), id.platform_id());
        self.open(&command, self.probe.catalog.by_device(id, api))
    }

    /// Opens a generation, and tells whether that has worked.
    pub fn open_generation(&mut self, name: &str, api: &str) -> bool {
        self.open(&format!("generation {name} {api}"), self.probe.catalog.by_generation(name, api))
    }

    fn open(&mut self, command: &str, result: Result<Counters, LookupError>) -> bool {
        self.expect(command, answers::lookup(&result));
        self.counters = result.ok();
        self.counters.is_some()
    }

    pub fn set_constant(&mut self, name: &str, value: u64) {
        let outcome = answers::outcome(self.counters().set_constant(name, value));
        self.expect(&format!("constant {name} {value:x}"), outcome);
    }

    pub fn set_variant(&mut self, name: &str) {
        let outcome = answers::outcome(self.counters().set_variant(name));
        self.expect(&format!("variant {name}"), outcome);
    }

    /// Narrows the counters to a set, or widens them to all.
    pub fn narrow(&mut self, set: Option<MetricSet>) {
        let all = self.counters().in_all_metric_sets();
        self.counters = Some(set.map_or(all.clone(), |set| all.in_metric_set(set).unwrap()));
        self.expect(&format!("narrow {}", set.map_or("-", MetricSet::name)), "OK");
    }

    /// Compares what is known of whether the chip has each counter, the absent ones included.
    pub fn compare_conditions(&mut self) {
        let counters = self.counters().clone();
        let item = |counter: Counter| match counters.has_counter(counter) {
            Ok(_) => format!("{counter} OK;"),
            Err(error) => format!("{counter} {};", answers::topology_error(error)),
        };
        let listed = String::from_iter(counters.public().map(item));
        let absent = counters.in_all_metric_sets().absent_counters().count();
        let former_names =
            counters.in_all_metric_sets().absent_counters().flat_map(Counter::former_names);
        self.expect("conditions", format!("{listed}{} absent", absent + former_names.count()));
    }

    pub fn fit_to_chip(&mut self) {
        self.counters().fit_to_chip();
        self.expect("fit", "");
    }

    pub fn set_instances(&mut self, block: Block, count: u32) {
        let outcome = answers::outcome(self.counters().set_instances(block, count));
        self.expect(&format!("instances {block} {count:x}"), outcome);
    }

    pub fn set_mask(&mut self, block: Block, mask: &[u64]) {
        let outcome = answers::outcome(self.counters().set_instance_mask(block, mask));
        self.expect(&format!("mask {block} {}", numbers(mask)), outcome);
    }

    /// Compares the constants, and the blocks with their instances.
    pub fn compare_topology(&mut self) {
        let counters = self.counters().clone();
        let names: Vec<_> = counters.generation().constants().collect();
        let known = |name: &&str| Some(format!("{name} {};", counters.constant(name)?));
        let command = format!("constants {:x} {}", names.len(), names.join(" "));
        self.expect(&command, String::from_iter(names.iter().filter_map(known)));
        self.expect("blocks", answers::blocks(&counters));
    }

    /// Compares the listing of counters with all that is said of each, and their former names.
    pub fn compare_counters(&mut self) {
        let counters = self.counters().clone();
        let items = counters.public().map(|counter| answers::counter(&counters, counter));
        self.expect("counters", String::from_iter(items));
        for counter in counters.public() {
            for name in counter.former_names() {
                self.expect(&format!("find {name}"), counters.find_public(name).unwrap().name());
            }
        }
    }

    pub fn clear_sample(&mut self) {
        self.readings.clear();
        self.duration_ns = None;
        self.expect("clear", "");
    }

    pub fn set_reading(&mut self, event: Event, counts: Vec<u64>) {
        let (block, name) = (event.block(), event.name());
        self.expect(&format!("reading {block} {name} {}", numbers(&counts)), "");
        self.readings.insert(key(event), counts);
    }

    pub fn set_duration(&mut self, duration_ns: u64) {
        self.duration_ns = Some(duration_ns);
        self.expect(&format!("duration {duration_ns:x}"), "");
    }

    /// Compares the bits and the mark, or else the error, of every counter. Returns the answer.
    pub fn compare_values(&mut self) -> String {
        let counters = self.counters.as_ref().unwrap();
        let read = |event: Event| self.readings.get(&key(event)).map(Vec::as_slice);
        let evaluate = |counter: Counter| match self.duration_ns {
            Some(duration_ns) => {
                counters.evaluate_checked(counter, &Timed::new(&read, duration_ns))
            }
            None => counters.evaluate_checked(counter, &read),
        };
        let items = counters.public().map(|counter| answers::value(counter, evaluate(counter)));
        let answer = String::from_iter(items);
        self.expect("evaluate", &answer);
        answer
    }
}

/// Fails on the first item in which two answers differ, since a whole answer can be very long.
#[track_caller]
pub fn require_same(in_c: &str, in_rust: &str, context: &str) {
    if in_c != in_rust {
        let mut pairs = in_c.split(';').zip(in_rust.split(';'));
        let (in_c, in_rust) = pairs.find(|(a, b)| a != b).unwrap_or((in_c, in_rust));
        panic!("{context}\n   C: {in_c}\nRust: {in_rust}");
    }
}
