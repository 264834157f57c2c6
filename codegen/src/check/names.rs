//! The pattern of hardware names, and the check that no name stands for two things.

use std::collections::HashMap;

use gpu_counters::__private::limits;
use gpu_counters::__private::pattern::{BLOCK, EVENT, INSTANCE};

use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::schema::Text;
use crate::lower::fill;
use crate::model::{self, Instances};
use crate::resolve::Generation;

const DEFAULTS: [&[u8]; 2] = [&[BLOCK, b'_', EVENT], &[BLOCK, INSTANCE, b'_', EVENT]];

pub(super) fn patterns(source: &Generation, report: &mut Report) -> [Vec<u8>; 2] {
    let stated = source.hardware_names.as_ref().map(|names| [&names.single, &names.multiple]);
    [0, 1].map(|instances| {
        let parsed = stated.and_then(|stated| pattern(stated[instances], instances, report));
        parsed.unwrap_or_else(|| DEFAULTS[instances].to_vec())
    })
}

fn pattern(text: &Text, instances: usize, report: &mut Report) -> Option<Vec<u8>> {
    let placeholders = [("{block}", BLOCK), ("{instance}", INSTANCE), ("{event}", EVENT)];
    let encode =
        |text: String, (name, byte): (&str, u8)| text.replace(name, &char::from(byte).to_string());
    let bytes = placeholders.into_iter().fold(text.to_string(), encode).into_bytes();
    let count = |wanted| bytes.iter().filter(|&&byte| byte == wanted).count();
    let plain =
        |byte: &u8| byte.is_ascii_alphabetic() || b"_.:[]()-/@#".contains(byte) || *byte <= EVENT;
    let fault = if text.len() > 128 || text.contains(char::is_control) || !bytes.iter().all(plain) {
        "a short pattern of placeholders, letters and `_.:[]()-/@#`"
    } else if count(EVENT) != 1 || count(BLOCK) > 1 {
        "`{event}` once, and `{block}` at most once"
    } else if count(INSTANCE) != instances {
        "`{instance}` once in `multiple`, and not in `single`"
    } else {
        return Some(bytes);
    };
    report.error(Code::InvalidValue, text.span, format!("expected {fault}"));
    None
}

/// An event of a block that has several instances.
struct Numbered {
    most: u32,
    /// Its name on the first instance, and its place.
    first: (String, Span),
}

/// Lookup relies on it, and so do the columns of a CSV file.
pub(super) fn check_unique(
    source: &Generation,
    generation: &model::Generation,
    report: &mut Report,
) {
    let mut plain: Vec<(String, Span)> = Vec::new();
    for counter in &generation.counters {
        let key = source.counters.get_key_value(counter.name.as_str()).map(|(key, _)| key);
        let key = key.or(source.ruled.get_key_value(counter.name.as_str()).map(|(key, _)| key));
        let names = [&counter.name].into_iter().chain(&counter.former_names);
        plain.extend(names.filter_map(|name| Some((name.clone(), key?.span))));
    }
    let mut numbered = Vec::new();
    for block in &generation.blocks {
        let count = |limits: &model::Limits| match limits.instances {
            Instances::Fixed(count) => count,
            Instances::Formula(_) => limits::INSTANCES,
        };
        let most = block.limits.iter().flatten().map(count).max().unwrap_or(0);
        let stated = &source.blocks[generation.blocks[block.base].name.as_str()].events;
        for (key, event) in stated.keys().zip(block.events.values()) {
            for name in [&key.value].into_iter().chain(&event.aliases) {
                let [single, multiple] =
                    generation.patterns.each_ref().map(|it| fill(it, &block.name, name));
                plain.push((single.0, key.span));
                let first = (format!("{}0{}", multiple.0, multiple.1), key.span);
                numbered.extend((most > 1).then_some((multiple, Numbered { most, first })));
            }
        }
    }

    let mut clash = |(name, span): &(String, Span), first: Span| {
        let message = format!("the name `{name}` stands for two things");
        let diagnostic = Diagnostic::new(Code::DuplicateName, *span, message);
        report.add(match first == *span {
            true => diagnostic
                .help("stage filters share their events, so `hardware_names` needs `{block}`"),
            false => diagnostic.also(first, "this has it too"),
        });
    };
    let mut seen = HashMap::new();
    for named in plain.iter().chain(numbered.iter().map(|(_, it)| &it.first)) {
        seen.insert(&named.0, named.1).into_iter().for_each(|first| clash(named, first));
    }
    // Where two numbered names meet, the first instance of one of them is among the meetings.
    let around: HashMap<_, _> =
        numbered.iter().map(|((a, b), it)| ((a.as_str(), b.as_str()), it)).collect();
    for named @ (name, _) in plain.iter().chain(numbered.iter().map(|(_, it)| &it.first)) {
        for (start, _) in name.match_indices(|c: char| matches!(c, '1'..='9')) {
            let after = name[start..].trim_start_matches(|c: char| c.is_ascii_digit());
            let instance = name[start..name.len() - after.len()].parse().unwrap_or(u32::MAX);
            let other = around.get(&(&name[..start], after)).filter(|other| instance < other.most);
            other.into_iter().for_each(|other| clash(named, other.first.1));
        }
    }
}
