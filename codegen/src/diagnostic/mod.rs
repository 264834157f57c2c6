//! Errors, warnings and notes about definitions: collected as the stages run, and rendered at the
//! end.

mod code;
mod explanation;
mod file;
mod github;
mod message;
mod render;
mod report;
mod spanned;

pub(crate) use code::Code;
pub use explanation::explain_code;
pub use file::Place;
pub(crate) use file::{SourceFile, Span};
pub(crate) use message::Diagnostic;
pub use render::Diagnostics;
pub(crate) use report::Report;
pub(crate) use spanned::{Spanned, Text};
