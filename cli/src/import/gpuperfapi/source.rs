//! Splits a GPUPerfAPI definition file into counters, and those into sections.

use super::report::Report;

/// A piece of the file, and its line.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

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

/// Labels and hardware counters, up to an equation.
#[derive(Default)]
pub struct Section<'a> {
    /// Each label without its brackets, and the first of `registers` that comes after it.
    pub labels: Vec<(Line<'a>, usize)>,
    pub registers: Vec<Line<'a>>,
    pub equation: Option<Line<'a>>,
}

pub fn parse<'a>(text: &'a str, report: &mut Report) -> Vec<SourceCounter<'a>> {
    let mut counters: Vec<SourceCounter<'a>> = Vec::new();
    for (index, whole) in text.lines().enumerate() {
        let at = |text: &'a str| Line { number: index + 1, text: text.trim() };
        if whole.trim_start().starts_with("#include") {
            report.problem(index + 1, "`#include` is not followed: import that file as well");
        }
        let content = without_comment(whole);
        let key =
            content.split_once('=').map(|(key, value)| (key.trim().to_lowercase(), at(value)));
        let outcome = match (key, counters.last_mut()) {
            _ if content.is_empty() => Ok(()),
            (Some((key, name)), _) if key == "name" => {
                counters.push(SourceCounter::new(name));
                Ok(())
            }
            (_, None) => Err("this line comes before the first `name=`".into()),
            (Some((key, value)), Some(counter)) => counter.set(&key, value),
            (None, Some(counter)) => {
                counter.add(at(content));
                Ok(())
            }
        };
        if let Err(cause) = outcome {
            report.problem(index + 1, cause);
        }
    }
    counters
}

/// Older files start a comment with `;` and newer ones with `#`. A description may hold both.
fn without_comment(line: &str) -> &str {
    let is_description =
        line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("desc"));
    line.split(|letter| !is_description && matches!(letter, ';' | '#')).next().unwrap_or("").trim()
}

impl<'a> SourceCounter<'a> {
    fn new(name: Line<'a>) -> Self {
        Self {
            name,
            group: None,
            description: None,
            data_type: None,
            usage: None,
            spm: None,
            discrete: None,
            sections: Vec::new(),
        }
    }

    fn open_section(&mut self) -> &mut Section<'a> {
        if self.sections.last().is_none_or(|section| section.equation.is_some()) {
            self.sections.push(Section::default());
        }
        let last = self.sections.len() - 1;
        &mut self.sections[last]
    }

    /// A label or a hardware counter.
    fn add(&mut self, line: Line<'a>) {
        let section = self.open_section();
        match line.text.strip_prefix('[') {
            Some(label) => {
                let text = label.strip_suffix(']').unwrap_or(line.text);
                section.labels.push((Line { text, ..line }, section.registers.len()));
            }
            None => section.registers.push(line),
        }
    }

    fn set(&mut self, key: &str, mut value: Line<'a>) -> Result<(), String> {
        let field = match key {
            "eqn" | "comp" => &mut self.open_section().equation,
            "desc" => {
                let grouped = value.text.strip_prefix('#').and_then(|rest| rest.split_once('#'));
                if let Some((group, description)) = grouped {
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
            _ => return Err(format!("the key `{key}` is not known, and is ignored")),
        };
        // After a misspelt `name=`, the next counter's keys must not change this one.
        let first = field.get_or_insert(value);
        if first.text != value.text {
            return Err(format!("this `{key}` is ignored: that of line {} stands", first.number));
        }
        Ok(())
    }
}
