//! What was added, removed or changed between two sets of definitions, or two generations.
//!
//! Another order or grouping of a formula's terms is no change. Any other rewriting is one, and
//! [`Change::has_same_values`] tells whether the formula still gave the same values when probed.
//!
//! ```
//! use gpu_counters_codegen::{Sources, compare};
//!
//! let overlay = "
//! format: 1
//! generation: gfx11
//! counters:
//!   MyCycles:
//!     formula: CPF.PERF_SEL_ALWAYS_COUNT
//!     group: Timing
//!     unit: cycles
//!     description: All cycles.
//! ";
//! let old = Sources::shipped().check()?;
//! let new = Sources::shipped().text("mine.yaml", overlay).check()?;
//! let changes = compare::definitions(&old, &new, Some("vulkan"));
//! assert_eq!(changes[0].to_string(), "added   counter MyCycles on gfx11 (vulkan)");
//! assert_eq!(compare::summary(&changes), "1 change, 0 breaking");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aliases;
mod arrangement;
mod change;
mod constants;
mod entries;
mod events;
mod facts;
mod gather;
mod markdown;
mod matching;
mod registers;
mod sets;
mod unchanged;
mod writes;

use gpu_counters::Generation;

pub use change::{Change, summary};
pub use entries::{Entry, entries};
pub use markdown::markdown;

use crate::definitions::Definitions;
use facts::Kind;

/// Compares two sets of definitions, with their full lists, register facts, constants, devices and
/// aliases. With `api`, it looks at the counters, blocks and events of that API alone.
pub fn definitions(old: &Definitions, new: &Definitions, api: Option<&str>) -> Vec<Change> {
    let unchanged = unchanged::generations(old.model(), new.model());
    let facts = |side| gather::all(side, &unchanged, api);
    matching::changes(&facts(old), &facts(new))
}

/// Compares two generations from the [catalog](Definitions::leak_catalog) of these definitions. With
/// `api`, it looks at that API alone. Their full lists are not compared, as nearly all would
/// differ. No change of their registers, their report layouts or the fields of their metric sets is
/// breaking, since a driver takes each generation's own.
pub fn generations(
    definitions: &Definitions,
    old: Generation,
    new: Generation,
    api: Option<&str>,
) -> Vec<Change> {
    let facts =
        |generation: Generation| gather::generation(definitions.model(), generation.name(), api);
    let mut changes = matching::changes(&facts(old), &facts(new));
    for change in changes.iter_mut().filter(|change| is_configuration(change)) {
        change.breaking = false;
    }
    changes
}

/// Tells whether a change is to how the hardware is set up and read, and not to what it offers.
fn is_configuration(change: &Change) -> bool {
    let kinds = [Kind::Registers, Kind::RegisterList, Kind::ReportLayout];
    let is_field_of_set = change.kind == Kind::MetricSet.name() && change.field.is_some();
    is_field_of_set || kinds.map(Kind::name).contains(&change.kind)
}
