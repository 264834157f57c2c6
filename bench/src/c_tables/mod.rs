//! The size of the generated C for Gfx11, and the C's speed beside the Rust runtime's.

#![allow(unsafe_code, reason = "it calls the C that it has compiled")]

mod buffers;
mod common;

use std::ffi::{CString, c_char};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gpu_counters::batch::Prepared;
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Counter, Counters, Event, Timed};
use gpu_counters_codegen::{GenerateOptions, Language, Sources};
use libloading::Library;

use self::common::{COMPILERS, Outcome, compile, time_one, tool};
use crate::chips;
use crate::report::Target::AtMost;
use crate::report::{self, count, figure, size, time};
use crate::workload::scramble;

/// The sample's length is that of `gfx11.c`.
const DURATION_NS: u64 = 1_000_000;

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let options = GenerateOptions::new().language(Language::C).generations(["gfx11"]);
    let definitions = Sources::shipped().check()?;
    definitions.generate(&options)?.write(&folder)?;
    std::fs::write(folder.path().join("bench.c"), include_str!("gfx11.c"))?;

    report::heading(&["Generated C for gfx11", "Figure", "Target"]);
    for compiler in COMPILERS {
        compile_and_weigh(folder.path(), compiler)?;
    }

    let work = Work::new()?;
    let rust = time_rust(&work)?;
    let [gcc, clang] =
        COMPILERS.map(|name| time_c(&work, &folder.path().join(format!("{name}.so"))));
    let columns = [rust, gcc?, clang?];
    let expected = &columns[0].outcomes[0];
    let has_values = expected.iter().all(Outcome::has_value);
    ensure!(has_values, "a counter has no value, so its time is no measure");
    let mut all_outcomes = columns.iter().flat_map(|figures| &figures.outcomes);
    let are_equal = all_outcomes.all(|outcomes| outcomes == expected);
    ensure!(are_equal, "the generated C and the runtime give different values");

    let row = |what: &str, cell: fn(&Figures) -> String| {
        let [rust, gcc, clang] = columns.each_ref().map(cell);
        report::row(&[what, &rust, &gcc, &clang]);
    };
    let total = work.selection.len();
    report::heading(&["Work", "Rust runtime", "C, gcc", "C, clang"]);
    row("Open the device, and set a constant", |figures| time(figures.open));
    row(&format!("Evaluate {total} counters, a call for each"), |figures| time(figures.each));
    row("The same in one call, unprepared", |figures| figures.many.map_or(String::new(), time));
    row("Prepare them", |figures| time(figures.prepare));
    row("Evaluate the prepared counters", |figures| time(figures.prepared));
    row("Plan them", |figures| time(figures.plan));
    row("Passes of that plan", |figures| count(figures.passes as f64));
    buffers::run(&definitions)
}

/// Compiles the tables as a driver would, prints what they cost, and links `COMPILER.so`.
fn compile_and_weigh(folder: &Path, compiler: &str) -> Result<()> {
    let tool = |program: &str, line: &str| tool(folder, program, line);
    compile(folder, compiler)?;
    let sizes = tool("size", "gpuc.o")?;
    let mut columns = sizes.lines().last().unwrap_or_default().split_whitespace();
    let bytes = columns.nth(3).context("`size` printed no total")?.parse()?;
    figure(&format!("Code and data, {compiler}"), bytes, size, Some(AtMost(100e3)));

    tool(compiler, "-shared -nostartfiles gpuc.o -o alone.so")?;
    let relocations = tool("readelf", "--relocs --wide alone.so")?.matches(" R_").count();
    figure(&format!("Relocations, {compiler}"), relocations as f64, count, None);
    Ok(())
}

/// Every discrete counter of the device, and a sample for them.
struct Work {
    counters: Counters,
    selection: Vec<Counter>,
    /// The counts of each instance, by block and event.
    counts: Vec<Vec<Vec<u64>>>,
}

