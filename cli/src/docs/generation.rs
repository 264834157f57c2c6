//! The page of one generation: counters, helpers, blocks with their events, and devices.

use askama::Template;
use gpu_counters_codegen::formula::{self, Expr, Kind, Reference};
use gpu_counters_codegen::model::{
    Block, Counter, Event, Form, Formula, Generation, Instances, Limits, Model, Symbol,
};
use indexmap::{IndexMap, IndexSet};

use super::Frame;

#[derive(Template)]
#[template(path = "generation.html")]
pub struct Page<'a> {
    frame: Frame<'a>,
    model: &'a Model,
    generation: &'a Generation,
    /// The counters that read each event, by unfiltered block and event.
    readers: IndexMap<(usize, usize), IndexSet<&'a str>>,
    /// Each formula of each helper that a counter uses, and the APIs that have it.
    helpers: IndexMap<&'a str, IndexMap<String, (Expr, Vec<usize>)>>,
}

/// A stretch of a formula, and the anchor that it leads to.
struct Piece {
    text: String,
    anchor: Option<String>,
}

impl<'a> Page<'a> {
    pub fn new(model: &'a Model, generation: &'a Generation) -> Self {
        let apis = generation.apis.iter().map(|api| api.name.as_str()).collect();
        let frame =
            Frame { model, title: &generation.title, current: Some(&generation.name), apis };
        let mut page =
            Self { frame, model, generation, readers: IndexMap::new(), helpers: IndexMap::new() };
        for counter in &generation.counters {
            counter.forms.iter().for_each(|form| page.note_uses(counter, form, &form.formula));
        }
        page.helpers.sort_keys();
        page
    }

    fn note_uses(&mut self, counter: &'a Counter, form: &Form, node: &'a Formula) {
        match &node.kind {
            Kind::Leaf(Symbol::Event(read)) => {
                let key = (self.generation.blocks[read.block].base, read.event);
                self.readers.entry(key).or_default().insert(&counter.name);
            }
            Kind::Named(name, inner) if self.generation.counter(name).is_none() => {
                let expr = inner.abridged();
                let formulas = self.helpers.entry(name).or_default();
                let (_, apis) = formulas.entry(expr.to_string()).or_insert((expr, Vec::new()));
                apis.extend(&form.apis);
                apis.sort_unstable();
                apis.dedup();
            }
            _ => {}
        }
        node.operands().iter().for_each(|operand| self.note_uses(counter, form, operand));
    }

    fn api_names(&self, apis: &[usize]) -> String {
        apis.iter().map(|&api| self.frame.apis[api]).collect::<Vec<_>>().join(" ")
    }

    fn sampling(&self, form: &Form) -> String {
        let streams: Vec<_> = form
            .apis
            .iter()
            .copied()
            .filter(|&api| form.streaming && self.generation.apis[api].streaming)
            .collect();
        match (form.discrete, streams.is_empty()) {
            (_, true) => "discrete".to_owned(),
            (true, false) => format!("discrete, and streaming on {}", self.api_names(&streams)),
            (false, false) => "streaming only".to_owned(),
        }
    }

    fn uuid(&self, counter: &Counter) -> gpu_counters::Uuid {
        gpu_counters::Uuid::from_bytes(counter.uuid.to_be_bytes())
    }

    /// As written, and with its helpers written out where it has any.
    fn formulas(&self, form: &Form) -> Vec<Vec<Piece>> {
        let root = &form.formula;
        let mut exprs = vec![root.abridged(), root.resolved()];
        exprs.dedup();
        exprs.iter().map(|expr| self.pieces(expr)).collect()
    }

    fn pieces(&self, expr: &Expr) -> Vec<Piece> {
        let text = expr.to_string();
        // Parsing the printed text gives each name its place in it.
        let placed = formula::parse(&text).ok();
        let (mut pieces, mut done) = (Vec::new(), 0);
        for leaf in placed.iter().flat_map(Expr::parts).filter(|part| part.operands().is_empty()) {
            pieces.push(Piece { text: text[done..leaf.at.start].to_owned(), anchor: None });
            pieces
                .push(Piece { text: text[leaf.at.clone()].to_owned(), anchor: self.anchor(leaf) });
            done = leaf.at.end;
        }
        pieces.push(Piece { text: text[done..].to_owned(), anchor: None });
        pieces
    }

    fn anchor(&self, leaf: &Expr) -> Option<String> {
        match &leaf.kind {
            Kind::Leaf(Reference::Name(name)) => Some(name.clone()),
            Kind::Leaf(Reference::Event { block, event, .. }) => {
                let blocks = &self.generation.blocks;
                Some(format!(
                    "{}.{event}",
                    blocks[blocks.iter().find(|it| it.name == *block)?.base].name
                ))
            }
            _ => None,
        }
    }

    fn unfiltered_blocks(&self) -> impl Iterator<Item = &'a Block> {
        self.generation
            .blocks
            .iter()
            .enumerate()
            .filter(|(at, it)| it.base == *at)
            .map(|(_, it)| it)
    }

    fn shown_on(&self, block: &Block) -> String {
        self.api_names(
            &(0..block.limits.len()).filter(|&api| block.limits[api].is_some()).collect::<Vec<_>>(),
        )
    }

    /// What the APIs show of a block, and which APIs show that.
    fn limits(&self, block: &Block) -> Vec<(String, String)> {
        let describe = |it: &Limits| {
            let instances = match &it.instances {
                Instances::Fixed(count) => count.to_string(),
                Instances::Formula(formula) => formula.resolved().to_string(),
            };
            format!(
                "instances: {instances}; slots: {}; streaming slots: {}",
                it.slots, it.streaming_slots
            )
        };
        let mut grouped: IndexMap<String, Vec<usize>> = IndexMap::new();
        for (api, limits) in block.limits.iter().enumerate() {
            limits.iter().for_each(|it| grouped.entry(describe(it)).or_default().push(api));
        }
        grouped.into_iter().map(|(text, apis)| (text, self.api_names(&apis))).collect()
    }

    fn filters(&self, block: &Block) -> Vec<&'a str> {
        let filters = self.generation.blocks.iter().filter(|it| it.base == block.base).skip(1);
        filters.map(|it| it.name.as_str()).collect()
    }

    fn readers(&self, block: &Block, event: &usize) -> Vec<&'a str> {
        self.readers.get(&(block.base, *event)).into_iter().flatten().copied().collect()
    }

    fn notes(&self, block: &Block, index: &usize, event: &Event) -> String {
        let name = |at: usize| block.event_name(at);
        let variants = self.generation.variants.iter().flat_map(|variant| {
            let ids = variant.ids.iter().filter(|it| (it.0, it.1) == (block.base, *index));
            ids.map(|it| format!("Id {} on the variant {}.", it.2, variant.name))
        });
        let notes = [
            Some(event.description.clone()),
            event.same_as.map(|at| format!("A second name for {}.", name(at))),
            event
                .mode
                .as_ref()
                .map(|(mode, [of, _])| format!("{} under {mode}; it takes two slots.", name(*of))),
            (!event.aliases.is_empty())
                .then(|| format!("Also spelt {}.", event.aliases.join(", "))),
            event.signed_delta.then(|| "Streamed as a signed change.".to_owned()),
            (event.rollup != gpu_counters::Rollup::Sum)
                .then(|| format!("Rolls up by {}.", event.rollup.name())),
        ];
        notes.into_iter().flatten().chain(variants).collect::<Vec<_>>().join(" ")
    }
}
