//! Finds the passes in a file that has been merged from several.
//!
//! rocprofiler-compute puts the columns of pass N after those of the earlier passes. A column that
//! an earlier pass has too, be it a label or a counter, gets the suffix `_N`. A script with pandas
//! gives it `.N`, or `_x` and `_y`, and a spreadsheet simply has the name again.

use std::collections::{HashMap, HashSet};

use super::dialect::Role;

/// Where a column of a merged file came from.
#[derive(Clone, Copy, Default)]
pub struct Provenance {
    /// The passes are counted from 0, in the order of their columns.
    pub pass: usize,
    /// Whether an earlier pass has a column of this name too.
    pub is_repeat: bool,
    /// That column, unless someone has removed it.
    pub original: Option<usize>,
}

/// Returns the provenance of each column, and removes the suffix from each repeated counter.
pub fn split_passes(names: &mut [String], is_counter: impl Fn(&str) -> bool) -> Vec<Provenance> {
    strip_first_suffixes(names);
    let mut first_columns = HashMap::new();
    let (mut pass, mut current_suffix, mut repeats_in_pass) = (0, None, HashSet::new());
    let mut provenances = Vec::new();
    for (column, name) in names.iter_mut().enumerate() {
        let with_suffix = split_suffix(name)
            .filter(|(stem, _)| first_columns.contains_key(*stem) || leads_each_pass(stem))
            // Some events end in a number, as `SQ_WAVES_LT_16` does.
            .filter(|_| !is_counter(name));
        let is_label_again =
            first_columns.contains_key(name) && (Role::of(name).is_some() || leads_each_pass(name));
        let repeated = with_suffix.or(is_label_again.then_some((name, "")));
        let repeated = repeated.map(|(stem, suffix)| (stem.to_owned(), suffix.to_owned()));
        first_columns.entry(name.clone()).or_insert(column);
        let Some((stem, suffix)) = repeated else {
            provenances.push(Provenance { pass, ..Provenance::default() });
            continue;
        };
        if current_suffix.as_ref() != Some(&suffix) || repeats_in_pass.contains(&stem) {
            pass += 1;
            current_suffix = Some(suffix);
            repeats_in_pass.clear();
        }
        let original = first_columns.get(&stem).copied();
        provenances.push(Provenance { pass, is_repeat: true, original });
        if is_counter(&stem) {
            name.clone_from(&stem);
        }
        repeats_in_pass.insert(stem);
    }
    provenances
}

/// Turns `obj_x` into `obj`, where there is an `obj_y`. The sizes of a grid end so by nature.
fn strip_first_suffixes(names: &mut [String]) {
    let second_names = names.iter().filter_map(|name| name.strip_suffix("_y"));
    let stems: HashSet<_> = second_names.map(str::to_owned).collect();
    let own_names: HashSet<_> = names.iter().cloned().collect();
    for name in names {
        if let Some(stem) = name.strip_suffix("_x")
            && stems.contains(stem)
            && !own_names.contains(&format!("{stem}_z"))
        {
            name.truncate(stem.len());
        }
    }
}

fn split_suffix(name: &str) -> Option<(&str, &str)> {
    let (stem, suffix) = name.rsplit_once(['_', '.'])?;
    let is_second_of_two = suffix == "y" && !stem.to_lowercase().ends_with("_size");
    (suffix.parse::<u32>().is_ok() || is_second_of_two).then_some((stem, suffix))
}

/// These labels show a pass even where someone has removed the first pass's column of that name.
fn leads_each_pass(stem: &str) -> bool {
    const LABELS: [&str; 4] = ["obj", "wave_size", "correlation_id", "kernel_id"];
    LABELS.iter().any(|label| label.eq_ignore_ascii_case(stem))
}
