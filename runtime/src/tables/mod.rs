//! The layout of the tables, shared by generated code and by tables built in memory.

#![allow(missing_docs, reason = "none of this is public API")]

pub mod name_index;
pub mod operation;
pub mod operator;
pub mod pack;
pub mod pattern;
pub mod program;
pub mod registers;
pub mod rows;

/// Raised with every change to the layout, so that stale generated code fails to compile.
pub const LAYOUT: u32 = 1;

/// What the layout can hold. The generator refuses definitions past these.
pub mod limits {
    pub const APIS: usize = 16;
    pub const BLOCKS: usize = 128;
    pub const CONSTANTS: usize = 64;
    pub const COUNTERS: usize = 16_000;
    pub const EVENTS: usize = 16_000;
    pub const INSTANCES: u32 = 4096;
    pub const OPERATIONS: usize = 512;
}
