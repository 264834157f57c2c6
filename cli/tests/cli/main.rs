//! The command, run as a user runs it.

mod eval;
mod export;
mod import_gpuperfapi;
mod import_rocprofiler;
mod plan;
mod plan_rocprof;
mod registers;
mod run;
mod target;
