//! Says where a counter exists that the target lacks.

use gpu_counters::{AnyCounter, Counter, Counters};
use gpu_counters_text::wording::{counted, listed};
use indexmap::IndexSet;

/// Words the nearest place that has a counter or an event of this name: other metric sets, other
/// chips of the generation, its other APIs, or other generations.
pub fn elsewhere(target: &Counters, name: &str) -> Option<String> {
    // A caller may refuse a name that its target has, as `eval` takes no bare event.
    if has_name(target, name) {
        return None;
    }
    let in_generation = in_other_sets(target, name)
        .or_else(|| under_false_condition(target, name))
        .or_else(|| on_other_chips(target, name));
    if in_generation.is_some() {
        return in_generation;
    }
    let catalog = target.generation().catalog();
    let mut holders = Vec::new();
    for generation in catalog.generations() {
        let by_api =
            generation.apis().flat_map(|api| catalog.by_generation(generation.name(), api));
        holders.extend(by_api.filter(|counters| has_name(counters, name)));
    }
    if holders.is_empty() {
        return None;
    }
    let those = |is_near: &dyn Fn(&Counters) -> bool| {
        Vec::from_iter(holders.iter().filter(|holder| is_near(holder)))
    };
    let of_generation = those(&|holder| {
        let generation = holder.generation();
        generation == target.generation()
            || generation.chip_of() == Some(target.generation().name())
    });
    let of_api = those(&|holder| holder.api() == target.api());

    let mut places = Vec::new();
    if !of_generation.is_empty() {
        places.push(format!("with {}", apis_of(&of_generation, name)));
    }
    if !of_api.is_empty() {
        places.push(format!("on {}", generations_of(&of_api)));
    }
    if places.is_empty() {
        let all = Vec::from_iter(&holders);
        places.push(format!("with {}, on {}", apis_of(&all, name), generations_of(&all)));
    }
    let mut text = format!("it exists {}", places.join(", and "));
    // A later generation's formula is the likelier to suit the target.
    let mut definitions = of_api.iter().rev().filter_map(|holder| holder.find_public(name));
    if let Some(events) = definitions.find_map(|counter| same_events(counter, target)) {
        text += &format!(", where it is computed from {events}, which this chip counts too");
    }
    Some(text)
}

fn has_name(counters: &Counters, name: &str) -> bool {
    counters.find(name).is_some() || counters.find_event(name).is_some()
}

fn in_other_sets(target: &Counters, name: &str) -> Option<String> {
    let counter = target.in_all_metric_sets().find_public(name)?;
    let sets = Vec::from_iter(counter.metric_sets());
    Some(format!("it is in {}", listed(sets.iter())))
}

/// Explains a counter of a unit that is switched off on this chip.
fn under_false_condition(target: &Counters, name: &str) -> Option<String> {
    let mut absent = target.in_all_metric_sets().absent_counters();
    let counter = absent.find(|counter| counter.name().eq_ignore_ascii_case(name))?;
    let constants = IndexSet::<_>::from_iter(counter.condition_constants());
    let constants = listed(constants.iter().map(|constant| format!("`{constant}`")));
    Some(format!("going by {constants}, this chip lacks what it counts"))
}

/// Explains a hardware counter whose instance only larger chips of the generation have.
fn on_other_chips(target: &Counters, name: &str) -> Option<String> {
    let generation = target.generation();
    let whole_generation = generation.catalog().by_generation(generation.name(), target.api());
    let Some(AnyCounter::Hardware(counter)) = whole_generation.ok()?.find(name) else {
        return None;
    };
    let event = counter.event();
    if let Err(absence) = target.require_event(event) {
        return Some(format!("other chips of {} have it, but {absence}", generation.name()));
    }
    let count = target.instance_count(event.block()).ok()?;
    let instances = counted(count as usize, "instance");
    Some(format!("{} has {instances} here, and this one is not among them", event.block()))
}

fn generations_of(holders: &[&Counters]) -> String {
    let names: IndexSet<_> = holders.iter().map(|holder| holder.generation().name()).collect();
    listed(names.iter())
}

/// Lists the holders' APIs, and marks those that can only stream the counter.
fn apis_of(holders: &[&Counters], name: &str) -> String {
    let apis = holders.iter().map(|holder| match holder.find_public(name) {
        Some(counter) if !counter.is_discrete() => format!("{} (streamed only)", holder.api()),
        _ => holder.api().to_owned(),
    });
    listed(apis.collect::<IndexSet<_>>().iter())
}

/// Lists the events that another generation's counter reads, if the target has all of them.
fn same_events(counter: Counter, target: &Counters) -> Option<String> {
    let names: IndexSet<_> =
        counter.inputs().map(|input| input.event().full_name().to_string()).collect();
    let is_here = |name: &String| target.find_event(name).is_some_and(|own| target.has_event(own));
    // What a raw counter of a metric set counts differs from set to set, whatever its name.
    let is_of_set = counter.metric_sets().next().is_some();
    let has_all = !is_of_set && !names.is_empty() && names.iter().all(is_here);
    has_all.then(|| listed(names.iter()))
}
