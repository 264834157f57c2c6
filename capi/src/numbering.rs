//! The numbers that the ABI gives to blocks, stages, timestamps and units, and the UUIDs of
//! hardware names.

use gpu_counters::{Block, Counters, HardwareCounter, Unit};
use uuid::Uuid;

use crate::abi::HwCounter;
use crate::scope::APIS;
use crate::status::Result;
use crate::tables::generation;

/// The names of the blocks in the definitions, indexed by `GpaHwBlock`, ten to a line.
#[rustfmt::skip]
const BLOCKS: [&str; 56] = [
    "CPF", "IA", "VGT", "PA_SU", "PA_SC", "SPI", "SQ", "SX", "TA", "TD",
    "TCP", "TCC", "TCA", "DB", "CB", "GDS", "SRBM", "GRBM", "GRBMSE", "RLC",
    "DMA", "MC", "CPG", "CPC", "WD", "TCS", "ATC", "ATCL2", "MCVML2", "GCEA",
    "RPB", "RMI", "UMC", "GE", "GL1A", "GL1C", "GL1CG", "GL2A", "GL2C", "CHA",
    "CHC", "CHCG", "GUS", "GCR", "PA_PH", "UTCL1", "GE2_DIST", "GE_SE", "DF_MALL", "SQWGP",
    "PC", "GL1XA", "GL1XC", "WGS", "GC_EA_CPWD", "GC_EA_SE",
];

/// The names of the stages, indexed by `GpaShaderMask`.
const STAGES: [&str; 8] = ["ps", "vs", "gs", "es", "hs", "ls", "cs", "all"];
const ALL_STAGES: u32 = 7;

/// The block that stands for the API's timestamps, which the ABI numbers in a way of their own.
const TIMESTAMPS: &str = "GPUTime";

/// The least number of a block or stage that the ABI's enums lack.
pub const FIRST_UNLISTED_NUMBER: u32 = 1 << 30;

/// How the ABI refers to the events of one block.
#[derive(Clone, Copy)]
pub enum BlockNumbers {
    /// By a `GpaHwBlock`, a `GpaShaderMask`, an instance and the event's id.
    Hardware { block: u32, stage: u32 },
    /// By one number: `first` plus the event's id.
    Timestamps { first: u32 },
}

impl BlockNumbers {
    /// Returns the numbers by which the ABI refers to a counter of the block.
    pub fn of_counter(self, counters: &Counters, counter: HardwareCounter) -> Result<HwCounter> {
        let event_id = counters.event_id(counter.event())?;
        Ok(match self {
            Self::Hardware { block, stage } => {
                HwCounter { is_timing: 0, block, instance: counter.instance(), event_id, stage }
            }
            Self::Timestamps { first } => {
                let block = first + event_id;
                HwCounter { is_timing: 1, block, instance: 0, event_id: 0, stage: 0 }
            }
        })
    }

    /// Finds the counter of the block that has the wanted numbers.
    ///
    /// As in GPUPerfAPI, `is_timing` is ignored, and so is the stage if the block has no stages.
    pub fn find(
        self,
        counters: &Counters,
        block: Block,
        wanted: HwCounter,
    ) -> Option<HardwareCounter> {
        let (event_id, instance) = match self {
            Self::Timestamps { first } => (wanted.block.checked_sub(first)?, 0),
            Self::Hardware { block: number, stage } => {
                if number != wanted.block || stage != wanted.stage && block.stage().is_some() {
                    return None;
                }
                (wanted.event_id, wanted.instance)
            }
        };
        let event = block.events().find(|&event| counters.event_id(event) == Ok(event_id))?;
        counters.hardware_counter(event.canonical(), instance)
    }
}

/// Numbers the blocks of one table, in the table's order.
pub struct Numbering {
    first_timestamp: u32,
    /// The last unfiltered block and its number, which the stage filters that follow it share.
    previous: Option<(Block, u32)>,
    /// Whether an earlier block has each `GpaHwBlock`.
    is_taken: [bool; BLOCKS.len()],
}

impl Numbering {
    pub fn new(counters: &Counters) -> Self {
        let first_timestamp = first_timestamp_number(counters);
        Self { first_timestamp, previous: None, is_taken: [false; BLOCKS.len()] }
    }

    /// Returns the numbers of the table's next block.
    pub fn next(&mut self, block: Block) -> BlockNumbers {
        if block.name() == TIMESTAMPS {
            return BlockNumbers::Timestamps { first: self.first_timestamp };
        }
        let stage = block.stage().map_or(ALL_STAGES, stage_number);
        BlockNumbers::Hardware { block: self.block_number(block.unfiltered()), stage }
    }

    fn block_number(&mut self, block: Block) -> u32 {
        if let Some((previous, number)) = self.previous
            && previous == block
        {
            return number;
        }
        let number = match listed_block_number(block.name()) {
            // If two blocks shared a number, a caller would read one in place of the other.
            Some(listed) if !self.is_taken[listed] => {
                self.is_taken[listed] = true;
                listed as u32
            }
            _ => unlisted_number(block.name()),
        };
        self.previous = Some((block, number));
        number
    }
}

/// Returns the `GpaHwBlock` of a block, if the enum has it.
fn listed_block_number(name: &str) -> Option<usize> {
    // Later generations renamed these blocks, and the ABI kept their numbers.
    let first_name = match name {
        "SQG" => "SQ",
        "GE1" => "GE",
        "GE2_SE" => "GE_SE",
        _ => name,
    };
    BLOCKS.iter().position(|&listed| listed == first_name)
}

/// Returns the `GpaShaderMask` of a stage, or a number of its own if the enum lacks it.
fn stage_number(name: &str) -> u32 {
    match STAGES.iter().position(|&listed| listed == name) {
        Some(listed) => listed as u32,
        None => unlisted_number(name),
    }
}

/// Derives a number from a name, so that it stays the same when the definitions grow.
fn unlisted_number(name: &str) -> u32 {
    let (first_field, ..) = hardware_uuid(name).as_fields();
    FIRST_UNLISTED_NUMBER + first_field % FIRST_UNLISTED_NUMBER
}

/// Returns the UUID of a hardware name: version 5, in a namespace of this library's own.
pub fn hardware_uuid(name: &str) -> Uuid {
    const NAMESPACE: Uuid = uuid::uuid!("6f1d3c0e-58a7-4b1c-9d42-7be0a3c5e981");
    Uuid::new_v5(&NAMESPACE, name.as_bytes())
}

/// Returns the number of the timestamp with id 0.
///
/// GPUPerfAPI gives the timestamp's place in an inner table, which a caller can use only as a key.
/// The generations that GPUPerfAPI lacks take Gfx10's numbers.
fn first_timestamp_number(counters: &Counters) -> u32 {
    let by_api = match counters.generation().name() {
        generation::GFX103 => [103_665, 104_720, 104_729, 104_720],
        generation::GFX11 => [235_991, 237_556, 237_565, 237_556],
        generation::GFX12 => [185_658, 189_754, 189_758, 190_777],
        _ => [58_892, 59_893, 59_902, 59_893],
    };
    by_api[APIS.iter().position(|&api| api == counters.api()).unwrap_or(0)]
}

/// Returns a unit's `GpaUsageType`. A unit that the ABI lacks counts as items.
pub fn usage_number(unit: Unit) -> u32 {
    match unit {
        Unit::Ratio => 0,
        Unit::Percentage => 1,
        Unit::Cycles => 2,
        Unit::Milliseconds => 3,
        Unit::Bytes => 4,
        Unit::Kilobytes => 6,
        Unit::Nanoseconds => 7,
        _ => 5,
    }
}
