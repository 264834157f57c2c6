//! The formula that the checks look at.

use gpu_counters::Unit;

use super::dimension;
use super::facts::Facts;
use super::finding::Place;
use super::part::Part;
use super::term::{Reading, Term, is_close};
use super::value::Sum;
use crate::formula::Kind;

pub(super) struct Subject<'a> {
    pub facts: Facts<'a>,
    pub root: Part<'a>,
    pub unit: Unit,
}

impl Subject<'_> {
    /// Lists the terms that count the right kind of thing for the unit, each with its sum. The scale
    /// and the range of any other term mean nothing, so one mistake gives one warning.
    pub fn fitting_terms(&self) -> impl Iterator<Item = (&Sum, &Term)> {
        self.root.value.terms_in_sums().filter(|(_, term)| self.fits(term) == Some(true))
    }

    pub fn fits(&self, term: &Term) -> Option<bool> {
        dimension::fits(&self.facts, term, self.unit)
    }

    /// Names the helpers and counters that give all the terms at a place, but for their signs.
    pub fn carriers_of(&self, place: &Place) -> Vec<String> {
        let terms: Vec<&Term> = self
            .root
            .value
            .terms()
            .filter(|term| term.at == place.at && term.is_measured())
            .collect();
        let mut carriers = Vec::new();
        for part in self.root.parts() {
            let gives = |term: &&Term| {
                part.value
                    .terms()
                    .any(|own| own.is_like(term) && is_close(own.factor.abs(), term.factor.abs()))
            };
            if let Kind::Named(name, _) = &part.formula.kind
                && !terms.is_empty()
                && terms.iter().all(gives)
            {
                carriers.push(name.clone());
            }
        }
        carriers
    }

    /// Finds where the formula, or a helper of it, first reads an event.
    pub fn place_of(&self, reading: &Reading) -> Option<Place> {
        let reads_it = |part: &&Part<'_>| {
            let leaf = match &part.formula.kind {
                Kind::Reduce(_, vector) => vector.as_event(),
                _ => part.formula.as_event(),
            };
            leaf.is_some_and(|read| (read.block, read.event) == (reading.block, reading.event))
        };
        self.root.parts().filter(|part| !part.is_in_condition).find(reads_it).map(Part::place)
    }
}
