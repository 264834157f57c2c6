//! Compares Adreno's definitions with Linux and Mesa, and tests what its hardware needs of a driver.
//! The files are in `data/adreno`.

mod chips;
mod collection;
mod definitions;
mod groups;
pub mod sheet;
mod streams;
mod values;
