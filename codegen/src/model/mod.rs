//! Checked definitions, resolved for each generation and API. Every output reads this view.

#![allow(missing_docs, reason = "none of this is public API")]

mod formula;

use std::fmt;
use std::sync::Arc;

use gpu_counters::{Rollup, Unit};
use indexmap::IndexMap;

use crate::diagnostic::Span;
use crate::formula::Expr;
use crate::lower::fill;
pub use formula::{EventRead, Formula, Symbol};

#[derive(Default)]
pub struct Model {
    pub vendors: Vec<Vendor>,
    /// Name and title.
    pub apis: Vec<(String, String)>,
    pub groups: Vec<String>,
    pub constants: Vec<Constant>,
    /// Each after the one that it extends.
    pub generations: Vec<Generation>,
}

impl Model {
    pub fn generation(&self, name: &str) -> Option<&Generation> {
        self.generations.iter().find(|generation| generation.name == name)
    }
}

pub struct Vendor {
    pub name: String,
    pub title: String,
    pub id: u32,
}

pub struct Constant {
    pub name: String,
    pub description: String,
    pub min: u64,
    pub max: u64,
}

/// Whatever differs by API is a list in the order of `apis`.
#[derive(Default)]
pub struct Generation {
    pub name: String,
    pub title: String,
    pub extends: Option<String>,
    pub vendor: u32,
    pub apis: Vec<Api>,
    /// Hardware names on a block of one instance and of several, as the runtime keeps them.
    pub patterns: [Vec<u8>; 2],
    pub staged_event_limit: Option<usize>,
    /// A block's stage filters follow it.
    pub blocks: Vec<Block>,
    /// Group by group.
    pub counters: Vec<Counter>,
    /// The formula of each helper and counter, by API.
    pub formulas: IndexMap<String, Vec<Option<Arc<Written>>>>,
    /// A constant and its formula, each after those that it reads.
    pub topology: Vec<(usize, Formula)>,
    /// `default` first.
    pub variants: Vec<Variant>,
    pub asics: Vec<Asic>,
    pub(crate) registers: Option<crate::registers::Rows>,
}

impl Generation {
    pub fn api(&self, name: &str) -> Option<usize> {
        self.apis.iter().position(|api| api.name == name)
    }

    pub fn counter(&self, name: &str) -> Option<&Counter> {
        self.counters.iter().find(|counter| counter.name == name)
    }

    /// The patterns, as an author writes them.
    pub fn hardware_names(&self) -> [String; 2] {
        let [single, multiple] = self.patterns.each_ref().map(|it| fill(it, "{block}", "{event}"));
        [single.0, format!("{}{{instance}}{}", multiple.0, multiple.1)]
    }

    /// The formula of a helper or a counter.
    pub fn written(&self, name: &str, api: usize) -> Option<&Written> {
        self.formulas.get(name)?.get(api)?.as_deref()
    }
}

pub struct Api {
    pub name: String,
    pub streaming: bool,
}

#[derive(Clone)]
pub struct Block {
    pub name: String,
    pub stage: Option<String>,
    /// The block that this one is a stage filter of, or this block.
    pub base: usize,
    pub isolated: bool,
    /// `None` where the API does not show the block.
    pub limits: Vec<Option<Limits>>,
    pub events: Arc<IndexMap<String, Event>>,
}

impl Block {
    pub fn event_name(&self, index: usize) -> &str {
        self.events.get_index(index).map_or("", |(name, _)| name)
    }
}

#[derive(Clone, PartialEq)]
pub struct Limits {
    pub instances: Instances,
    pub slots: u8,
    pub streaming_slots: u8,
    pub partial: bool,
}

#[derive(Clone, PartialEq)]
pub enum Instances {
    Fixed(u32),
    Formula(Formula),
}

/// Events refer to each other by their place in the block.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// For a second name or a mode, that of the event which is counted.
    pub id: u32,
    pub same_as: Option<usize>,
    /// The mode, the event that is counted, and the one in the next slot.
    pub mode: Option<(String, [usize; 2])>,
    pub aliases: Vec<String>,
    pub rollup: Rollup,
    pub signed_delta: bool,
    pub pass_group: String,
    pub description: String,
}

pub struct Counter {
    pub name: String,
    pub former_names: Vec<String>,
    pub uuid: u128,
    /// One for each set of APIs on which the counter is the same.
    pub forms: Vec<Form>,
}

impl Counter {
    pub fn form(&self, api: usize) -> Option<&Form> {
        self.forms.iter().find(|form| form.apis.contains(&api))
    }
}

pub struct Form {
    pub apis: Vec<usize>,
    pub group: String,
    pub unit: Unit,
    pub description: String,
    pub discrete: bool,
    /// It holds on those of the APIs that stream.
    pub streaming: bool,
    pub written: Arc<Written>,
    pub formula: Formula,
}

/// A formula as its author wrote it.
pub struct Written {
    pub expr: Expr,
    /// The generation that states it.
    pub generation: String,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

pub struct Variant {
    pub name: String,
    /// Block, event, and the id that it has here.
    pub ids: Vec<(usize, usize, u32)>,
}

pub struct Asic {
    pub name: String,
    pub variant: usize,
    pub topology: Vec<(usize, u64)>,
    pub devices: Vec<Device>,
}

pub struct Device {
    pub id: u32,
    /// Empty where the entry stands for every revision.
    pub revisions: Vec<u8>,
    pub name: String,
    pub chip: String,
}
