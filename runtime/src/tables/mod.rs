//! The layout of the tables, shared by generated code and by tables built in memory.
//!
//! The generator does all the packing. `docs/tables.md` describes the layout and its reasons.

#![allow(missing_docs, reason = "none of this is public API")]

pub mod event_index;
pub mod macros;
pub mod operation;
pub mod operator;
pub mod pattern;
pub mod program;
pub mod registers;
pub mod rows;
pub mod sets;
pub mod table;
pub mod tag;

/// What the layout can hold. The generator refuses definitions past these.
pub mod limits {
    pub const APIS: usize = 16;
    pub const BLOCKS: usize = 128;
    pub const CONDITIONS: usize = 128;
    pub const CONSTANTS: usize = 128;
    pub const COUNTERS: usize = 16_000;
    pub const EVENTS: usize = 16_000;
    pub const INSTANCES: u32 = 4096;
    pub const METRIC_SETS: usize = 128;
    pub const OPERATIONS: usize = 512;
    /// The events of a block that a report's layout names.
    pub const REPORT_EVENTS: usize = 128;
}
