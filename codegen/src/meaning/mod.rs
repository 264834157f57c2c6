//! Finds formulas that are well formed, but give a wrong number.
//!
//! A formula is multiplied out into a sum of *terms*, each of which is one number times powers of
//! readings and constants. The annotations of those then tell what a term counts (its *dimension*),
//! whether it is a total over a block or the value of one instance (its *scope*), and what it gives
//! when every event runs at its full rate (its *peak*). Each check compares one of these with the
//! counter's unit, or with the other terms. A term that reads anything with no annotation is left
//! alone. `docs/meaning.md` states the rules.

#![allow(missing_docs, reason = "none of this is public API")]

mod analyzer;
mod checks;
mod chips;
mod dimension;
mod exact_unit;
mod facts;
mod finding;
mod part;
mod peak;
mod range;
mod scope;
mod sizes;
mod subject;
mod term;
mod value;
mod wording;

pub use analyzer::{Analyzer, Summary};
pub(crate) use checks::codes;
pub use finding::Finding;
pub(crate) use finding::Place;
