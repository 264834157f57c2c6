//! What ten times the timestamps cost our library, in time and in memory.

use std::hint::black_box;
use std::path::Path;

use anyhow::Result;

use crate::abi::Library;
use crate::measure::{best, in_child, page_faults};
use crate::report::{self, count, size, time, times};
use crate::workload::{self, Public, TIMESTAMPS, indices, plain_sum};

pub fn run(path: &Path) -> Result<()> {
    report::heading(&["Timestamps", "Readings", "Evaluating", "Summing", "New pages touched"]);
    let mut previous_evaluating = None;
    let mut previous_summing = None;
    for timestamps in [TIMESTAMPS / 10, TIMESTAMPS, TIMESTAMPS * 10] {
        let argument = timestamps.to_string();
        let [bytes, evaluating, summing, pages] =
            in_child("stream", &[path.as_ref(), argument.as_ref()])?;
        report::row(&[
            &count(timestamps as f64),
            &size(bytes),
            &with_growth(evaluating, previous_evaluating),
            &with_growth(summing, previous_summing),
            &count(pages),
        ]);
        previous_evaluating = Some(evaluating);
        previous_summing = Some(summing);
    }
    Ok(())
}

/// Formats a time, and in brackets its ratio to the time in the row above.
fn with_growth(seconds: f64, previous: Option<f64>) -> String {
    match previous {
        Some(previous) => format!("{} ({})", time(seconds), times(seconds / previous)),
        None => time(seconds),
    }
}

/// Runs the hidden command `stream`. Scratch memory shows as new pages only in a new process.
pub fn stream_once(path: &Path, timestamps: usize) -> Result<()> {
    let library = Library::open(path)?;
    let names = workload::streamed_names(&workload::public_names(&library)?);
    let counters = Public::find_all(&library, &names)?;
    let stream = workload::stream(&counters, timestamps);
    let indices = indices(&counters);
    let mut values = vec![f64::NAN; names.len() * timestamps];
    let before = page_faults()?;
    library.evaluate_stream(&stream, &indices, &mut values)?;
    let pages = page_faults()? - before;
    let evaluating = best(|| library.evaluate_stream(&stream, &indices, &mut values))?;
    let summing = best(|| Ok(plain_sum(black_box(stream.values()))))?;
    println!("{} {evaluating} {summing} {pages}", size_of_val(stream.values()));
    Ok(())
}
