//! `mixed-units`: what is added, compared or chosen between must count the same kind of thing.

use gpu_counters::Unit;

use crate::diagnostic::Code;
use crate::meaning::dimension::{self, Dimension};
use crate::meaning::finding::Finding;
use crate::meaning::part::Part;
use crate::meaning::subject::Subject;
use crate::meaning::term::Term;
use crate::meaning::wording;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Finding> {
    subject.root.parts().filter_map(|part| check_part(subject, part)).collect()
}

fn check_part(subject: &Subject<'_>, part: &Part<'_>) -> Option<Finding> {
    let (left, right) = part.peers()?;
    let (left_kind, right_kind) = (Kind::of(subject, left)?, Kind::of(subject, right)?);
    if left_kind.options.iter().any(|option| right_kind.options.contains(option)) {
        return None;
    }
    // Shares of different things, such as of issue slots and of cycles, can add up to one load.
    if subject.unit == Unit::Percentage && left_kind.is_share() && right_kind.is_share() {
        return None;
    }
    let (first, second) = (left_kind.in_words(subject)?, right_kind.in_words(subject)?);
    let help = if left_kind.is_share() == right_kind.is_share() {
        "check the events, or convert one side into the other's unit"
    } else {
        "one side is a quotient and the other is not; are parentheses missing?"
    };
    let finding =
        Finding::at(part.place(), Code::MixedUnits, format!("this mixes {first} with {second}"));
    Some(finding.also(Some(left.place()), first).also(Some(right.place()), second).help(help))
}

/// What an operand counts. Its first known term stands for it, since the others have been compared
/// with that one where they were added.
struct Kind<'p> {
    sum: &'p [Term],
    term: &'p Term,
    options: Vec<Dimension>,
}

impl<'p> Kind<'p> {
    fn of(subject: &Subject<'_>, operand: &'p Part<'_>) -> Option<Self> {
        operand.value.terms_in_sums().find_map(|(sum, term)| {
            let options = dimension::of_term(&subject.facts, term);
            (!options.is_empty()).then_some(Self { sum, term, options })
        })
    }

    fn is_share(&self) -> bool {
        self.options.iter().any(|option| option.work == 0)
    }

    fn in_words(&self, subject: &Subject<'_>) -> Option<String> {
        wording::quantity(&subject.facts, self.sum, self.term)
    }
}
