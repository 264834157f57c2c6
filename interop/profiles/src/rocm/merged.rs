//! Finds the passes in a file that rocprofiler-compute has merged from several.
//!
//! It puts the columns of pass N after those of the earlier passes. A column that an earlier pass
//! has too, be it a label or a counter, gets the suffix `_N`.

use std::collections::HashSet;

/// Where a column of a merged file came from.
#[derive(Clone, Copy, Default)]
pub struct Provenance {
    /// The passes are counted from 0, in the order of their columns.
    pub pass: usize,
    /// Whether an earlier pass has a column of this name too.
    pub is_repeat: bool,
}

/// Returns the provenance of each column, and removes the suffix from each repeated counter.
pub fn split_passes(names: &mut [String], is_counter: impl Fn(&str) -> bool) -> Vec<Provenance> {
    let mut earlier_names = HashSet::new();
    let (mut pass, mut current_suffix) = (0, None);
    let mut provenances = Vec::new();
    for name in names {
        let repeated = split_suffix(name)
            .filter(|(stem, _)| earlier_names.contains(*stem) || leads_each_pass(stem))
            // Some events end in a number, as `SQ_WAVES_LT_16` does.
            .filter(|_| !is_counter(name))
            .map(|(stem, suffix)| (stem.to_owned(), suffix));
        earlier_names.insert(name.clone());
        let is_repeat = repeated.is_some();
        if let Some((stem, suffix)) = repeated {
            pass += usize::from(current_suffix.replace(suffix) != Some(suffix));
            if is_counter(&stem) {
                *name = stem;
            }
        }
        provenances.push(Provenance { pass, is_repeat });
    }
    provenances
}

fn split_suffix(name: &str) -> Option<(&str, u32)> {
    let (stem, digits) = name.rsplit_once('_')?;
    Some((stem, digits.parse().ok()?))
}

/// These labels show a pass even where someone has removed the first pass's column of that name.
fn leads_each_pass(stem: &str) -> bool {
    const LABELS: [&str; 4] = ["obj", "wave_size", "correlation_id", "kernel_id"];
    LABELS.iter().any(|label| label.eq_ignore_ascii_case(stem))
}
