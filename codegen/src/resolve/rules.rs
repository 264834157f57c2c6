//! Expands `counter_rules` into counters.

use gpu_counters::__private::limits;

use super::Generation;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::{Counter, Formula, Map, PerApi, Rule, Text};

pub(super) fn expand(generation: &Generation, report: &mut Report) -> Map<Counter> {
    let mut counters: Map<Counter> = Map::new();
    let mut made = 0;
    for (key, rule) in &generation.rules {
        let (Some(pattern), Some(reduce)) = (&rule.name, rule.reduce) else {
            let message = format!("the rule `{key}` needs `name` and `reduce`");
            report.error(Code::MissingKey, key.span, message);
            continue;
        };
        if rule.blocks.is_none() && rule.events.is_none() {
            let message = format!("the rule `{key}` needs `blocks` or `events`");
            report.error(Code::MissingKey, key.span, message);
        }
        // Filling in multiplies a text, so one that is far too long is refused first.
        if let Some(text) = rule.description.iter().chain([pattern]).find(|it| it.len() > 1024) {
            report.error(Code::Limit, text.span, "this is too long for a name or a description");
            continue;
        }
        for (block, event, source) in events(generation, rule, report) {
            made += 1;
            if made > limits::COUNTERS {
                let message = format!("the rules make more than {} counters", limits::COUNTERS);
                report.error(Code::Limit, key.span, message);
                return Map::new();
            }
            let fill = |text: &Text| Text {
                value: text.replace("{event}", event).replace("{block}", block),
                span: text.span,
            };
            let formula =
                Text { value: format!("{}({block}.{event})", reduce.0.name()), ..*source };
            let counter = Counter {
                formula: Some(PerApi::All(Formula(formula))),
                apis: generation.blocks.get(block).and_then(|block| block.apis.clone()),
                group: rule.group.clone().map(PerApi::All),
                unit: rule.unit.map(PerApi::All),
                description: rule.description.as_ref().map(fill).map(PerApi::All),
                ..Counter::default()
            };
            let name = Text { span: source.span, ..fill(pattern) };
            if let Some((first, _)) = counters.get_key_value(&name) {
                let what = format!("the counter `{name}`");
                report.add(Diagnostic::twice(Code::DuplicateCounter, what, name.span, first.span));
            }
            counters.insert(name, counter);
        }
    }
    counters
}

/// Block, event, and the item of the rule that names them.
fn events<'a>(
    generation: &'a Generation,
    rule: &'a Rule,
    report: &mut Report,
) -> Vec<(&'a str, &'a str, &'a Text)> {
    let mut found = Vec::new();
    for name in rule.blocks.iter().flat_map(|list| list.iter()) {
        match generation.blocks.get(name) {
            Some(_) if found.len() > limits::COUNTERS => break,
            Some(block) => found.extend(block.events.keys().map(|it| (&***name, &***it, name))),
            None => {
                let known = generation.blocks.keys();
                report.unknown(Code::UnknownBlock, "block", name, known);
            }
        }
    }
    for name in rule.events.iter().flat_map(|list| list.iter()) {
        let (block, event) = name.split_once('.').unwrap_or_default();
        let events = generation.blocks.get(block).map(|block| &block.events);
        if events.is_some_and(|events| events.contains_key(event)) {
            found.push((block, event, name));
        } else {
            let known = events.into_iter().flatten().map(|(it, _)| format!("{block}.{it}"));
            let message = format!("{} has no event `{name}` for this rule", generation.name());
            let unknown = Diagnostic::new(Code::UnknownEvent, name.span, message);
            report.add(unknown.suggest(name, report.candidates(known)));
        }
    }
    found
}
