//! The way from a kernel's buffer to values, for a Mali G1 and for Intel's `RenderBasic`.

use std::ffi::{CString, c_char};
use std::hint::black_box;
use std::path::Path;
use std::ptr::null_mut;

use anyhow::{Result, ensure};
use gpu_counters::batch::Prepared;
use gpu_counters::report::Deltas;
use gpu_counters::{Catalog, Counters, api};
use gpu_counters_codegen::{Definitions, GenerateOptions, Language};
use gpu_counters_drivers::arm::Decoder;
use libloading::Library;

use super::common::{COMPILERS, Outcome, compile, time_one};
use crate::chips::{self, INTEL_CONSTANTS, ITEM_SIZE, MALI};
use crate::report::{self, time};

const MALI_CONSTANTS: [(&str, u64); 3] =
    [("shader_cores", 12), ("l2_slices", 4), ("bus_bits", 128)];

/// Prints the rows of both vendors.
pub fn run(definitions: &Definitions) -> Result<()> {
    report::heading(&["From the kernel's buffer", "Rust runtime", "C, gcc", "C, clang"]);
    time_mali(definitions)?;
    time_intel(definitions)
}

fn time_mali(definitions: &Definitions) -> Result<()> {
    let counters = MALI.counters(Catalog::builtin())?;
    let region = chips::kinstr_region();
    let mut decoder = Decoder::new(&MALI, &counters)?;
    let mut prepared = Prepared::new(&counters, counters.public());
    let mut outcomes = vec![Outcome::FAILED; prepared.selection().len()];
    let rust = time_one(|| {
        let sample = decoder.kinstr(black_box(&region), 0, ITEM_SIZE).ok()?;
        Outcome::store(&mut outcomes, prepared.evaluate_checked(&sample));
        Some(())
    })?;

    let work = Work { counters, api: api::HWCNT, constants: &MALI_CONSTANTS, buffer: region };
    let [gcc, clang] = work.time_c(definitions, &outcomes)?;
    let what = format!("{} counters of a Mali G1 with 12 cores and 4 slices", outcomes.len());
    report::row(&[&what, &time(rust), &time(gcc.values), &time(clang.values)]);
    Ok(())
}

fn time_intel(definitions: &Definitions) -> Result<()> {
    let (counters, set) = chips::tiger_lake()?;
    let reports = chips::reports(set, 2);
    let (start, end) = reports.split_at(reports.len() / 2);

    let mut deltas = Deltas::new(set);
    let take_deltas = |deltas: &mut Deltas| black_box(deltas).replace(black_box(start), end).ok();
    let mut prepared = Prepared::new(&counters, counters.public());
    let mut outcomes = vec![Outcome::FAILED; prepared.selection().len()];
    let rust_deltas = time_one(|| take_deltas(&mut deltas))?;
    let rust_values = time_one(|| {
        take_deltas(&mut deltas)?;
        Outcome::store(&mut outcomes, prepared.evaluate_checked(&deltas.readings()));
        Some(())
    })?;

    let work = Work { counters, api: api::OA, constants: &INTEL_CONSTANTS, buffer: reports };
    let [gcc, clang] = work.time_c(definitions, &outcomes)?;
    let row = |what: &str, seconds: [f64; 3]| {
        let [rust, gcc, clang] = seconds.map(time);
        report::row(&[what, &rust, &gcc, &clang]);
    };
    row("The deltas of two reports of tglgt2", [rust_deltas, gcc.deltas, clang.deltas]);
    let what = format!("The same, and the {} counters of `RenderBasic`", outcomes.len());
    row(&what, [rust_values, gcc.values, clang.values]);
    Ok(())
}

/// All counters of one chip, and a buffer for them.
struct Work {
    counters: Counters,
    api: &'static str,
    constants: &'static [(&'static str, u64)],
    buffer: Vec<u8>,
}

/// The seconds that C takes.
struct Seconds {
    values: f64,
    /// It is 0 where the buffer has no reports.
    deltas: f64,
}

impl Work {
    /// Times the C of both compilers, which must give the runtime's results.
    fn time_c(&self, definitions: &Definitions, expected: &[Outcome]) -> Result<[Seconds; 2]> {
        let generation = self.counters.generation().name();
        ensure!(expected.iter().all(Outcome::has_value), "a counter of {generation} has no value");
        let folder = tempfile::tempdir()?;
        let options = GenerateOptions::new().language(Language::C).generations([generation]);
        definitions.generate(&options)?.write(&folder)?;
        std::fs::write(folder.path().join("bench.c"), include_str!("buffers.c"))?;
        let [gcc, clang] = COMPILERS.map(|compiler| {
            compile(folder.path(), compiler)?;
            self.time_library(&folder.path().join(format!("{compiler}.so")), expected)
        });
        Ok([gcc?, clang?])
    }

    fn time_library(&self, path: &Path, expected: &[Outcome]) -> Result<Seconds> {
        type Text = *const c_char;
        type Evaluate = unsafe extern "C" fn(*const u8, usize, *mut Outcome) -> bool;
        let generation = self.counters.generation().name();
        let (bytes, size) = (self.buffer.as_ptr(), self.buffer.len());
        ensure!(bytes.cast::<u64>().is_aligned(), "C needs rows that are aligned");
        let mut outcomes = vec![Outcome::FAILED; expected.len()];
        // SAFETY: the library is the one that was just built, and the types are those of
        // `buffers.c`. The buffer is well formed, and there is an outcome for each counter.
        unsafe {
            let library = Library::new(path)?;
            let open = library.get::<unsafe extern "C" fn(Text, Text) -> bool>(b"bench_open")?;
            let set_constant =
                library.get::<unsafe extern "C" fn(Text, u64) -> bool>(b"bench_set_constant")?;
            let select = library.get::<unsafe extern "C" fn(Text) -> bool>(b"bench_select")?;
            let prepare = library.get::<unsafe extern "C" fn() -> bool>(b"bench_prepare")?;
            let evaluate = library.get::<Evaluate>(b"bench_evaluate")?;

            let is_open =
                open(CString::new(generation)?.as_ptr(), CString::new(self.api)?.as_ptr());
            ensure!(is_open, "the generated C cannot open {generation}");
            for &(name, value) in self.constants {
                ensure!(set_constant(CString::new(name)?.as_ptr(), value), "C refuses {name}");
            }
            for counter in self.counters.public() {
                ensure!(select(CString::new(counter.name())?.as_ptr()), "C lacks {counter}");
            }
            ensure!(prepare(), "the generated C cannot prepare the counters of {generation}");

            let values = time_one(|| evaluate(bytes, size, outcomes.as_mut_ptr()))?;
            ensure!(
                outcomes == expected,
                "C and the runtime give different values on {generation}"
            );
            let has_reports = self.api == api::OA;
            let deltas =
                if has_reports { time_one(|| evaluate(bytes, size, null_mut()))? } else { 0.0 };
            Ok(Seconds { values, deltas })
        }
    }
}
