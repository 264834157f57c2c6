//! A likely mistake in a formula.

use std::fmt::Display;
use std::ops::Range;

use crate::diagnostic::Code;

/// Some bytes of a formula's text.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    /// The helper or counter whose text it is, or `None` for the formula that was checked.
    pub owner: Option<String>,
    pub at: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) code: Code,
    pub(crate) place: Place,
    /// It is about whole terms of the checked formula, and not about one operation.
    pub(super) is_of_terms: bool,
    /// The helpers and counters that give those same terms, so that the mistake is theirs as well.
    pub(crate) carriers: Vec<String>,
    pub(crate) message: String,
    /// Further places, each with its label.
    pub(crate) related: Vec<(Place, String)>,
    pub(crate) help: String,
}

impl Finding {
    /// Starts a finding that lies in one part of a formula.
    pub(super) fn at(place: Place, code: Code, message: impl Display) -> Self {
        let message = message.to_string();
        Self {
            code,
            place,
            is_of_terms: false,
            carriers: Vec::new(),
            message,
            related: Vec::new(),
            help: String::new(),
        }
    }

    /// Starts a finding about the bytes of the checked formula that give one term.
    pub(super) fn of_term(at: &Range<usize>, code: Code, message: impl Display) -> Self {
        let place = Place { owner: None, at: at.clone() };
        Self { is_of_terms: true, ..Self::at(place, code, message) }
    }

    pub(super) fn also(mut self, place: Option<Place>, label: impl Display) -> Self {
        self.related.extend(place.map(|place| (place, label.to_string())));
        self
    }

    pub(super) fn help(mut self, help: impl Display) -> Self {
        self.help = help.to_string();
        self
    }

    /// Returns the code of the check that has found it.
    pub fn check(&self) -> &'static str {
        self.code.name()
    }

    pub fn message(&self) -> &str {
        &self.message
    }
}
