//! `plan --input`: takes the selection from input files of rocprofv3 or of rocprof v1.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gpu_counters::plan::Request;
use gpu_counters_import::rocprofv3::Input;
use gpu_counters_text::wording::terminal_safe;

use crate::output::message;

/// rocprofv3 reads a file with one of these extensions as a list of jobs.
const JOB_EXTENSIONS: [&str; 3] = ["yaml", "yml", "json"];
/// The search for unknown names stops after this many, since each takes a search for a close one.
const MOST_UNKNOWN_NAMES: usize = 10;

/// Tells whether an argument names an input file. No counter's name has such an ending.
pub fn is_input_file(argument: &Path) -> bool {
    has_extension(argument, &["txt"]) || has_extension(argument, &JOB_EXTENSIONS)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// Returns what `find` gives for each name in a file, and prints a warning for all else in it.
pub fn requests(path: &Path, find: impl Fn(&str) -> Result<Request>) -> Result<Vec<Request>> {
    let input = read(path).with_context(|| format!("cannot read `{}`", path.display()))?;
    let at_line =
        |line, text: String| format!("{}:{line}: {}", path.display(), terminal_safe(&text));
    for warning in input.warnings() {
        let line = warning.line().unwrap_or(1);
        message(format_args!("warning: {}", at_line(line, warning.to_string())));
    }
    let (mut requests, mut faults) = (Vec::new(), Vec::new());
    for (name, line) in input.names() {
        match find(name) {
            Ok(request) => requests.push(request),
            Err(_) if faults.len() == MOST_UNKNOWN_NAMES => {
                faults.push(at_line(line, "further names are unknown".into()));
                break;
            }
            Err(error) => faults.push(at_line(line, error.to_string())),
        }
    }
    if !faults.is_empty() {
        bail!(faults.join("\n"));
    }
    Ok(requests)
}

fn read(path: &Path) -> Result<Input> {
    let file = File::open(path)?;
    match has_extension(path, &JOB_EXTENSIONS) {
        true => Ok(Input::from_jobs(file)?),
        false => Ok(Input::from_text(file)?),
    }
}
