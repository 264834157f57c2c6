//! Finds one small change after which a term peaks at 100 on every chip.

use crate::meaning::facts::Facts;
use crate::meaning::peak::{self, FULL_PERCENT, Peak};
use crate::meaning::subject::Subject;
use crate::meaning::term::{Atom, Term, is_close};
use crate::meaning::wording::number;

pub(super) fn suggest(subject: &Subject<'_>, term: &Term, peaks: &[Peak<'_>]) -> String {
    let facts = &subject.facts;
    let change = dropped_constant(facts, term)
        .or_else(|| swap_of_constants(facts, term))
        .or_else(|| other_reduction(facts, term, is_about_full))
        .or_else(|| facts.unit_counts().find_map(|constant| division_by(subject, peaks, constant)));
    change.unwrap_or_else(|| match peak::steady(peaks) {
        Some(peak) => {
            format!("a factor of {} would make it peak at 100", number(FULL_PERCENT / peak))
        }
        None => "take `avg`, or divide a `sum` by the `count` of its instances".to_owned(),
    })
}

/// Tells whether another unit count or reduction would give exactly 100. A peak such as 50 or 400 is
/// then a mistake, though it could be meant otherwise.
pub(super) fn has_exact_mend(facts: &Facts<'_>, term: &Term) -> bool {
    swap_of_constants(facts, term).is_some()
        || other_reduction(facts, term, is_exactly_full).is_some()
}

fn dropped_constant(facts: &Facts<'_>, term: &Term) -> Option<String> {
    let is_surplus = |&(constant, _): &(usize, i32)| {
        is_about_full(facts, &term.without(&Atom::Constant(constant)))
    };
    let (constant, _) = term.constants().find(is_surplus)?;
    Some(format!("leave `{}` out", facts.constant_name(constant)))
}

/// Suggests another unit count in place of one of the term's.
fn swap_of_constants(facts: &Facts<'_>, term: &Term) -> Option<String> {
    for (written, power) in term.constants().filter(|&(constant, _)| facts.is_unit_count(constant))
    {
        for other in facts.unit_counts().filter(|&other| other != written) {
            let mut swapped = term.without(&Atom::Constant(written));
            swapped.raise(&Atom::Constant(other), power);
            if is_exactly_full(facts, &swapped) {
                let (meant, written) = (facts.constant_name(other), facts.constant_name(written));
                return Some(format!("did you mean `{meant}` for `{written}`?"));
            }
        }
    }
    None
}

/// Suggests adding up where the term does not, or the reverse.
fn other_reduction(
    facts: &Facts<'_>,
    term: &Term,
    is_full: fn(&Facts<'_>, &Term) -> bool,
) -> Option<String> {
    for (reading, power) in term.readings() {
        let instances = facts.instances_of(&reading);
        let is_summed = term.powers.contains(&(instances.clone(), power));
        let mut changed = term.clone();
        changed.raise(&instances, if is_summed { -power } else { power });
        if is_full(facts, &changed) {
            let side = if power < 0 { " in the divisor" } else { "" };
            let reduction = if is_summed { "`avg` or `max`" } else { "`sum`" };
            return Some(format!("did you mean {reduction}{side}?"));
        }
    }
    None
}

/// Suggests dividing by a unit count, if the peak grows with it.
fn division_by(subject: &Subject<'_>, peaks: &[Peak<'_>], constant: usize) -> Option<String> {
    let mut per_unit = peaks.iter().map(|peak| Some(peak.value / peak.chip?.constant(constant)?));
    let first = per_unit.next()??;
    if !per_unit.all(|other| other.is_some_and(|other| is_close(other, first))) {
        return None;
    }
    let name = subject.facts.constant_name(constant);
    let literal = FULL_PERCENT / first;
    if is_close(literal, 1.0) {
        return Some(format!("divide by `{name}`"));
    }
    let is_written = subject.root.literal_divisors().any(|divisor| is_close(divisor, literal));
    is_written.then(|| format!("write `{name}` for the number {literal:.0}"))
}

fn is_about_full(facts: &Facts<'_>, term: &Term) -> bool {
    peak::steady(&peak::of_term(facts, term)).is_some_and(|peak| peak::is_about(peak, FULL_PERCENT))
}

fn is_exactly_full(facts: &Facts<'_>, term: &Term) -> bool {
    let peaks = peak::of_term(facts, term);
    !peaks.is_empty() && peaks.iter().all(|peak| is_close(peak.value, FULL_PERCENT))
}
