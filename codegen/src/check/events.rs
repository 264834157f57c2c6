//! Checks the events of one block.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::apis::Apis;
use super::checker::Checker;
use super::{errata, texts};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{self, Map, items};
use crate::model::{ABSENT, ErratumKind, Event};
use crate::resolve::Generation;

pub(super) fn check(
    checker: &mut Checker<'_>,
    block: &schema::Block,
    source: &Generation,
    apis: &Apis<'_>,
) -> IndexMap<String, Event> {
    let stated: Map<schema::Event> =
        block.events.iter().map(|(name, entry)| (name.clone(), entry.long())).collect();
    let no_modes = Map::new();
    let modes = block.modes.as_ref().unwrap_or(&no_modes);
    let mut events = Events { stated: &stated, modes, report: checker.report };
    events.require_distinct_ids(source);
    events.require_distinct_modes();
    for (mode, companion) in modes {
        texts::name(mode, events.report);
        events.find_with_id(companion);
    }
    let mut checked: IndexMap<String, Event> =
        stated.iter().map(|(name, event)| (name.to_string(), events.event(name, event))).collect();
    for (event, stated) in checked.values_mut().zip(stated.values()) {
        event.errata = errata::check(checker, items(&stated.errata), source, apis);
    }
    share_errata(&mut checked);
    checked
}

/// Shares the faults of a value among all names of its event, and gives them to the event's modes.
/// The other kinds of errata are about one name, so they stay with it.
fn share_errata(events: &mut IndexMap<String, Event>) {
    let (mut under_modes, mut second_names) = (Vec::new(), Vec::new());
    for (index, event) in events.values().enumerate() {
        match (event.same_as, &event.mode) {
            (Some(original), _) => second_names.push((index, original)),
            (None, Some((_, [counted, _]))) => under_modes.push((index, *counted)),
            (None, None) => {}
        }
    }
    // The originals first collect the faults of their second names, and then pass them all on.
    let originals = second_names.iter().map(|&(second_name, original)| (original, second_name));
    for (receiver, giver) in originals.chain(under_modes).chain(second_names.iter().copied()) {
        let mut shared = events[giver].errata.clone();
        let known = &mut events[receiver].errata;
        shared.retain(|erratum| erratum.kind == ErratumKind::Value && !known.contains(erratum));
        known.extend(shared);
    }
}

/// Says whether one of two events with the same id is an overlay's private name for the other.
///
/// That is sound, and gets no warning. Which events a lower layer declares changes from release to
/// release, and an overlay that denies warnings must not fail for that.
pub(super) fn is_private_name_for_lower_event(
    mut names: [&Text; 2],
    source: &Generation,
    report: &Report,
) -> bool {
    names.sort_by_key(|name| name.span);
    let [lower, higher] = names;
    source.is_private_event(higher) && report.layer(lower.span) < report.layer(higher.span)
}

struct Events<'a> {
    stated: &'a Map<schema::Event>,
    modes: &'a Map<Text>,
    report: &'a mut Report,
}

