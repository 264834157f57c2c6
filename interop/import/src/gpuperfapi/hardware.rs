//! The hardware counters that a section lists. Its equation refers to them by index or by name.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gpu_counters::{AnyCounter, Counters};
use gpu_counters_codegen::formula::Select;

use super::report::Fault;
use super::source::Line;
use super::term::Operand;

/// This is far more than any GPU can count for one equation.
const MAX_LISTED: usize = 16_384;

#[derive(Default)]
pub struct HardwareList {
    readings: Vec<Operand>,
    index_by_name: HashMap<String, usize>,
}

impl HardwareList {
    pub fn resolve(lines: &[Line<'_>], counters: &Counters) -> Result<Self, Fault> {
        let mut list = Self::default();
        for line in lines {
            list.add_line(line.text, counters).map_err(|cause| Fault::new(line.number, cause))?;
        }
        Ok(list)
    }

    /// Adds one name, or a pattern with its instances, such as `TA*_BUSY[0,2..5]`.
    fn add_line(&mut self, text: &str, counters: &Counters) -> Result<(), String> {
        let bracketed = text.strip_suffix(']').and_then(|text| text.split_once('['));
        let Some((pattern, ranges)) = bracketed.filter(|(pattern, _)| pattern.contains('*')) else {
            return self.add(text.into(), counters);
        };
        for range in ranges.split(',') {
            let Some(instances) = parse_range(range) else {
                return Err(format!("`{range}` is no instance or rising range of instances"));
            };
            for instance in instances {
                self.add(pattern.replace('*', &instance.to_string()), counters)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, name: String, counters: &Counters) -> Result<(), String> {
        if self.readings.len() == MAX_LISTED {
            return Err(format!("it lists more than {MAX_LISTED} hardware counters"));
        }
        let current_name = current_name(&name, counters);
        let Some(AnyCounter::Hardware(counter)) = counters.find(&current_name) else {
            return Err(why_unknown(&current_name, counters));
        };
        let event = counter.event();
        let instances =
            counters.instance_count(event.block()).map_err(|error| error.to_string())?;
        let select = if instances == 1 { Select::All } else { Select::One(counter.instance()) };
        self.index_by_name.insert(name, self.readings.len());
        self.readings.push(Operand::Reading { event, select, instances });
        Ok(())
    }

    /// Returns the readings that a word of an equation stands for, and none for any other word.
    /// The word may be an index (`3`), a range (`0..15`), a name, or a pattern with `*` for the
    /// instances from 0 up.
    pub fn named_by(&self, word: &str) -> Result<Vec<Operand>, String> {
        if let Some(indices) = parse_range(word) {
            let Some(readings) = self.readings.get(indices) else {
                let count = self.readings.len();
                return Err(format!(
                    "`{word}` is past the {count} hardware counters that are listed"
                ));
            };
            return Ok(readings.to_vec());
        }
        if !word.contains('*') {
            return Ok(Vec::from_iter(self.find(word)));
        }
        let names = (0u32..).map(|instance| word.replace('*', &instance.to_string()));
        Ok(names.map_while(|name| self.find(&name)).collect())
    }

    fn find(&self, name: &str) -> Option<Operand> {
        self.index_by_name.get(name).map(|&index| self.readings[index].clone())
    }
}

/// Returns the catalog's spelling of a name. Up to GPUPerfAPI 3.3, the event repeats a word of its
/// block, as in `TA0_TA_PERF_SEL_TA_BUSY`, `SQ_CS0_SQ_PERF_SEL_WAVES` and `PA_SC0_SC_QZ0_QUAD_COUNT`.
fn current_name(name: &str, counters: &Counters) -> String {
    /// A block's name has at most two words, and the repeated word comes right after it.
    const PLACES_OF_REPETITION: [usize; 2] = [1, 2];
    let is_known =
        |name: &str| counters.find(name).is_some() || counters.find_event(name).is_some();
    if is_known(name) {
        return name.into();
    }
    let words: Vec<_> = name.split('_').collect();
    for place in PLACES_OF_REPETITION {
        let Some((block, [repeated, event @ ..])) = words.split_at_checked(place) else { break };
        let mut block_words = block.iter().map(|word| word.trim_end_matches(char::is_numeric));
        let shortened = [block, event].concat().join("_");
        if block_words.any(|word| word.eq_ignore_ascii_case(repeated)) && is_known(&shortened) {
            return shortened;
        }
    }
    name.into()
}

/// Parses `3` or `0..15`. A range includes its end.
fn parse_range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then_some(first..=last)
}

fn why_unknown(name: &str, counters: &Counters) -> String {
    let generation = counters.generation().name();
    match counters.find_event(name) {
        Some(event) => format!("`{name}` names no instance, and {} has several", event.block()),
        None => format!(
            "{generation} has no hardware counter `{name}`; an overlay given with --defs can add it"
        ),
    }
}
