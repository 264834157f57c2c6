//! `--total` and `--group-by`: combines the readings of many samples into one sample.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use gpu_counters::Rollup;
use gpu_counters_text::suggest::did_you_mean;
use indexmap::IndexMap;

use super::combine::{Fidelity, rule};
use crate::samples::messages::listed;
use crate::samples::{Blank, Content, Device, Number, Pass, Place, Role, Sample, Samples, folded};

/// One slot's numbers so far. A whole sum cannot wrap: it would take 2^63 samples.
#[derive(Clone, Copy)]
struct Total {
    slot: usize,
    count: u64,
    number: Number,
}

/// By slot, for only those slots that were read.
#[derive(Clone, Default)]
struct Totals(Vec<Total>);

impl Totals {
    fn add(&mut self, pass: &Pass, rules: &[(Rollup, Fidelity)]) {
        if self.0.is_empty() {
            self.0.reserve_exact(pass.filled().len());
        }
        for &(slot, number) in pass.filled() {
            match self.0.binary_search_by_key(&slot, |total| total.slot) {
                Ok(at) => {
                    let total = &mut self.0[at];
                    total.number = combined(rules[slot].0, total.number, number);
                    total.count += 1;
                }
                Err(at) => self.0.insert(at, Total { slot, count: 1, number }),
            }
        }
    }

    /// Gives the pass what every one of `count` samples had.
    fn finish(&self, count: u64, device: &Device, pass: &mut Pass) {
        let layout = &device.layout;
        // Instances have the lowest slots, so they are in place before any reduction of them.
        for total in self.0.iter().filter(|total| total.count == count) {
            let content = layout.slots[total.slot].content;
            let (rollup, fidelity) = rule(content);
            if let Content::Reduced(event, _) = content
                && fidelity != Fidelity::Exact
                && count > 1
                && let Some(slots) = layout.event(event)
                && let Ok(present) = device.counters.instances(event.block())
            {
                let slot = |instance| slots.instances.clone().nth(instance as usize);
                if present.iter().all(|it| slot(it).and_then(|slot| pass.get(slot)).is_some()) {
                    continue;
                }
            }
            let mean = || Number::Real(total.number.to_f64() / count as f64);
            pass.offer(total.slot, if rollup == Rollup::Mean { mean() } else { total.number });
        }
    }
}

fn combined(rollup: Rollup, a: Number, b: Number) -> Number {
    match (rollup, a, b) {
        (Rollup::Min, ..) if b.to_f64() < a.to_f64() => b,
        (Rollup::Max, ..) if b.to_f64() > a.to_f64() => b,
        (Rollup::Min | Rollup::Max, ..) => a,
        (_, Number::Whole(a), Number::Whole(b)) => Number::Whole(a.saturating_add(b)),
        _ => Number::Real(a.to_f64() + b.to_f64()),
    }
}

struct Group {
    device: Rc<Device>,
    place: Place,
    count: u64,
    merged: Totals,
    /// By pass id, so that a ratio still comes from one pass.
    passes: Vec<(usize, Totals)>,
    /// The pass id, for as long as every sample is that one pass and `merged` says it all.
    only_pass: Option<usize>,
    has_several_passes: bool,
    /// The first empty cell of each slot.
    blanks: BTreeMap<usize, Blank>,
}

impl Group {
    fn new(first: &Sample) -> Self {
        Self {
            device: Rc::clone(&first.device),
            place: first.place.clone(),
            count: 0,
            merged: Totals::default(),
            passes: Vec::new(),
            only_pass: first.passes().is_empty().then_some(first.merged.id),
            has_several_passes: false,
            blanks: BTreeMap::new(),
        }
    }

    fn add(&mut self, sample: &Sample, rules: &[(Rollup, Fidelity)]) {
        let is_single = sample.passes().is_empty();
        if let Some(id) = self.only_pass.take_if(|id| !is_single || *id != sample.merged.id) {
            self.passes.push((id, self.merged.clone()));
        }
        if self.only_pass.is_none() {
            let passes =
                if is_single { std::slice::from_ref(&sample.merged) } else { sample.passes() };
            for pass in passes {
                match self.passes.iter_mut().find(|(id, _)| *id == pass.id) {
                    Some((_, totals)) => totals.add(pass, rules),
                    // One that an earlier sample lacked can never be complete.
                    None if self.count > 0 => {}
                    None => {
                        let mut totals = Totals::default();
                        totals.add(pass, rules);
                        self.passes.push((pass.id, totals));
                    }
                }
            }
        }
        self.merged.add(&sample.merged, rules);
        self.has_several_passes |= !is_single;
        self.count += 1;
        sample.blanks.iter().for_each(|blank| _ = self.blanks.entry(blank.slot).or_insert(*blank));
    }

