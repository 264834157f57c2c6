//! Expands the glossary's templates, each of which describes a family of counters that differ by an
//! index.

use indexmap::IndexSet;

use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::Document;
use crate::load::schema::{GlossaryEntry, Map, PerApi};

/// Returns a file's glossary with an entry for each counter of its layer that fits a template.
pub(super) fn expanded_glossary(
    document: &Document,
    all: &[Document],
    report: &mut Report,
) -> Map<GlossaryEntry> {
    let is_template = |key: &Text| key.contains('{');
    let (templates, mut entries): (Map<_>, Map<_>) =
        document.file.glossary.clone().into_iter().partition(|(key, _)| is_template(key));
    if templates.is_empty() {
        return entries;
    }
    let layer = all.iter().filter(|other| other.layer == document.layer);
    let of_same_vendor =
        layer.clone().filter(|other| other.file.belongs_to == document.file.belongs_to);
    let has_own_entry =
        |name: &Text| of_same_vendor.clone().any(|other| other.file.glossary.contains_key(name));
    let counters: IndexSet<_> = layer.flat_map(|other| other.file.counters.keys()).collect();

    for (template, keys) in &templates {
        let mut has_fitted = false;
        for &name in &counters {
            let Some(indices) = indices_in(template, name) else { continue };
            has_fitted = true;
            if has_own_entry(name) {
                continue;
            }
            let key = Text { value: name.to_string(), span: template.span };
            if let Some((first, _)) = entries.get_key_value(&key) {
                let subject = format!("the glossary entry `{name}`");
                report.add(Diagnostic::twice(
                    Code::DuplicateCounter,
                    subject,
                    key.span,
                    first.span,
                ));
            }
            entries.insert(key, filled_in(keys, &indices, report));
        }
        if !has_fitted {
            let message = format!("no counter of this layer fits `{template}`");
            let warning = Diagnostic::new(Code::NoEffect, template.span, message);
            report.add(warning.help("a placeholder such as `{core}` stands for digits"));
        }
    }
    entries
}

/// Returns each placeholder, with its braces, and the digits that a name has in its place. Returns
/// `None` if the name does not fit.
fn indices_in<'a>(mut template: &'a str, mut name: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut indices = Vec::new();
    while let Some(start) = template.find('{') {
        name = name.strip_prefix(&template[..start])?;
        let (placeholder, after) = template[start..].split_at(template[start..].find('}')? + 1);
        let all_digits = name.bytes().take_while(u8::is_ascii_digit).count();
        // Nothing parts a placeholder from digits right after it, so it has only one itself.
        let has_digits_after = after.starts_with(|next: char| next == '{' || next.is_ascii_digit());
        let digits = if has_digits_after { all_digits.min(1) } else { all_digits };
        let (index, rest) = name.split_at(digits);
        indices.push((placeholder, Some(index).filter(|index| !index.is_empty())?));
        (template, name) = (after, rest);
    }
    (name == template).then_some(indices)
}

fn filled_in(keys: &GlossaryEntry, indices: &[(&str, &str)], report: &mut Report) -> GlossaryEntry {
    let mut entry = keys.clone();
    for (key, texts) in [("description", &mut entry.description), ("title", &mut entry.title)] {
        for text in texts.iter_mut().flat_map(PerApi::values_mut) {
            for (placeholder, index) in indices {
                text.value = text.replace(placeholder, index);
            }
            if text.contains('{') {
                let message = format!("the {key} has a placeholder that the name lacks");
                report.error(Code::UnknownName, text.span, message);
            }
        }
    }
    entry
}
