//! `wrong-peak`: a percentage must peak near 100, and at the same value on every chip.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::chips::Chip;
use crate::meaning::facts::Facts;
use crate::meaning::finding::Finding;
use crate::meaning::peak::{self, Peak};
use crate::meaning::subject::Subject;
use crate::meaning::term::{Atom, Reading, Taken, Term, is_close};
use crate::meaning::wording::{PERCENT_FIVES, number};

const WHOLE: f64 = 100.0;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    if subject.unit != Unit::Percentage {
        return Vec::new();
    }
    subject.fitting_terms().filter_map(|(sum, term)| check_term(subject, sum, term)).collect()
}

fn check_term(subject: &Subject<'_>, sum: &[Term], term: &Term) -> Option<Finding> {
    let facts = &subject.facts;
    let peaks = peak::of_term(facts, term);
    let worst = worst_of(&peaks)?;
    let steady = peak::steady(peaks.iter().map(|peak| peak.value));
    if steady.is_some_and(|peak| peak::is_about(peak, WHOLE)) {
        return None;
    }
    let swap = swap_of_constants(facts, term);
    if let (Some(peak), None) = (steady, &swap) {
        // A wrong power of ten is a case for `percent-factor`.
        if peak::is_plausible(peak, sum.len()) || term.fives != PERCENT_FIVES {
            return None;
        }
    }

    let only = if worst.value < WHOLE { "only " } else { "" };
    let reach = format!("this can reach {only}{}%", number(worst.value));
    let (above, _) = term.fraction();
    let event = above.first()?;
    let message = match worst.chip {
        Some(chip) => format!("{reach} on {}: {}", chip.name, cause(facts, term, chip)?),
        None => format!("{reach} on any chip: it divides a part by its whole"),
    };
    let help = swap.or_else(|| change_of_count(facts, term, &peaks)).unwrap_or_else(|| match steady {
        Some(peak) => format!("a factor of {} would make it peak at 100", number(WHOLE / peak)),
        None => "divide by the number of units that count this event".to_owned(),
    });
    let finding = Finding::of_term(&term.at, Code::WrongPeak, message).help(help);
    Some(finding.also(subject.place_of(event), rate_in_words(facts, event)))
}

/// Picks the peak that is farthest from 100. A listed chip goes before the cut-down one.
fn worst_of<'a>(peaks: &[Peak<'a>]) -> Option<Peak<'a>> {
    let rank = |peak: &Peak<'_>| {
        let is_listed = peak.chip.is_none_or(|chip| !chip.is_cut_down);
        let distance = (peak.value / WHOLE).ln().abs();
        (is_listed && !peak::is_about(peak.value, WHOLE), (distance * 1e6) as u64)
    };
    // Of equals, `max_by_key` takes the last, and the first chip is the better known.
    peaks.iter().rev().copied().max_by_key(rank)
}

/// Says how a term comes to its peak, as in "it adds 96 instances of TA and divides by one clock".
fn cause(facts: &Facts<'_>, term: &Term, chip: &Chip<'_>) -> Option<String> {
    let (above, below) = term.fraction();
    let event = above.first()?;
    let block = facts.block_name(event.block);
    let action = match summed_instances(facts, term, event, 1, chip) {
        Some(count) => format!("adds {} of {block}", instances_in_words(count)),
        None if event.taken == Taken::Mean => format!("averages the instances of {block}"),
        None => format!("reads one instance of {block}"),
    };
    let mut divisors = Vec::new();
    for (constant, _) in term.constants().filter(|&(_, power)| power < 0) {
        divisors.push(format!("`{}` = {}", facts.constants[constant].name, number(chip.constant(constant)?)));
    }
    for time in &below {
        divisors.push(match (summed_instances(facts, term, time, -1, chip), facts.is_clock(time)) {
            (Some(count), _) => format!("the cycles of {}", instances_in_words(count)),
            (None, true) => "one clock".to_owned(),
            (None, false) => "the cycles of one".to_owned(),
        });
    }
    let mut cause = format!("it {action}");
    for (constant, _) in term.constants().filter(|&(_, power)| power > 0) {
        let (name, value) = (&facts.constants[constant].name, number(chip.constant(constant)?));
        cause.push_str(&format!(", multiplies by `{name}` = {value}"));
    }
    if !divisors.is_empty() {
        cause.push_str(&format!(" and divides by {}", divisors.join(" and ")));
    }
    Some(cause)
}