impl Events<'_> {
    /// Reports two events with one id. Across layers it is only a warning, since the overlay's may
    /// be the older of the two. Both then count correctly, each in a slot of its own.
    fn require_distinct_ids(&mut self, source: &Generation) {
        let mut owners = HashMap::new();
        for (name, event) in self.stated {
            let Some(id) = event.id.filter(|id| **id != ABSENT) else { continue };
            let Some((other, other_span)) = owners.insert(*id, (name, id.span)) else { continue };
            if is_private_name_for_lower_event([name, other], source, self.report) {
                continue;
            }
            let message = format!("`{name}` has the id {id}, as `{other}` does");
            let diagnostic = Diagnostic::new(Code::DuplicateEventId, id.span, message)
                .warning_if(self.report.layer(other_span) != self.report.layer(id.span))
                .also(other_span, "first used here")
                .help(format!("a second name for one event is `{name}: {{ same_as: {other} }}`"));
            self.report.add(diagnostic);
        }
    }

    fn require_distinct_modes(&mut self) {
        let mut spans = HashMap::new();
        for event in self.stated.values() {
            let (Some(of), Some(mode)) = (&event.of, &event.mode) else { continue };
            if let Some(first) = spans.insert((of, mode), of.span) {
                let subject = format!("`{of}` under `{mode}`");
                let twice = Diagnostic::twice(Code::DuplicateEventId, subject, of.span, first);
                let is_overlay = self.report.layer(first) < self.report.layer(of.span);
                self.report.add(twice.warning_if(is_overlay));
            }
        }
    }

    fn find(&mut self, name: &Text) -> Option<usize> {
        let index = self.stated.get_index_of(name);
        if index.is_none() {
            self.report.unknown(Code::UnknownEvent, "event", name, self.stated.keys());
        }
        index
    }

    /// Finds an event that must have an id of its own.
    fn find_with_id(&mut self, name: &Text) -> Option<usize> {
        let index = self.find(name)?;
        if self.stated[index].id.is_none() {
            let message = format!("`{name}` has no `id` of its own");
            self.report.error(Code::InvalidValue, name.span, message);
            return None;
        }
        Some(index)
    }

    fn event(&mut self, name: &Text, event: &schema::Event) -> Event {
        let aliases = items(&event.aliases);
        for spelling in aliases.iter().chain([name]) {
            texts::name(spelling, self.report);
        }
        let counted = match (event.id, &event.same_as, &event.of, &event.mode) {
            (Some(id), None, None, None) => Some(self.counting(event, *id)),
            (None, Some(original), None, None) => self.second_name(name, event, original),
            (None, None, Some(of), Some(mode)) => self.under_mode(event, of, mode),
            _ => {
                let message =
                    format!("`{name}` needs one of `id`, `same_as`, and `of` with `mode`");
                self.report.error(Code::MissingKey, name.span, message);
                None
            }
        };
        let description = event.description.as_ref();
        let description = description.map(|text| texts::description(text, self.report));
        Event {
            aliases: aliases.iter().map(Text::to_string).collect(),
            description: description.unwrap_or_default(),
            ..counted.unwrap_or_default()
        }
    }

    /// Builds the part of an event that says how it is counted.
    fn counting(&mut self, event: &schema::Event, id: u32) -> Event {
        if let Some(group) = &event.pass_group {
            texts::name(group, self.report);
        }
        Event {
            id,
            rollup: event.rollup.map(|word| word.value).unwrap_or_default(),
            signed_delta: event.signed_delta.is_some_and(|signed| *signed),
            pass_group: event.pass_group.as_ref().map(Text::to_string).unwrap_or_default(),
            ..Event::default()
        }
    }

    /// Builds an event that is counted exactly as the original is.
    fn second_name(
        &mut self,
        name: &Text,
        event: &schema::Event,
        original: &Text,
    ) -> Option<Event> {
        if event.rollup.is_some() || event.signed_delta.is_some() || event.pass_group.is_some() {
            let keys = "`rollup`, `signed_delta` and `pass_group`";
            let message = format!("`{name}` takes {keys} from `{original}`");
            self.report.error(Code::InvalidValue, name.span, message);
        }
        let index = self.find(original)?;
        let (original_key, original_entry) = self.stated.get_index(index)?;
        if original_entry.same_as.is_some() {
            let message = format!("`{original}` is itself a second name");
            self.report.error(Code::InvalidValue, original.span, message);
            return None;
        }
        Some(Event { same_as: Some(index), ..self.event(original_key, original_entry) })
    }

    fn under_mode(&mut self, event: &schema::Event, of: &Text, mode: &Text) -> Option<Event> {
        let companion = self.modes.get(mode);
        if companion.is_none() {
            self.report.unknown(Code::UnknownName, "mode", mode, self.modes.keys());
        }
        let counted = self.find_with_id(of)?;
        let in_next_slot = self.find_with_id(companion?)?;
        let id = *self.stated[counted].id?;
        let mode = Some((mode.to_string(), [counted, in_next_slot]));
        Some(Event { mode, ..self.counting(event, id) })
    }
}
