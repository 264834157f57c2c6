//! `impossible-topology`: no chip can have the constants of an ASIC.

use indexmap::IndexSet;

use super::chip::Chip;
use super::rules::{self, Bound, Conflict, Rule};
use crate::check::checker::Checker;
use crate::check::topology;
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::schema::{Block, PerApi};
use crate::resolve::Generation;

/// Checks the names and the formulas under `topology_bounds`.
pub(super) fn bounds(checker: &mut Checker<'_>, source: &Generation) -> Vec<Bound> {
    let mut bounds = Vec::new();
    for (name, stated) in &source.topology_bounds {
        let Some(constant) = checker.constant(name) else { continue };
        for (is_max, written) in [(false, &stated.min), (true, &stated.max)] {
            let formula = written.as_ref().and_then(|text| topology::formula(checker, &text.0));
            bounds.extend(formula.map(|formula| Bound { constant, is_max, formula }));
        }
    }
    bounds
}

pub(super) fn check(chips: &[Chip<'_>], bounds: &[Bound], report: &mut Report) {
    for chip in chips {
        if let Err(conflict) = rules::check(&chip.constants, bounds) {
            report.add_once_per_place(warning(chip, &conflict, report));
        }
    }
}

fn warning(chip: &Chip<'_>, conflict: &Conflict<'_>, report: &Report) -> Diagnostic {
    let rule_place = place_of_rule(chip, conflict.rule);
    // Where an overlay has broken a lower layer's chip, its author can only mend the overlay.
    let last_cause = rule_place.max(chip.last_place_behind(conflict.constants.iter().copied()));
    let cause_in_overlay =
        last_cause.filter(|&cause| report.layer(cause) > report.layer(chip.name.span));
    let place = cause_in_overlay.unwrap_or(chip.name.span);

    let (asic, generation) = (chip.name, chip.source.name());
    let message =
        format!("the ASIC `{asic}` of {generation} cannot exist: {}", conflict.description);
    let warning = Diagnostic::new(Code::ImpossibleTopology, place, message)
        .label(values_read(chip, conflict))
        .help("correct the ASIC's `topology`, or the rule if the chip is really built that way");
    match rule_place.filter(|&rule| rule != place) {
        Some(rule) => warning.also(rule, "the rule"),
        None => warning,
    }
}

/// Lists the constants of a conflict, as in "cores = 6, arrays = 1".
fn values_read(chip: &Chip<'_>, conflict: &Conflict<'_>) -> String {
    let mut values = Vec::new();
    for &constant in IndexSet::<&usize>::from_iter(&conflict.constants) {
        let name = chip.constants.name(constant);
        values.extend(chip.constants.value(constant).map(|value| format!("{name} = {value}")));
    }
    values.join(", ")
}

/// Finds the formula of a rule. Of a rule with several, it finds the one that was written last.
fn place_of_rule(chip: &Chip<'_>, rule: Rule<'_>) -> Option<Span> {
    let source = chip.source;
    let formulas = match rule {
        Rule::Derived { constant } => return chip.place_of(constant),
        Rule::Bound(bound) => {
            let stated = source.topology_bounds.get(chip.constants.name(bound.constant))?;
            Vec::from_iter(if bound.is_max { &stated.max } else { &stated.min })
        }
        Rule::Block { name, key } => return place_of_count(source.keys_of_block(name)?, key),
        Rule::Scope { name } => {
            let scope = source.registers.scopes.get(name)?;
            scope.count.iter().chain(&scope.at_least).collect()
        }
    };
    formulas.into_iter().map(|formula| formula.0.span).max()
}

/// Finds the formula of the count that does not fit. If a later file has changed another count of
/// the block, it finds that one, since the change may be the cause.
fn place_of_count(block: &Block, broken_key: &str) -> Option<Span> {
    let counts =
        [("instances", &block.instances), ("present", &block.present), ("working", &block.working)];
    let mut places = Vec::new();
    for (key, formulas) in counts {
        for formula in formulas.iter().flat_map(PerApi::values) {
            places.push((formula.0.span, key == broken_key));
        }
    }
    let (place, _) =
        places.into_iter().max_by_key(|&(place, is_broken)| (place.file, is_broken))?;
    Some(place)
}
