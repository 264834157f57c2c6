//! The patterns of hardware names, and the check that no name stands for two things.

use std::collections::HashMap;

use gpu_counters::__private::limits;
use gpu_counters::__private::pattern::{BLOCK, EVENT, INSTANCE};

use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::model::{self, Block, Instances, fill};
use crate::resolve::Generation;

const DEFAULT_SINGLE: &[u8] = &[BLOCK, b'_', EVENT];
const DEFAULT_MULTIPLE: &[u8] = &[BLOCK, INSTANCE, b'_', EVENT];
const MAX_PATTERN_BYTES: usize = 128;

/// Returns the patterns for a block of one instance and for a block of several.
pub(super) fn patterns(source: &Generation, report: &mut Report) -> [Vec<u8>; 2] {
    let stated = source.hardware_names.as_ref();
    let single = stated.and_then(|names| encode_pattern(&names.single, 0, report));
    let multiple = stated.and_then(|names| encode_pattern(&names.multiple, 1, report));
    [single.unwrap_or(DEFAULT_SINGLE.to_vec()), multiple.unwrap_or(DEFAULT_MULTIPLE.to_vec())]
}

/// Turns each placeholder into the byte that the runtime has for it. The pattern must have
/// `{instance}` exactly `instance_count` times.
fn encode_pattern(text: &Text, instance_count: usize, report: &mut Report) -> Option<Vec<u8>> {
    let mut encoded = text.to_string();
    for (placeholder, byte) in [("{block}", BLOCK), ("{instance}", INSTANCE), ("{event}", EVENT)] {
        encoded = encoded.replace(placeholder, &char::from(byte).to_string());
    }
    let count = |byte: u8| encoded.matches(char::from(byte)).count();
    let is_allowed = |byte: u8| {
        let is_placeholder = [BLOCK, INSTANCE, EVENT].contains(&byte);
        is_placeholder || byte.is_ascii_alphabetic() || b"_.:[]()-/@#".contains(&byte)
    };
    let is_plain = !text.contains(char::is_control) && encoded.bytes().all(is_allowed);
    let expected = if text.len() > MAX_PATTERN_BYTES || !is_plain {
        "a short pattern of placeholders, letters and `_.:[]()-/@#`"
    } else if count(EVENT) != 1 || count(BLOCK) > 1 {
        "`{event}` once, and `{block}` at most once"
    } else if count(INSTANCE) != instance_count {
        "`{instance}` once in `multiple`, and not in `single`"
    } else {
        return Some(encoded.into_bytes());
    };
    report.error(Code::InvalidValue, text.span, format!("expected {expected}"));
    None
}

/// A name that lookup accepts.
struct Name {
    text: String,
    span: Span,
    /// The index of the public counter that it names, or `None` for a hardware counter.
    counter: Option<usize>,
}

/// The names of an event on a block that has several instances.
struct NumberedNames {
    before_number: String,
    after_number: String,
    instances: u32,
    /// The name on instance 0.
    first: Name,
}

/// Reports each name that stands for two things, since lookup and the columns of a CSV file rely
/// on unique names.
///
/// A clash between layers that involves a public counter is only a warning, and the overlay wins.
/// Lookup prefers a public counter, so it is enough to leave out that of the lower layer.
pub(super) fn settle_clashes(
    source: &Generation,
    generation: &mut model::Generation,
    report: &mut Report,
) {
    let mut plain = counter_names(source, generation);
    let mut numbered = Vec::new();
    for block in &generation.blocks {
        add_event_names(block, source, generation, &mut plain, &mut numbered);
    }
    let mut hidden_counters = Vec::new();
    for (name, other) in find_clashes(&plain, &numbered) {
        let (lower, higher) = if name.span < other.span { (name, other) } else { (other, name) };
        let overlay_wins = report.layer(lower.span) < report.layer(higher.span)
            && (lower.counter.is_some() || higher.counter.is_some());
        let message = format!("the name `{}` stands for two things", name.text);
        let diagnostic = |span| Diagnostic::new(Code::DuplicateName, span, message);
        report.add(if overlay_wins {
            hidden_counters.extend(lower.counter);
            let warning = diagnostic(higher.span).warning_if(true).help("the overlay's is used");
            warning.also(lower.span, "a lower layer has it too")
        } else if name.span == other.span {
            let help = "stage filters share their events, so `hardware_names` needs `{block}`";
            diagnostic(name.span).help(help)
        } else {
            diagnostic(name.span).also(other.span, "this has it too")
        });
    }
    let counters = std::mem::take(&mut generation.counters).into_iter().enumerate();
    let kept = counters.filter(|(index, _)| !hidden_counters.contains(index));
    generation.counters = kept.map(|(_, counter)| counter).collect();
}

/// Lists the current and former names of the public counters.
fn counter_names(source: &Generation, generation: &model::Generation) -> Vec<Name> {
    let spans: HashMap<&str, Span> =
        source.counter_names().map(|name| (name.as_str(), name.span)).collect();
    let mut names = Vec::new();
    for (index, counter) in generation.counters.iter().enumerate() {
        let span = spans[counter.name.as_str()];
        for text in [&counter.name].into_iter().chain(&counter.former_names) {
            names.push(Name { text: text.clone(), span, counter: Some(index) });
        }
    }
    names
}

fn add_event_names(
    block: &Block,
    source: &Generation,
    generation: &model::Generation,
    plain: &mut Vec<Name>,
    numbered: &mut Vec<NumberedNames>,
) {
    let counts = block.limits.iter().flatten().map(|limits| match limits.instances {
        Instances::Fixed(count) => count,
        Instances::Formula(_) => limits::INSTANCES,
    });
    let instances = counts.max().unwrap_or(0);
    let [single, multiple] = &generation.patterns;
    let keys = source.blocks[generation.blocks[block.base].name.as_str()].events.keys();
    for (key, event) in keys.zip(block.events.values()) {
        let hardware_name = |text| Name { text, span: key.span, counter: None };
        for spelling in [&key.value].into_iter().chain(&event.aliases) {
            plain.push(hardware_name(fill(single, &block.name, spelling).0));
            if instances > 1 {
                let (before_number, after_number) = fill(multiple, &block.name, spelling);
                let first = hardware_name(format!("{before_number}0{after_number}"));
                numbered.push(NumberedNames { before_number, after_number, instances, first });
            }
        }
    }
}

/// Finds the pairs of names that are equal.
///
/// The names of all instances would be too many to list. If two numbered names meet on any
/// instance, they also meet on instance 0 of one of them. So it is enough to list instance 0, and
/// to try each number within a listed name as the instance of another event.
fn find_clashes<'a>(plain: &'a [Name], numbered: &'a [NumberedNames]) -> Vec<(&'a Name, &'a Name)> {
    let mut by_surroundings = HashMap::new();
    for names in numbered {
        by_surroundings.insert((names.before_number.as_str(), names.after_number.as_str()), names);
    }
    let mut clashes = Vec::new();
    let mut seen = HashMap::new();
    for name in plain.iter().chain(numbered.iter().map(|names| &names.first)) {
        let text = name.text.as_str();
        if let Some(earlier) = seen.insert(text, name) {
            clashes.push((name, earlier));
        }
        for (start, _) in text.match_indices(|character| matches!(character, '1'..='9')) {
            let after = text[start..].trim_start_matches(|digit: char| digit.is_ascii_digit());
            let instance = text[start..text.len() - after.len()].parse().unwrap_or(u32::MAX);
            if let Some(other) = by_surroundings.get(&(&text[..start], after))
                && instance < other.instances
            {
                clashes.push((name, &other.first));
            }
        }
    }
    clashes
}
