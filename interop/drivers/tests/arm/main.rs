//! Mali's registers and sample buffers, on bytes that the tests build.

mod any_input;
mod buffers;
mod kernel;
mod prepared;
mod registers;
