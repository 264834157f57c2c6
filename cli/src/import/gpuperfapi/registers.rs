//! The hardware counters that a section lists, which its equation refers to by place or by name.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gpu_counters::{AnyCounter, Counters};

use super::report::Failure;
use super::source::Line;
use super::term::{Lanes, Term};

/// Far more than any GPU can count for one equation.
const MAX_REGISTERS: usize = 16_384;

pub struct Registers {
    readings: Vec<Term>,
    places: HashMap<String, usize>,
}

impl Registers {
    pub fn resolve(lines: &[Line<'_>], counters: &Counters) -> Result<Self, Failure> {
        let mut registers = Self { readings: Vec::new(), places: HashMap::new() };
        for line in lines {
            registers.add_line(line.text, counters).map_err(|cause| (line.number, cause))?;
        }
        Ok(registers)
    }

    /// One name, or a pattern with its instances: `TA*_BUSY[0,2..5]`.
    fn add_line(&mut self, text: &str, counters: &Counters) -> Result<(), String> {
        let listed = text.strip_suffix(']').and_then(|text| text.split_once('['));
        let Some((pattern, instances)) = listed.filter(|(pattern, _)| pattern.contains('*')) else {
            return self.add(text.into(), counters);
        };
        for part in instances.split(',') {
            let wrong = || format!("`{part}` is no instance or rising range of instances");
            for instance in range(part).ok_or_else(wrong)? {
                self.add(pattern.replace('*', &instance.to_string()), counters)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: String, counters: &Counters) -> Result<(), String> {
        if self.readings.len() == MAX_REGISTERS {
            return Err(format!("it lists more than {MAX_REGISTERS} hardware counters"));
        }
        let Some(AnyCounter::Hardware(counter)) = counters.find(&name) else {
            return Err(unknown(&name, counters));
        };
        let event = counter.event();
        let lanes = match counters.instance_count(event.block()).map_err(|it| it.to_string())? {
            1 => Lanes::All,
            of => Lanes::One { instance: counter.instance(), of },
        };
        self.places.insert(name, self.readings.len());
        self.readings.push(Term::Reading(event, lanes));
        Ok(())
    }

    /// What a word of an equation stands for: `3`, `0..15`, a name, or a pattern for the instances
    /// from 0 up. `None` where it is none of these.
    pub fn named_by(&self, word: &str) -> Option<Result<Vec<Term>, String>> {
        if let Some(places) = range(word) {
            let count = self.readings.len();
            let past = || format!("`{word}` is past the {count} hardware counters that are listed");
            return Some(self.readings.get(places).map(<[_]>::to_vec).ok_or_else(past));
        }
        let reading = |name: &str| self.places.get(name).map(|&place| self.readings[place].clone());
        let found: Vec<_> = if word.contains('*') {
            (0u32..).map_while(|at| reading(&word.replace('*', &at.to_string()))).collect()
        } else {
            reading(word).into_iter().collect()
        };
        (!found.is_empty()).then_some(Ok(found))
    }
}

/// `3` or `0..15`, which includes its end.
fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then_some(first..=last)
}

fn unknown(name: &str, counters: &Counters) -> String {
    let generation = counters.generation().name();
    match counters.find_event(name) {
        Some(event) => format!("`{name}` names no instance, and {} has several", event.block()),
        None => format!(
            "{generation} has no hardware counter `{name}`; an overlay given with --defs can add it"
        ),
    }
}
