//! The one writer of files, which every command uses. `docs/cli.md` states its rule.
//!
//! A command [marks](Author::mark) its texts and adds them to a [`Batch`]. For each file that is in
//! the way, the command tells the batch its [`Origin`]. The batch then writes all files, or none.

mod aside;
mod batch;
mod digest;
mod error;
mod mark;
mod place;

pub(crate) use aside::leftovers;
pub use batch::Batch;
pub use error::WriteError;
pub use mark::{Author, Origin, Syntax, without_mark};
pub use place::{as_text, files_in, is_stream, resolved, text_of};
