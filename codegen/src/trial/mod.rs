//! Tries formulas that stand in no file, such as those of `--formula`, on one chip.
//!
//! The formulas become an overlay in memory, which goes through the same stages as any other. Only
//! the chip's generation is checked, so that a trial is quick.

mod overlay;
mod run;
mod text;
mod unit;

pub use run::Trial;
pub use text::NamedFormula;