    fn fill(&self, sample: &mut Sample) {
        sample.reset(&self.device, &self.place);
        sample.count = self.count;
        self.merged.finish(self.count, &self.device, &mut sample.merged);
        for (id, totals) in self.passes.iter().filter(|_| self.has_several_passes) {
            totals.finish(self.count, &self.device, sample.add_pass(*id));
        }
        let partial = self.merged.0.iter().filter(|total| total.count < self.count);
        sample.partial.extend(partial.map(|total| (total.slot, total.count)));
        sample.blanks.extend(self.blanks.values());
    }
}

pub struct Groups {
    /// The labels that make a group, by their place in a sample and by name.
    columns: Vec<usize>,
    names: Vec<String>,
    /// By device and slot.
    rules: BTreeMap<usize, Vec<(Rollup, Fidelity)>>,
    /// By the device and then the labels, each after its length; in the order of appearance.
    groups: IndexMap<Box<[u8]>, Group>,
    key: Vec<u8>,
}

const WORD: usize = size_of::<usize>();

impl Groups {
    pub fn new(by: &[String], samples: &Samples) -> Result<Self> {
        let mut columns = Vec::new();
        // Readings of different chips do not add up. Their name is the last label.
        let device = (samples.devices.len() > 1).then(|| Ok(samples.labels.len() - 1));
        for column in by.iter().map(|name| label(name, &samples.labels)).chain(device) {
            let column = column?;
            if !columns.contains(&column) {
                columns.push(column);
            }
        }
        let rules = samples.devices.iter().map(|device| {
            (device.index, device.layout.slots.iter().map(|slot| rule(slot.content)).collect())
        });
        let names = columns.iter().map(|&column| samples.labels[column].clone()).collect();
        Ok(Self {
            columns,
            names,
            rules: rules.collect(),
            groups: IndexMap::new(),
            key: Vec::new(),
        })
    }

    pub fn labels(&self) -> &Vec<String> {
        &self.names
    }

    pub fn add(&mut self, sample: &Sample) {
        self.key.clear();
        self.key.extend(sample.device.index.to_le_bytes());
        for label in self.columns.iter().map(|&column| &sample.labels[column]) {
            self.key.extend(label.len().to_le_bytes());
            self.key.extend(label);
        }
        let at = self
            .groups
            .get_index_of(&self.key[..])
            .unwrap_or_else(|| self.groups.insert_full(self.key[..].into(), Group::new(sample)).0);
        self.groups[at].add(sample, &self.rules[&sample.device.index]);
    }

    pub fn for_each(self, mut visit: impl FnMut(&Sample) -> Result<()>) -> Result<()> {
        let mut sample = None;
        for (key, group) in self.groups {
            let sample = sample.get_or_insert_with(|| Sample::new(&group.device));
            group.fill(sample);
            let mut labels = &key[WORD..];
            while let Some((length, rest)) = labels.split_first_chunk() {
                let label;
                (label, labels) = rest.split_at(usize::from_le_bytes(*length));
                sample.labels.push_field(label);
            }
            visit(sample)?;
        }
        Ok(())
    }
}

/// The label of that name: exactly, in another case or punctuation, or by its role in a profile.
fn label(name: &str, labels: &[String]) -> Result<usize> {
    let alike = folded(name);
    let role = match alike.as_str() {
        "kernel" => Some(Role::Kernel),
        "dispatch" => Some(Role::Dispatch),
        "agent" | "gpu" => Some(Role::Agent),
        _ => Role::of(name),
    };
    let exact = labels.iter().position(|label| label == name);
    let found = exact.or_else(|| labels.iter().position(|label| folded(label) == alike));
    found.or_else(|| role?.column(labels)).ok_or_else(|| match labels {
        [] => anyhow!("cannot group by `{name}`: the file has no labels"),
        _ => anyhow!(
            "cannot group by `{name}`: the labels are {}{}",
            listed(labels.iter()),
            did_you_mean(name, labels.iter().map(String::as_str))
        ),
    })
}
