//! Compares Intel's definitions with what Intel's own code gives. The files are in `data/intel`.

mod lookup;
mod passes;
mod reports;
mod sheet;
mod values;
