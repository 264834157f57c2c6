//! Makes way for an overlay's own definition that has the name of a lower layer's.
//!
//! The two are different things, so a formula of the lower layer must never read the overlay's.
//! A hidden helper or counter lives on under another name, for those formulas alone. A hidden
//! block or event cannot, since its name is what readings go by; the counters that read it are
//! left out.

use std::collections::HashMap;

use super::formula_names::{self, names_in};
use super::generation::{Defined, Generation};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::{Device, Formula, List, PerApi, items};

/// Returns the name under which a lower layer's definition lives on, once `layer` has hidden it.
pub(super) fn private_name(name: &str, layer: usize) -> String {
    format!("{name}__below_layer_{layer}")
}

/// What one layer has hidden in one generation.
pub(super) struct Hiding {
    layer: usize,
    /// What the lower layers' formulas can no longer read, each with the place of the definition
    /// that took its name. Events are given as `BLOCK.EVENT`.
    lost: HashMap<String, Span>,
}

impl Hiding {
    pub fn new(layer: usize) -> Self {
        Self { layer, lost: HashMap::new() }
    }

    fn is_lower(&self, span: Span, report: &Report) -> bool {
        report.layer(span) < self.layer
    }

    /// Frees the name of a helper or a counter.
    pub fn formula(&self, generation: &mut Generation, name: &Text, report: &Report) {
        let ruled = generation.ruled.shift_remove(name).and_then(|counter| counter.formula);
        generation.kept_from_rules.insert(name.clone());
        let counter = generation.counters.shift_remove(name);
        let origin = counter.as_ref().map_or(&generation.name().value, |old| &old.origin).clone();
        let counter_formula = counter.and_then(|counter| counter.entry.formula).or(ruled);
        let helper = generation.helpers.shift_remove(name);
        let Some(hidden) = helper.or(counter_formula.map(|entry| Defined { entry, origin })) else {
            return;
        };
        let Some(span) = hidden.entry.values().first().map(|formula| formula.0.span) else {
            return;
        };
        let private_name = private_name(name, self.layer);
        let is_lower = |formula: &Text| self.is_lower(formula.span, report);
        if formula_names::rename(generation, name, &private_name, is_lower) {
            generation.helpers.insert(Text { value: private_name, span }, hidden);
        }
    }

    /// Notes that a helper or a counter has taken the name of a constant.
    pub fn constant(&mut self, name: &Text) {
        self.lost.insert(name.to_string(), name.span);
    }

    /// Frees the name of a rule. The hidden rule goes on making its counters.
    pub fn rule(&self, generation: &mut Generation, name: &Text) {
        if let Some((index, key, rule)) = generation.rules.shift_remove_full(name) {
            let key = Text { value: private_name(name, self.layer), ..key };
            generation.rules.shift_insert(index, key, rule);
        }
    }

    /// Frees the name of an ASIC. The lower layers' devices keep the hidden ASIC's topology.
    pub fn asic(&self, generation: &mut Generation, name: &Text, report: &Report) {
        let Some((key, mut hidden)) = generation.asics.shift_remove_entry(name) else { return };
        // Another file of this layer may have added devices already.
        let is_own = |device: &mut Device| !self.is_lower(device.id.span, report);
        let own_devices = hidden.devices.extract_if(.., is_own).collect();
        generation.asics.entry(name.clone()).or_default().devices = own_devices;
        generation.hidden_asics.push((key, hidden));
    }

    /// Frees the name of a block.
    pub fn block(&mut self, generation: &mut Generation, name: &Text, report: &Report) {
        let events: Vec<Text> = generation.blocks[name].events.keys().cloned().collect();
        for event in &events {
            if self.is_lower(event.span, report) {
                self.event(generation, name, event, name.span, report);
            }
        }
        // The events that are left come from other files of this layer.
        let own_events = generation.blocks.shift_remove(name).unwrap_or_default().events;
        generation.blocks.entry(name.clone()).or_default().events = own_events;
        generation.registers.blocks.shift_remove(name);
        generation
            .event_lists
            .retain(|block, _| block != name || !self.is_lower(block.span, report));
        for rule in generation.rules.values_mut() {
            self.unlist(&mut rule.blocks, name, report);
        }
    }

