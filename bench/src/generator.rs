//! The time and memory that checking and generating take: for the whole catalog, and for ten copies
//! of it.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, anyhow};
use gpu_counters_codegen::meaning::Analyzer;
use gpu_counters_codegen::{GenerateOptions, Sources};

use crate::catalog_copies::write_copies;
use crate::measure::{best, in_child, peak_bytes, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, size, time, times};

/// What one run of the generator took and gave.
struct Figures {
    seconds: f64,
    peak_bytes: f64,
    bytes_written: f64,
}

pub fn run() -> Result<()> {
    let catalog = workspace().join("counter-defs");
    let larger = tempfile::tempdir()?;
    write_copies(&catalog, larger.path(), 10)?;
    let once = best_of_three(&catalog)?;
    let tenfold = best_of_three(larger.path())?;
    report::heading(&["Checking and generating", "Figure", "Target"]);
    figure("The whole catalog: time", once.seconds, time, Some(AtMost(2.0)));
    figure("The whole catalog: peak memory", once.peak_bytes, size, Some(AtMost(300e6)));
    let share = share_of_meaning(&catalog)?;
    figure("The checks of meaning, against all of `check`", share, times, None);
    let linear = Some(AtMost(12.0));
    figure("Ten copies: time", tenfold.seconds / once.seconds, times, linear);
    figure("Ten copies: peak memory", tenfold.peak_bytes / once.peak_bytes, times, linear);
    figure("Ten copies: Rust written", tenfold.bytes_written / once.bytes_written, times, None);
    Ok(())
}

/// Times the checks of meaning on every counter and API, as a share of the whole check. This
/// overstates it, since `check` does not repeat them for an API that shows the same blocks.
fn share_of_meaning(definitions: &Path) -> Result<f64> {
    let check = || Sources::new().dir(definitions).check().map_err(|errors| anyhow!("{errors}"));
    let checked = check()?;
    let model = checked.model();
    let analyze = || {
        for generation in &model.generations {
            let analyzer = Analyzer::new(&model.constants, generation);
            for form in generation.counters.iter().flat_map(|counter| &counter.forms) {
                for &api in &form.apis {
                    black_box(analyzer.findings(&form.formula, form.unit, api));
                }
            }
        }
        Ok(())
    };
    Ok(best(analyze)? / best(check)?)
}

fn best_of_three(definitions: &Path) -> Result<Figures> {
    let mut best =
        Figures { seconds: f64::INFINITY, peak_bytes: f64::INFINITY, bytes_written: 0.0 };
    for _ in 0..3 {
        let [seconds, peak_bytes, bytes_written] = in_child("generate", &[definitions.as_ref()])?;
        best.seconds = best.seconds.min(seconds);
        best.peak_bytes = best.peak_bytes.min(peak_bytes);
        best.bytes_written = bytes_written;
    }
    Ok(best)
}

/// Runs the hidden command `generate`. Peak memory is known only for a whole process.
pub fn generate_once(definitions: &Path) -> Result<()> {
    let out = tempfile::tempdir()?;
    let began = Instant::now();
    let checked = Sources::new().dir(definitions).check().map_err(|errors| anyhow!("{errors}"))?;
    // These are the options of `cargo xtask codegen`. The defaults leave out the optional vendors.
    let options = GenerateOptions::new().feature_per_generation().all_events();
    let generated = checked.generate(&options)?;
    generated.write(out.path())?;
    let seconds = began.elapsed().as_secs_f64();
    let bytes_written: usize = generated.files().map(|(_, text)| text.len()).sum();
    println!("{seconds} {} {bytes_written}", peak_bytes()?);
    Ok(())
}