impl Work {
    fn new() -> Result<Self> {
        let counters = chips::radeon()?;
        let selection = counters.public().filter(|counter| counter.is_discrete()).collect();
        let mut counts = Vec::new();
        for block in counters.blocks() {
            let instances = 0..u64::from(counters.instance_count(block)?);
            let made_up = |event: Event| {
                let seed = (block.index() << 32 | event.index() << 16) as u64;
                instances.clone().map(|instance| scramble(seed + instance) % 1_000_000).collect()
            };
            counts.resize(block.index(), Vec::new());
            counts.push(block.events().map(made_up).collect());
        }
        Ok(Self { counters, selection, counts })
    }

    fn counts_of(&self, event: Event) -> &[u64] {
        &self.counts[event.block().index()][event.index()]
    }
}

/// The seconds that each piece of work takes, and its results.
struct Figures {
    open: f64,
    each: f64,
    /// The runtime has no call for several counters that are not prepared.
    many: Option<f64>,
    prepare: f64,
    prepared: f64,
    plan: f64,
    passes: usize,
    /// The results of each way of evaluating.
    outcomes: Vec<Vec<Outcome>>,
}

/// Times the calls that give what C gives: the value, and whether a division by zero went into it.
fn time_rust(work: &Work) -> Result<Figures> {
    let Work { counters, selection, .. } = work;
    let read = |event: Event| Some(work.counts_of(event));
    let sample = Timed::new(&read, DURATION_NS);
    let prepare = || Prepared::new(counters, selection.iter().copied());
    let mut prepared = prepare();
    let [mut each, mut together] = [(); 2].map(|()| vec![Outcome::FAILED; selection.len()]);
    let evaluate = |&counter: &Counter| counters.evaluate_checked(counter, &sample);
    let plan = || counters.plan(selection.iter().copied(), &PlanOptions::new());
    Ok(Figures {
        open: time_one(chips::radeon)?,
        each: time_one(|| Outcome::store(&mut each, selection.iter().map(evaluate)))?,
        many: None,
        prepare: time_one(prepare)?,
        prepared: time_one(|| Outcome::store(&mut together, prepared.evaluate_checked(&sample)))?,
        plan: time_one(plan)?,
        passes: plan()?.passes().len(),
        outcomes: vec![each, together],
    })
}

fn time_c(work: &Work, path: &Path) -> Result<Figures> {
    type Evaluate = unsafe extern "C" fn(*mut Outcome);
    let [mut each, mut many, mut prepared] =
        [(); 3].map(|()| vec![Outcome::FAILED; work.selection.len()]);
    // SAFETY: the library is the one that was just built, and the types are those of `gfx11.c`.
    // The counts outlive it, and each list of results has room for every selected counter.
    unsafe {
        let library = Library::new(path)?;
        let open = library.get::<unsafe extern "C" fn() -> bool>(b"bench_open")?;
        let select = library.get::<unsafe extern "C" fn(*const c_char) -> bool>(b"bench_select")?;
        let supply = library
            .get::<unsafe extern "C" fn(usize, *const u64, usize) -> bool>(b"bench_supply")?;
        let evaluate_each = library.get::<Evaluate>(b"bench_evaluate_each")?;
        let evaluate_many = library.get::<Evaluate>(b"bench_evaluate_many")?;
        let prepare = library.get::<unsafe extern "C" fn() -> bool>(b"bench_prepare")?;
        let evaluate_prepared = library.get::<Evaluate>(b"bench_evaluate_prepared")?;
        let plan = library.get::<unsafe extern "C" fn() -> u32>(b"bench_plan")?;

        ensure!(open(), "the generated C cannot open the device");
        for counter in &work.selection {
            ensure!(select(CString::new(counter.name())?.as_ptr()), "C lacks {counter}");
            for (index, input) in counter.inputs().enumerate() {
                let counts = work.counts_of(input.event());
                ensure!(
                    supply(index, counts.as_ptr(), counts.len()),
                    "C lacks an input of {counter}"
                );
            }
        }
        Ok(Figures {
            open: time_one(|| open())?,
            each: time_one(|| evaluate_each(each.as_mut_ptr()))?,
            many: Some(time_one(|| evaluate_many(many.as_mut_ptr()))?),
            prepare: time_one(|| prepare())?,
            prepared: time_one(|| evaluate_prepared(prepared.as_mut_ptr()))?,
            plan: time_one(|| plan())?,
            passes: plan() as usize,
            outcomes: vec![each, many, prepared],
        })
    }
}
