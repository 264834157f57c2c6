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
    let mut before: Option<[f64; 2]> = None;
    for timestamps in [TIMESTAMPS / 10, TIMESTAMPS, TIMESTAMPS * 10] {
        let argument = timestamps.to_string();
        let [bytes, evaluating, summing, pages] =
            in_child("stream", &[path.as_ref(), argument.as_ref()])?;
        let now = [evaluating, summing];
        let [evaluating, summing] = [0, 1].map(|at| match before {
            Some(before) => format!("{} ({})", time(now[at]), times(now[at] / before[at])),
            None => time(now[at]),
        });
        report::row(&[
            &count(timestamps as f64),
            &size(bytes),
            &evaluating,
            &summing,
            &count(pages),
        ]);
        before = Some(now);
    }
    Ok(())
}

/// The hidden command `stream`: only in a new process does scratch memory show as new pages.
pub fn stream_once(path: &Path, timestamps: usize) -> Result<()> {
    let library = Library::open(path)?;
    let names = workload::streamed_names(&workload::public_names(&library)?);
    let counters = Public::find_all(&library, &names)?;
    let (stream, indices) = (workload::stream(&counters, timestamps), indices(&counters));
    let mut values = vec![f64::NAN; names.len() * timestamps];
    let before = page_faults()?;
    library.evaluate_stream(&stream, &indices, &mut values)?;
    let pages = page_faults()? - before;
    let evaluating = best(|| library.evaluate_stream(&stream, &indices, &mut values))?;
    let summing = best(|| Ok(plain_sum(black_box(stream.values()))))?;
    println!("{} {evaluating} {summing} {pages}", size_of_val(stream.values()));
    Ok(())
}
