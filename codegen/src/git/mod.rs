//! Reads definitions as they were at a git revision, without touching the working tree.
//!
//! It runs the `git` program, so a revision is anything that the user's git understands.
//!
//! ```no_run
//! use gpu_counters_codegen::git::Repository;
//! use gpu_counters_codegen::{Sources, compare};
//!
//! let repository = Repository::containing(".")?;
//! let old = repository.revision("HEAD~1")?.sources("counter-defs")?.check()?;
//! let new = Sources::new().dir("counter-defs").check()?;
//! println!("{}", compare::summary(&compare::definitions(&old, &new, None)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod objects;
mod program;
mod repository;
mod revision;

pub use error::Error;
pub use repository::{Repository, split_revision};
pub use revision::Revision;
