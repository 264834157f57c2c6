//! Says how many instances a total is divided among, where the chip's size has settled that.
//!
//! A column such as `EVENT_sum` does not show how many instances it covers. A tool may have added
//! up the chip's or all of the table's, so the caller is told which of them a mean assumes.

use gpu_counters::{Event, Formula, Reduction, Term};
use gpu_counters_text::wording::{counted, listed};
use indexmap::{IndexMap, IndexSet};

use super::recipe::{Recipe, Subject};
use super::selection::Selection;
use crate::listener::{Listener, NoticeKind};
use crate::sample::{Device, Need};
use crate::samples::Samples;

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
            for event in divided_totals(recipe, device, may_estimate) {
                let block = event.block().unfiltered();
                if let Some(&size) = device.fit.narrowed.get(&block) {
                    let names = names_by_divisor.entry((block.name(), size)).or_default();
                    names.insert(column.name());
                }
            }
        }
    }
    for ((block, size), names) in names_by_divisor {
        let (on_chip, in_table) = (counted(size.on_chip as usize, "instance"), size.in_table);
        let message = format!(
            "for {}, a total of {block} is divided by the chip's {on_chip}; \
             `--set {block}.instances={in_table}` divides by all of the table's",
            listed(names.iter())
        );
        NoticeKind::AssumedInstances.tell(listener, message);
    }
}

/// Lists the events of which the input has a total and no instance, and the recipe takes the mean.
fn divided_totals(recipe: &Recipe, device: &Device, may_estimate: bool) -> Vec<Event> {
    let Subject::Public(counter) = recipe.subject else { return Vec::new() };
    // The profiler's own value wins over an estimate.
    let may_estimate = may_estimate && recipe.given.is_none();
    let is_divided = |need: &&Need| {
        let Some(positions) = device.layout.event(need.event) else { return false };
        let has_only_total =
            positions.instances.is_empty() && positions.of_reduction(Reduction::Sum).is_some();
        // An estimate lets the mean stand in for whatever the input lacks.
        let is_served = need.by.and_then(|by| positions.of_reduction(by)).is_some();
        let is_estimated = may_estimate && !is_served;
        has_only_total && (is_estimated || averages(counter.formula(), need.event))
    };
    recipe.needs.iter().filter(is_divided).map(|need| need.event).collect()
}

/// Tells whether the formula has `avg` of the event itself.
fn averages(formula: Formula, event: Event) -> bool {
    let is_the_event =
        |operand: Formula| matches!(operand.term(), Term::Event(input) if input.event() == event);
    let is_its_mean =
        formula.term() == Term::Reduce(Reduction::Avg) && formula.operands().all(is_the_event);
    is_its_mean || formula.operands().any(|operand| averages(operand, event))
}
