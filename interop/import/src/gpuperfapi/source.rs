//! Splits a GPUPerfAPI definition file into counters, and each counter into sections.

use super::report::Report;
use crate::file;

/// A piece of the file, and the number of its line.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// A counter as the file states it: from one `name=` to the next.
#[derive(Default)]
pub struct SourceCounter<'a> {
    pub name: Line<'a>,
    pub group: Option<Line<'a>>,
    pub description: Option<Line<'a>>,
    pub data_type: Option<Line<'a>>,
    pub usage: Option<Line<'a>>,
    pub spm: Option<Line<'a>>,
    pub discrete: Option<Line<'a>>,
    pub sections: Vec<Section<'a>>,
}

/// Labels and hardware counters, up to the equation that they belong to.
#[derive(Default)]
pub struct Section<'a> {
    pub labels: Vec<Label<'a>>,
    pub hardware_counters: Vec<Line<'a>>,
    pub equation: Option<Line<'a>>,
}

/// A line such as `[VKGfx11]`, which names an API and a generation.
pub struct Label<'a> {
    /// The text between the brackets.
    pub line: Line<'a>,
    /// A label applies only to the section's hardware counters from this index on.
    pub first_hardware_counter: usize,
}

pub fn parse<'a>(text: &'a str, report: &mut Report) -> Vec<SourceCounter<'a>> {
    let mut counters: Vec<SourceCounter<'a>> = Vec::new();
    for (number, whole_line) in (1..).zip(file::lines(text)) {
        if whole_line.trim_start().starts_with("#include") {
            report.warn(number, "`#include` is not followed: import that file as well");
        }
        let line = Line { number, text: without_comment(whole_line) };
        if line.text.is_empty() {
            continue;
        }
        match (key_and_value(line), counters.last_mut()) {
            (Some((key, name)), _) if key == "name" => {
                counters.push(SourceCounter { name, ..SourceCounter::default() });
            }
            (_, None) => report.warn(number, "this line comes before the first `name=`"),
            (Some((key, value)), Some(counter)) => counter.set(&key, value, report),
            (None, Some(counter)) => counter.add_to_section(line),
        }
    }
    counters
}

/// Splits a line at its first `=`, and gives the key in lower case.
fn key_and_value(line: Line<'_>) -> Option<(String, Line<'_>)> {
    let (key, value) = line.text.split_once('=')?;
    Some((key.trim().to_lowercase(), Line { text: value.trim(), ..line }))
}

/// Removes a comment, which begins with `;` in older files and with `#` in newer ones. A
/// description has no comment, because its text may contain both signs.
fn without_comment(line: &str) -> &str {
    let key = line.split_once('=').map(|(key, _)| key.trim());
    let is_description = key.is_some_and(|key| key.eq_ignore_ascii_case("desc"));
    match line.split_once([';', '#']) {
        Some((content, _)) if !is_description => content.trim(),
        _ => line.trim(),
    }
}

impl<'a> SourceCounter<'a> {
    /// Returns the section that is being read. After an equation, a new one begins.
    fn open_section(&mut self) -> &mut Section<'a> {
        if self.sections.last().is_none_or(|section| section.equation.is_some()) {
            self.sections.push(Section::default());
        }
        let last = self.sections.len() - 1;
        &mut self.sections[last]
    }

    /// Adds a label or a hardware counter.
    fn add_to_section(&mut self, line: Line<'a>) {
        let section = self.open_section();
        let Some(label) = line.text.strip_prefix('[') else {
            return section.hardware_counters.push(line);
        };
        let line = Line { text: label.strip_suffix(']').unwrap_or(line.text), ..line };
        let first_hardware_counter = section.hardware_counters.len();
        section.labels.push(Label { line, first_hardware_counter });
    }

    fn set(&mut self, key: &str, mut value: Line<'a>, report: &mut Report) {
        let field = match key {
            "eqn" | "comp" => &mut self.open_section().equation,
            "desc" => {
                // Older files write `desc=#Group#Text`.
                let after_sign = value.text.strip_prefix('#');
                if let Some((group, description)) = after_sign.and_then(|text| text.split_once('#'))
                {
                    self.group.get_or_insert(Line { text: group.trim(), ..value });
                    value.text = description.trim();
                }
                &mut self.description
            }
            "group" => &mut self.group,
            "type" => &mut self.data_type,
            "usage" => &mut self.usage,
            "spm" => &mut self.spm,
            "discrete" => &mut self.discrete,
            _ => {
                let text = format!("the key `{key}` is not known, and is ignored");
                return report.warn(value.number, text);
            }
        };
        // The first value stands. Otherwise, after a misspelt `name=`, the keys of the next counter
        // would change this one.
        let first = field.get_or_insert(value);
        if first.text != value.text {
            let text = format!("this `{key}` is ignored: that of line {} stands", first.number);
            report.warn(value.number, text);
        }
    }
}
