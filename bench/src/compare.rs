//! Times the same calls in our library and another, and checks that their answers agree.

use std::ffi::CString;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::abi::Library;
use crate::first_calls::{self, Work};
use crate::loading::{self, Loader};
use crate::measure::{best, output};
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{self, count, size, time, times};
use crate::workload::{self, Public, TIMESTAMPS, indices, plain_sum};

const MEBIBYTE: f64 = 1_048_576.0;

/// The relative difference that values may have, since libraries may order operations differently.
const TOLERANCE: f64 = 1e-9;

/// Prints the table. Here and below, a list has our library first, then the other if there is one.
pub fn run(paths: &[&Path]) -> Result<()> {
    let libraries = paths.iter().map(|path| Library::open(path)).collect::<Result<Vec<_>>>()?;
    // The other library chooses the names, so that each does the work that it was made for.
    let chooser = libraries.last().context("no library")?;
    let all_names = chooser.names()?;
    let public_names = workload::public_names(chooser)?;

    report::heading(&["Work", "Other", "Ours", "Ratio", "Target"]);
    time_loading(paths)?;
    let listing = format!("List the {} names, the first time", count(all_names.len() as f64));
    first_row(&listing, paths, Work::List, &[])?;
    time_lookup(&libraries, &all_names)?;
    first_row("All of them, the first time", paths, Work::Find, &all_names)?;
    let sample_values = time_sample(&libraries, &public_names)?;
    first_row("The first time, with asking for their inputs", paths, Work::Sample, &public_names)?;
    let passes = time_planning(&libraries, &public_names)?;
    first_row("The first time", paths, Work::Plan, &public_names)?;
    let stream_values = time_stream(&libraries, paths, &workload::streamed_names(&public_names))?;
    measure_sizes(paths)?;

    if let [ours, other] = passes[..] {
        println!(
            "\nBoth libraries find every name. Their values agree within {TOLERANCE:e}: \
             {} of one sample and {} of the stream. Our plan has {ours} passes, the other's {other}.",
            count(sample_values as f64),
            count(stream_values as f64),
        );
    }
    Ok(())
}

fn row(work: &str, figures: &[f64], show: fn(f64) -> String, target: String) {
    let other = figures.get(1).map_or(String::new(), |&other| show(other));
    let ratio = ratio(figures).map_or(String::new(), times);
    report::row(&[work, &other, &show(figures[0]), &ratio, &target]);
}

/// Returns the other library's figure divided by ours.
fn ratio(figures: &[f64]) -> Option<f64> {
    figures.get(1).map(|other| other / figures[0])
}

fn speed_row(work: &str, seconds: &[f64], target_ratio: f64) {
    row(work, seconds, time, AtLeast(target_ratio).cell(ratio(seconds), times));
}

/// Prints a row for work that each library does for the first time in its process.
fn first_row(title: &str, paths: &[&Path], work: Work, names: &[CString]) -> Result<()> {
    let seconds = paths.iter().map(|path| first_calls::time(path, work, names));
    row(title, &seconds.collect::<Result<Vec<_>>>()?, time, String::new());
    Ok(())
}

fn time_loading(paths: &[&Path]) -> Result<()> {
    let loader = Loader::compile()?;
    let time_each = |preloaded: &[String]| -> Result<Vec<f64>> {
        paths.iter().map(|path| loader.time(path, preloaded)).collect()
    };
    speed_row("Load the library and open a context, from C", &time_each(&[])?, 15.0);
    // A program in C++ with a window already has what GPUPerfAPI needs.
    let seconds = time_each(&loading::dependencies(paths)?)?;
    row("The same, with the dependencies of both loaded", &seconds, time, String::new());
    Ok(())
}

fn time_lookup(libraries: &[Library], names: &[CString]) -> Result<()> {
    let mut seconds = Vec::new();
    for library in libraries {
        // This check also warms a library's cache of names.
        let listed = library.names()?;
        for name in names {
            let found = library.find(name).and_then(|index| listed.get(index as usize));
            ensure!(found == Some(name), "looking for {name:?}, a library found {found:?}");
        }
        let find = |name: &CString| library.find(name);
        let for_all_names = best(|| Ok(names.iter().filter_map(find).max()))?;
        seconds.push(for_all_names / names.len() as f64);
    }
    speed_row(&format!("Find each of {} names", count(names.len() as f64)), &seconds, 3.0);
    Ok(())
}

/// Prints the row for one sample, and returns how many values were compared.
fn time_sample(libraries: &[Library], names: &[CString]) -> Result<usize> {
    let mut seconds = Vec::new();
    let mut results = Vec::new();
    for library in libraries {
        let counters = Public::find_all(library, names)?;
        let readings: Vec<_> = counters.iter().map(Public::readings).collect();
        let mut values = vec![f64::NAN; names.len()];
        seconds.push(best(|| {
            for ((value, counter), readings) in values.iter_mut().zip(&counters).zip(&readings) {
                *value = library.evaluate(counter.index, readings)?;
            }
            Ok(())
        })?);
        results.push(values);
    }
    let work = format!("Evaluate all {} public counters, one sample", names.len());
    speed_row(&work, &seconds, 200.0);
    require_agreement(names, &results)
}

