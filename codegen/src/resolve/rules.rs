//! Expands `counter_rules` into counters.

use super::Generation;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::{Counter, Formula, Map, PerApi, Rule, Text};

pub(super) fn expand(generation: &Generation, report: &mut Report) -> Map<Counter> {
    let mut counters: Map<Counter> = Map::new();
    for (key, rule) in &generation.rules {
        let (Some(pattern), Some(reduce)) = (&rule.name, rule.reduce) else {
            let message = format!("the rule `{key}` needs `name` and `reduce`");
            report.error(Code::MissingKey, key.span, message);
            continue;
        };
        for (block, event, source) in events(generation, rule, report) {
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
            Some(block) => found.extend(block.events.keys().map(|it| (&***name, &***it, name))),
            None => {
                let known = generation.blocks.keys();
                report.add(Diagnostic::unknown(Code::UnknownBlock, "block", name, known));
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
            report
                .add(Diagnostic::new(Code::UnknownEvent, name.span, message).suggest(name, known));
        }
    }
    found
}
