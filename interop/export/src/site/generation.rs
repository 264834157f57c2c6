//! The page of one generation: metric sets, counters, helpers, blocks with their events, and devices.

use std::collections::BTreeSet;

use askama::Template;
use gpu_counters::{Rollup, Uuid};
use gpu_counters_codegen::formula::{self, Expr, Kind, Reference};
use gpu_counters_codegen::model::{
    Block, Constant, Counter, Device, Erratum, Event, Form, Formula, Generation, Instances, Limits,
    Model, Symbol,
};
use indexmap::IndexMap;

use super::frame::Frame;
use super::sets::{self, Set};

#[derive(Template)]
#[template(path = "generation.html")]
pub struct Page<'a> {
    frame: Frame<'a>,
    model: &'a Model,
    generation: &'a Generation,
    sets: Vec<Set<'a>>,
    /// The counters that read each event, by the indices of the unfiltered block and the event. Each
    /// comes with the APIs on which it does.
    readers: IndexMap<(usize, usize), IndexMap<&'a str, BTreeSet<usize>>>,
    /// The helpers that counters use. A helper's formula can differ by API, so each has a list of
    /// formulas, by their text.
    helpers: IndexMap<&'a str, IndexMap<String, HelperFormula>>,
}

struct HelperFormula {
    expr: Expr,
    apis: BTreeSet<usize>,
}

/// A stretch of a formula's text, and the anchor that it links to.
struct Piece {
    text: String,
    anchor: Option<String>,
}

impl<'a> Page<'a> {
    pub fn new(model: &'a Model, generation: &'a Generation) -> Self {
        let apis = generation.apis.iter().map(|api| api.name.as_str()).collect();
        let (title, vendor) = (generation.title.clone(), Some(generation.vendor));
        let frame = Frame { model, title, vendor, current: Some(generation), apis };
        let (readers, helpers) = Default::default();
        let sets = sets::all(generation);
        let mut page = Self { frame, model, generation, sets, readers, helpers };
        for counter in &generation.counters {
            for form in &counter.forms {
                page.record_uses(counter, form);
            }
        }
        page.helpers.sort_keys();
        page
    }

    /// Records the events and the helpers that one form of a counter uses.
    fn record_uses(&mut self, counter: &'a Counter, form: &'a Form) {
        for part in form.formula.parts() {
            match &part.kind {
                Kind::Leaf(Symbol::Event(read)) => {
                    let unfiltered_block = self.generation.blocks[read.block].base;
                    let readers = self.readers.entry((unfiltered_block, read.event)).or_default();
                    readers.entry(&counter.name).or_default().extend(&form.apis);
                }
                Kind::Named(name, definition) if self.generation.counter(name).is_none() => {
                    let expr = definition.abridged();
                    let entry = self.helpers.entry(name).or_default().entry(expr.to_string());
                    let helper = entry.or_insert(HelperFormula { expr, apis: BTreeSet::new() });
                    helper.apis.extend(&form.apis);
                }
                _ => {}
            }
        }
    }

