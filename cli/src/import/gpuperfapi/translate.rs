//! Turns one counter of the file into one of ours.

use gpu_counters::{Reduction, Unit};
use indexmap::IndexMap;

use super::equation;
use super::labels::Variant;
use super::registers::Registers;
use super::report::{Failure, Report};
use super::source::{Line, SourceCounter};
use super::term::{Function, Term};
use crate::import::description::{MAX_DESCRIPTION, folded};

/// The definition format's limit.
const MAX_NAME: usize = 128;
const NO_GROUP: &str = "Imported";

pub struct Imported {
    pub name: String,
    pub line: usize,
    pub group: String,
    pub unit: Unit,
    pub description: Option<String>,
    /// What the author should know of the description, should it be written.
    pub caution: Option<Failure>,
    pub discrete: bool,
    /// `None` where none of its APIs can stream.
    pub streaming: Option<bool>,
    /// By API.
    pub formulas: IndexMap<&'static str, String>,
}

/// `None` where nothing of it is for this generation, or nothing can be translated.
pub fn translate(
    source: &SourceCounter<'_>,
    variants: &[Variant<'_>],
    report: &mut Report,
) -> Option<Imported> {
    let name = source.name.text;
    variants.first()?;
    let keys = Keys::of(source).map_err(|failure| report.left_out(name, failure)).ok()?;
    let (mut formulas, mut streaming) = (IndexMap::new(), None);
    let mut failures = IndexMap::<Failure, Vec<_>>::new();
    // As in GPUPerfAPI, a counter that is not discrete exists only where it can stream.
    for variant in variants.iter().filter(|it| keys.discrete || it.counters.can_stream()) {
        match term_of(variant, &keys) {
            Ok(term) => {
                if variant.counters.can_stream() {
                    streaming = Some(keys.spm.unwrap_or_else(|| !term.any(&cannot_stream)));
                }
                formulas.insert(variant.counters.api(), term.to_expr().to_string());
            }
            Err(failure) => failures.entry(failure).or_default().push(variant.counters.api()),
        }
    }
    if formulas.is_empty() && failures.is_empty() {
        let cause = "it is not discrete, and none of its APIs can stream";
        report.left_out(name, (source.name.number, cause.into()));
    }
    for ((line, cause), apis) in failures {
        report.problem(line, format!("`{name}` is left out of {}: {cause}", apis.join(", ")));
    }
    let (description, caution) = description(source);
    (!formulas.is_empty()).then(|| Imported {
        name: name.into(),
        line: source.name.number,
        group: source.group.and_then(|group| identifier(group.text)).unwrap_or(NO_GROUP.into()),
        unit: keys.unit,
        description,
        caution,
        discrete: keys.discrete,
        streaming,
        formulas,
    })
}

struct Keys {
    unit: Unit,
    integer: bool,
    discrete: bool,
    spm: Option<bool>,
}

impl Keys {
    fn of(source: &SourceCounter<'_>) -> Result<Self, Failure> {
        let wrong = |line: Line<'_>, what| (line.number, format!("`{}` is no {what}", line.text));
        let usage = source.usage.ok_or((source.name.number, "it has no `usage`".to_owned()))?;
        let unit = Unit::ALL.iter().find(|unit| unit.name().eq_ignore_ascii_case(usage.text));
        let integer = match source.data_type {
            Some(line) if line.text.eq_ignore_ascii_case("gpa_uint64") => true,
            Some(line) if !line.text.eq_ignore_ascii_case("gpa_float64") => {
                return Err(wrong(line, "known type"));
            }
            _ => false,
        };
        let flag = |line: Line<'_>| match line.text.parse::<u32>() {
            Ok(number) => Ok(number != 0),
            Err(_) => Err(wrong(line, "0 or 1")),
        };
        Ok(Self {
            unit: *unit.ok_or_else(|| wrong(usage, "known usage"))?,
            integer,
            discrete: source.discrete.map(flag).transpose()?.unwrap_or(true),
            spm: source.spm.map(flag).transpose()?,
        })
    }
}

fn term_of(variant: &Variant<'_>, keys: &Keys) -> Result<Term, Failure> {
    let here = |cause: &str| (variant.equation.number, cause.to_owned());
    let counters = variant.counters;
    if variant.old_opengl && !counters.blocks().any(|block| block.is_partial()) {
        return Err(here(
            "a `GL` section is for the older driver, which showed one shader engine; label it \
             `OGLP` if it holds for all",
        ));
    }
    let registers = Registers::resolve(variant.registers, counters)?;
    let term = equation::translate(variant.equation.text, &registers).map_err(|it| here(&it))?;
    if keys.integer && term.any(&leaves_the_integers) {
        return Err(here("`gpa_uint64` drops fractions, and formulas keep them"));
    }
    Ok(term)
}

fn leaves_the_integers(term: &Term) -> bool {
    match term {
        Term::Number(bits) => f64::from_bits(*bits).fract() != 0.0,
        term => matches!(term, Term::Apply(Function::Divide, _) | Term::Reduce(Reduction::Avg, _)),
    }
}

fn cannot_stream(term: &Term) -> bool {
    matches!(term, Term::Reading(event, _) if event.block().streaming_slots() == 0)
}

/// `Texture unit` becomes `Texture_unit`.
fn identifier(text: &str) -> Option<String> {
    let mut name = text.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    name.truncate(MAX_NAME - 1);
    let lead = if name.starts_with(|letter: char| letter.is_ascii_digit()) { "_" } else { "" };
    (!name.is_empty()).then(|| format!("{lead}{name}"))
}

/// On one line, and cut at a word where it is too long.
fn description(source: &SourceCounter<'_>) -> (Option<String>, Option<Failure>) {
    let name = source.name.text;
    let line = source.description.unwrap_or(Line { text: "", ..source.name });
    let text = folded(line.text);
    if text.is_empty() {
        return (None, Some((line.number, format!("`{name}` has no description: write one"))));
    }
    if text.len() <= MAX_DESCRIPTION {
        return (Some(text), None);
    }
    let fitting = (0..=MAX_DESCRIPTION - "...".len()).rev().find_map(|end| text.get(..end));
    let fitting = fitting.unwrap_or_default();
    let cut = fitting.rsplit_once(' ').map_or(fitting, |(whole_words, _)| whole_words);
    let caution = format!("the description of `{name}` is cut to {MAX_DESCRIPTION} bytes");
    (Some(format!("{cut}...")), Some((line.number, caution)))
}
