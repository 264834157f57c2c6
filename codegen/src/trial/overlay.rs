//! Builds the document that a file with one formula would give.

use gpu_counters::{Counters, Unit};

use super::text::NamedFormula;
use crate::diagnostic::{Report, SourceFile, Span, Text};
use crate::load::Document;
use crate::load::schema::{Counter, Either, File, Formula, List, Map, PerApi, Word};

/// What messages show in place of a file's path.
const PATH: &str = "--formula";
const GROUP: &str = "Formulas";
/// The checks allow a description this many bytes.
const LONGEST_DESCRIPTION: usize = 255;

/// Defines the formula as a counter of the chip's generation, for its API or its metric set alone.
/// The formula's own text stands in for the file, so that messages point into it.
pub(super) fn document(
    formula: &NamedFormula,
    chip: &Counters,
    layer: usize,
    report: &mut Report,
) -> Document {
    let start = report.add_file(SourceFile::new(PATH.to_owned(), formula.text.clone(), layer));
    // The keys that nobody has written take the place of the name.
    let name_span = start.at(formula.name.clone());
    let implied = |value: &str| Text { value: value.to_owned(), span: name_span };
    let written =
        Text { value: formula.formula().to_owned(), span: start.at(formula.formula.clone()) };
    let counter = Counter {
        formula: Some(PerApi::All(Formula(written))),
        apis: Some(List::One(implied(chip.api()))),
        sets: chip.metric_set().map(|set| List::One(implied(set.name()))),
        group: Some(PerApi::All(implied(GROUP))),
        unit: Some(unit_key(formula.unit.unwrap_or(Unit::Ratio), name_span)),
        description: Some(PerApi::All(implied(&description(formula.formula())))),
        ..Counter::default()
    };
    let file = File {
        generation: List::One(implied(chip.generation().name())),
        groups: List::One(implied(GROUP)),
        counters: Map::from_iter([(implied(formula.name()), Either::Long(counter))]),
        ..File::default()
    };
    Document { layer, start, keys: Vec::new(), file }
}

pub(super) fn unit_key(unit: Unit, span: Span) -> PerApi<Word<Unit>> {
    PerApi::All(Word { value: unit, span })
}

/// Quotes the formula, unless it is too long for a description.
fn description(formula: &str) -> String {
    let words = Vec::from_iter(formula.split_whitespace());
    let quoted = format!("Computed as {}.", words.join(" "));
    if quoted.len() <= LONGEST_DESCRIPTION { quoted } else { "Computed by a long formula.".into() }
}
