//! The command, run as a user runs it.

mod run;
mod target;