/// Prints the row for planning, and returns each library's number of passes.
fn time_planning(libraries: &[Library], names: &[CString]) -> Result<Vec<u32>> {
    let mut seconds = Vec::new();
    let mut passes = Vec::new();
    for library in libraries {
        let indices = indices(&Public::find_all(library, names)?);
        passes.push(library.pass_count(&indices)?);
        seconds.push(best(|| library.pass_count(&indices))?);
    }
    speed_row(&format!("Plan all {}", names.len()), &seconds, 30.0);
    Ok(passes)
}

/// Prints the rows for a stream, and returns how many values were compared.
fn time_stream(libraries: &[Library], paths: &[&Path], names: &[CString]) -> Result<usize> {
    let mut counters = Vec::new();
    for library in libraries {
        counters.push(Public::find_all(library, names)?);
    }
    let stream = workload::stream(counters.iter().flatten(), TIMESTAMPS);
    let summing = best(|| Ok(plain_sum(black_box(stream.values()))))?;
    let mut written = vec![0f64; names.len() * TIMESTAMPS];
    let summing_and_writing = best(|| {
        black_box(&mut written).fill(plain_sum(black_box(stream.values())).into());
        Ok(())
    })?;
    let mut seconds = Vec::new();
    let mut results = Vec::new();
    for (library, counters) in libraries.iter().zip(&counters) {
        let indices = indices(counters);
        let mut values = vec![f64::NAN; names.len() * TIMESTAMPS];
        seconds.push(best(|| library.evaluate_stream(&stream, &indices, &mut values))?);
        results.push(values);
    }
    let timestamps = count(TIMESTAMPS as f64);
    let work = format!("{} `Cache` counters over {timestamps} timestamps, 16-bit", names.len());
    speed_row(&work, &seconds, 1500.0);

    let against = |work: String, baseline: f64, target: String| {
        let slowdown = times(seconds[0] / baseline);
        report::row(&[&work, &time(baseline), &time(seconds[0]), &slowdown, &target]);
    };
    let stream_size = size(size_of_val(stream.values()) as f64);
    let target = AtMost(2.0).cell(Some(seconds[0] / summing), times);
    against(format!("The same, against summing its {stream_size}"), summing, target);
    let results_size = size(size_of_val(&*written) as f64);
    let work = format!("Against summing, and filling {results_size} of results");
    against(work, summing_and_writing, String::new());
    first_row("The stream, the first time", paths, Work::Stream, names)?;
    require_agreement(names, &results)
}

/// Fails unless both libraries' values agree, and returns how many it compared.
///
/// A library's results hold equally many values for each name.
fn require_agreement(names: &[CString], results: &[Vec<f64>]) -> Result<usize> {
    let [our_values, other_values] = results else { return Ok(0) };
    for (index, (ours, other)) in our_values.iter().zip(other_values).enumerate() {
        let name = &names[index * names.len() / our_values.len()];
        let is_close = (ours - other).abs() <= TOLERANCE * ours.abs().max(other.abs());
        ensure!(
            is_close,
            "the libraries disagree on {name:?}: ours gives {ours}, the other {other}"
        );
    }
    Ok(our_values.len())
}

/// Prints the bytes and the relocations of a stripped copy of each library.
fn measure_sizes(paths: &[&Path]) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("stripped.so");
    let mut bytes = Vec::new();
    let mut relocations = Vec::new();
    for path in paths {
        output(Command::new("strip").arg("-o").arg(&copy).arg(path))?;
        bytes.push(copy.metadata()?.len() as f64);
        let listing = output(Command::new("readelf").args(["--relocs", "--wide"]).arg(&copy))?;
        relocations.push(listing.lines().filter(|line| starts_with_address(line)).count() as f64);
    }
    row("Stripped library", &bytes, size, AtMost(MEBIBYTE).cell(Some(bytes[0]), size));
    row("Relocations", &relocations, count, AtMost(4e3).cell(Some(relocations[0]), count));
    Ok(())
}

fn starts_with_address(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    first_word.len() >= 8 && u64::from_str_radix(first_word, 16).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_differing_or_unwritten_value_names_its_counter() {
        let names = [c"First".to_owned(), c"Second".to_owned()];
        let against = |last| {
            require_agreement(&names, &[vec![0.0, 1.0, 2.0, 3.0], vec![0.0, 1.0, 2.0, last]])
        };
        assert_eq!(against(3.0 + 1e-12).unwrap(), 4);
        for wrong in [3.001, f64::NAN] {
            assert!(against(wrong).unwrap_err().to_string().contains("Second"));
        }
    }
}
