//! Says how a term comes to its peak.

use crate::meaning::chips::Chip;
use crate::meaning::facts::Facts;
use crate::meaning::peak::FULL_PERCENT;
use crate::meaning::term::{Atom, Reading, Taken, Term, is_close};
use crate::meaning::wording::number;

/// Gives a sentence such as "it adds 96 instances of TA and divides by one clock".
pub(super) fn of_peak(facts: &Facts<'_>, term: &Term, chip: &Chip<'_>) -> Option<String> {
    let (above, below) = term.fraction();
    let action = match above.first() {
        Some(event) => reading_in_words(facts, term, event, chip),
        None => "takes a comparison".to_owned(),
    };

    let (mut multipliers, mut divisors) = (Vec::new(), Vec::new());
    let beyond_percent = term.factor.abs() / FULL_PERCENT;
    if !is_close(beyond_percent, 1.0) {
        let side = if beyond_percent > 1.0 { &mut multipliers } else { &mut divisors };
        side.push(number(beyond_percent.max(1.0 / beyond_percent)));
    }
    for (constant, power) in term.constants() {
        let side = if power > 0 { &mut multipliers } else { &mut divisors };
        side.push(format!(
            "`{}` = {}",
            facts.constant_name(constant),
            number(chip.constant(constant)?)
        ));
    }
    for (atom, power) in &term.powers {
        let Atom::Instances { block, .. } = atom else { continue };
        let is_its_sum = |(reading, own): &(Reading, i32)| {
            facts.instances_of(reading) == *atom && own == power && reading.taken == Taken::Mean
        };
        if !term.readings().iter().any(is_its_sum) {
            let side = if *power > 0 { &mut multipliers } else { &mut divisors };
            side.push(format!(
                "the {} instances of {}",
                number(facts.value_on(chip, atom)?),
                facts.block_name(*block)
            ));
        }
    }
    for time in &below {
        divisors.push(match summed_instances(facts, term, time, -1, chip) {
            Some(instances) => format!("the cycles of {instances}"),
            None if facts.is_clock(time) => "one clock".to_owned(),
            None => "the cycles of one instance".to_owned(),
        });
    }

    let mut sentence = format!("it {action}");
    if !multipliers.is_empty() {
        sentence += &format!(", multiplies by {}", multipliers.join(" and "));
    }
    if !divisors.is_empty() {
        sentence += &format!(" and divides by {}", divisors.join(" and by "));
    }
    Some(sentence)
}

fn reading_in_words(facts: &Facts<'_>, term: &Term, event: &Reading, chip: &Chip<'_>) -> String {
    let block = facts.block_name(event.block);
    match summed_instances(facts, term, event, 1, chip) {
        Some(instances) => format!("adds {instances} of {block}"),
        None if event.taken == Taken::Mean => format!("averages the instances of {block}"),
        None => format!("reads one instance of {block}"),
    }
}

/// Says how fast an event can count, or else that it is a part.
pub(super) fn rate_of(facts: &Facts<'_>, event: &Reading) -> String {
    let meaning = facts.meaning(event);
    let Some(rate) = meaning.and_then(|meaning| meaning.rate) else { return "the part".to_owned() };
    match meaning.and_then(|meaning| meaning.per.as_ref()) {
        Some(units) => {
            format!("up to {} per cycle for each of `{}`", number(rate), units.resolved())
        }
        None => format!("up to {} per cycle for each instance", number(rate)),
    }
}

/// Names the instances over which a term adds a reading up, where the reading has this power.
fn summed_instances(
    facts: &Facts<'_>,
    term: &Term,
    reading: &Reading,
    power: i32,
    chip: &Chip<'_>,
) -> Option<String> {
    let instances = (facts.instances_of(reading), power);
    if reading.taken != Taken::Mean || !term.powers.contains(&instances) {
        return None;
    }
    let count = facts.value_on(chip, &instances.0)?;
    Some(if count == 1.0 {
        "the one instance".to_owned()
    } else {
        format!("{} instances", number(count))
    })
}
