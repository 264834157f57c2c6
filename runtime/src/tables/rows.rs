//! The rows of every table. Fields are positional in generated code, through the `row` functions.

use super::pack::{Entry, Table};
use crate::{Rollup, Unit};

/// Stands where an index refers to nothing.
pub const NONE: u16 = u16::MAX;

/// The part that holds a description, in the tables that have one.
pub const DESCRIPTION: usize = 1;

/// Leaves a description out of the binary unless the `descriptions` feature is on.
pub const fn described(text: &'static [u8]) -> &'static [u8] {
    if cfg!(feature = "descriptions") { text } else { b"" }
}

#[derive(PartialEq)]
pub struct CatalogTables {
    /// Parts: name, title.
    pub vendors: Table<VendorRow, 2>,
    /// Parts: name, title.
    pub apis: Table<(), 2>,
    /// Parts: name, description.
    pub constants: Table<ConstantRow, 2>,
    pub generations: &'static [GenerationSlot],
    /// Vendor, device and generation, also of the generations that are not compiled in.
    pub device_ids: &'static [(u32, u32, u16)],
}

/// A generation's name, and its tables where they are compiled in.
#[derive(PartialEq)]
pub struct GenerationSlot(pub &'static str, pub Option<&'static GenerationTables>);

#[derive(PartialEq)]
pub struct GenerationTables {
    pub name: &'static str,
    pub title: &'static str,
    pub vendor: u32,
    /// How hardware counters are named on a block of one instance; see [`super::pattern`].
    pub single_pattern: &'static [u8],
    pub multiple_pattern: &'static [u8],
    /// A constant, or [`NONE`].
    pub staged_event_limit: u16,
    pub apis: Table<ApiRow, 1>,
    pub blocks: Table<BlockRow, 2>,
    /// For each block, a row per API.
    pub limits: &'static [Limits],
    pub events: Table<EventRow, 4>,
    pub counters: Table<CounterRow, 6>,
    /// A former name, and its counter.
    pub former_names: Table<u16, 1>,
    /// The names of the variants, `default` first.
    pub variants: Table<(), 1>,
    /// Variant, row of `events`, and the id that it has there.
    pub variant_ids: &'static [(u16, u16, u32)],
    /// Topology formulas. Parts: operations, numbers.
    pub formulas: Table<(), 2>,
    /// Constant and formula, each after those that it reads.
    pub derived_constants: &'static [(u16, u16)],
    /// An ASIC's name, and its variant.
    pub asics: Table<u16, 1>,
    /// ASIC, constant and value.
    pub asic_constants: &'static [(u16, u16, u64)],
    pub devices: Table<DeviceRow, 3>,
    /// See [`super::name_index`].
    pub name_index: &'static [u8],
    pub registers: Option<&'static super::registers::RegisterTables>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct VendorRow {
    pub id: u32,
    pub has_generations: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ConstantRow {
    pub min: u64,
    pub max: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ApiRow {
    pub streaming: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct BlockRow {
    /// The block that this one is a stage filter of, or this block.
    pub base: u8,
    pub isolated: bool,
    pub first_event: u16,
    /// Aliases follow the listed events.
    pub listed_events: u16,
}

impl BlockRow {
    /// The part that holds the stage; it is empty where the block is not staged.
    pub const STAGE: usize = 1;
}

/// What one API shows of one block.
#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    pub instances: InstanceCount,
    pub slots: u8,
    pub streaming_slots: u8,
    pub partial: bool,
}

impl Limits {
    pub const HIDDEN: Self = shown(InstanceCount::Hidden, 0, 0, false);
}

#[derive(Clone, Copy, PartialEq)]
pub enum InstanceCount {
    /// The API does not show the block.
    Hidden,
    Fixed(u16),
    Formula(u16),
}

/// Events refer to each other by their place in the block.
#[derive(Clone, Copy, PartialEq)]
pub struct EventRow {
    pub id: u32,
    /// The event that this is another name for, or [`NONE`].
    pub same_as: u16,
    /// Under a mode, the event that is counted and the one in the next slot; else [`NONE`].
    pub pair: [u16; 2],
    pub rollup: Rollup,
    pub signed_delta: bool,
}

impl EventRow {
    pub const PASS_GROUP: usize = 2;
    pub const MODE: usize = 3;
}

/// A counter has one row for each set of APIs on which it is the same.
#[derive(Clone, Copy, PartialEq)]
pub struct CounterRow {
    pub uuid: [u8; 16],
    /// A bit per row of `apis`.
    pub apis: u16,
    pub unit: Unit,
    pub discrete: bool,
    pub streaming: bool,
}

impl CounterRow {
    pub const GROUP: usize = 2;
    pub const INPUTS: usize = 3;
    pub const OPERATIONS: usize = 4;
    pub const NUMBERS: usize = 5;
}

#[derive(Clone, Copy, PartialEq)]
pub struct DeviceRow {
    pub id: u32,
    pub asic: u16,
}

impl DeviceRow {
    pub const CHIP: usize = 1;
    /// A byte per revision; empty where the row stands for every revision.
    pub const REVISIONS: usize = 2;
}

type Bytes = &'static [u8];

pub const fn block(
    name: Bytes,
    stage: Bytes,
    base: u8,
    isolated: bool,
    (first_event, listed_events): (u16, u16),
) -> Entry<BlockRow, 2> {
    Entry([name, stage], BlockRow { base, isolated, first_event, listed_events })
}

pub const fn shown(
    instances: InstanceCount,
    slots: u8,
    streaming_slots: u8,
    partial: bool,
) -> Limits {
    Limits { instances, slots, streaming_slots, partial }
}

/// An event with nothing but an id, as most are.
pub const fn event(name: Bytes, id: u32) -> Entry<EventRow, 4> {
    let (same_as, pair, rollup) = (NONE, [NONE; 2], Rollup::Sum);
    Entry([name, b"", b"", b""], EventRow { id, same_as, pair, rollup, signed_delta: false })
}

pub const fn counter(
    [name, description, group]: [Bytes; 3],
    (uuid, apis, unit): (u128, u16, Unit),
    (discrete, streaming): (bool, bool),
    [inputs, operations, numbers]: [Bytes; 3],
) -> Entry<CounterRow, 6> {
    Entry(
        [name, described(description), group, inputs, operations, numbers],
        CounterRow { uuid: uuid.to_be_bytes(), apis, unit, discrete, streaming },
    )
}

pub const fn device(
    id: u32,
    revisions: Bytes,
    asic: u16,
    chip: Bytes,
    name: Bytes,
) -> Entry<DeviceRow, 3> {
    Entry([name, chip, revisions], DeviceRow { id, asic })
}
