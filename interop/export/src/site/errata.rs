//! The errata on a generation's page, each with the APIs and chips on which it holds.

use std::collections::BTreeSet;

use gpu_counters::ErratumKind;
use gpu_counters_codegen::model::{Counter, Erratum, Generation};
use indexmap::IndexMap;

use super::chips::{ChipSet, Chips};

pub struct Note {
    pub text: String,
    pub kind: ErratumKind,
    pub apis: Vec<usize>,
    pub chips: ChipSet,
}

impl Note {
    /// Words an erratum. `label` begins the text. In brackets it says where the erratum holds, unless
    /// that is on all chips and on all of `usual_apis`.
    pub fn new(
        generation: &Generation,
        chips: &Chips<'_>,
        label: &str,
        erratum: &Erratum,
        usual_apis: &[usize],
    ) -> Self {
        let asics = erratum.asics.iter().map(|&asic| generation.asics[asic].name.clone());
        let mut places = Vec::from_iter(asics);
        if !usual_apis.iter().all(|api| erratum.apis.contains(api)) {
            let affected = erratum.apis.iter().filter(|api| usual_apis.contains(api));
            places.extend(affected.map(|&api| generation.apis[api].name.clone()));
        }
        if let Some(condition) = &erratum.condition {
            places.push(format!("where {}", condition.resolved()));
        }
        let scope =
            if places.is_empty() { String::new() } else { format!(" ({})", places.join(", ")) };
        let chips = chips.matching(|chip| {
            erratum.apis.iter().any(|&api| erratum.holds(api, chip.asic))
                && chip.may_meet(erratum.condition.as_ref())
        });
        let text = format!("{label}{scope}: {}", erratum.description);
        Self { text, kind: erratum.kind, apis: erratum.apis.clone(), chips }
    }
}

/// Describes the errata of a counter, and then those of the events that it reads.
pub fn of_counter(generation: &Generation, chips: &Chips<'_>, counter: &Counter) -> Vec<Note> {
    // The formula can differ by API, and an erratum matters only where its event is read.
    let mut reading_apis: IndexMap<(usize, usize), BTreeSet<usize>> = IndexMap::new();
    for form in &counter.forms {
        for read in form.formula.events() {
            let unfiltered_block = generation.blocks[read.block].base;
            reading_apis.entry((unfiltered_block, read.event)).or_default().extend(&form.apis);
        }
    }
    // A counter is in few of the metric sets, so an erratum names them only if it spares some.
    let usual_apis: Vec<_> = match generation.sets {
        Some(_) => counter.forms.iter().flat_map(|form| form.apis.iter().copied()).collect(),
        None => (0..generation.apis.len()).collect(),
    };
    let mut notes = Vec::new();
    for erratum in &counter.errata {
        notes.push(Note::new(generation, chips, "Erratum", erratum, &usual_apis));
    }
    for ((block, event), apis) in reading_apis {
        let block = &generation.blocks[block];
        for mut erratum in block.events[event].errata.iter().cloned() {
            erratum.apis.retain(|api| apis.contains(api));
            if !erratum.apis.is_empty() {
                let label = format!("Erratum of {}.{}", block.name, block.event_name(event));
                notes.push(Note::new(generation, chips, &label, &erratum, &usual_apis));
            }
        }
    }
    notes
}
