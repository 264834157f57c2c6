//! Lays one layer's documents over a generation.

use std::collections::HashSet;

use indexmap::map::MutableKeys;

use super::catalog::Catalog;
use super::claims::{Claim, Claims, Kind, Verdict};
use super::generation::{Defined, Generation};
use super::hiding::Hiding;
use super::keys::{ByKey, override_event};
use super::renames::Renames;
use super::{doubts, event_lists, later_names, lists, registers, rules, settings};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Spanned, Text};
use crate::load::Document;
use crate::load::schema::{
    Counter, CounterKey, Either, Event, File, GlossaryEntry, Keyword, Map, MetricSet, items,
};
use crate::model::Collection;

/// Merges what one layer says about a generation. `is_overlay` says that a lower layer has defined
/// the generation; otherwise all that it has so far is inherited.
pub(super) fn apply(
    generation: &mut Generation,
    documents: &[&Document],
    is_overlay: bool,
    catalog: &Catalog,
    report: &mut Report,
) {
    let updated = Renames::of(generation, catalog, report).update_documents(documents, is_overlay);
    let documents = updated.as_ref().map_or(documents.to_vec(), |list| list.iter().collect());
    later_names::make_way(generation, &documents, report);
    let stated_lists = event_lists::read(generation, &documents, report);
    drop_outdated(generation, &documents, report);
    event_lists::install(generation, stated_lists, is_overlay);

    let layer = documents[0].layer;
    generation.last_layer = layer;
    let mut merger = Merger {
        generation,
        catalog,
        report,
        layer,
        is_overlay,
        claims: Claims::default(),
        hiding: Hiding::new(layer),
        introduced_counters: HashSet::new(),
    };
    for document in &documents {
        merger.settings(document);
    }
    merger.hide_formulas_named_like_constants();
    for Document { file, .. } in &documents {
        merger.blocks(file);
        merger.helpers(file);
        merger.counters(file);
        merger.rules(file);
        merger.metric_sets(file);
        merger.asics(file);
    }
    let Merger { hiding, introduced_counters, .. } = merger;

    hiding.drop_readers_of_lost(generation, report);
    event_lists::take_used(generation, report);
    registers::merge(generation, &documents, report);
    generation.ruled = rules::expand(generation, report);
    generation
        .meanings
        .extend(documents.iter().flat_map(|document| document.file.meanings.clone()));
    doubts::merge(generation, &documents, report);
    for document in documents {
        lists::require_removed(generation, document, report);
        take_defaults(generation, document, &introduced_counters, catalog, report);
    }
    Renames::of(generation, catalog, report).update_formulas(generation);
}

/// Drops what the layer removes, and what does not carry over into it.
fn drop_outdated(generation: &mut Generation, documents: &[&Document], report: &mut Report) {
    // An example holds only for the definitions that it was written with.
    for counter in generation.counters.values_mut() {
        counter.entry.examples.clear();
    }
    for document in documents {
        lists::require_replaced(generation, document, report);
        // Whoever states `offers` lists all the APIs that they want.
        if document.file.offers.is_some() {
            generation.added_apis = None;
        }
    }
    lists::remove(generation, documents, report);
    registers::remove(generation, documents, report);
}

/// Gives a file's `defaults` to the counters that it introduces, where nothing else has the key.
fn take_defaults(
    generation: &mut Generation,
    document: &Document,
    introduced_counters: &HashSet<Text>,
    catalog: &Catalog,
    report: &Report,
) {
    let vendor = catalog.vendor_id(&generation.vendor, report);
    for name in document.file.counters.keys() {
        if !introduced_counters.contains(name) || generation.ruled.contains_key(name) {
            continue;
        }
        let mut defaults = document.file.defaults.clone();
        // A lower layer's entry of this name may be about a different counter, so it does not count.
        if let Some(entry) = catalog.glossary.find(name, vendor, document.layer)
            && entry.last_layer >= document.layer
            && (entry.name == *name || generation.counters[name].entry.description.is_none())
        {
            defaults.group.take_if(|_| entry.keys.group.is_some());
            defaults.unit.take_if(|_| entry.keys.unit.is_some());
            defaults.trend.take_if(|_| entry.keys.trend.is_some());
            defaults.level.take_if(|_| entry.keys.level.is_some());
        }
        let counter = &mut generation.counters[name].entry;
        counter.apis = counter.apis.take().or(defaults.apis);
        counter.group = counter.group.take().or(defaults.group);
        counter.unit = counter.unit.take().or(defaults.unit);
        counter.trend = counter.trend.take().or(defaults.trend);
        counter.level = counter.level.take().or(defaults.level);
        counter.discrete = counter.discrete.or(defaults.discrete);
        counter.streaming = counter.streaming.or(defaults.streaming);
        counter.added = counter.added.or(defaults.added);
    }
}

