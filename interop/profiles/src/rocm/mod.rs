//! What ROCm's profilers write: their columns, their folders and their notes on the machine.

mod dialect;
pub mod files;
pub mod machine;

pub use dialect::{API, Dialect, Role, accumulated_name, begins_pass, name_accumulator};
