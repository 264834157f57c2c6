//! CSV as tools, people and spreadsheets write it. Nothing here knows what a counter is.

mod cell;
mod header;
mod input;
mod number;
mod rows;
mod skipped;

pub use cell::{column_named, folded};
pub use input::STDIN;
pub use number::{Decimal, Domain, Number};
pub use rows::Table;
pub use skipped::RowsAbove;
