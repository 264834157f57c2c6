//! "Did you mean": finds the name that a user probably meant.

/// Counts the edits that turn one name into the other. Swapping two neighbours is one edit.
pub fn edits_between(one: &str, other: &str) -> usize {
    strsim::osa_distance(one, other)
}

/// How a candidate resembles a name. The lesser of two is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Mistyped { edits: usize },
    WordsLeftOut { length: usize },
}

/// Returns the candidate that is closest to `name`, if it is close enough for a typing mistake.
/// Failing that, returns the shortest that has all of the name's words in their order, as
/// `PERF_SEL_TAG_STALL` has those of `TAG_STALL`. Letter case is ignored, and the first of equally
/// close candidates wins.
pub fn closest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let name = name.to_lowercase();
    candidates
        .into_iter()
        .filter_map(|candidate| Some((likeness(&name, candidate.as_ref())?, candidate)))
        .min_by_key(|(likeness, _)| *likeness)
        .map(|(_, candidate)| candidate)
}

/// Compares a name in lower case with a candidate. Returns `None` if they are not alike.
fn likeness(name: &str, candidate: &str) -> Option<Likeness> {
    let most_edits = (name.len() / 3).clamp(1, 8);
    // Comparing lengths first saves most of the work on a long list.
    if candidate.len().abs_diff(name.len()) <= most_edits {
        let edits = edits_between(name, &candidate.to_lowercase());
        if edits <= most_edits {
            return Some(Likeness::Mistyped { edits });
        }
    }
    has_words_of(candidate, name).then_some(Likeness::WordsLeftOut { length: candidate.len() })
}

/// Tells whether the candidate has each word of the name, in the same order. `_` separates words.
fn has_words_of(candidate: &str, name: &str) -> bool {
    let mut later_words = candidate.split('_');
    name.split('_').all(|word| later_words.any(|later| later.eq_ignore_ascii_case(word)))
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

    #[test]
    fn a_name_that_leaves_out_words_gets_the_shortest_that_has_them() {
        let names = ["PERF_SEL_TAG_WRITE_STALL", "PERF_SEL_TAG_STALL", "PERF_SEL_HIT"];
        assert_eq!(closest("tag_stall", names), Some("PERF_SEL_TAG_STALL"));
        assert_eq!(closest("TAG_WRITE", names), Some("PERF_SEL_TAG_WRITE_STALL"));
        for unlike in ["STALL_TAG", "TAG_STA", "TAG_TAG", "", "_"] {
            assert_eq!(closest(unlike, names), None, "{unlike}");
        }
    }

    #[test]
    fn a_typing_mistake_is_likelier_than_words_left_out() {
        assert_eq!(closest("TAG_STALL", ["PERF_SEL_TAG_STALL", "TAG_STALLS"]), Some("TAG_STALLS"));
    }
}
