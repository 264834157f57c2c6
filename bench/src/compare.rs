//! Times the same calls in our library and another, and checks that their answers agree.

use std::ffi::CString;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::abi::Library;
use crate::measure::{best, in_child, least, output, seconds};
use crate::report::Target::{self, AtLeast, AtMost};
use crate::report::{self, count, size, time, times};
use crate::workload::{self, Public, TIMESTAMPS, indices, plain_sum};

/// Libraries may order a formula's operations differently.
const TOLERANCE: f64 = 1e-9;

/// Prints the table. `paths` has ours, then the other where there is one.
pub fn run(paths: &[&Path]) -> Result<()> {
    let libraries = paths.iter().map(|path| Library::open(path)).collect::<Result<Vec<_>>>()?;
    // The other library chooses the names, so that each does the work that it was made for.
    let chooser = libraries.last().context("no library")?;
    let (names, public) = (chooser.names()?, workload::public_names(chooser)?);

    report::heading(&["Work", "Other", "Ours", "Ratio", "Target"]);
    let loads = each(paths, |path| least(|| Ok(in_child::<1>("load", &[path.as_ref()])?[0])))?;
    speed_row("Load the library and open a context", &loads, 15.0);
    find(&libraries, &names)?;
    let in_sample = sample(&libraries, &public)?;
    let passes = plan(&libraries, &public)?;
    let in_stream = stream(&libraries, &workload::streamed_names(&public))?;
    let (bytes, relocations): (Vec<_>, Vec<_>) =
        each(paths, |path| weigh(path))?.into_iter().unzip();
    row("Stripped library", &bytes, size, AtMost(1e6).cell(Some(bytes[0]), size));
    row("Relocations", &relocations, count, AtMost(4e3).cell(Some(relocations[0]), count));

    if let [ours, other] = passes[..] {
        println!(
            "\nBoth libraries find every name. Their values agree within {TOLERANCE:e}: \
             {} of one sample and {} of the stream. Our plan has {ours} passes, the other's {other}.",
            count(in_sample as f64),
            count(in_stream as f64),
        );
    }
    Ok(())
}

/// The hidden command `load`: a library is loaded only once in a process.
pub fn load_once(path: &Path) -> Result<()> {
    println!("{}", seconds(|| Library::open(path))?);
    Ok(())
}

fn each<T, R>(items: &[T], work: impl FnMut(&T) -> Result<R>) -> Result<Vec<R>> {
    items.iter().map(work).collect()
}

fn row(work: &str, figures: &[f64], show: fn(f64) -> String, target: String) {
    let other = figures.get(1).map_or(String::new(), |&other| show(other));
    let ratio = ratio(figures).map_or(String::new(), times);
    report::row(&[work, &other, &show(figures[0]), &ratio, &target]);
}

fn ratio(figures: &[f64]) -> Option<f64> {
    figures.get(1).map(|other| other / figures[0])
}

fn speed_row(work: &str, seconds: &[f64], faster: f64) {
    row(work, seconds, time, AtLeast(faster).cell(ratio(seconds), times));
}

fn find(libraries: &[Library], names: &[CString]) -> Result<()> {
    let seconds = each(libraries, |library| {
        // This also warms a library's cache of names.
        let listed = library.names()?;
        for name in names {
            let found = library.find(name).and_then(|index| listed.get(index as usize));
            ensure!(found == Some(name), "looking for {name:?}, a library found {found:?}");
        }
        let all = best(|| Ok(names.iter().filter_map(|name| library.find(name)).max()))?;
        Ok(all / names.len() as f64)
    })?;
    speed_row(&format!("Find each of {} names", count(names.len() as f64)), &seconds, 3.0);
    Ok(())
}

