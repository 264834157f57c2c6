//! The blocks on a generation's page, with every event that `gpu-counters events` lists.

use std::collections::BTreeSet;

use gpu_counters::{Catalog, Counters, Event, Rollup};
use gpu_counters_codegen::model::{self, Generation, Instances, Limits};
use indexmap::IndexMap;

use super::chips::{Chip, ChipSet, Chips};
use super::errata::Note;

pub struct Block<'a> {
    pub name: &'a str,
    /// The blocks that count this block's events for one shader stage.
    pub stage_filters: Vec<&'a str>,
    /// Each distinct description of its limits, with the APIs that have it.
    pub limits: IndexMap<String, Vec<usize>>,
    pub events: Vec<Row<'a>>,
}

pub struct Row<'a> {
    /// The name as formulas have it: `BLOCK.EVENT`.
    pub name: String,
    /// The other names under which a search finds it.
    pub spellings: Vec<String>,
    pub description: &'a str,
    /// Whatever is unusual about it.
    pub remarks: String,
    pub apis: Vec<usize>,
    pub chips: ChipSet,
    pub ids: Vec<Id>,
    pub errata: Vec<Note>,
    pub readers: Vec<Reader<'a>>,
}

pub struct Id {
    pub value: u32,
    /// The variants that have this id. It is empty if all do.
    pub variants: Vec<&'static str>,
    pub chips: ChipSet,
}

/// A counter that reads an event, and where it does.
pub struct Reader<'a> {
    pub name: &'a str,
    pub apis: BTreeSet<usize>,
    pub chips: ChipSet,
}

/// The counters that read each event, by the names of the unfiltered block and of the event.
type Readers<'a> = IndexMap<(&'a str, &'a str), Vec<Reader<'a>>>;

/// Lists the blocks that some API shows. Stage filters only repeat the events of their block.
pub fn blocks<'a>(
    catalog: Catalog,
    generation: &'a Generation,
    chips: &Chips<'_>,
) -> Vec<Block<'a>> {
    let mut readers = readers(generation, chips);
    let all_blocks = generation.all_blocks();
    let mut blocks = Vec::new();
    for (index, block) in all_blocks.iter().enumerate() {
        let apis =
            Vec::from_iter((0..block.limits.len()).filter(|&api| block.limits[api].is_some()));
        let Some(&first_api) = apis.first().filter(|_| block.base == index) else { continue };
        let api =
            generation.sets.as_ref().map_or(&generation.apis[first_api].name, |sets| &sets.api);
        let Ok(counters) = catalog.by_generation(&generation.name, api) else { continue };
        let variants = each_variant(&counters);

        let mut events = Vec::new();
        for event in counters.block(&block.name).into_iter().flat_map(|found| found.events()) {
            let mut row = Row::new(event, chips, &variants);
            row.readers =
                readers.swap_remove(&(block.name.as_str(), event.name())).unwrap_or_default();
            row.apis = apis.clone();
            row.apis.retain(|&api| {
                let is_read = row.readers.iter().any(|reader| reader.apis.contains(&api));
                is_read || is_counted(generation, api, index, event.name())
            });
            if let Some(declared) = block.events.get(event.name()) {
                row.describe(generation, chips, block, declared);
            }
            if !row.ids.is_empty() && !row.apis.is_empty() {
                events.push(row);
            }
        }
        events.sort_by_key(|row| row.ids[0].value);

        let family = all_blocks.iter().filter(|other| other.base == index);
        // The first of the family is the block itself.
        let stage_filters = family.skip(1).map(|filter| filter.name.as_str()).collect();
        blocks.push(Block { name: &block.name, stage_filters, limits: limits(block), events });
    }
    blocks
}

