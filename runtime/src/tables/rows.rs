//! The tables of a catalog and of a generation, and the fields of their rows.
//!
//! Each kind of row has a constant `BLANK`, which holds the fields that generated code leaves out.

use super::event_index::EventIndex;
use super::program::{Op, Program};
use super::registers::RegisterTables;
use super::sets::SetTables;
pub use super::table::{NONE, PlainRow};
use super::table::{Row, Table};
use crate::{Collection, ErratumKind, Level, Rollup, Trend, Unit};

/// Stands for the id of an event on a variant that lacks it.
pub const ABSENT: u32 = u32::MAX;

/// Stands for the condition of a counter that every chip has.
pub const NO_CONDITION: u8 = u8::MAX;

/// The mask of a device whose id must match in every bit.
pub const EXACT: u64 = u64::MAX;

#[derive(PartialEq)]
pub struct CatalogTables {
    pub vendors: Table<VendorRow>,
    /// The detail is the API's title.
    pub apis: Table<PlainRow>,
    pub constants: &'static Table<ConstantRow>,
    pub generations: &'static [GenerationSlot],
    /// Every device, also those of the generations that are not compiled in. They are sorted.
    pub device_ids: &'static [KnownDevice],
    /// The generations that state `chip_of`, also those that are not compiled in.
    pub chip_apis: &'static [ChipApi],
    pub aliases: Table<AliasRow>,
}

/// The detail has a line for each of the alias's generations, and then one for each chip, ASIC or
/// product to which it is narrowed. The words are the device ids to which it is narrowed.
#[derive(Clone, Copy, PartialEq)]
pub struct AliasRow {
    /// How many of the detail's lines are generations.
    pub generations: u16,
    /// The index of the usual generation among those, or `NONE`.
    pub usual: u16,
}

impl AliasRow {
    pub const BLANK: Self = Self { generations: 1, usual: 0 };
}

/// An API that one chip of a generation gets from a generation of the chip's name. Each field is an
/// index into the catalog.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChipApi {
    /// The generation that lists the chip's devices.
    pub family: u16,
    /// The generation that has the counters.
    pub chip: u16,
    pub api: u16,
}

/// A generation's name, and its tables where they are compiled in.
#[derive(PartialEq)]
pub struct GenerationSlot(pub &'static str, pub Option<&'static GenerationTables>);

/// A vendor, a device's id, the mask under which that id matches, and the device's generation.
/// There are many, and the compiler checks a plain tuple faster than a struct.
pub type KnownDevice = (u32, u64, u64, u16);

#[derive(PartialEq)]
pub struct GenerationTables {
    pub name: &'static str,
    pub title: &'static str,
    pub vendor: u32,
    pub collection: Collection,
    /// The catalog's constants, so that a counter can name those that it reads.
    pub constants: &'static Table<ConstantRow>,
    /// The [pattern](super::pattern) of hardware names on a block of one instance.
    pub single_pattern: &'static [u8],
    /// The pattern on a block of several instances.
    pub multiple_pattern: &'static [u8],
    /// The constant that limits the events of staged blocks in a pass, or [`NONE`].
    pub staged_event_limit: u16,
    pub apis: Table<ApiRow>,
    pub blocks: Table<BlockRow>,
    /// For each block, an entry for each API. It ends before the blocks that only the full list has,
    /// unless `event_lists` is filled.
    pub limits: &'static [Limits],
    pub events: Table<EventRow>,
    pub event_index: EventIndex,
    /// For each block, the events that only the full list has. Empty except in `with_all_events`.
    pub event_lists: &'static [Table<EventRow>],
    pub counters: Table<CounterRow>,
    /// The detail is the name that the counter has today.
    pub former_names: Table<PlainRow>,
    /// A row for each of `counters`, unless none of them has a title or a level.
    pub labels: Option<&'static Table<LabelRow>>,
    pub errata: Table<ErratumRow>,
    /// `default` comes first.
    pub variants: Table<PlainRow>,
    /// Formulas that read only constants. They have no names, and their words are a program.
    pub formulas: Table<PlainRow>,
    /// A constant and its formula. Each comes after the constants that it reads.
    pub derived_constants: &'static [(u16, u16)],
    /// The row of `formulas` that each condition of a counter is.
    pub conditions: &'static [u16],
    pub sets: Option<&'static SetTables>,
    pub asics: Table<AsicRow>,
    pub devices: Table<DeviceRow>,
    pub registers: Option<&'static RegisterTables>,
    /// These tables with the full list of events, where that is compiled in.
    pub with_all_events: Option<&'static GenerationTables>,
}

