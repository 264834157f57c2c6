//! Messages about names and facts that the catalog lacks. Every command words these alike.

use std::collections::BTreeSet;

use gpu_counters::{
    Block, Catalog, Counter, Counters, DeviceId, EvalError, Generation, LookupError, MetricSet,
    TopologyError,
};
use gpu_counters_text::suggest::{closest, did_you_mean};

use crate::elsewhere::elsewhere;
use crate::error::{Error, ErrorKind, Result, fail};

/// Spells an id as `--device` takes it. Off PCI, the vendor's name stands for its number.
pub fn id_text(id: DeviceId, platform_vendor: Option<&str>) -> String {
    let Some(vendor) = platform_vendor else { return id.to_string() };
    let revision = id.revision().map(|revision| format!(":{revision:02x}")).unwrap_or_default();
    format!("{vendor}:{:x}{revision}", id.platform_id())
}

/// Finds a generation by its name. The error lists the generations that there are.
pub fn generation(catalog: Catalog, name: &str) -> Result<Generation> {
    match catalog.generation(name) {
        Ok(generation) => return Ok(generation),
        Err(LookupError::UnknownGeneration) => {}
        Err(error) => fail!(Device, "{error}"),
    }
    if let Some(device) = catalog.devices().find(|device| device.chip().eq_ignore_ascii_case(name))
    {
        let (chip, family) = (device.chip(), device.generation());
        let others = Vec::from_iter(chips_of(catalog, family.name()).map(Generation::name));
        if !others.is_empty() {
            fail!(
                UnknownName,
                "unknown generation `{name}`: the chip {chip} has only the APIs of {family}, while \
                 {} have counters of their own",
                others.join(", ")
            );
        }
    }
    let is_of_vendor = |listed: &Generation| listed.vendor_name().eq_ignore_ascii_case(name);
    let of_vendor =
        Vec::from_iter(catalog.generations().filter(is_of_vendor).map(Generation::name));
    if !of_vendor.is_empty() {
        fail!(UnknownName, "`{name}` is a vendor: its generations are {}", of_vendor.join(", "));
    }
    let known: Vec<_> = catalog.generations().map(Generation::name).collect();
    if known.is_empty() {
        fail!(UnknownName, "unknown generation `{name}`: the definitions have none");
    }
    fail!(UnknownName, "unknown generation `{name}`: the generations are {}", known.join(", "))
}

/// Finds a metric set by its name. The error lists the sets that there are.
pub fn metric_set(generation: Generation, name: &str) -> Result<MetricSet> {
    if let Some(set) = generation.find_metric_set(name) {
        return Ok(set);
    }
    let known = Vec::from_iter(generation.metric_sets().map(MetricSet::name));
    if known.is_empty() {
        fail!(UnknownName, "{generation} has no metric sets: its events are chosen one by one");
    }
    match did_you_mean(name, &known).as_str() {
        "" => fail!(
            UnknownName,
            "unknown metric set `{name}`: those of {generation} are {}",
            known.join(", ")
        ),
        hint => fail!(UnknownName, "unknown metric set `{name}` on {generation}{hint}"),
    }
}

/// Lists the generations that are each one chip of `family`.
pub fn chips_of(catalog: Catalog, family: &str) -> impl Iterator<Item = Generation> {
    catalog.generations().filter(move |generation| generation.chip_of() == Some(family))
}

/// Builds the error for a name that is no counter. It says where that name does exist, and suggests
/// the closest counter, or the closest of the `other_names` that the caller accepts.
pub fn unknown_name(
    counters: &Counters,
    name: &str,
    other_names: impl Iterator<Item = String>,
) -> Error {
    let generation = counters.generation();
    let target = match counters.metric_set() {
        Some(set) => format!("the set {set} of {generation}"),
        None => format!("{generation} with {}", counters.api()),
    };
    let public = counters.public().map(|counter| counter.name());
    let in_other_case: Vec<_> =
        public.clone().filter(|known| known.eq_ignore_ascii_case(name)).collect();
    let message = if in_other_case.len() > 1 {
        let choices = in_other_case.join("` or `");
        format!("`{name}` could be `{choices}` on {target}: letter case matters here")
    } else {
        let hardware = hardware_names_like(counters, name);
        let names = public.map(String::from).chain(other_names).chain(hardware);
        let hint = title_hint(counters, name).unwrap_or_else(|| did_you_mean(name, names));
        match elsewhere(counters, name) {
            Some(place) => format!("{target} has no counter `{name}`: {place}{hint}"),
            None => format!("unknown counter `{name}` on {target}{hint}"),
        }
    };
    Error::new(ErrorKind::UnknownName, message)
}

/// Suggests the counters whose title `text` is. No name has a space, so a text with one is also
/// taken for a mistyped title.
fn title_hint(counters: &Counters, text: &str) -> Option<String> {
    let title = closest(text, counters.public().filter_map(Counter::title))?;
    if !text.contains(' ') && !title.eq_ignore_ascii_case(text) {
        return None;
    }
    let titled = counters.public().filter(|counter| counter.title() == Some(title));
    let names = Vec::from_iter(titled.map(Counter::name)).join("` or `");
    Some(format!("; did you mean `{names}`, whose title is `{title}`?"))
}

/// Lists each event's name on instance 0, and on the instances whose numbers `name` has. With the
/// full list of events, the names of all instances would be too many to compare.
fn hardware_names_like(counters: &Counters, name: &str) -> Vec<String> {
    const MOST_NUMBERS: usize = 3;
    let numbers = name.split(|character: char| !character.is_ascii_digit());
    let named_instances = numbers.filter_map(|digits| digits.parse().ok()).take(MOST_NUMBERS);
    let instances = BTreeSet::from_iter(named_instances.chain([0]));
    let events =
        counters.blocks().flat_map(Block::events).filter(|&event| counters.has_event(event));
    let mut names = Vec::new();
    for event in events {
        let on_instances =
            instances.iter().filter_map(|&number| counters.hardware_counter(event, number));
        names.extend(on_instances.map(|counter| counter.to_string()));
    }
    names
}

/// Words an error of the runtime, and adds the flag that mends it if there is one.
pub fn with_remedy(error: EvalError) -> String {
    let remedy = match error {
        EvalError::Topology(
            TopologyError::MissingConstant { name, .. }
            | TopologyError::InstancesFollowConstant { name, .. }
            | TopologyError::UnknownInstances { constant: Some(name), .. },
        ) => format!("--set {name}=N"),
        EvalError::Topology(TopologyError::UnknownInstances { block, .. }) => {
            format!("--set {block}.instances=N")
        }
        EvalError::Topology(TopologyError::VariantNeeded { .. }) => "--variant NAME".to_owned(),
        EvalError::NeedsMetricSet { .. } => "--metric-set NAME".to_owned(),
        EvalError::MissingInstances { event, .. } => {
            format!("--set {}.instances=N", event.block().unfiltered())
        }
        EvalError::MissingDuration => {
            return "the formula needs the sample's length: give it in a column `duration_ns`, in \
                    nanoseconds"
                .to_owned();
        }
        _ => return error.to_string(),
    };
    format!("{error} (`{remedy}`)")
}
