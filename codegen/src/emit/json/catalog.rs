//! The top of the document.

use schemars::JsonSchema;
use serde::Serialize;

use super::aliases::Alias;
use super::generation::Generation;
use super::names::Names;
use super::register_lists::{RegisterList, RegisterLists};
use crate::emit::options::GenerateOptions;
use crate::model::{self, Model};

pub(super) const SCHEMA_FILE: &str = "gpu-counters.schema.json";
const VERSION: u32 = 1;

/// GPU performance counters, resolved for each generation. Things refer to each other by name.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "gpu-counters catalog")]
pub(super) struct Catalog<'a> {
    /// The file of this schema.
    #[serde(rename = "$schema")]
    schema: &'a str,
    /// Says that the file is generated, and by which command.
    #[serde(rename = "$comment")]
    comment: &'a str,
    /// The version of the format. Within a version, keys are only added.
    #[schemars(extend("const" = VERSION))]
    version: u32,
    /// Whether blocks have the full list of events, and not only those that are declared or read.
    all_events: bool,
    vendors: Vec<Vendor<'a>>,
    generations: Vec<Generation<'a>>,
    /// The lists that metric sets name. The key is there only if they name any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    register_lists: Vec<RegisterList<'a>>,
    /// The names that people use for the generations and their chips. The key is there only with any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    aliases: Vec<Alias<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Vendor<'a> {
    name: &'a str,
    /// Its name for people.
    title: &'a str,
    /// Its PCI id, or for a platform vendor any number that no other has.
    id: u32,
    /// Whether the ids of its devices are not PCI ids.
    platform: bool,
}

impl<'a> Catalog<'a> {
    pub fn new(model: &'a Model, options: &GenerateOptions, comment: &'a str) -> Self {
        let is_chosen = |generation: &&model::Generation| options.includes(&generation.name);
        let chosen = Vec::from_iter(model.generations.iter().filter(is_chosen));
        let lists = RegisterLists::used_by(&chosen);
        let convert =
            |generation| Generation::new(Names { model, generation }, &lists, options.all_events);
        let generations = chosen.into_iter().map(convert).collect();
        Self {
            schema: SCHEMA_FILE,
            comment,
            version: VERSION,
            all_events: options.all_events,
            vendors: model.vendors.iter().map(Vendor::new).collect(),
            generations,
            register_lists: lists.into_vec(),
            aliases: options.aliases_of(model).map(Alias::new).collect(),
        }
    }
}

impl<'a> Vendor<'a> {
    fn new(source: &'a model::Vendor) -> Self {
        Self { name: &source.name, title: &source.title, id: source.id, platform: source.platform }
    }
}
