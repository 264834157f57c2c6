//! Generations by their names and their aliases.

use anyhow::{Result, anyhow, bail};
use gpu_counters::__private::alias_key;
use gpu_counters::{Alias, Catalog, Device, Generation, LookupError};
use gpu_counters_profiles::__private::names;
use gpu_counters_text::suggest::closest;

use crate::output::message;

/// Finds the one generation that a name or an alias stands for.
pub fn generation(catalog: Catalog, name: &str) -> Result<Generation> {
    if let Some(alias) = catalog.alias(name) {
        return usual_generation(catalog, alias);
    }
    if let Some(generation) = spelled_as(catalog, name) {
        return Ok(generation);
    }
    names::generation(catalog, name).map_err(|error| {
        let is_unknown = catalog.generation(name) == Err(LookupError::UnknownGeneration);
        let is_chip = catalog.devices().any(|device| device.chip().eq_ignore_ascii_case(name));
        match closest(name, catalog.aliases().map(Alias::name)) {
            Some(alias) if is_unknown && !is_chip => {
                anyhow!("unknown generation `{name}`; did you mean `{alias}`?")
            }
            _ => error.into(),
        }
    })
}

/// Tells whether a word is a generation or an alias.
pub fn names_generation(catalog: Catalog, word: &str) -> bool {
    catalog.alias(word).is_some() || spelled_as(catalog, word).is_some()
}

/// Lists the generations that a name stands for, for a command that takes several. An unknown name
/// is passed on as it is, so that the command can report it.
pub fn generation_names(catalog: Catalog, name: &str) -> Vec<String> {
    match catalog.alias(name) {
        Some(alias) => alias.generations().map(String::from).collect(),
        None => vec![spelled_as(catalog, name).map_or(name, |found| found.name()).to_owned()],
    }
}

/// Lists the [generations of a name](generation_names), for a command about the APIs of single chips.
/// An alias of chips that have generations of their own stands for those.
pub fn chip_generation_names(catalog: Catalog, name: &str) -> Vec<String> {
    let alias = catalog.alias(name);
    let is_covered = |chip: &Generation| {
        let mut devices = catalog.devices().filter(|&device| is_of_chip(device, *chip));
        alias.is_some_and(|alias| devices.any(|device| alias.covers(device)))
    };
    let chips = catalog.generations().filter(|chip| chip.chip_of().is_some()).filter(is_covered);
    let chips = Vec::from_iter(chips.map(|chip| chip.name().to_owned()));
    if chips.is_empty() { generation_names(catalog, name) } else { chips }
}

/// Tells whether a generation is that of a device's chip, under further APIs.
pub fn is_of_chip(device: Device, generation: Generation) -> bool {
    device.chip() == generation.name() && generation.chip_of() == Some(device.generation().name())
}

/// Finds a generation by its own name, which may be spelled as freely as an alias: `Mali-G52`.
fn spelled_as(catalog: Catalog, name: &str) -> Option<Generation> {
    if let Ok(generation) = catalog.generation(name) {
        return Some(generation);
    }
    let is_alike = |generation: &Generation| alias_key(generation.name()).eq(alias_key(name));
    let mut alike = catalog.generations().filter(is_alike);
    alike.next().filter(|_| alike.next().is_none())
}

/// Returns the generation that an alias usually means, and says which others it could mean. Fails with
/// the choices if none is the usual one.
pub fn usual_generation(catalog: Catalog, alias: Alias) -> Result<Generation> {
    let Some(usual) = alias.usual_generation() else {
        let mut choices = String::new();
        for name in alias.generations() {
            choices += &format!("\n  {name}  {}", catalog.generation(name)?.title());
        }
        bail!(
            "{alias} has several generations, whose counters differ. Name one with `--generation`, \
             or a device that `gpu-counters devices --generation \"{alias}\"` lists:{choices}"
        );
    };
    let generation = catalog.generation(usual)?;
    let others = Vec::from_iter(alias.generations().filter(|&name| name != usual));
    if others.is_empty() {
        let part = if alias.covers_whole_generations() { "" } else { "part of " };
        message(format_args!("note: {alias} is {part}the generation {generation}"));
    } else {
        message(format_args!(
            "note: {alias} is taken as {generation}, which is {}. It can also mean {}: name that \
             with `--generation`",
            generation.title(),
            others.join(" or ")
        ));
    }
    Ok(generation)
}