    /// Frees the name of an event, for the definition at `cause`. The lower layers' events that
    /// are defined through it go as well.
    pub fn event(
        &mut self,
        generation: &mut Generation,
        block_name: &str,
        event_name: &Text,
        cause: Span,
        report: &Report,
    ) {
        let block = &mut generation.blocks[block_name];
        let Some(hidden) = block.events.shift_remove(event_name) else { return };
        let mut block_names = block.filter_names(block_name);
        block_names.push(block_name.to_owned());
        for spelling in items(&hidden.long().aliases).iter().chain([event_name]) {
            self.lost
                .extend(block_names.iter().map(|block| (format!("{block}.{spelling}"), cause)));
        }

        let mut lost_modes = Vec::new();
        if let Some(modes) = &mut block.modes {
            let needs_event = |_: &Text, companion: &mut Text| {
                companion == event_name && self.is_lower(companion.span, report)
            };
            lost_modes.extend(modes.extract_if(.., needs_event).map(|(mode, _)| mode));
        }
        let mut dependents = Vec::new();
        for (name, entry) in &block.events {
            let event = entry.long();
            let is_dependent = event.same_as.or(event.of).as_ref() == Some(event_name)
                || event.mode.is_some_and(|mode| lost_modes.contains(&mode));
            if is_dependent && self.is_lower(name.span, report) {
                dependents.push(name.clone());
            }
        }

        for ids in generation.variants.values_mut().filter_map(|blocks| blocks.get_mut(block_name))
        {
            ids.retain(|name, id| name != event_name || !self.is_lower(id.span, report));
        }
        for rule in generation.rules.values_mut() {
            self.unlist(&mut rule.events, &format!("{block_name}.{event_name}"), report);
        }
        for dependent in &dependents {
            self.event(generation, block_name, dependent, cause, report);
        }
    }

    /// Removes a name from a list, where a lower layer has put it there.
    fn unlist(&self, list: &mut Option<List<Text>>, name: &str, report: &Report) {
        if let Some(list) = list {
            let is_kept = |item: &&Text| item.value != name || !self.is_lower(item.span, report);
            *list = List::Many(list.iter().filter(is_kept).cloned().collect());
        }
    }

    /// Leaves out the lower layers' helpers and counters that read something lost, directly or
    /// through each other. Call it when the layer is merged, before the rules are expanded again.
    pub fn drop_readers_of_lost(mut self, generation: &mut Generation, report: &mut Report) {
        let mut dropped_counters = Vec::new();
        while !self.lost.is_empty() {
            let readers = self.readers_of_lost(generation, report);
            self.lost.clear();
            for (name, cause) in readers {
                generation.ruled.shift_remove(&name);
                generation.counters.shift_remove(&name);
                if generation.helpers.shift_remove(&name).is_none() {
                    dropped_counters.push((cause, format!("`{name}`")));
                }
                self.lost.insert(name.value, cause);
            }
        }
        dropped_counters.sort();
        for of_one_cause in dropped_counters.chunk_by(|(first, _), (second, _)| first == second) {
            let names: Vec<&str> = of_one_cause.iter().map(|(_, name)| name.as_str()).collect();
            let message = format!("{} loses {}", generation.name(), names.join(", "));
            let warning = Diagnostic::new(Code::LostEvent, of_one_cause[0].0, message)
                .warning_if(true)
                .label("this hides what a lower layer's formulas read")
                .help("give it another name, or list it under `replace`");
            report.add(warning);
        }
    }

    /// Lists the helpers and counters whose formula comes from a lower layer and names something
    /// lost, each with the cause of that loss.
    fn readers_of_lost(&self, generation: &Generation, report: &Report) -> Vec<(Text, Span)> {
        let mut formulas: Vec<(&Text, &PerApi<Formula>)> = Vec::new();
        formulas.extend(generation.helpers.iter().map(|(name, helper)| (name, &helper.entry)));
        for name in generation.counter_names() {
            let own = generation.counters.get(name).map(|counter| &counter.entry);
            let mut entries = own.into_iter().chain(generation.ruled.get(name));
            let formula = entries.find_map(|counter| counter.formula.as_ref());
            formulas.extend(formula.map(|formula| (name, formula)));
        }
        let mut readers = Vec::new();
        for (name, by_api) in formulas {
            let texts = by_api.values().into_iter().map(|formula| &formula.0);
            let lower_texts = texts.filter(|text| self.is_lower(text.span, report));
            let mut named = lower_texts.flat_map(|text| names_in(text));
            if let Some(&cause) = named.find_map(|(named, _)| self.lost.get(&named)) {
                readers.push((name.clone(), cause));
            }
        }
        readers
    }
}
