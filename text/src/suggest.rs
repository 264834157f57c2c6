//! "Did you mean": the closest of some names.

/// The candidate closest to `name`, where one is close enough to be a slip.
pub fn closest<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let name = name.to_lowercase();
    let reach = (name.len() / 3).clamp(1, 8);
    let near = candidates.into_iter().filter(|it| it.as_ref().len().abs_diff(name.len()) <= reach);
    near.map(|it| (strsim::osa_distance(&name, &it.as_ref().to_lowercase()), it))
        .filter(|(distance, _)| *distance <= reach)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// The end of a message that names the closest candidate; empty where none is close.
pub fn did_you_mean<S: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = S>) -> String {
    let close = closest(name, candidates);
    close.map(|it| format!("; did you mean `{}`?", it.as_ref())).unwrap_or_default()
}
