//! The command, run as a user runs it.

mod export;
mod import_gpuperfapi;
mod import_rocprofiler;
mod plan;
mod eval;
mod registers;
mod run;
mod target;
