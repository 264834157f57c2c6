//! Compares the shipped catalog with facts that come from AMD's own tools, and not from our YAML.
//!
//! The files say what must be there. They do not object to anything that an author adds.

pub mod cdna_values;
mod hardware_names;
mod radeon;
pub mod sheet;