impl GenerationTables {
    /// Says whether a chip's variant can make a difference here. The variants that the full list
    /// brings make none to the plain tables, unless a formula reads an event in which they differ.
    pub fn variants_matter(&self) -> bool {
        !self.events.words.is_empty() || !self.event_lists.is_empty()
    }

    pub fn constant_name(&self, index: u16) -> &'static str {
        self.constants.get(index.into()).map_or("", Row::name)
    }

    /// Returns why lookup refuses the devices of an ASIC, if it does.
    pub fn asic_refusal(&'static self, asic: u16) -> Option<&'static str> {
        self.asics.get(asic.into()).map(Row::detail).filter(|reason| !reason.is_empty())
    }

    /// Returns the program of one of `formulas`.
    pub fn formula(&'static self, index: u16) -> Option<Program> {
        let row = self.formulas.get(index.into())?;
        Some(Program::new(row.words(), &self.event_index))
    }

    /// Lists the constants that one of `formulas` reads.
    pub fn formula_constants(&'static self, index: u16) -> impl Iterator<Item = u16> {
        let operations = self.formula(index).into_iter().flat_map(Program::ops);
        operations.filter_map(|operation| match operation {
            Op::Constant { index } => Some(index),
            _ => None,
        })
    }
}

/// The detail is the vendor's title.
#[derive(Clone, Copy, PartialEq)]
pub struct VendorRow {
    pub id: u32,
    pub has_generations: bool,
    /// The ids of its devices are not PCI ids.
    pub platform: bool,
    /// Its hardware is not supported while none of its generations is compiled in.
    pub optional: bool,
}

impl VendorRow {
    pub const BLANK: Self =
        Self { id: 0, has_generations: false, platform: false, optional: false };
}

#[derive(Clone, Copy, PartialEq)]
pub struct ConstantRow {
    pub min: u64,
    pub max: u64,
    /// The only vendor whose generations have the constant; `None` where all have it.
    pub vendor: Option<u32>,
}

impl ConstantRow {
    pub const BLANK: Self = Self { min: 1, max: u64::MAX, vendor: None };
}

#[derive(Clone, Copy, PartialEq)]
pub struct ApiRow {
    pub streaming: bool,
}

impl ApiRow {
    pub const BLANK: Self = Self { streaming: false };
}

/// The detail is the block's stage, and is empty where the block is not staged.
#[derive(Clone, Copy, PartialEq)]
pub struct BlockRow {
    /// How many rows before this one the block stands that it is a stage filter of; else 0.
    pub after_base: u8,
    pub isolated: bool,
    /// How many events the block lists.
    pub events: u16,
    /// How many rows follow those events, each with a further name of one of them.
    pub aliases: u16,
}

impl BlockRow {
    pub const BLANK: Self = Self { after_base: 0, isolated: false, events: 0, aliases: 0 };
}

/// What one API shows of one block.
#[derive(Clone, Copy, PartialEq)]
pub struct Limits {
    pub instances: InstanceCount,
    /// The row of `formulas` that says how many of the instances a chip has, or [`NONE`].
    pub present: u16,
    /// The same for how many of those are switched on; [`NONE`] where all are.
    pub working: u16,
    pub slots: u8,
    pub streaming_slots: u8,
    pub partial: bool,
}

