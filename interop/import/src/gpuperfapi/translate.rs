//! Turns one counter of the file into one of ours.

use gpu_counters::{Operator, Reduction, Unit};
use gpu_counters_codegen::formula::Kind;
use indexmap::IndexMap;

use super::equation;
use super::hardware::HardwareList;
use super::labels::ApiSection;
use super::report::{Fault, Report};
use super::source::{Line, SourceCounter};
use super::term::{Operand, Term};
use crate::text::{self, DEFAULT_GROUP, ELLIPSIS, MAX_DESCRIPTION, MAX_NAME};

const PLACEHOLDER_DESCRIPTION: &str = "Imported without a description.";

pub struct ImportedCounter {
    pub name: String,
    pub line: usize,
    pub group: String,
    pub unit: Unit,
    pub description: String,
    /// A warning about the description. It is given only if the counter is written.
    pub description_fault: Option<Fault>,
    pub discrete: bool,
    /// `None` where none of the counter's APIs can stream.
    pub streaming: Option<bool>,
    pub formula_by_api: IndexMap<&'static str, String>,
}

/// Translates the sections that can be translated, and reports the others. Returns `None` if
/// that leaves none.
pub fn translate(
    source: &SourceCounter<'_>,
    sections: &[ApiSection<'_>],
    report: &mut Report,
) -> Option<ImportedCounter> {
    if sections.is_empty() {
        return None;
    }
    let (name, line) = (source.name.text, source.name.number);
    let keys = match Keys::read(source) {
        Ok(keys) => keys,
        Err(fault) => {
            report.left_out(name, fault.line, &fault.cause);
            return None;
        }
    };
    let (mut formula_by_api, mut streaming) = (IndexMap::new(), None);
    let mut apis_by_fault = IndexMap::<Fault, Vec<_>>::new();
    // As in GPUPerfAPI, a counter that is not discrete exists only on APIs that can stream.
    for section in sections.iter().filter(|section| keys.discrete || section.counters.can_stream())
    {
        let api = section.counters.api();
        match formula_of(section, &keys) {
            Ok(formula) => {
                if section.counters.can_stream() {
                    streaming = Some(keys.spm.unwrap_or_else(|| formula.leaves().all(can_stream)));
                }
                formula_by_api.insert(api, formula.to_string());
            }
            Err(fault) => apis_by_fault.entry(fault).or_default().push(api),
        }
    }
    if formula_by_api.is_empty() && apis_by_fault.is_empty() {
        report.left_out(name, line, "it is not discrete, and none of its APIs can stream");
    }
    for (fault, apis) in apis_by_fault {
        let text = format!("`{name}` is left out of {}: {}", apis.join(", "), fault.cause);
        report.warn(fault.line, text);
    }
    if formula_by_api.is_empty() {
        return None;
    }
    let (description, description_fault) = description(source);
    Some(ImportedCounter {
        name: name.into(),
        line,
        group: group_name(source.group.unwrap_or_default().text),
        unit: keys.unit,
        description,
        description_fault,
        discrete: keys.discrete,
        streaming,
        formula_by_api,
    })
}

/// The keys that hold for all sections of a counter.
struct Keys {
    unit: Unit,
    is_integer: bool,
    discrete: bool,
    /// Whether the counter can be streamed, where the file says so.
    spm: Option<bool>,
}

impl Keys {
    fn read(source: &SourceCounter<'_>) -> Result<Self, Fault> {
        let usage = source.usage.ok_or(Fault::new(source.name.number, "it has no `usage`"))?;
        let is_integer = match source.data_type {
            None => false,
            Some(line) if line.text.eq_ignore_ascii_case("gpa_float64") => false,
            Some(line) if line.text.eq_ignore_ascii_case("gpa_uint64") => true,
            Some(line) => return Err(wrong_value(line, "known type")),
        };
        let unit = Unit::ALL.iter().find(|unit| unit.name().eq_ignore_ascii_case(usage.text));
        Ok(Self {
            unit: *unit.ok_or_else(|| wrong_value(usage, "known usage"))?,
            is_integer,
            discrete: source.discrete.map(read_flag).transpose()?.unwrap_or(true),
            spm: source.spm.map(read_flag).transpose()?,
        })
    }
}

fn read_flag(line: Line<'_>) -> Result<bool, Fault> {
    match line.text.parse::<u32>() {
        Ok(number) => Ok(number != 0),
        Err(_) => Err(wrong_value(line, "0 or 1")),
    }
}

fn wrong_value(line: Line<'_>, expected: &str) -> Fault {
    Fault::new(line.number, format!("`{}` is no {expected}", line.text))
}

fn formula_of(section: &ApiSection<'_>, keys: &Keys) -> Result<Term, Fault> {
    let Line { number: line, text: equation } = section.equation;
    let shows_one_engine = || section.counters.blocks().any(|block| block.is_partial());
    if section.old_opengl_only && !shows_one_engine() {
        let cause = "a `GL` section is for the older driver, which showed one shader engine; \
                     label it `OGLP` if it holds for all";
        return Err(Fault::new(line, cause));
    }
    let hardware = HardwareList::resolve(section.hardware_counters, &section.counters)?;
    let formula = equation::translate(equation, &hardware).map_err(|why| Fault::new(line, why))?;
    if keys.is_integer && formula.parts().any(makes_fractions) {
        return Err(Fault::new(line, "`gpa_uint64` drops fractions, and formulas keep them"));
    }
    Ok(formula)
}

fn makes_fractions(part: &Term) -> bool {
    match part.kind {
        Kind::Number(number) => number.fract() != 0.0,
        Kind::Apply(Operator::Divide, _) | Kind::Reduce(Reduction::Avg, _) => true,
        _ => false,
    }
}

fn can_stream(operand: &Operand) -> bool {
    match operand {
        Operand::Constant(_) => true,
        Operand::Reading { event, .. } => event.block().streaming_slots() > 0,
    }
}

/// Makes an identifier of a group's title: `Texture unit` becomes `Texture_unit`.
fn group_name(title: &str) -> String {
    let mut name = title.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    name.truncate(MAX_NAME - 1);
    match name.chars().next() {
        None => DEFAULT_GROUP.into(),
        Some('0'..='9') => format!("_{name}"),
        Some(_) => name,
    }
}

/// Returns the description on one line, cut after a word if it is too long, and a warning if it
/// was missing, cut or not UTF-8.
fn description(source: &SourceCounter<'_>) -> (String, Option<Fault>) {
    let name = source.name.text;
    let line = source.description.unwrap_or(Line { text: "", ..source.name });
    let description = text::on_one_line(line.text);
    if description.is_empty() {
        let fault = Fault::new(line.number, format!("`{name}` has no description: write one"));
        return (PLACEHOLDER_DESCRIPTION.into(), Some(fault));
    }
    let Some(start) = text::shortened(&description) else {
        let cause = format!("the description of `{name}` has bytes that are not UTF-8");
        let is_damaged = description.contains(char::REPLACEMENT_CHARACTER);
        return (description, is_damaged.then(|| Fault::new(line.number, cause)));
    };
    let whole_words = start.rsplit_once(' ').map_or(start, |(whole_words, _)| whole_words);
    let cause = format!("the description of `{name}` is cut to {MAX_DESCRIPTION} bytes");
    (format!("{whole_words}{ELLIPSIS}"), Some(Fault::new(line.number, cause)))
}
