//! A generation's behaviour and slot addresses, read without the project's own loader.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_yaml::{Mapping, Value};

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Field(pub u32, pub u32);

impl Field {
    pub fn of(self, value: u32) -> u32 {
        (value >> self.0) & (u32::MAX >> (32 - self.1))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Device,
    Engine,
    Array,
    Unit,
}

#[derive(Deserialize)]
pub struct Index {
    pub offset: u32,
    pub fields: BTreeMap<Level, Field>,
    pub broadcast_bits: BTreeMap<Level, u32>,
}

#[derive(Deserialize)]
pub struct Control {
    pub offset: u32,
    pub state: Field,
    pub reset: u32,
    pub run: u32,
    pub stop: u32,
    pub sample_bit: u32,
}

#[derive(Default, Deserialize)]
pub struct ResultControl {
    pub select: Field,
    pub enable_bit: u32,
    pub clear_bit: u32,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Count {
    Fixed(u32),
    OfChip(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Behaviour {
    pub index: Index,
    pub control: Control,
    pub gates: Vec<(u32, u32)>,
    pub inert: Vec<u32>,
    pub stage_bits: BTreeMap<String, u32>,
    pub filters: BTreeMap<String, u32>,
    pub enables: BTreeMap<String, u32>,
    pub units: BTreeMap<String, (Level, Count)>,
    #[serde(default)]
    pub result_control: ResultControl,
    #[serde(default)]
    pub hangs_on_stop: Vec<String>,
    #[serde(default)]
    pub survives_reset: Vec<String>,
    #[serde(default)]
    pub grouped: BTreeMap<String, u32>,
    #[serde(default)]
    pub first_side: u32,
    #[serde(default)]
    pub simds: BTreeMap<String, u32>,
}

#[derive(Clone, Deserialize)]
pub struct Slot {
    pub select: u32,
    pub zero: Option<u32>,
    pub low: u32,
    pub high: Option<u32>,
    pub before_read: Option<(u32, u32)>,
    pub event_bits: Option<u32>,
    pub result_bits: Option<u32>,
}

#[derive(Deserialize)]
struct Addresses {
    event_bits: Option<u32>,
    result_bits: Option<u32>,
    slots: Vec<Slot>,
    #[serde(default)]
    when: BTreeMap<String, u32>,
    #[serde(default)]
    alternatives: Vec<Addresses>,
}

pub struct Description {
    pub behaviour: Behaviour,
    blocks: Value,
}

impl Description {
    pub fn of(generation: &str) -> Option<Self> {
        let all: Mapping = serde_yaml::from_str(include_str!("../behaviour.yaml")).ok()?;
        let (mut behaviour, mut blocks) = (Value::Null, Value::Null);
        for (name, changes) in all {
            let wanted = format!("{}/registers.yaml", name.as_str()?);
            let (_, file) = gpu_counters_defs::FILES.iter().find(|(path, _)| *path == wanted)?;
            merge(&mut behaviour, changes);
            merge(
                &mut blocks,
                serde_yaml::from_str::<Value>(file).ok()?["registers"]["blocks"].clone(),
            );
            if name == generation {
                return Some(Self { behaviour: serde_yaml::from_value(behaviour).ok()?, blocks });
            }
        }
        None
    }

    /// A block's slots on a chip with these counts, each with its widths.
    pub fn slots(&self, block: &str, count: impl Fn(&str) -> Option<u32>) -> Option<Vec<Slot>> {
        let own = Addresses::deserialize(&self.blocks[block]).ok()?;
        let applies =
            |it: &&Addresses| it.when.iter().all(|(name, &value)| count(name) == Some(value));
        let slots = own.alternatives.iter().find(applies).unwrap_or(&own).slots.iter();
        let with_widths = |slot: &Slot| Slot {
            event_bits: slot.event_bits.or(own.event_bits),
            result_bits: slot.result_bits.or(own.result_bits),
            ..slot.clone()
        };
        Some(slots.map(with_widths).collect())
    }
}

/// Maps merge by key, `null` removes a key, and anything else replaces.
fn merge(base: &mut Value, changes: Value) {
    let (Value::Mapping(map), Value::Mapping(changed)) = (&mut *base, &changes) else {
        *base = changes;
        return;
    };
    for (key, value) in changed.clone() {
        match value {
            Value::Null => drop(map.remove(&key)),
            value => merge(map.entry(key).or_insert(Value::Null), value),
        }
    }
}
