//! `stale-slice`: a slice must cover its whole block, which later chips tend to outgrow.

use crate::diagnostic::Code;
use crate::formula::Select;
use crate::meaning::facts::Facts;
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::subject::Subject;
use crate::model::Instances;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    subject.root.parts().filter_map(|part| check_part(&subject.facts, part)).collect()
}

fn check_part(facts: &Facts<'_>, part: &Part<'_>) -> Option<Finding> {
    let read = part.formula.as_event()?;
    let Select::First(count) = read.select else { return None };
    let (instances, chip) = most_instances(facts, read.block)?;
    if f64::from(count) >= instances {
        return None;
    }
    let block = &read.block_name;
    let message = format!("this reads only {count} of the {instances} instances of {block} on {chip}");
    let finding = Finding::at(part.place(), Code::StaleSlice, message);
    Some(finding.help(format!("leave `{}` out to read them all", read.select)))
}

/// Finds the most instances that a block has, and the generation or the chip that has them.
fn most_instances<'a>(facts: &Facts<'a>, block: usize) -> Option<(f64, &'a str)> {
    match &facts.limits(block)?.instances {
        Instances::Fixed(count) => Some((f64::from(*count), &facts.generation.name)),
        Instances::Formula(formula) => {
            let counts = facts.chips.iter().filter_map(|chip| Some((chip.constants.evaluate(formula)?, chip.name.as_str())));
            counts.rev().max_by(|(first, _), (second, _)| first.total_cmp(second))
        }
    }
}
