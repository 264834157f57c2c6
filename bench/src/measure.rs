//! Timing, child processes, and what the kernel knows of this process.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// Repetitions go on for at least this many seconds.
const MINIMUM_SECONDS: f64 = 0.3;

/// Repeats a measurement, and returns the least of the seconds that it reports.
pub fn least(mut once: impl FnMut() -> Result<f64>) -> Result<f64> {
    let began = Instant::now();
    let mut best = once()?;
    while began.elapsed().as_secs_f64() < MINIMUM_SECONDS {
        best = best.min(once()?);
    }
    Ok(best)
}

/// Returns how long one run of the work takes.
pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let began = Instant::now();
    std::hint::black_box(work()?);
    Ok(began.elapsed().as_secs_f64())
}

/// Repeats the work, and returns the seconds of the quickest run.
pub fn best<T>(mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    least(|| seconds(&mut work))
}

/// Times work that is so short that reading the clock would show in its time. It is done many times
/// in a row.
pub fn best_of_rounds<T>(mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    const SHORTEST_SECONDS: f64 = 50e-6;
    work()?;
    let rounds = (SHORTEST_SECONDS / seconds(&mut work)?).clamp(1.0, 1000.0) as u32;
    let repeated =
        || (0..rounds).try_for_each(|_| work().map(|done| _ = std::hint::black_box(done)));
    Ok(best(repeated)? / f64::from(rounds))
}

/// Counts the instructions of one of this program's hidden commands, with Valgrind.
pub fn instructions(arguments: &[&str]) -> Result<f64> {
    let profile = tempfile::NamedTempFile::new()?;
    let mut valgrind = Command::new("valgrind");
    valgrind
        .arg("--tool=callgrind")
        .arg(format!("--callgrind-out-file={}", profile.path().display()));
    output(valgrind.arg(std::env::current_exe()?).args(arguments))?;
    let text = std::fs::read_to_string(profile.path())?;
    let total = text.lines().find_map(|line| line.strip_prefix("summary: "));
    Ok(total.context("callgrind gave no total")?.trim().parse()?)
}

/// Returns the repository's root folder.
pub fn workspace() -> PathBuf {
    let bench = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&bench).join("..")
}

pub fn cargo(folder: impl AsRef<Path>) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder);
    cargo
}

/// Runs a command that must succeed, and returns what it prints.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.env("LC_ALL", "C").output();
    let output = output.with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{complaint}");
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs one of this program's hidden commands in a new process, and reads the numbers it prints.
pub fn in_child<const N: usize>(command: &str, arguments: &[&OsStr]) -> Result<[f64; N]> {
    let printed = output(Command::new(std::env::current_exe()?).arg(command).args(arguments))?;
    let numbers: Vec<f64> = printed.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    numbers.try_into().ok().with_context(|| format!("`{command}` printed {printed:?}"))
}

/// Returns what follows `key` and a colon in a file of `/proc`.
pub fn proc_field(file: &str, key: &str) -> Result<String> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let mut fields = text.lines().filter_map(|line| line.split_once(':'));
    let field = fields.find(|(name, _)| name.trim() == key);
    let (_, value) = field.with_context(|| format!("{file} has no `{key}`"))?;
    Ok(value.trim().to_owned())
}

/// Returns the most memory that this process has had resident.
pub fn peak_bytes() -> Result<f64> {
    let peak = proc_field("/proc/self/status", "VmHWM")?;
    Ok(peak.trim_end_matches(" kB").parse::<f64>()? * 1024.0)
}

/// Returns how often this process has touched a new page.
pub fn page_faults() -> Result<u64> {
    let stat = std::fs::read_to_string("/proc/self/stat")?;
    // The program's name stands in brackets and may have spaces, so count the fields after it.
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let minor_faults = after_name.split_whitespace().nth(7);
    Ok(minor_faults.context("/proc/self/stat is cut short")?.parse()?)
}
