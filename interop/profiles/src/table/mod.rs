//! CSV as tools, people and spreadsheets write it. Nothing here knows what a counter is.

mod cell;
mod foreign;
mod gzip;
mod header;
mod input;
mod number;
mod row;
mod rows;
mod shape;
mod skipped;
mod split;
mod totals;

pub use cell::{column_named, folded, trimmed};
pub use foreign::{Foreign, SQLITE_MAGIC};
pub use input::{Input, InputState, STDIN, first_bytes};
pub use number::{Decimal, Domain, Fault, Number, Style, parse as parse_number, whole_number};
pub use row::Row;
pub use rows::Table;
pub use skipped::Remark;
pub use totals::RowsAbove;
