//! `wrong-unit`: a formula must count the kind of thing that its unit is for.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::dimension;
use crate::meaning::finding::Finding;
use crate::meaning::subject::Subject;
use crate::meaning::term::Term;
use crate::meaning::wording::{self, PERCENT_FIVES};
use crate::model::ConstantQuantity;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    let mut first_misfit = None;
    for sum in &subject.root.value.branches {
        for term in sum {
            match subject.fits(term) {
                // Terms that disagree with each other are a case for `mixed-units`.
                Some(true) if !is_scaled_for_other_unit(subject, sum, term) => return Vec::new(),
                Some(_) => first_misfit = first_misfit.or(Some((sum, term))),
                None => {}
            }
        }
    }
    first_misfit.and_then(|(sum, term)| finding(subject, sum, term)).into_iter().collect()
}

/// Tells whether a term counts items only on the face of it: its factor makes it data or a percentage.
fn is_scaled_for_other_unit(subject: &Subject<'_>, sum: &[Term], term: &Term) -> bool {
    let is_data = || wording::byte_unit(&subject.facts, sum, term).is_some();
    let is_percentage = || term.fives == PERCENT_FIVES && work_of(subject, term) == 0;
    match subject.unit {
        Unit::Items => is_data() || is_percentage(),
        Unit::ItemsPerSecond => is_data(),
        Unit::Cycles | Unit::Bytes | Unit::Kilobytes => is_percentage(),
        _ => false,
    }
}

fn work_of(subject: &Subject<'_>, term: &Term) -> i32 {
    dimension::of_term(&subject.facts, term).first().map_or(0, |dimension| dimension.work)
}

fn finding(subject: &Subject<'_>, sum: &[Term], term: &Term) -> Option<Finding> {
    let quantity = wording::quantity(&subject.facts, sum, term)?;
    let unit = subject.unit.name();
    let mut message = format!("this gives {quantity}, but the unit is `{unit}`");
    let mut help = mend(subject, term, &quantity);
    if matches!(subject.unit, Unit::Percentage | Unit::Ratio) {
        let work = work_of(subject, term);
        let change = if work > 0 { "grows" } else { "falls" };
        message = format!("{message}, and the value {change} when more of the same work is measured");
        if work < 0 {
            help = "it divides by two counts that both grow with the work; leave one out".to_owned();
        }
    }
    Some(Finding::of_term(&term.at, Code::WrongUnit, message).help(help))
}

fn mend(subject: &Subject<'_>, term: &Term, quantity: &str) -> String {
    let facts = &subject.facts;
    let counts_ticks = dimension::of_term(facts, term).iter().any(|dimension| dimension.ticks > 0);
    let is_frequency = |constant: &&crate::model::Constant| {
        constant.counts == Some(ConstantQuantity::TicksPerSecond)
            && constant.vendor.is_none_or(|vendor| vendor == facts.generation.vendor)
    };
    if counts_ticks && let Some(frequency) = facts.constants.iter().find(is_frequency) {
        return format!("divide by `{}` to get seconds, and scale those", frequency.name);
    }
    let named = |unit: &&Unit| quantity.ends_with("percentage") && **unit == Unit::Percentage
        || unit.name() == quantity.replace(" per ", "_per_");
    let fitting = |unit: &&Unit| dimension::fits(facts, term, **unit) == Some(true);
    let plain_units = [Unit::Items, Unit::Cycles, Unit::Ratio];
    match Unit::ALL.iter().find(named).or(plain_units.iter().find(fitting)) {
        Some(unit) => format!("did you mean `unit: {}`? If not, check the formula's events", unit.name()),
        None => "no unit fits this, so check the formula".to_owned(),
    }
}
