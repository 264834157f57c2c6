//! The formats that the crate of exports writes: the report, and Perfetto's trace.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use gpu_counters_export::perfetto::{self, TraceError};
use gpu_counters_export::report;
use gpu_counters_profiles::{Evaluation, Notice};

use crate::output::{Terminal, stdout};

/// Prints the report. It shows the notices and warnings that the run has given so far, too.
pub fn print_report(
    evaluation: Evaluation,
    input: &Path,
    notices: Vec<Notice>,
    warnings: Vec<String>,
    terminal: &mut Terminal,
) -> Result<()> {
    let options = report::Options::new().title(title_of(input)).notices(notices);
    let options = warnings.into_iter().fold(options, report::Options::warning);
    let page = report::html(evaluation, &options, terminal)?;
    let mut out = stdout();
    out.write_all(page.as_bytes())?;
    Ok(out.flush()?)
}

/// Returns the input's own name, without the folders above it.
fn title_of(input: &Path) -> String {
    if input == Path::new("-") {
        return "Standard input".to_owned();
    }
    let absolute = std::path::absolute(input).unwrap_or_default();
    absolute.file_name().unwrap_or(input.as_os_str()).to_string_lossy().into_owned()
}

pub fn print_trace(evaluation: Evaluation, terminal: &mut Terminal) -> Result<()> {
    // The command tells a closed pipe and a fault of the input by the error's own type.
    perfetto::write_trace(evaluation, stdout(), terminal).map_err(|error| match error {
        TraceError::Input(error) => error.into(),
        TraceError::Output(error) => error.into(),
        other => other.into(),
    })
}
