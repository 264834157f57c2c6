//! Gives the column of an accumulator the name of the level that it has added up.

use std::path::Path;

use crate::table::folded;

/// The [`folded`] name of each accumulator, and its mode.
const ACCUMULATORS: [(&str, &str); 2] =
    [("sqaccumprevhires", "HIGH_RES"), ("sqaccumprev", "LOW_RES")];

/// Returns the name that rocprofiler-compute gives to an event under a mode of `accumulate`.
pub fn accumulated_name(event: &str, mode: &str) -> String {
    match mode {
        "HIGH_RES" => format!("{event}_ACCUM"),
        _ => format!("{event}_ACCUM_{mode}"),
    }
}

/// Renames each accumulator whose level is known.
///
/// In the hardware an accumulator adds up the slot before its own. rocprof v1 and v2 fill the slots
/// in the order of their columns, which `follows_slots` says. rocprofiler-compute also names each
/// file after its level.
pub fn name_accumulators(
    names: &mut [String],
    file: &Path,
    follows_slots: bool,
    is_known: impl Fn(&str) -> bool,
) {
    let file_name = file.file_name().unwrap_or_default().to_string_lossy();
    let level_of_file = file_name.split('.').next();
    let mut previous_event: Option<String> = None;
    for name in names.iter_mut().filter(|name| folded(name).starts_with("sq")) {
        let event_before = previous_event.replace(name.clone()).filter(|_| follows_slots);
        let spelling = folded(name);
        let Some((_, mode)) = ACCUMULATORS.iter().find(|(known, _)| *known == spelling) else {
            continue;
        };
        let levels = [event_before.as_deref(), level_of_file].into_iter().flatten();
        let mut candidates = levels.map(|level| accumulated_name(level, mode));
        if let Some(accumulated) = candidates.find(|candidate| is_known(candidate)) {
            *name = accumulated;
        }
    }
}
