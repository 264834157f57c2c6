//! The first stage: turns files into typed documents in which every scalar knows its place.

mod document;
mod empty;
mod read;
pub(crate) mod schema;
mod shape;
mod tree;

pub use document::json_schema;
pub(crate) use document::{Document, load};
pub(crate) use read::{Edit, Layer, MAX_FILE_BYTES, has_other_ending, has_yaml_ending, would_list};