fn sample(libraries: &[Library], names: &[CString]) -> Result<usize> {
    let mut results = Vec::new();
    let seconds = each(libraries, |library| {
        let counters = Public::find_all(library, names)?;
        let readings: Vec<_> = counters.iter().map(Public::readings).collect();
        let mut values = vec![f64::NAN; names.len()];
        let seconds = best(|| {
            for ((value, counter), readings) in values.iter_mut().zip(&counters).zip(&readings) {
                *value = library.evaluate(counter.index, readings)?;
            }
            Ok(())
        })?;
        results.push(values);
        Ok(seconds)
    })?;
    speed_row(
        &format!("Evaluate all {} public counters, one sample", names.len()),
        &seconds,
        200.0,
    );
    agree(names, &results)
}

fn plan(libraries: &[Library], names: &[CString]) -> Result<Vec<u32>> {
    let mut passes = Vec::new();
    let seconds = each(libraries, |library| {
        let indices = indices(&Public::find_all(library, names)?);
        passes.push(library.pass_count(&indices)?);
        best(|| library.pass_count(&indices))
    })?;
    speed_row(&format!("Plan all {}", names.len()), &seconds, 30.0);
    Ok(passes)
}

fn stream(libraries: &[Library], names: &[CString]) -> Result<usize> {
    let counters = each(libraries, |library| Public::find_all(library, names))?;
    let stream = workload::stream(counters.iter().flatten(), TIMESTAMPS);
    let summing = best(|| Ok(plain_sum(black_box(stream.values()))))?;
    let (mut seconds, mut results) = (Vec::new(), Vec::new());
    for (library, counters) in libraries.iter().zip(&counters) {
        let (indices, mut values) = (indices(counters), vec![f64::NAN; names.len() * TIMESTAMPS]);
        seconds.push(best(|| library.evaluate_stream(&stream, &indices, &mut values))?);
        results.push(values);
    }
    let timestamps = count(TIMESTAMPS as f64);
    let work = format!("{} `Cache` counters over {timestamps} timestamps, 16-bit", names.len());
    speed_row(&work, &seconds, 1500.0);
    let work =
        format!("The same, against summing its {}", size(size_of_val(stream.values()) as f64));
    let slower = seconds[0] / summing;
    let target = Target::cell(AtMost(6.0), Some(slower), times);
    report::row(&[&work, &time(summing), &time(seconds[0]), &times(slower), &target]);
    agree(names, &results)
}

/// How many values were compared. A library's `results` hold equally many for each name.
fn agree(names: &[CString], results: &[Vec<f64>]) -> Result<usize> {
    let [ours, others] = results else { return Ok(0) };
    for (at, (a, b)) in ours.iter().zip(others).enumerate() {
        let name = &names[at * names.len() / ours.len()];
        let close = (a - b).abs() <= TOLERANCE * a.abs().max(b.abs());
        ensure!(close, "the libraries disagree on {name:?}: ours gives {a}, the other {b}");
    }
    Ok(ours.len())
}

/// The bytes and the relocations of a stripped copy.
fn weigh(path: &Path) -> Result<(f64, f64)> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("stripped.so");
    output(Command::new("strip").arg("-o").arg(&copy).arg(path))?;
    let listing = output(Command::new("readelf").args(["--relocs", "--wide"]).arg(&copy))?;
    let is_address = |word: &str| word.len() >= 8 && u64::from_str_radix(word, 16).is_ok();
    let relocations = listing.lines().filter_map(|line| line.split_whitespace().next());
    Ok((copy.metadata()?.len() as f64, relocations.filter(|word| is_address(word)).count() as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_differing_or_unwritten_value_names_its_counter() {
        let names = [c"First".to_owned(), c"Second".to_owned()];
        let against = |last| agree(&names, &[vec![0.0, 1.0, 2.0, 3.0], vec![0.0, 1.0, 2.0, last]]);
        assert_eq!(against(3.0 + 1e-12).unwrap(), 4);
        for wrong in [3.001, f64::NAN] {
            assert!(against(wrong).unwrap_err().to_string().contains("Second"));
        }
    }
}
