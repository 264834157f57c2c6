//! The rule for files: a command replaces or removes only its own output, unless it is forced.

mod every_command;
mod imports;
mod orphans;
#[cfg(unix)]
mod system;
mod workplace;
