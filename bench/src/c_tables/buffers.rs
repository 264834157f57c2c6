//! The way from a kernel's buffer to values, for a Mali G1 and for Intel's `RenderBasic`.

use std::ffi::{CString, c_char};
use std::hint::black_box;
use std::path::Path;
use std::ptr::null_mut;

use anyhow::{Context, Result, ensure};
use gpu_counters::batch::Prepared;
use gpu_counters::report::Deltas;
use gpu_counters::{Catalog, Counters, api};
use gpu_counters_codegen::{Definitions, GenerateOptions, Language};
use gpu_counters_drivers::arm::{Decoder, DeviceInfo};
use libloading::Library;

use super::common::{COMPILERS, Outcome, compile, time_one};
use crate::report::{self, time};
use crate::workload::scramble;

/// A Mali G1-Ultra with 12 cores, 4 slices and a bus of 128 bits.
const MALI: DeviceInfo = DeviceInfo {
    gpu_id: 0x0e08_0000_f000_0000,
    core_mask: 0xfff,
    l2_features: 7 << 24,
    mem_features: 3 << 8,
};
const MALI_CONSTANTS: [(&str, u64); 3] =
    [("shader_cores", 12), ("l2_slices", 4), ("bus_bits", 128)];
/// The size of an item of `kinstr_prfcnt`, as in `buffers.c`.
const ITEM_SIZE: usize = 48;

const INTEL_CONSTANTS: [(&str, u64); 7] = [
    ("eus", 96),
    ("subslices", 6),
    ("slices", 1),
    ("threads_per_eu", 7),
    ("slice_mask", 1),
    ("subslice_mask", 0x3f),
    ("timestamp_frequency", 19_200_000),
];

/// Prints the rows of both vendors.
pub fn run(definitions: &Definitions) -> Result<()> {
    report::heading(&["From the kernel's buffer", "Rust runtime", "C, gcc", "C, clang"]);
    time_mali(definitions)?;
    time_intel(definitions)
}

fn time_mali(definitions: &Definitions) -> Result<()> {
    let counters = MALI.counters(Catalog::builtin())?;
    let region = kinstr_region();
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

/// Makes up a sample of `kinstr_prfcnt`: a list of items, and then a row of counts for each block.
fn kinstr_region() -> Vec<u8> {
    let instance_counts = [1, 1, MALI.l2_slices() as u8, MALI.shader_cores() as u8];
    let mut blocks = Vec::new();
    for (block_type, count) in (0u8..).zip(instance_counts) {
        blocks.extend((0..count).map(|instance| [block_type, instance]));
    }
    let mut region = vec![0; (blocks.len() + 2) * ITEM_SIZE];
    region[..2].copy_from_slice(&0x2000u16.to_le_bytes());
    region[16..24].copy_from_slice(&1_000_000u64.to_le_bytes());
    for (position, block) in blocks.iter().enumerate() {
        let row_offset = region.len() as u32;
        let item = &mut region[(position + 1) * ITEM_SIZE..];
        item[..2].copy_from_slice(&0x2002u16.to_le_bytes());
        item[8..10].copy_from_slice(block);
        item[16..20].copy_from_slice(&row_offset.to_le_bytes());
        let counts = (0..128).map(|id| scramble(u64::from(row_offset) + id) % 1_000_000);
        region.extend(counts.flat_map(u64::to_le_bytes));
    }
    region
}

fn time_intel(definitions: &Definitions) -> Result<()> {
    let mut counters = Catalog::builtin().by_generation("tglgt2", api::OA)?;
    for (name, value) in INTEL_CONSTANTS {
        counters.set_constant(name, value)?;
    }
    let set = counters.generation().find_metric_set("RenderBasic").context("no RenderBasic")?;
    let counters = counters.in_metric_set(set)?;
    let report_size = set.report_layout().size();
    let reports = Vec::from_iter((0..2 * report_size as u64).map(|place| scramble(place) as u8));
    let (start, end) = reports.split_at(report_size);

    let mut deltas = Deltas::new(set);
    let take_deltas = |deltas: &mut Deltas| {
        deltas.clear();
        black_box(deltas).add(black_box(start), end).ok()
    };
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
