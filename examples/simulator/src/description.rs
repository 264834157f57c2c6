//! A generation's behaviour and slot addresses, read without the project's own loader.
//! `behaviour.yaml` explains the keys.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_yaml::{Mapping, Value};

use crate::chip::Chip;

pub fn has_bit(value: u32, bit: u32) -> bool {
    (value >> bit) & 1 == 1
}

/// A field of a register: its shift and its width.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Field(pub u32, pub u32);

impl Field {
    /// Extracts the field from a register's value.
    pub fn of(self, value: u32) -> u32 {
        let Self(shift, width) = self;
        let mask = (1_u64 << width) - 1;
        (value >> shift) & mask as u32
    }
}

/// The levels of a chip, from the outside in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Device,
    Engine,
    Array,
    Unit,
}

/// The register that picks the units which other accesses reach.
#[derive(Deserialize)]
pub struct Index {
    pub offset: u32,
    pub fields: BTreeMap<Level, Field>,
    pub broadcast_bits: BTreeMap<Level, u32>,
}

impl Index {
    /// Returns the bits with which the register picks every unit.
    pub fn broadcast(&self) -> u32 {
        self.broadcast_bits.values().map(|bit| 1 << bit).sum()
    }
}

/// The global register that resets, starts, stops and samples the counters.
#[derive(Deserialize)]
pub struct Control {
    pub offset: u32,
    pub state: Field,
    pub reset: u32,
    pub run: u32,
    pub stop: u32,
    pub sample_bit: u32,
}

/// The layout of the register that controls a unit whose slots share their result registers.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct ResultControl {
    pub select: Field,
    pub enable_bit: u32,
    pub clear_bit: u32,
}

/// A number, or the name of one of the chip's counts.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Count {
    Fixed(u32),
    OfChip(String),
}

/// A block that answers so slowly that the timeout of reads has to be raised for it.
#[derive(Deserialize)]
pub struct SlowReads {
    pub block: String,
    pub timeout_offset: u32,
    pub timeout: u32,
}

/// The registers through which a queue learns that the engines have seen a write of the control.
#[derive(Deserialize)]
pub struct Handshakes {
    pub arrival_offset: u32,
    pub shader_offset: u32,
    pub shader_blocks: Vec<String>,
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
    pub default_counts: BTreeMap<String, u32>,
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
    #[serde(default)]
    pub mirrored_when_fused: Vec<String>,
    pub packets: u32,
    pub leftovers: bool,
    pub sample_follows_work: bool,
    pub slow_reads: Option<SlowReads>,
    pub handshakes: Option<Handshakes>,
}

impl Behaviour {
    /// Lists the registers that exist only once.
    pub fn global_offsets(&self) -> Vec<u32> {
        let mut offsets = vec![self.index.offset, self.control.offset];
        offsets.extend(self.gates.iter().map(|(offset, _bits)| offset));
        offsets.extend(self.filters.values());
        offsets.extend(&self.inert);
        offsets.extend(self.slow_reads.as_ref().map(|reads| reads.timeout_offset));
        offsets
    }

    /// Tells whether a register is a gate or a stage mask, which every engine has to get.
    pub fn is_for_all_engines(&self, offset: u32) -> bool {
        let is_gate = self.gates.iter().any(|&(gate, _bits)| gate == offset);
        is_gate || self.filters.values().any(|&filter| filter == offset)
    }

    /// Lists the stages that a stage mask lets through.
    pub fn stages_in(&self, mask: u32) -> impl Iterator<Item = &str> {
        let enabled = self.stage_bits.iter().filter(move |&(_, &bit)| has_bit(mask, bit));
        enabled.map(|(stage, _)| stage.as_str())
    }

    /// Returns how many copies of each select register a unit of the block has.
    pub fn simds_of(&self, block: &str) -> u32 {
        self.simds.get(block).copied().unwrap_or(1)
    }
}

/// The registers of one slot, as the definitions give them.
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

impl Slot {
    /// Returns the offset of the register that picks this slot's result, if it has one.
    pub fn result_control(&self) -> Option<u32> {
        self.before_read.map(|(offset, _value)| offset)
    }

    /// Lists the offsets of all its registers.
    pub fn offsets(&self) -> impl Iterator<Item = u32> + use<> {
        let offsets = [Some(self.select), self.zero, Some(self.low), self.high];
        offsets.into_iter().flatten().chain(self.result_control())
    }
}

/// A block's entry in the definitions, or one of its alternatives.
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

impl Addresses {
    fn applies_to(&self, chip: &Chip) -> bool {
        self.when.iter().all(|(name, &value)| chip.count(name) == Some(value))
    }
}

/// The `registers` of the blocks that only a list of events defines, by the path of the file.
/// The files are large, so they are parsed once.
static LISTED_BLOCKS: LazyLock<BTreeMap<&str, Mapping>> = LazyLock::new(|| {
    let files = gpu_counters_defs::FILES.iter().filter(|(path, _)| path.ends_with("/events.yaml"));
    files.filter_map(|&(path, text)| Some((path, listed_blocks(text)?))).collect()
});

/// Picks each block's `registers` out of a file of event lists.
fn listed_blocks(text: &str) -> Option<Mapping> {
    let file: Value = serde_yaml::from_str(text).ok()?;
    let mut blocks = Mapping::new();
    for (block, list) in file["event_lists"].as_mapping()? {
        if let Some(registers) = list.get("registers") {
            blocks.insert(block.clone(), registers.clone());
        }
    }
    Some(blocks)
}

pub struct Description {
    pub behaviour: Behaviour,
    /// The register facts of each block, from `registers.blocks` and from `event_lists`.
    blocks: Value,
}

impl Description {
    /// Builds the description of a generation by merging those of all generations up to it.
    pub fn of(generation: &str) -> Option<Self> {
        let generations: Mapping = serde_yaml::from_str(include_str!("../behaviour.yaml")).ok()?;
        let mut behaviour = Value::Null;
        let mut blocks = Value::Null;
        for (name, changes) in generations {
            let wanted = format!("{}/registers.yaml", name.as_str()?);
            let (_, text) = gpu_counters_defs::FILES.iter().find(|(path, _)| *path == wanted)?;
            let file: Value = serde_yaml::from_str(text).ok()?;
            merge(&mut behaviour, changes);
            merge(&mut blocks, file["registers"]["blocks"].clone());
            let listed = LISTED_BLOCKS.get(format!("{}/events.yaml", name.as_str()?).as_str())?;
            merge(&mut blocks, Value::Mapping(listed.clone()));
            if name == generation {
                return Some(Self { behaviour: serde_yaml::from_value(behaviour).ok()?, blocks });
            }
        }
        None
    }

    /// Returns the slots of a block on this chip. A slot that states no widths gets the block's.
    pub fn slots(&self, block: &str, chip: &Chip) -> Option<Vec<Slot>> {
        let own = Addresses::deserialize(&self.blocks[block]).ok()?;
        let alternative = own.alternatives.iter().find(|other| other.applies_to(chip));
        let slots = alternative.unwrap_or(&own).slots.iter();
        let with_widths = |slot: &Slot| Slot {
            event_bits: slot.event_bits.or(own.event_bits),
            result_bits: slot.result_bits.or(own.result_bits),
            ..slot.clone()
        };
        Some(slots.map(with_widths).collect())
    }
}

/// Lays changes over a value. Maps merge by key, `null` removes a key, and anything else replaces.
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