fn instances_in_words(count: f64) -> String {
    if count == 1.0 { "the one instance".to_owned() } else { format!("{} instances", number(count)) }
}

/// Counts the instances over which a term adds a reading up, above or below the line.
fn summed_instances(facts: &Facts<'_>, term: &Term, reading: &Reading, sign: i32, chip: &Chip<'_>) -> Option<f64> {
    let instances = Atom::Instances { block: facts.base(reading.block), slice: reading.slice };
    let is_summed = reading.taken == Taken::Mean && term.powers.contains(&(instances.clone(), sign));
    facts.value_on(chip, &instances).filter(|_| is_summed)
}

fn rate_in_words(facts: &Facts<'_>, event: &Reading) -> String {
    let Some((meaning, rate)) = facts.meaning(event).and_then(|meaning| Some((meaning, meaning.rate?))) else {
        return "the part".to_owned();
    };
    let unit = meaning.per.as_ref().map_or("instance".to_owned(), |per| format!("of `{}`", per.resolved()));
    format!("up to {} per cycle for each {unit}", number(rate))
}

/// Suggests another unit count in place of one of the term's, if that gives 100 on every chip.
fn swap_of_constants(facts: &Facts<'_>, term: &Term) -> Option<String> {
    for (written, power) in term.constants().filter(|&(constant, _)| facts.is_unit_count(constant)) {
        for other in facts.unit_counts().filter(|&other| other != written) {
            let mut swapped = term.without(&Atom::Constant(written));
            swapped.raise(&Atom::Constant(other), power);
            if peaks_at_whole(facts, &swapped) {
                let name = |constant: usize| &facts.constants[constant].name;
                return Some(format!("did you mean `{}` for `{}`?", name(other), name(written)));
            }
        }
    }
    None
}

/// Suggests leaving out or putting in a count, if that makes the peak the same on every chip.
fn change_of_count(facts: &Facts<'_>, term: &Term, peaks: &[Peak<'_>]) -> Option<String> {
    for (atom, power) in &term.powers {
        let peaks = peak::of_term(facts, &term.without(atom));
        if !peak::steady(peaks.iter().map(|peak| peak.value)).is_some_and(|peak| peak::is_about(peak, WHOLE)) {
            continue;
        }
        match atom {
            Atom::Instances { .. } if *power > 0 => return Some("did you mean `avg` or `max`?".to_owned()),
            Atom::Instances { .. } => return Some("take `sum` of both, or of neither".to_owned()),
            Atom::Constant(index) => return Some(format!("leave `{}` out", facts.constants[*index].name)),
            _ => {}
        }
    }
    if let Some(event) = term.fraction().0.first().filter(|event| event.taken != Taken::Each) {
        let mut summed = term.clone();
        summed.raise(&Atom::Instances { block: facts.base(event.block), slice: event.slice }, 1);
        if peaks_at_whole(facts, &summed) {
            return Some("did you mean `sum`?".to_owned());
        }
    }
    facts.unit_counts().find_map(|constant| division_by(facts, peaks, constant))
}

/// Suggests dividing by a unit count, if the peak grows with it.
fn division_by(facts: &Facts<'_>, peaks: &[Peak<'_>], constant: usize) -> Option<String> {
    let mut per_unit = peaks.iter().map(|peak| Some(peak.value / peak.chip?.constant(constant)?));
    let first = per_unit.next()??;
    if !per_unit.all(|other| other.is_some_and(|other| is_close(other, first))) {
        return None;
    }
    let name = &facts.constants[constant].name;
    let literal = WHOLE / first;
    let is_some_chips = |chip: &Chip<'_>| chip.constant(constant).is_some_and(|count| is_close(count, literal));
    if is_close(literal, 1.0) {
        Some(format!("divide by `{name}`"))
    } else {
        facts.chips.iter().any(is_some_chips).then(|| format!("write `{name}` for the number {literal:.0}"))
    }
}

fn peaks_at_whole(facts: &Facts<'_>, term: &Term) -> bool {
    let peaks = peak::of_term(facts, term);
    !peaks.is_empty() && peaks.iter().all(|peak| is_close(peak.value, WHOLE))
}