    fn api_names<'b>(&self, apis: impl IntoIterator<Item = &'b usize>) -> String {
        let names: Vec<_> = apis.into_iter().map(|&api| self.frame.apis[api]).collect();
        names.join(" ")
    }

    /// Names some metric sets, or none if they are all that the generation has.
    fn some_sets<'b>(&self, sets: impl IntoIterator<Item = &'b usize>) -> Vec<&'a str> {
        let names: Vec<_> = sets.into_iter().map(|&set| self.frame.apis[set]).collect();
        if names.len() == self.sets.len() { Vec::new() } else { names }
    }

    /// Lists what a counter is, apart from its formula and from where it has this form.
    fn tags(&self, form: &Form) -> String {
        let trend = form.trend.map_or(String::new(), |trend| format!(" · {trend}"));
        let level = form.level.map_or(String::new(), |level| format!(" · level {level}"));
        format!("{} · {}{trend}{level} · {}", form.group, form.unit, self.sampling(form))
    }

    /// Returns a form that describes the counter in all its metric sets, if only its formula differs.
    fn common_form<'c>(&self, counter: &'c Counter) -> Option<&'c Form> {
        let first = counter.forms.first().filter(|_| !self.sets.is_empty())?;
        let is_alike = |form: &Form| {
            form.description == first.description && self.tags(form) == self.tags(first)
        };
        counter.forms.iter().all(is_alike).then_some(first)
    }

    /// Says in which ways a counter can be sampled.
    fn sampling(&self, form: &Form) -> String {
        let mut streaming_apis = form.apis.clone();
        streaming_apis.retain(|&api| form.streaming && self.generation.apis[api].streaming);
        if streaming_apis.is_empty() {
            "discrete".to_owned()
        } else if form.discrete && !self.sets.is_empty() {
            "discrete and streaming".to_owned()
        } else if form.discrete {
            format!("discrete, and streaming on {}", self.api_names(&streaming_apis))
        } else {
            "streaming only".to_owned()
        }
    }

    /// Describes the errata of a counter, and then those of the events that it reads.
    fn counter_errata(&self, counter: &Counter) -> Vec<String> {
        // The formula can differ by API, and an erratum matters only where its event is read.
        let mut reading_apis: IndexMap<(usize, usize), BTreeSet<usize>> = IndexMap::new();
        for form in &counter.forms {
            for read in form.formula.events() {
                let unfiltered_block = self.generation.blocks[read.block].base;
                reading_apis.entry((unfiltered_block, read.event)).or_default().extend(&form.apis);
            }
        }
        // A counter is in few of the metric sets, so an erratum names them only if it spares some.
        let counter_apis = counter.forms.iter().flat_map(|form| form.apis.iter().copied());
        let everywhere =
            if self.sets.is_empty() { self.all_apis() } else { counter_apis.collect() };
        let mut texts = Vec::new();
        for erratum in &counter.errata {
            let scope = self.erratum_scope(erratum, &everywhere);
            texts.push(format!("Erratum{scope}: {}", erratum.description));
        }
        for ((block, event), apis) in reading_apis {
            let block = &self.generation.blocks[block];
            for mut erratum in block.events[event].errata.iter().cloned() {
                erratum.apis.retain(|api| apis.contains(api));
                if !erratum.apis.is_empty() {
                    let name = format!("{}.{}", block.name, block.event_name(event));
                    let scope = self.erratum_scope(&erratum, &everywhere);
                    texts.push(format!("Erratum of {name}{scope}: {}", erratum.description));
                }
            }
        }
        texts
    }

    fn event_erratum(&self, erratum: &Erratum) -> String {
        format!("Erratum{}: {}", self.erratum_scope(erratum, &self.all_apis()), erratum.description)
    }

    fn all_apis(&self) -> Vec<usize> {
        (0..self.generation.apis.len()).collect()
    }

    /// Says in brackets where an erratum holds, or nothing if that is on all chips and all of `apis`.
    fn erratum_scope(&self, erratum: &Erratum, apis: &[usize]) -> String {
        let asics = erratum.asics.iter().map(|&asic| self.generation.asics[asic].name.as_str());
        let mut places: Vec<_> = asics.collect();
        if !apis.iter().all(|api| erratum.apis.contains(api)) {
            let affected = erratum.apis.iter().filter(|api| apis.contains(api));
            places.extend(affected.map(|&api| self.frame.apis[api]));
        }
        if places.is_empty() { String::new() } else { format!(" ({})", places.join(", ")) }
    }

    /// Lists the constants. A vendor that has its own gets only those global ones that the page
    /// names, since the others describe another vendor's chips.
    fn constants(&self) -> Vec<&'a Constant> {
        let visible = Vec::from_iter(self.model.constants_of(self.generation.vendor));
        let has_own = visible.iter().any(|(_, constant)| constant.vendor.is_some());
        let named = self.named_constants();
        let is_shown = |(index, constant): &(usize, &Constant)| {
            !has_own || constant.vendor.is_some() || named.contains(index)
        };
        visible.into_iter().filter(is_shown).map(|(_, constant)| constant).collect()
    }

    /// Lists the constants in the formulas and the conditions on the page.
    fn named_constants(&self) -> BTreeSet<usize> {
        let counters = &self.generation.counters;
        let formulas = counters.iter().flat_map(|counter| &counter.forms).map(|form| &form.formula);
        let of_counters = counters.iter().filter_map(|counter| counter.condition.as_ref());
        let sets = self.generation.sets.iter().flat_map(|sets| &sets.sets);
        let choices = sets.flat_map(|set| &set.registers);
        let of_registers = choices.filter_map(|choice| choice.condition.as_ref());
        formulas.chain(of_counters).chain(of_registers).flat_map(Formula::constants).collect()
    }

    /// Writes a device's id as `--device` takes it, followed by its mask if it has one.
    fn device_id(&self, device: &Device) -> String {
        let vendor_id = self.generation.vendor;
        match self.model.vendor(vendor_id).filter(|vendor| vendor.platform) {
            None => format!("{vendor_id:04x}:{:04x}", device.id),
            Some(vendor) if device.mask == u64::MAX => format!("{}:{:x}", vendor.name, device.id),
            Some(vendor) => format!("{}:{:x} (mask {:x})", vendor.name, device.id, device.mask),
        }
    }

    fn uuid(&self, counter: &Counter) -> Uuid {
        Uuid::from_bytes(counter.uuid.to_be_bytes())
    }

    /// Gives a formula as it is written and, if it uses helpers, with those written out.
    fn formulas(&self, form: &Form) -> Vec<Vec<Piece>> {
        let mut versions = vec![form.formula.abridged(), form.formula.resolved()];
        versions.dedup();
        versions.iter().map(|expr| self.pieces(expr)).collect()
    }

    /// Splits a formula's text so that each name and each event can be a link.
    fn pieces(&self, expr: &Expr) -> Vec<Piece> {
        let text = expr.to_string();
        // Parsing the printed text gives each leaf its place in that text.
        let parsed = formula::parse(&text).ok();
        let mut pieces = Vec::new();
        let mut position = 0;
        for part in parsed.iter().flat_map(Expr::parts) {
            let Some(reference) = part.as_leaf() else { continue };
            pieces.push(Piece { text: text[position..part.at.start].into(), anchor: None });
            pieces
                .push(Piece { text: text[part.at.clone()].into(), anchor: self.anchor(reference) });
            position = part.at.end;
        }
        pieces.push(Piece { text: text[position..].into(), anchor: None });
        pieces
    }

    fn anchor(&self, reference: &Reference) -> Option<String> {
        match reference {
            Reference::Name(name) => {
                // The sample's length is a name too, but the page has no entry for it.
                let is_constant = self.model.constants.iter().any(|known| known.name == *name);
                (is_constant || self.generation.formulas.contains_key(name)).then(|| name.clone())
            }
            Reference::Event { block: block_name, event, .. } => {
                let blocks = &self.generation.blocks;
                let block = blocks.iter().find(|block| block.name == *block_name)?;
                Some(format!("{}.{event}", blocks[block.base].name))
            }
        }
    }

    fn unfiltered_blocks(&self) -> impl Iterator<Item = &'a Block> {
        let blocks = self.generation.blocks.iter().enumerate();
        blocks.filter(|(index, block)| block.base == *index).map(|(_, block)| block)
    }

    fn apis_showing(&self, block: &Block) -> String {
        let apis = (0..block.limits.len()).filter(|&api| block.limits[api].is_some());
        self.api_names(&Vec::from_iter(apis))
    }

    /// Describes each distinct set of a block's limits, and names the APIs that have it.
    fn limits(&self, block: &Block) -> Vec<(String, String)> {
        let mut apis_by_text: IndexMap<String, Vec<usize>> = IndexMap::new();
        for (api, limits) in block.limits.iter().enumerate() {
            if let Some(limits) = limits {
                apis_by_text.entry(self.describe_limits(limits)).or_default().push(api);
            }
        }
        apis_by_text.into_iter().map(|(text, apis)| (text, self.api_names(&apis))).collect()
    }

    fn describe_limits(&self, limits: &Limits) -> String {
        let instances = match &limits.instances {
            Instances::Fixed(count) => count.to_string(),
            Instances::Formula(formula) => formula.resolved().to_string(),
        };
        let Limits { slots, streaming_slots, .. } = limits;
        format!("instances: {instances}; slots: {slots}; streaming slots: {streaming_slots}")
    }

    /// Names the blocks that count this block's events for one shader stage.
    fn stage_filters(&self, block: &Block) -> Vec<&'a str> {
        let family = self.generation.blocks.iter().filter(|other| other.base == block.base);
        // The first of the family is the unfiltered block.
        family.skip(1).map(|filter| filter.name.as_str()).collect()
    }

    /// Lists the counters that read an event, each with the names of the APIs on which it does.
    fn readers(&self, block: &Block, event_index: &usize) -> Vec<(&'a str, String)> {
        let readers = self.readers.get(&(block.base, *event_index)).into_iter().flatten();
        readers.map(|(&counter, apis)| (counter, self.api_names(apis))).collect()
    }

    /// Describes an event, and whatever is unusual about it.
    fn event_notes(&self, block: &Block, event_index: &usize, event: &Event) -> String {
        let mut notes = vec![event.description.clone()];
        if let Some(original) = event.same_as {
            notes.push(format!("A second name for {}.", block.event_name(original)));
        }
        if let Some((mode, [counted, _])) = &event.mode {
            let counted = block.event_name(*counted);
            notes.push(format!("{counted} under {mode}; it takes two slots."));
        }
        if !event.aliases.is_empty() {
            notes.push(format!("Also spelt {}.", event.aliases.join(", ")));
        }
        if event.signed_delta {
            notes.push("Streamed as a signed change.".to_owned());
        }
        if event.rollup != Rollup::Sum {
            notes.push(format!("Rolls up by {}.", event.rollup.name()));
        }
        for variant in &self.generation.variants {
            for &(changed_block, changed_event, id) in &variant.ids {
                if (changed_block, changed_event) == (block.base, *event_index) {
                    notes.push(format!("Id {id} on the variant {}.", variant.name));
                }
            }
        }
        notes.join(" ")
    }
}