impl<'a> Row<'a> {
    /// Starts a row with what the runtime knows of an event.
    fn new(event: Event, chips: &Chips<'_>, variants: &[(&'static str, Counters)]) -> Self {
        let mut variants_by_id: IndexMap<u32, Vec<&str>> = IndexMap::new();
        for (name, counters) in variants {
            if let Ok(id) = counters.event_id(event) {
                variants_by_id.entry(id).or_default().push(name);
            }
        }
        let may_be_among = |chip: &Chip<'_>, names: &[&str]| {
            chip.counters.variant().is_none_or(|variant| names.contains(&variant))
        };
        let having = Vec::from_iter(variants_by_id.values().flatten().copied());
        let mut ids = Vec::new();
        for (value, names) in variants_by_id {
            let chips = chips.matching(|chip| may_be_among(chip, &names));
            let variants = if names.len() == variants.len() { Vec::new() } else { names };
            ids.push(Id { value, variants, chips });
        }

        // A search ignores dots and underscores, so it finds the usual full names without help.
        let (block, full_name) = (event.block().name(), event.full_name().to_string());
        let is_usual = [event.name(), &format!("{block}_{}", event.name())].contains(&&*full_name);
        Self {
            name: format!("{block}.{}", event.name()),
            spellings: if is_usual { Vec::new() } else { vec![full_name] },
            description: event.description().unwrap_or_default(),
            remarks: String::new(),
            apis: Vec::new(),
            chips: chips.matching(|chip| may_be_among(chip, &having)),
            ids,
            errata: Vec::new(),
            readers: Vec::new(),
        }
    }

    /// Adds what the definitions state about an event, beyond its name and its id.
    fn describe(
        &mut self,
        generation: &Generation,
        chips: &Chips<'_>,
        block: &model::Block,
        event: &model::Event,
    ) {
        self.spellings.extend(event.aliases.iter().map(|alias| format!("{}.{alias}", block.name)));
        for erratum in &event.errata {
            self.errata.push(Note::new(generation, chips, "Erratum", erratum, &self.apis));
        }
        let mut remarks = Vec::new();
        if let Some(original) = event.same_as {
            remarks.push(format!("A second name for {}.", block.event_name(original)));
        }
        if let Some((mode, [counted, _])) = &event.mode {
            remarks
                .push(format!("{} under {mode}; it takes two slots.", block.event_name(*counted)));
        }
        if !event.aliases.is_empty() {
            remarks.push(format!("Also spelt {}.", event.aliases.join(", ")));
        }
        if event.signed_delta {
            remarks.push("Streamed as a signed change.".to_owned());
        }
        if event.rollup != Rollup::Sum {
            remarks.push(format!("Rolls up by {}.", event.rollup.name()));
        }
        self.remarks = remarks.join(" ");
    }
}

/// Returns each variant's name, with the counters as they are on that variant.
fn each_variant(counters: &Counters) -> Vec<(&'static str, Counters)> {
    let on_variant = |name| {
        let mut counters = counters.clone();
        counters.set_variant(name).ok().map(|()| (name, counters))
    };
    counters.generation().variants().filter_map(on_variant).collect()
}

/// Tells whether an API counts an event that no formula reads. A metric set counts only what its
/// reports hold.
fn is_counted(generation: &Generation, api: usize, block: usize, event: &str) -> bool {
    let Some(sets) = &generation.sets else { return true };
    let layout = &sets.layouts[sets.sets[api].layout];
    let mut fields = layout.fields.iter();
    layout.block == block
        && fields.any(|field| generation.blocks[block].event_name(field.event) == event)
}

fn readers<'a>(generation: &'a Generation, chips: &Chips<'_>) -> Readers<'a> {
    let mut all = Readers::new();
    for counter in &generation.counters {
        let mut apis_by_event: IndexMap<_, BTreeSet<usize>> = IndexMap::new();
        for form in &counter.forms {
            for read in form.formula.events() {
                let block = &generation.blocks[generation.blocks[read.block].base];
                let event = (block.name.as_str(), read.event_name.as_str());
                apis_by_event.entry(event).or_default().extend(&form.apis);
            }
        }
        for (event, apis) in apis_by_event {
            let chips = chips.meeting(counter.condition.as_ref());
            all.entry(event).or_default().push(Reader { name: &counter.name, apis, chips });
        }
    }
    all
}

fn limits(block: &model::Block) -> IndexMap<String, Vec<usize>> {
    let mut apis_by_text: IndexMap<String, Vec<usize>> = IndexMap::new();
    for (api, limits) in block.limits.iter().enumerate() {
        let Some(Limits { instances, slots, streaming_slots, .. }) = limits else { continue };
        let instances = match instances {
            Instances::Fixed(count) => count.to_string(),
            Instances::Formula(formula) => formula.resolved().to_string(),
        };
        let text =
            format!("instances: {instances}; slots: {slots}; streaming slots: {streaming_slots}");
        apis_by_text.entry(text).or_default().push(api);
    }
    apis_by_text
}
