//! Checks the events of one block.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::texts;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::{self, Map, Text};
use crate::model::Event;

pub(super) fn check(block: &schema::Block, report: &mut Report) -> IndexMap<String, Event> {
    let stated: Map<_> = block.events.iter().map(|(name, it)| (name.clone(), it.long())).collect();
    let mut checker = Events { stated: &stated, modes: block.modes.as_ref(), report };
    checker.require_distinct_ids();
    checker.require_distinct_modes();
    for (mode, companion) in block.modes.iter().flatten() {
        texts::name(mode, checker.report);
        checker.plain(companion);
    }
    stated.iter().map(|(name, event)| (name.to_string(), checker.event(name, event))).collect()
}

struct Events<'a> {
    stated: &'a Map<schema::Event>,
    modes: Option<&'a Map<Text>>,
    report: &'a mut Report,
}

impl Events<'_> {
    fn require_distinct_ids(&mut self) {
        let mut owners = HashMap::new();
        for (name, id) in self.stated.iter().filter_map(|(name, event)| Some((name, event.id?))) {
            let (first, first_span) = *owners.entry(*id).or_insert((name, id.span));
            if first != name {
                let message = format!("`{name}` has the id {id}, as `{first}` does");
                let diagnostic = Diagnostic::new(Code::DuplicateEventId, id.span, message)
                    .also(first_span, "first used here")
                    .help(format!(
                        "a second name for one event is `{name}: {{ same_as: {first} }}`"
                    ));
                self.report.add(diagnostic);
            }
        }
    }

    fn require_distinct_modes(&mut self) {
        let mut places = HashMap::new();
        for (of, mode) in self.stated.values().filter_map(|it| it.of.as_ref().zip(it.mode.as_ref()))
        {
            let first = *places.entry((of, mode)).or_insert(of.span);
            if first != of.span {
                let what = format!("`{of}` under `{mode}`");
                self.report.add(Diagnostic::twice(Code::DuplicateEventId, what, of.span, first));
            }
        }
    }

    fn find(&mut self, name: &Text) -> Option<usize> {
        let found = self.stated.get_index_of(name);
        if found.is_none() {
            self.report.unknown(Code::UnknownEvent, "event", name, self.stated.keys());
        }
        found
    }

    /// The event of that name, which must have an id of its own.
    fn plain(&mut self, name: &Text) -> Option<usize> {
        let index = self.find(name)?;
        if self.stated[index].id.is_none() {
            self.report.error(
                Code::InvalidValue,
                name.span,
                format!("`{name}` has no `id` of its own"),
            );
            return None;
        }
        Some(index)
    }

    fn event(&mut self, name: &Text, event: &schema::Event) -> Event {
        texts::name(name, self.report);
        let aliases = event.aliases.as_deref().unwrap_or_default();
        aliases.iter().for_each(|alias| texts::name(alias, self.report));
        let counted = match (event.id, &event.same_as, &event.of, &event.mode) {
            (Some(id), None, None, None) => Some(self.counting(event, *id)),
            (None, Some(other), None, None) => self.second_name(name, event, other),
            (None, None, Some(of), Some(mode)) => self.under_mode(event, of, mode),
            _ => {
                let message =
                    format!("`{name}` needs one of `id`, `same_as`, and `of` with `mode`");
                self.report.error(Code::MissingKey, name.span, message);
                None
            }
        };
        let description = event.description.as_ref().map(|it| texts::description(it, self.report));
        Event {
            aliases: aliases.iter().map(Text::to_string).collect(),
            description: description.unwrap_or_default(),
            ..counted.unwrap_or_default()
        }
    }

    fn counting(&mut self, event: &schema::Event, id: u32) -> Event {
        event.pass_group.iter().for_each(|group| texts::name(group, self.report));
        Event {
            id,
            rollup: event.rollup.map(|word| word.0).unwrap_or_default(),
            signed_delta: event.signed_delta.is_some_and(|it| *it),
            pass_group: event.pass_group.as_ref().map(Text::to_string).unwrap_or_default(),
            ..Event::default()
        }
    }

    /// It is the other event in all but its name and description.
    fn second_name(&mut self, name: &Text, event: &schema::Event, other: &Text) -> Option<Event> {
        if event.rollup.is_some() || event.signed_delta.is_some() || event.pass_group.is_some() {
            let message =
                format!("`{name}` takes `rollup`, `signed_delta` and `pass_group` from `{other}`");
            self.report.error(Code::InvalidValue, name.span, message);
        }
        let index = self.find(other)?;
        let target = &self.stated[index];
        if target.same_as.is_some() {
            self.report.error(
                Code::InvalidValue,
                other.span,
                format!("`{other}` is itself a second name"),
            );
            return None;
        }
        Some(Event { same_as: Some(index), ..self.event(&self.stated.keys()[index], target) })
    }

    fn under_mode(&mut self, event: &schema::Event, of: &Text, mode: &Text) -> Option<Event> {
        let companion = self.modes.and_then(|modes| modes.get(mode));
        if companion.is_none() {
            let known = self.modes.into_iter().flat_map(|modes| modes.keys());
            self.report.unknown(Code::UnknownName, "mode", mode, known);
        }
        let pair = [self.plain(of)?, self.plain(companion?)?];
        let id = *self.stated[pair[0]].id?;
        Some(Event { mode: Some((mode.to_string(), pair)), ..self.counting(event, id) })
    }
}