/// Sets an entry of a map. It keeps its position in the order, but its key gets the new place.
fn put<T>(map: &mut Map<T>, name: &Text, value: T) {
    let (index, _) = map.insert_full(name.clone(), value);
    if let Some((key, _)) = map.get_index_mut2(index) {
        key.span = name.span;
    }
}

/// One layer of one generation, while it is merged.
struct Merger<'a> {
    generation: &'a mut Generation,
    catalog: &'a Catalog,
    report: &'a mut Report,
    layer: usize,
    is_overlay: bool,
    claims: Claims,
    hiding: Hiding,
    /// The counters that are new in this layer, as opposed to inherited or replaced.
    introduced_counters: HashSet<Text>,
}

impl Merger<'_> {
    fn is_lower(&self, span: Span) -> bool {
        self.report.layer(span) < self.layer
    }

    /// Judges a definition. An overlay can clash with what is there, while an heir overrides it.
    /// But an heir's whole counter may be older than an `added` one, and is then no override.
    fn judge(&mut self, kind: Kind, name: &Text, is_whole: bool, file: &File) -> Verdict {
        let older = self.generation.find(kind, name);
        let inherited = self.generation.counters.get(name).filter(|_| kind == Kind::Counter);
        let may_be_older = is_whole && inherited.is_some_and(|counter| counter.entry.is_added());
        let lower = older.filter(|&span| (self.is_overlay || may_be_older) && self.is_lower(span));
        let claim = Claim { kind, name, span: name.span, is_whole, replace: &file.replace };
        self.claims.judge(claim, lower, self.report)
    }

    fn settings(&mut self, document: &Document) {
        let file = &document.file;
        for setting in settings::stated_in(document) {
            let name = Text { value: setting.name, span: setting.span };
            if self.judge(Kind::Setting, &name, setting.is_whole, file) == Verdict::HideLower
                && let Some(block) = name.strip_prefix("registers.blocks.")
            {
                self.generation.registers.blocks.shift_remove(block);
            }
            self.generation.settings.insert(name.value, name.span);
        }
        let generation = &mut *self.generation;
        macro_rules! take_stated {
            ($($key:ident),*) => { $(generation.$key = file.$key.clone().or(generation.$key.take());)* };
        }
        take_stated!(extends, title, vendor, offers, added_apis, streaming_apis, collection);
        take_stated!(hardware_names, staged_event_limit, chip_of);
        generation.lineage.is_chip |= file.chip_of.is_some();
        if let (0, Some(vendor)) = (generation.lineage.ancestors, &file.vendor) {
            generation.lineage.founders_vendor = vendor.to_string();
        }
        for (name, formula) in &file.topology {
            put(&mut generation.topology, name, formula.clone());
        }
        generation.own_files.insert(document.start.file);
        generation.topology_bounds.extend(file.topology_bounds.clone());
        generation.caller_supplies.extend_from_slice(&file.caller_supplies);
        for (block, source) in &file.confirmed_ids {
            put(&mut generation.confirmed_ids, block, source.clone());
        }
        for (name, blocks) in &file.variants {
            generation.variants_of_lists.remove(name);
            let variant = generation.variants.entry(name.clone()).or_default();
            for (block, ids) in blocks {
                variant.entry(block.clone()).or_default().extend(ids.clone());
            }
        }
    }

    fn blocks(&mut self, file: &File) {
        let needs_slots = self.generation.collection() == Collection::Slots;
        for (name, stated) in &file.blocks {
            // Any number of files may add events to a block, but only one may state its keys.
            let is_whole = stated.instances.is_some() && (stated.slots.is_some() || !needs_slots);
            let verdict =
                stated.states_a_key().then(|| self.judge(Kind::Block, name, is_whole, file));
            if verdict == Some(Verdict::HideLower) {
                self.hiding.block(self.generation, name, self.report);
            }
            let block = self.generation.blocks.entry(name.clone()).or_default();
            if verdict != Some(Verdict::Duplicate) {
                block.take_keys(stated);
            }
            for (event, entry) in &stated.events {
                self.event(name, event, entry, file);
            }
        }
    }

    fn event(
        &mut self,
        block: &Text,
        name: &Text,
        entry: &Either<Spanned<u32>, Event>,
        file: &File,
    ) {
        let stated = entry.long();
        let older = self.generation.blocks[block].events.get(name).map(|older| older.long());
        if self.is_overlay && older.is_none() {
            self.generation.private_events.insert(name.span);
        }
        let mut older = older.unwrap_or_default();
        let has_same_id = stated.id.is_some() && stated.id == older.id;
        let full_name = Text { value: format!("{block}.{name}"), span: name.span };
        let (kind, is_whole) = (Kind::Event, stated.says_what_is_counted());
        let verdict = if has_same_id && matches!(entry, Either::Short(_)) {
            // Repeating an id changes nothing, so it does not clash with a lower layer.
            let replace = &file.replace;
            let claim = Claim { kind, name: &full_name, span: name.span, is_whole, replace };
            self.claims.judge(claim, None, self.report)
        } else {
            self.judge(kind, &full_name, is_whole, file)
        };
        match verdict {
            Verdict::Duplicate => return,
            // With the same id it is the same event, and the lower layer's formulas can read it.
            Verdict::HideLower if !has_same_id => {
                self.hiding.event(self.generation, block, name, name.span, self.report);
                older = Event::default();
            }
            _ => {}
        }
        let event = Either::Long(override_event(older, &stated));
        put(&mut self.generation.blocks[block].events, name, event);
    }

    /// Hides each helper or counter that has the name of a higher layer's constant, so that this
    /// layer's formulas get the constant.
    fn hide_formulas_named_like_constants(&mut self) {
        let vendor = self.catalog.vendor_id(&self.generation.vendor, self.report);
        for constant in self.catalog.constants.keys() {
            let name = &constant.name;
            let is_visible = constant.owner.is_none() || constant.owner == vendor;
            if is_visible && self.report.layer(name.span) == self.layer {
                self.hide_lower_formula(Kind::Helper, name);
                self.hide_lower_formula(Kind::Counter, name);
            }
        }
    }

    /// Hides a lower layer's helper or counter whose name this layer gives to another kind of
    /// thing. Counters, helpers and constants share one set of names.
    fn hide_lower_formula(&mut self, kind: Kind, name: &Text) {
        if let Some(lower) = self.generation.find(kind, name)
            && self.is_lower(lower)
        {
            let subject = format!("the name `{name}`");
            let warning = Diagnostic::twice(Code::DuplicateName, subject, name.span, lower)
                .warning_if(true)
                .help("this layer's formulas get this one, and the lower layer's keep their own");
            self.report.add(warning);
            self.hiding.formula(self.generation, name, self.report);
        }
    }

    /// Clears the way for a helper or a counter. Returns `false` if the layer has it already.
    fn admit_formula(&mut self, kind: Kind, name: &Text, is_whole: bool, file: &File) -> bool {
        match self.judge(kind, name, is_whole, file) {
            Verdict::Duplicate => return false,
            Verdict::HideLower => self.hiding.formula(self.generation, name, self.report),
            Verdict::Merge => {}
        }
        let other_kind = if kind == Kind::Helper { Kind::Counter } else { Kind::Helper };
        self.hide_lower_formula(other_kind, name);
        let vendor = self.catalog.vendor_id(&self.generation.vendor, self.report);
        let is_new = self.generation.find(kind, name).is_none();
        if is_new
            && self.catalog.constant_span(name, vendor).is_some_and(|span| self.is_lower(span))
        {
            self.hiding.constant(name);
        }
        true
    }

    fn helpers(&mut self, file: &File) {
        for (name, formula) in &file.helpers {
            if self.admit_formula(Kind::Helper, name, true, file) {
                let origin = self.generation.name().to_string();
                put(&mut self.generation.helpers, name, Defined { entry: formula.clone(), origin });
            }
        }
    }

    fn counters(&mut self, file: &File) {
        for (name, stated) in &file.counters {
            let stated = stated.long();
            let is_whole = self.is_whole_counter(name, &stated, file);
            if !self.admit_formula(Kind::Counter, name, is_whole, file) {
                continue;
            }
            let own_origin = self.generation.name().to_string();
            let mut counter = match self.generation.counters.get(name) {
                Some(older) => older.clone(),
                None => {
                    self.introduced_counters.insert(name.clone());
                    Defined { entry: Counter::default(), origin: own_origin.clone() }
                }
            };
            self.reset(name, &mut counter.entry, &stated);
            counter.entry.take_keys(&stated);
            if stated.formula.is_some() {
                counter.origin = own_origin;
                counter.entry.source = stated.source;
            }
            counter.entry.examples = stated.examples;
            put(&mut self.generation.counters, name, counter);
        }
    }

    /// Says whether a counter has every key that it needs without inheriting one.
    fn is_whole_counter(&self, name: &Text, stated: &Counter, file: &File) -> bool {
        let vendor = self.catalog.vendor_id(&self.generation.vendor, self.report);
        let no_entry = GlossaryEntry::default();
        let entry = self.catalog.glossary.find(name, vendor, self.layer);
        let glossary = entry.map_or(&no_entry, |entry| &entry.keys);
        stated.formula.is_some()
            && (stated.group.is_some() || glossary.group.is_some() || file.defaults.group.is_some())
            && (stated.unit.is_some() || glossary.unit.is_some() || file.defaults.unit.is_some())
            && (stated.description.is_some() || glossary.description.is_some())
    }

    /// Drops the inherited keys that an entry lists under `reset`.
    fn reset(&mut self, name: &Text, inherited: &mut Counter, stated: &Counter) {
        for key in items(&stated.reset) {
            let had_value = match key.value {
                CounterKey::Apis => inherited.apis.take().is_some(),
                CounterKey::Group => inherited.group.take().is_some(),
                CounterKey::Unit => inherited.unit.take().is_some(),
                CounterKey::Description => inherited.description.take().is_some(),
                CounterKey::Trend => inherited.trend.take().is_some(),
                CounterKey::When => inherited.when.take().is_some(),
                CounterKey::Title => inherited.title.take().is_some(),
                CounterKey::Level => inherited.level.take().is_some(),
            };
            if !had_value {
                let message = format!("`{name}` inherits no `{}` to reset", key.value.word());
                self.report.error(Code::NoEffect, key.span, message);
            }
        }
    }

    fn rules(&mut self, file: &File) {
        for (name, stated) in &file.counter_rules {
            let has_events = stated.blocks.is_some() || stated.events.is_some();
            let is_whole = stated.name.is_some() && stated.reduce.is_some() && has_events;
            match self.judge(Kind::Rule, name, is_whole, file) {
                Verdict::Duplicate => continue,
                Verdict::HideLower => self.hiding.rule(self.generation, name),
                Verdict::Merge => {}
            }
            self.generation.rules.entry(name.clone()).or_default().take_keys(stated);
        }
    }

    fn metric_sets(&mut self, file: &File) {
        for (name, stated) in &file.metric_sets {
            let is_whole = stated.guid.is_some() && stated.report.is_some();
            let older = self.generation.metric_sets.get(name).cloned();
            let mut set = match self.judge(Kind::MetricSet, name, is_whole, file) {
                Verdict::Duplicate => continue,
                Verdict::HideLower => MetricSet::default(),
                Verdict::Merge => older.unwrap_or_default(),
            };
            set.take_keys(stated);
            put(&mut self.generation.metric_sets, name, set);
        }
    }

    fn asics(&mut self, file: &File) {
        for (name, stated) in &file.asics {
            // Any number of files may add devices to an ASIC, but only one may state its keys.
            let states_constants = !stated.topology.is_empty() || !stated.added_topology.is_empty();
            let states_keys = stated.states_a_key() || states_constants;
            // An overlay's devices must not be refused because a later release took its ASIC's name.
            let refusal =
                self.generation.asics.get(name).and_then(|asic| asic.unsupported.as_ref());
            let is_refused_below =
                refusal.is_some_and(|reason| self.report.layer(reason.span) < self.layer);
            let is_whole = !stated.devices.is_empty();
            let is_claim = states_keys || is_refused_below;
            let verdict = is_claim.then(|| self.judge(Kind::Asic, name, is_whole, file));
            if verdict == Some(Verdict::HideLower) {
                self.hiding.asic(self.generation, name, self.report);
            }
            let asic = self.generation.asics.entry(name.clone()).or_default();
            if verdict != Some(Verdict::Duplicate) {
                asic.take_keys(stated);
                asic.topology.extend(stated.topology.clone());
                asic.added_topology.extend(stated.added_topology.clone());
            }
            asic.devices.extend_from_slice(&stated.devices);
        }
    }
}
