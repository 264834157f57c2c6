//! The command, run as a user runs it.

mod export;
mod import_gpuperfapi;
mod run;
mod target;
