//! Checks the key `caller_supplies`, which says that chips lack a constant on purpose.

use super::chip::Chip;
use crate::check::checker::Checker;
use crate::diagnostic::{Code, Diagnostic, Text};
use crate::load::schema::items;
use crate::resolve::Generation;

/// Reports each name that is no constant.
pub(super) fn require_known(checker: &mut Checker<'_>, source: &Generation) {
    let of_asics = source.all_asics().flat_map(|(_, asic)| items(&asic.caller_supplies));
    // An inherited name has been checked with its own generation, which may have another vendor.
    for name in
        source.caller_supplies.iter().chain(of_asics).filter(|name| source.is_own(name.span))
    {
        checker.constant(name);
    }
}

/// Warns of each name whose constant has a value on all the chips that it is stated for.
pub(super) fn warn_of_stale(chips: &[Chip<'_>], checker: &mut Checker<'_>) {
    let Some(source) = chips.first().map(|chip| chip.source) else { return };
    for chip in chips {
        for name in items(&chip.stated.caller_supplies) {
            if has_value(chip, name, checker) {
                let subject = format!("the ASIC `{}` of {}", chip.name, source.name());
                checker.report.add(warning(&subject, name));
            }
        }
    }
    for name in source.caller_supplies.iter().filter(|name| source.is_own(name.span)) {
        if chips.iter().all(|chip| has_value(chip, name, checker)) {
            checker.report.add(warning(&format!("every ASIC of {}", source.name()), name));
        }
    }
}

/// Says whether a chip has the constant without the help of a layer above `name`. An overlay that
/// gives the value cannot take the name off a lower layer's list.
fn has_value(chip: &Chip<'_>, name: &Text, checker: &Checker<'_>) -> bool {
    let Some(&constant) = checker.constants.get(name.as_str()) else { return false };
    let last_layer = chip.last_place_behind([constant]).map(|place| checker.report.layer(place));
    chip.constants.value(constant).is_some() && last_layer <= Some(checker.report.layer(name.span))
}

fn warning(subject: &str, name: &Text) -> Diagnostic {
    let message = format!("{subject} has a value for `{name}`");
    Diagnostic::new(Code::NoEffect, name.span, message).help("take it off `caller_supplies`")
}
