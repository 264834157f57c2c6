//! Says how many instances a total is divided among, where the chip's size has settled that.
//!
//! A column such as `EVENT_sum` does not show how many instances it covers. A tool may have added
//! up the chip's or all of the table's, so the caller is told which of them a mean or a
//! count assumes.

use gpu_counters::{Event, Formula, Reduction, Term};
use gpu_counters_text::wording::{counted, listed};
use indexmap::{IndexMap, IndexSet};

use super::recipe::{Recipe, Subject};
use super::selection::Selection;
use crate::listener::{Listener, NoticeKind};
use crate::sample::{Device, Need};
use crate::samples::Samples;

/// What a value does with the number of a block's instances.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Usage {
    Divides,
    Counts,
}

/// Gives one note for each block whose number of instances some selected values depend on.
pub fn note_divisors(
    samples: &Samples,
    selection: &Selection,
    may_estimate: bool,
    listener: &mut dyn Listener,
) {
    let mut names_by_divisor = IndexMap::<_, IndexSet<&str>>::new();
    for device in &samples.devices {
        for (column, recipe) in selection.columns.iter().zip(&selection.recipes[&device.index]) {
            let Some(recipe) = recipe else { continue };
            for (event, usage) in assumed_sizes(recipe, device, may_estimate) {
                let block = event.block().unfiltered();
                if let Some(&size) = device.fit.narrowed.get(&block) {
                    let names = names_by_divisor.entry((block.name(), size, usage)).or_default();
                    names.insert(column.name());
                }
            }
        }
    }
    for ((block, size, usage), names) in names_by_divisor {
        let (on_chip, in_table) = (counted(size.on_chip as usize, "instance"), size.in_table);
        let (names, setting) =
            (listed(names.iter()), format!("--set {block}.instances={in_table}"));
        let message = match usage {
            Usage::Divides => format!(
                "for {names}, a total of {block} is divided by the chip's {on_chip}; \
                 `{setting}` divides by all of the table's"
            ),
            Usage::Counts => format!(
                "for {names}, a total of {block} is taken to cover the chip's {on_chip}; \
                 `{setting}` counts all of the table's"
            ),
        };
        NoticeKind::AssumedInstances.tell(listener, message);
    }
}

/// Lists the events of which the input has a total and no instance, and of which the recipe takes
/// the mean or the count.
fn assumed_sizes(recipe: &Recipe, device: &Device, may_estimate: bool) -> Vec<(Event, Usage)> {
    let Subject::Public(counter) = recipe.subject else { return Vec::new() };
    // The profiler's own value wins over an estimate.
    let may_estimate = may_estimate && recipe.given.is_none();
    let usage_of = |need: &Need| {
        let positions = device.layout.event(need.event)?;
        let has_only_total =
            positions.instances.is_empty() && positions.of_reduction(Reduction::Sum).is_some();
        if !has_only_total {
            return None;
        }
        // An estimate lets the mean stand in for whatever the input lacks.
        let is_served = need.by.and_then(|by| positions.of_reduction(by)).is_some();
        let is_estimated = may_estimate && !is_served;
        if is_estimated || reduces(counter.formula(), Reduction::Avg, need.event) {
            return Some((need.event, Usage::Divides));
        }
        let is_counted = reduces(counter.formula(), Reduction::Count, need.event);
        is_counted.then_some((need.event, Usage::Counts))
    };
    recipe.needs.iter().filter_map(usage_of).collect()
}

/// Tells whether the formula has this reduction of the event itself.
fn reduces(formula: Formula, by: Reduction, event: Event) -> bool {
    let is_the_event =
        |operand: Formula| matches!(operand.term(), Term::Event(input) if input.event() == event);
    let is_that_reduction =
        formula.term() == Term::Reduce(by) && formula.operands().all(is_the_event);
    is_that_reduction || formula.operands().any(|operand| reduces(operand, by, event))
}
