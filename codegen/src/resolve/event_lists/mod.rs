//! The full lists of events.
//!
//! A list is no part of its block. The events that the definitions use are *taken* from it into the
//! block after each layer, so every later step, and every higher layer, sees them as declared ones.

mod chips;
mod merge;
mod take;
mod text;

pub(super) use chips::carry_variants;
pub(super) use merge::{install, read};
pub(super) use take::take_used;
