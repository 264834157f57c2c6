//! `missing-constant`: a chip lacks a constant that one of its counters needs.

use std::cmp::Ordering;

use gpu_counters_text::wording::listed;
use indexmap::IndexMap;

use super::chip::Chip;
use super::needs::{self, Need, Needs};
use crate::check::checker::Checker;
use crate::diagnostic::{Code, Diagnostic, Text};

pub(super) fn check(chips: &[Chip<'_>], needs: &Needs<'_>, checker: &mut Checker<'_>) {
    let mut shared_gaps: IndexMap<usize, (Need<'_>, Vec<&Chip<'_>>)> = IndexMap::new();
    for chip in chips {
        let mut own_gaps = Needs::new();
        for (constant, need) in gaps(chip, needs) {
            let is_lacking = |other: &Chip<'_>| other.constants.value(constant).is_none();
            // Chips share one warning at the formula where the mend is not theirs: an overlay cannot
            // edit the chips under it, and what all chips lack is mended in the generation.
            let is_shared =
                match checker.report.layer(need.place).cmp(&checker.report.layer(chip.name.span)) {
                    Ordering::Greater if is_known_gap(constant, chip, chips, checker) => continue,
                    Ordering::Greater => true,
                    Ordering::Equal => chips.len() > 1 && chips.iter().all(is_lacking),
                    Ordering::Less => false,
                };
            if is_shared {
                let (_, lacking) = shared_gaps.entry(constant).or_insert((need, Vec::new()));
                lacking.push(chip);
            } else {
                own_gaps.insert(constant, need);
            }
        }
        if !own_gaps.is_empty() {
            checker.report.add(warning_at_asic(chip, &own_gaps));
        }
    }
    for (constant, (need, lacking)) in shared_gaps {
        checker.report.add(warning_at_formula(constant, need, &lacking));
    }
}

/// Lists the needed constants that nothing gives on a chip. For a derived constant, it lists the
/// missing ones that it is derived from.
fn gaps<'a>(chip: &Chip<'_>, needs: &Needs<'a>) -> Needs<'a> {
    let is_missing =
        |constant| chip.constants.value(constant).is_none() && !chip.caller_supplies(constant);
    let mut gaps = needs.clone();
    // A derived constant comes after those that it reads, so one walk backwards reaches them all.
    for (constant, formula) in chip.constants.generation.topology.iter().rev() {
        let Some(need) = gaps.shift_remove(constant).filter(|_| is_missing(*constant)) else {
            continue;
        };
        for input in formula.constants() {
            needs::add(&mut gaps, input, need.through(chip.place_of(*constant)));
        }
    }
    gaps.retain(|&constant, _| is_missing(constant));
    gaps
}

/// Says whether the chip's own layer gives the constant to other chips of the generation. That
/// layer has then left it out where it does not know it, which an overlay cannot mend.
fn is_known_gap(constant: usize, chip: &Chip<'_>, all: &[Chip<'_>], checker: &Checker<'_>) -> bool {
    let layer = checker.report.layer(chip.name.span);
    let with_value = all.iter().filter(|other| other.constants.value(constant).is_some());
    let mut places = with_value.filter_map(|other| other.place_of(constant));
    places.any(|place| checker.report.layer(place) <= layer)
}

fn warning_at_asic(chip: &Chip<'_>, gaps: &Needs<'_>) -> Diagnostic {
    let names = Vec::from_iter(gaps.keys().map(|&constant| chip.constants.name(constant)));
    let quoted = listed(names.iter().map(|name| format!("`{name}`")));
    let message = format!("the ASIC `{}` of {} lacks {quoted}", chip.name, chip.source.name());
    let reasons =
        gaps.values().zip(&names).map(|(need, name)| format!("{} needs {name}", need.counter));
    Diagnostic::new(Code::MissingConstant, chip.name.span, message).label(listed(reasons)).help(
        format!(
            "complete its `topology`, or leave that to the caller: `caller_supplies: [{}]`",
            names.join(", ")
        ),
    )
}

/// Describes a constant that some chips lack. There is at least one.
fn warning_at_formula(constant: usize, need: Need<'_>, lacking: &[&Chip<'_>]) -> Diagnostic {
    let (name, generation) = (lacking[0].constants.name(constant), lacking[0].source.name());
    let asics: Vec<&Text> = lacking.iter().map(|chip| chip.name).collect();
    let message = format!("`{}` needs `{name}`, which chips of {generation} lack", need.counter);
    Diagnostic::new(Code::MissingConstant, need.place, message)
        .label(format!("it has no value on {}", listed(asics.iter())))
        .help(format!(
            "give it under the generation's `topology`, or leave it to the caller: `caller_supplies: [{name}]`"
        ))
}
