//! The page of one generation: metric sets, counters, helpers, blocks with their events, and devices.

use std::collections::BTreeSet;

use askama::Template;
use gpu_counters::{Alias, Catalog, Device, Uuid};
use gpu_counters_codegen::formula::{self, Expr, Kind, Reference};
use gpu_counters_codegen::model::{Constant, Counter, Form, Formula, Generation, Model, Vendor};
use gpu_counters_profiles::__private::names::id_text;
use indexmap::{IndexMap, IndexSet};

use super::chips::{ChipSet, Chips, Choice};
use super::errata::{self, Note};
use super::events::{self, Block};
use super::frame::{self, page_name};
use super::sets::{self, Set};

#[derive(Template)]
#[template(path = "site/generation.html")]
pub struct Page<'a> {
    model: &'a Model,
    catalog: Catalog,
    pub generation: &'a Generation,
    pub chips: Chips<'a>,
    pub blocks: Vec<Block<'a>>,
    pub sets: Vec<Set<'a>>,
    /// The devices that the definitions know and refuse.
    pub refused: Vec<Device>,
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
    pub fn new(model: &'a Model, catalog: Catalog, generation: &'a Generation) -> Self {
        let chips = Chips::new(model, catalog, generation);
        let blocks = events::blocks(catalog, generation, &chips);
        let sets = sets::all(generation, &chips);
        let is_own = |device: &Device| device.generation().name() == generation.name;
        let refused = catalog.unsupported_devices().filter(is_own).collect();
        let helpers = helpers(generation);
        Self { model, catalog, generation, chips, blocks, sets, refused, helpers }
    }

    pub fn vendor(&self) -> &'a Vendor {
        self.model.vendor(self.generation.vendor).expect("a checked generation has a vendor")
    }

    /// Lists the other generations that have counters for this one's devices, on other APIs.
    fn relatives(&self) -> Vec<&'a Generation> {
        let Generation { name, chip_of, vendor, .. } = self.generation;
        let mut relatives = frame::generations_of(self.model, *vendor);
        relatives.retain(|other| {
            other.chip_of.as_ref() == Some(name) || chip_of.as_ref() == Some(&other.name)
        });
        relatives
    }

    /// Lists the groups that have a counter.
    fn groups(&self) -> IndexSet<&'a str> {
        let forms = self.generation.counters.iter().flat_map(|counter| &counter.forms);
        forms.map(|form| form.group.as_str()).collect()
    }

    /// Lists the devices that can be chosen, under the names of their chips.
    fn choices_by_chip(&self) -> IndexMap<&str, Vec<&Choice>> {
        let mut by_chip: IndexMap<_, Vec<_>> = IndexMap::new();
        for choice in &self.chips.choices {
            let chip = choice.device.map_or("Revision not known", Device::chip);
            by_chip.entry(chip).or_default().push(choice);
        }
        by_chip
    }

    /// Returns the chips that are known to be of a variant.
    fn chips_of_variant(&self, name: &str) -> ChipSet {
        self.chips.matching(|chip| chip.counters.variant() == Some(name))
    }

    /// Names some APIs or metric sets.
    pub fn names<'b>(&self, apis: impl IntoIterator<Item = &'b usize>) -> Vec<&'a str> {
        apis.into_iter().map(|&api| self.generation.apis[api].name.as_str()).collect()
    }

    /// Names some APIs or metric sets, or none if they are all that the generation has.
    pub fn unless_all<'b>(&self, apis: impl IntoIterator<Item = &'b usize>) -> Vec<&'a str> {
        let names = self.names(apis);
        if names.len() == self.generation.apis.len() { Vec::new() } else { names }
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
            format!("discrete, and streaming on {}", self.names(&streaming_apis).join(", "))
        } else {
            "streaming only".to_owned()
        }
    }

    fn errata(&self, counter: &Counter) -> Vec<Note> {
        errata::of_counter(self.generation, &self.chips, counter)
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

    /// Lists the values that a constant has, each with the chips that are known to have it.
    fn values(&self, constant: &Constant) -> Vec<(u64, ChipSet)> {
        let name = constant.name.as_str();
        let known = self.chips.all.iter().filter_map(|chip| chip.counters.constant(name));
        let values: BTreeSet<u64> = known.collect();
        let chips_with =
            |value| self.chips.matching(|chip| chip.counters.constant(name) == Some(value));
        values.into_iter().map(|value| (value, chips_with(value))).collect()
    }

    /// Lists the aliases that stand for all of the generation.
    pub fn aliases(&self) -> Vec<&'static str> {
        let whole = self.catalog.aliases().filter(|alias| alias.covers_whole_generations());
        let is_own = |alias: &Alias| alias.generations().any(|name| name == self.generation.name);
        whole.filter(is_own).map(Alias::name).collect()
    }

    /// Lists the aliases that stand for a device, and not for all of its generation.
    pub fn device_aliases(&self, device: &Device) -> Vec<&'static str> {
        let narrow = self.catalog.aliases().filter(|alias| !alias.covers_whole_generations());
        narrow.filter(|alias| alias.covers(*device)).map(Alias::name).collect()
    }

    /// Spells a device's id as `--device` takes it.
    pub fn device_id(&self, device: &Device) -> String {
        id_text(device.id(), device.generation().platform_vendor())
    }

    /// Returns the bits of a device's id that count, in hex, unless all do.
    pub fn mask(&self, device: &Device) -> Option<String> {
        (device.id_mask() != u64::MAX).then(|| format!("{:x}", device.id_mask()))
    }

    pub fn uuid(&self, counter: &Counter) -> Uuid {
        Uuid::from_bytes(counter.uuid.to_be_bytes())
    }

    /// Gives a formula as it is written and, if it uses helpers, with those written out. Where there
    /// are two, each has the label that `explain` gives it.
    fn formulas(&self, form: &Form) -> Vec<(Option<&'static str>, Vec<Piece>)> {
        let (written, resolved) = (form.formula.abridged(), form.formula.resolved());
        if written == resolved {
            return vec![(None, self.pieces(&written))];
        }
        vec![(Some("Formula"), self.pieces(&written)), (Some("Resolved"), self.pieces(&resolved))]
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
}

/// Collects the helpers that a generation's counters use, sorted by name.
fn helpers(generation: &Generation) -> IndexMap<&str, IndexMap<String, HelperFormula>> {
    let mut helpers: IndexMap<&str, IndexMap<_, _>> = IndexMap::new();
    for form in generation.counters.iter().flat_map(|counter| &counter.forms) {
        for part in form.formula.parts() {
            if let Kind::Named(name, definition) = &part.kind
                && generation.counter(name).is_none()
            {
                let expr = definition.abridged();
                let entry = helpers.entry(name).or_default().entry(expr.to_string());
                let helper = entry.or_insert(HelperFormula { expr, apis: BTreeSet::new() });
                helper.apis.extend(&form.apis);
            }
        }
    }
    helpers.sort_keys();
    helpers
}
