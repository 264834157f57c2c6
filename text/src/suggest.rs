//! "Did you mean": finds the name that a user probably meant.

/// Counts the edits that turn one name into the other. Swapping two neighbours is one edit.
pub fn edits_between(one: &str, other: &str) -> usize {
    strsim::osa_distance(one, other)
}

/// Returns the candidate that is closest to `name`, if it is close enough for a typing mistake.
/// Letter case is ignored, and the first of equally close candidates wins.
pub fn closest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let name = name.to_lowercase();
    let most_edits = (name.len() / 3).clamp(1, 8);
    candidates
        .into_iter()
        // Comparing lengths first saves most of the work on a long list.
        .filter(|candidate| candidate.as_ref().len().abs_diff(name.len()) <= most_edits)
        .map(|candidate| (edits_between(&name, &candidate.as_ref().to_lowercase()), candidate))
        .filter(|(edits, _)| *edits <= most_edits)
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, candidate)| candidate)
}

/// Returns the end of a message that names the closest candidate, or nothing if none is close.
pub fn did_you_mean<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> String {
    match closest(name, candidates) {
        Some(candidate) => format!("; did you mean `{}`?", candidate.as_ref()),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_name_is_suggested() {
        let names = ["CoreBusy", "CacheHit"];
        assert_eq!(did_you_mean("corebsuy", names), "; did you mean `CoreBusy`?");
        assert_eq!(did_you_mean("Occupancy", names), "");
    }
}
