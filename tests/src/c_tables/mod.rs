//! `generate --lang c`. The tests compile the generated C, and hold it against the Rust runtime.

mod answers;
mod compiling;
mod evaluation;
mod invented;
mod lookup;
mod mali;
mod planning;
mod probe;
mod processor;
mod raw_samples;
mod registers;
mod reports;
mod script;
mod sets;
