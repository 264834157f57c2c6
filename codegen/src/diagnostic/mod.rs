//! Errors and warnings about definitions: collected as the stages run, and rendered at the end.

mod code;
mod file;
mod message;
mod render;
mod report;
mod spanned;

pub(crate) use code::Code;
pub use file::Place;
pub(crate) use file::{SourceFile, Span};
pub(crate) use message::Diagnostic;
pub use render::Diagnostics;
pub(crate) use report::Report;
pub(crate) use spanned::{Spanned, Text};
