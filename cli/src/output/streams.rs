//! Results go to stdout, and messages go to stderr.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// For programs
    Json,
    /// Where the result is a table
    Csv,
    /// For a plan: the `pmc:` lines that rocprofv3 takes
    Rocprof,
    /// For `check`: the annotations of GitHub Actions
    Github,
    /// For a diff: a comment on a pull request
    Markdown,
    /// For `eval`: a report with charts, in one page
    Html,
    /// For `eval`: a binary trace for Perfetto's viewer
    Perfetto,
}

/// Returns stdout for a result that is printed while it is computed. A closed pipe is an error
/// here, so that the work stops when a reader such as `head` has seen enough.
pub fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Returns stdout for a finished result. What a closed pipe does not take is dropped, so that the
/// command still gives its verdict and its exit status.
pub fn stdout_or_sink() -> impl Write {
    BufWriter::with_capacity(1 << 16, IgnoringClosure(io::stdout().lock()))
}

struct IgnoringClosure<W>(W);

impl<W: Write> Write for IgnoringClosure<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        or_if_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        or_if_closed(self.0.flush(), ())
    }
}

fn or_if_closed<T>(outcome: io::Result<T>, instead: T) -> io::Result<T> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(instead),
        outcome => outcome,
    }
}

/// Prints a line of the result. Unlike `println!`, it goes on after a closed pipe.
pub fn print(line: impl Display) -> Result<()> {
    Ok(or_if_closed(writeln!(io::stdout(), "{line}"), ())?)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut out = stdout_or_sink();
    serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Prints a line on stderr. Its colours are removed unless stderr is a terminal that wants them.
pub fn message(line: impl Display) {
    // If stderr is closed, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Tells whether an error only means that the reader of stdout has gone away.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| io_error_kind(cause) == Some(io::ErrorKind::BrokenPipe))
}

fn io_error_kind(error: &(dyn Error + 'static)) -> Option<io::ErrorKind> {
    if let Some(csv::ErrorKind::Io(error)) = error.downcast_ref().map(csv::Error::kind) {
        return Some(error.kind());
    }
    if let Some(error) = error.downcast_ref::<serde_json::Error>() {
        return error.io_error_kind();
    }
    error.downcast_ref().map(io::Error::kind)
}
