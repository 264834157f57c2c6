//! Imports run one way: no files of a crate import each other in a circle, and no stage of the
//! generator imports a later one.
//!
//! A file imports another where it names an item that the other defines, through any number of
//! re-exports. `mod x;`, `pub use` and a file's own `#[cfg(test)]` module do not count. The check
//! reads names and not types, so it does not see a method that another file's `impl` defines.

mod graph;
mod invented;
mod mentions;
mod modules;
mod workspace;