impl Limits {
    pub const BLANK: Self = Self {
        instances: InstanceCount::Hidden,
        present: NONE,
        working: NONE,
        slots: 0,
        streaming_slots: 0,
        partial: false,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InstanceCount {
    /// The API does not show the block.
    Hidden,
    Fixed(u16),
    /// The row of `formulas` that gives the count.
    Formula(u16),
}

/// The detail is the event's pass group, followed by its mode. Both are usually empty. The words are
/// pairs of a variant and the id that the event has there, where that is not `id`.
#[derive(Clone, Copy, PartialEq)]
pub struct EventRow {
    pub id: u32,
    /// The key of the event that this is another name for, or [`NONE`].
    pub same_as: u16,
    /// Under a mode, the keys of the event that is counted and of the one in the next slot.
    pub pair: [u16; 2],
    /// How many bytes of the detail are the pass group.
    pub pass_group_size: u16,
    pub rollup: Rollup,
    pub signed_delta: bool,
}

impl EventRow {
    pub const BLANK: Self = Self {
        id: 0,
        same_as: NONE,
        pair: [NONE; 2],
        pass_group_size: 0,
        rollup: Rollup::Sum,
        signed_delta: false,
    };
}

/// A counter has one row for each set of APIs on which it is the same. The detail is its group,
/// and the words are its program. Where the generation has sets, the programs are theirs, and the
/// one word is the row of the first set's.
#[derive(Clone, Copy, PartialEq)]
pub struct CounterRow {
    /// The high half and the low half.
    pub uuid: [u64; 2],
    /// A bit for each row of `apis`.
    pub apis: u16,
    pub unit: Unit,
    pub trend: Option<Trend>,
    pub discrete: bool,
    pub streaming: bool,
    /// Its program reads the sample's length.
    pub needs_duration: bool,
    /// An index into `conditions`, or [`NO_CONDITION`].
    pub condition: u8,
}

impl CounterRow {
    pub const BLANK: Self = Self {
        uuid: [0; 2],
        apis: 0,
        unit: Unit::Items,
        trend: None,
        discrete: true,
        streaming: false,
        needs_duration: false,
        condition: NO_CONDITION,
    };
}

/// Tests the bit of one API in the field `apis` of a row.
#[inline]
pub fn has_api(apis: u16, api: u8) -> bool {
    apis >> (api % 16) & 1 == 1
}

/// The name is a counter's title, or is empty.
#[derive(Clone, Copy, PartialEq)]
pub struct LabelRow {
    pub level: Option<Level>,
}

impl LabelRow {
    pub const BLANK: Self = Self { level: None };
}

/// The name is that of a counter or an event, and the detail describes the fault. The words are the
/// ASICs that have it, and there are none where all have it.
#[derive(Clone, Copy, PartialEq)]
pub struct ErratumRow {
    /// The event's block, which is never a stage filter; `None` for a counter.
    pub block: Option<u8>,
    pub kind: ErratumKind,
    /// A bit for each row of `apis`.
    pub apis: u16,
    /// A bit for each metric set in which it holds. It is 0 where it holds in all.
    pub sets: u128,
    /// The place in `conditions` of what says on which chips it holds, or [`NO_CONDITION`].
    pub condition: u8,
}

impl ErratumRow {
    pub const BLANK: Self =
        Self { block: None, kind: ErratumKind::Value, apis: 0, sets: 0, condition: NO_CONDITION };
}

/// The words are the constants that the ASIC states: for each its index, and then the low half and
/// the high half of its value. The detail says why lookup refuses the ASIC, and is usually empty.
#[derive(Clone, Copy, PartialEq)]
pub struct AsicRow {
    pub variant: u16,
}

impl AsicRow {
    pub const BLANK: Self = Self { variant: 0 };
}

impl Row<AsicRow> {
    /// Returns the index and the value of each constant that the ASIC states.
    pub fn constants(self) -> impl Iterator<Item = (usize, u64)> {
        let (stated, _) = self.words().as_chunks();
        stated
            .iter()
            .map(|&[index, low, high]| (index as usize, u64::from(low) | u64::from(high) << 32))
    }
}

/// The detail is the device's chip. The words are its revisions, and there are none where the row
/// stands for every revision.
#[derive(Clone, Copy, PartialEq)]
pub struct DeviceRow {
    pub id: u64,
    /// The bits of `id` that must match.
    pub mask: u64,
    pub asic: u16,
}

impl DeviceRow {
    pub const BLANK: Self = Self { id: 0, mask: EXACT, asic: 0 };
}
