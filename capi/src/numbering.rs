//! The numbers that the ABI gives to APIs, blocks, stages, timestamps and units.

use gpu_counters::{Block, Generation, Unit, api, generation};

/// By `GpaApiType`.
pub const APIS: [&str; 4] = [api::DX11, api::DX12, api::OPENGL, api::VULKAN];

/// By `GpaShaderMask`.
const STAGES: [&str; 8] = ["ps", "vs", "gs", "es", "hs", "ls", "cs", "all"];
const ALL_STAGES: u32 = 7;

/// The block that stands for the API's timestamps, which the ABI numbers in a way of their own.
pub const TIMESTAMPS: &str = "GPUTime";

/// The block's `GpaHwBlock`.
pub fn block_number(block: Block) -> Option<u32> {
    Some(match block.unfiltered().name() {
        "CPF" => 0,
        "VGT" => 2,
        "PA_SU" => 3,
        "PA_SC" => 4,
        "SPI" => 5,
        "SQ" | "SQG" => 6,
        "SX" => 7,
        "TA" => 8,
        "TD" => 9,
        "TCP" => 10,
        "TCC" => 11,
        "DB" => 13,
        "CB" => 14,
        "GRBM" => 17,
        "GCEA" => 29,
        "GE" | "GE1" => 33,
        "GL1C" => 35,
        "GL2C" => 38,
        "GE2_DIST" => 46,
        "GE_SE" | "GE2_SE" => 47,
        "SQWGP" => 49,
        "GC_EA_CPWD" => 54,
        "GC_EA_SE" => 55,
        _ => return None,
    })
}

/// The block's `GpaShaderMask`.
pub fn stage_number(block: Block) -> Option<u32> {
    let Some(stage) = block.stage() else { return Some(ALL_STAGES) };
    (0..).zip(STAGES).find_map(|(number, name)| (name == stage).then_some(number))
}

/// The number of the timestamp with id 0. GPUPerfAPI shows its place in an inner table, of use to
/// a caller only as a key. The generations that it lacks take Gfx10's.
pub fn first_timestamp_number(of: Generation, through: &str) -> u32 {
    let by_api = match of.name() {
        generation::GFX103 => [103_665, 104_720, 104_729, 104_720],
        generation::GFX11 => [235_991, 237_556, 237_565, 237_556],
        generation::GFX12 => [185_658, 189_754, 189_758, 190_777],
        _ => [58_892, 59_893, 59_902, 59_893],
    };
    by_api[APIS.iter().position(|&api| api == through).unwrap_or(0)]
}

/// The unit's `GpaUsageType`.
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
