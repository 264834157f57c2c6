//! Sorts samples into groups by their labels.

use std::collections::BTreeMap;
use std::rc::Rc;

use foldhash::fast::RandomState;
use gpu_counters_text::suggest::did_you_mean;
use gpu_counters_text::wording::listed;
use indexmap::{IndexMap, IndexSet};

use super::group::Group;
use super::rule::Rule;
use crate::error::{Result, fail};
use crate::rocm::Role;
use crate::sample::{Device, Sample};
use crate::table::{column_named, folded};

pub struct Groups {
    /// The indices of the labels that make a group.
    pub label_indices: Vec<usize>,
    /// The rules for each device, by position.
    rules: BTreeMap<usize, Vec<Rule>>,
    /// The groups in the order in which they appeared. A key holds the device's index, and then
    /// each label after its length.
    groups: IndexMap<Box<[u8]>, Group, RandomState>,
    /// This is kept only so that its memory is reused.
    key: Vec<u8>,
}

impl Groups {
    /// Prepares to group by some of the `labels`. With several devices, the last label is the
    /// device's name.
    pub fn new(
        by: impl IntoIterator<Item = impl AsRef<str>>,
        labels: &[String],
        devices: &[Rc<Device>],
    ) -> Result<Self> {
        let mut label_indices = IndexSet::new();
        for name in by {
            label_indices.insert(find_label(name.as_ref(), labels)?);
        }
        // Readings of different chips do not add up.
        if devices.len() > 1 {
            label_indices.insert(labels.len() - 1);
        }
        let rules = devices.iter().map(|device| (device.index, Rule::of_each_position(device)));
        let rules = rules.collect();
        let label_indices = label_indices.into_iter().collect();
        Ok(Self { label_indices, rules, groups: IndexMap::default(), key: Vec::new() })
    }

    pub fn add(&mut self, sample: &Sample) {
        self.key.clear();
        self.key.extend(sample.device.index.to_le_bytes());
        for &index in &self.label_indices {
            let label = &sample.labels[index];
            self.key.extend(label.len().to_le_bytes());
            self.key.extend(label);
        }
        let key = self.key.as_slice();
        let index = match self.groups.get_index_of(key) {
            Some(index) => index,
            None => self.groups.insert_full(key.into(), Group::new(sample)).0,
        };
        self.groups[index].add(sample, &self.rules[&sample.device.index]);
    }

    /// Visits each group as one sample.
    pub fn for_each<E>(self, mut visit: impl FnMut(&mut Sample) -> Result<(), E>) -> Result<(), E> {
        let mut previous = None;
        for (key, group) in self.groups {
            let rules = &self.rules[&group.device.index];
            let sample = group.into_sample(rules, &mut previous);
            let mut unread = &key[size_of::<usize>()..];
            while let Some((length, after_length)) = unread.split_first_chunk() {
                let (label, after_label) = after_length.split_at(usize::from_le_bytes(*length));
                sample.labels.push_field(label);
                unread = after_label;
            }
            visit(sample)?;
        }
        Ok(())
    }
}

/// Tells whether grouping by `name` could take this label, whatever other labels there are.
pub fn may_name(name: &str, label: &str) -> bool {
    position_of(name, &[label.to_owned()]).is_some()
}

/// Finds a label by its exact name, or else in another case or punctuation, or else by its role.
pub fn position_of(name: &str, labels: &[String]) -> Option<usize> {
    let folded_name = folded(name);
    let role = match folded_name.as_str() {
        "kernel" => Some(Role::Kernel),
        "dispatch" => Some(Role::Dispatch),
        "agent" | "gpu" => Some(Role::Agent),
        "process" | "rank" => Some(Role::Process),
        _ => Role::of(name),
    };
    let exact = labels.iter().position(|label| label == name);
    let by_role = role.and_then(|role| role.column(labels));
    exact.or(column_named(labels, &folded_name)).or(by_role)
}

fn find_label(name: &str, labels: &[String]) -> Result<usize> {
    if let Some(index) = position_of(name, labels) {
        return Ok(index);
    }
    if labels.is_empty() {
        fail!(UnknownName, "cannot group by `{name}`: the file has no labels");
    }
    let (known, hint) = (listed(labels.iter()), did_you_mean(name, labels));
    fail!(UnknownName, "cannot group by `{name}`: the labels are {known}{hint}")
}
