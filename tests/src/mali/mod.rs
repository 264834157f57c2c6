//! Compares Mali's definitions and decoders with what Arm's library gives. The files are in
//! `data/mali`.

mod lookup;
mod masks;
mod size;
mod values;

/// The generation on which the generated C and JSON are compared with the runtime.
pub const TESTED_GENERATION: &str = "mali_g1";
