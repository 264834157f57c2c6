//! What the first calls on a context cost. A library may leave work to them that neither opening
//! nor repeated calls show, and their memory is new to the allocator.

use std::ffi::CString;
use std::path::Path;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::abi::Library;
use crate::measure::{in_child, least, seconds};
use crate::workload::{self, Public, TIMESTAMPS, indices};

/// The work that a new process does once.
#[derive(Clone, Copy, ValueEnum)]
pub enum Work {
    /// Asks for the name of every counter.
    List,
    /// Finds each name.
    Find,
    /// Finds the counters, asks for their inputs, and evaluates one sample.
    Sample,
    Plan,
    Stream,
}

/// Returns the seconds that the work takes on these names, the least of several new processes.
pub fn time(library: &Path, work: Work, names: &[CString]) -> Result<f64> {
    // The names come in a file, since asking the library for them would warm it.
    let file = tempfile::NamedTempFile::new()?;
    let terminated: Vec<_> = names.iter().map(|name| name.as_bytes_with_nul()).collect();
    std::fs::write(&file, terminated.concat())?;
    let work = work.to_possible_value().context("the work has no name")?;
    let arguments = [library.as_ref(), work.get_name().as_ref(), file.path().as_ref()];
    least(|| Ok(in_child::<1>("first", &arguments)?[0]))
}

/// Runs the hidden command `first`.
pub fn run_once(library: &Path, work: Work, names: &Path) -> Result<()> {
    let mut listed = Vec::new();
    for name in std::fs::read(names)?.split_inclusive(|&byte| byte == 0) {
        listed.push(CString::from_vec_with_nul(name.to_vec())?);
    }
    let library = Library::open(library)?;
    let taken = match work {
        Work::List => {
            seconds(|| (0..library.count()?).try_for_each(|at| library.name(at).map(drop)))?
        }
        Work::Find => seconds(|| Ok(listed.iter().filter_map(|name| library.find(name)).max()))?,
        Work::Sample => time_sample(&library, &listed)?,
        Work::Plan => {
            let indices: Vec<_> = listed.iter().filter_map(|name| library.find(name)).collect();
            seconds(|| library.pass_count(&indices))?
        }
        Work::Stream => time_stream(&library, &listed)?,
    };
    println!("{taken}");
    Ok(())
}

fn time_sample(library: &Library, names: &[CString]) -> Result<f64> {
    let mut counters = Vec::new();
    let asking = seconds(|| Public::find_all(library, names).map(|found| counters = found))?;
    let readings: Vec<_> = counters.iter().map(Public::readings).collect();
    let evaluating = seconds(|| {
        for (counter, readings) in counters.iter().zip(&readings) {
            library.evaluate(counter.index, readings)?;
        }
        Ok(())
    })?;
    Ok(asking + evaluating)
}

fn time_stream(library: &Library, names: &[CString]) -> Result<f64> {
    let counters = Public::find_all(library, names)?;
    let stream = workload::stream(&counters, TIMESTAMPS);
    let indices = indices(&counters);
    let mut values = vec![f64::NAN; names.len() * TIMESTAMPS];
    seconds(|| library.evaluate_stream(&stream, &indices, &mut values))
}
