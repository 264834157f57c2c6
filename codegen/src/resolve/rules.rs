//! Expands `counter_rules` into counters.

use gpu_counters::__private::limits;
use gpu_counters::Reduction;

use super::generation::Generation;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::{Counter, Formula, Map, PerApi, Rule, items};

/// Filling in a template copies it for each event, so a far too long one is refused beforehand.
const MAX_TEMPLATE_BYTES: usize = 1024;

/// An event that a rule makes a counter from.
struct RuledEvent<'a> {
    block: &'a str,
    event: &'a str,
    /// The item of the rule's lists that brings the event in.
    span: Span,
}

/// Returns the counters that the generation's rules make.
pub(super) fn expand(generation: &Generation, report: &mut Report) -> Map<Counter> {
    let mut counters: Map<Counter> = Map::new();
    let mut count = 0;
    for (key, rule) in &generation.rules {
        let Some((template, reduction)) = check_keys(key, rule, report) else { continue };
        for event in events_of(rule, generation, report) {
            count += 1;
            if count > limits::COUNTERS {
                let message = format!("the rules make more than {} counters", limits::COUNTERS);
                report.error(Code::Limit, key.span, message);
                return Map::new();
            }
            let name = Text { span: event.span, ..event.fill(template) };
            if let Some((first, _)) = counters.get_key_value(&name) {
                let subject = format!("the counter `{name}`");
                let twice =
                    Diagnostic::twice(Code::DuplicateCounter, subject, name.span, first.span);
                let is_overlay = report.layer(first.span) < report.layer(name.span);
                report.add(twice.warning_if(is_overlay));
            }
            if !generation.kept_from_rules.contains(&name) {
                counters.insert(name, event.counter(rule, reduction, generation));
            }
        }
    }
    counters
}

/// Checks that a rule has the keys that it needs. Returns its name's template and its reduction.
fn check_keys<'a>(
    key: &Text,
    rule: &'a Rule,
    report: &mut Report,
) -> Option<(&'a Text, Reduction)> {
    let (Some(template), Some(reduction)) = (&rule.name, rule.reduce) else {
        let message = format!("the rule `{key}` needs `name` and `reduce`");
        report.error(Code::MissingKey, key.span, message);
        return None;
    };
    if rule.blocks.is_none() && rule.events.is_none() {
        let message = format!("the rule `{key}` needs `blocks` or `events`");
        report.error(Code::MissingKey, key.span, message);
    }
    let mut templates = rule.description.iter().chain([template]);
    if let Some(long) = templates.find(|text| text.len() > MAX_TEMPLATE_BYTES) {
        report.error(Code::Limit, long.span, "this is too long for a name or a description");
        return None;
    }
    Some((template, reduction.value))
}

fn events_of<'a>(
    rule: &'a Rule,
    generation: &'a Generation,
    report: &mut Report,
) -> Vec<RuledEvent<'a>> {
    let mut found = Vec::new();
    for name in items(&rule.blocks) {
        let Some(block) = generation.blocks.get(name) else {
            report.unknown(Code::UnknownBlock, "block", name, generation.blocks.keys());
            continue;
        };
        if found.len() > limits::COUNTERS {
            break;
        }
        for event in block.events.keys() {
            found.push(RuledEvent { block: name, event, span: name.span });
        }
    }
    for name in items(&rule.events) {
        let (block, event) = name.split_once('.').unwrap_or_default();
        let events = generation.blocks.get(block).map(|block| &block.events);
        if events.is_some_and(|events| events.contains_key(event)) {
            found.push(RuledEvent { block, event, span: name.span });
            continue;
        }
        let known = events.into_iter().flatten().map(|(event, _)| format!("{block}.{event}"));
        let message = format!("{} has no event `{name}` for this rule", generation.name());
        let unknown = Diagnostic::new(Code::UnknownEvent, name.span, message);
        report.add(unknown.suggest(name, report.candidates(known)));
    }
    found
}

impl RuledEvent<'_> {
    fn fill(&self, template: &Text) -> Text {
        let value = template.replace("{event}", self.event).replace("{block}", self.block);
        Text { value, span: template.span }
    }

    fn counter(&self, rule: &Rule, reduction: Reduction, generation: &Generation) -> Counter {
        let formula = format!("{}({}.{})", reduction.name(), self.block, self.event);
        Counter {
            formula: Some(PerApi::All(Formula(Text { value: formula, span: self.span }))),
            apis: generation.blocks[self.block].apis.clone(),
            group: rule.group.clone().map(PerApi::All),
            unit: rule.unit.map(PerApi::All),
            description: rule.description.as_ref().map(|text| PerApi::All(self.fill(text))),
            ..Counter::default()
        }
    }
}
