//! GPU performance counters for drivers: find a device's counters, plan the passes that collect
//! them, and turn raw readings into values.
//!
//! The crate is `no_std` and has no initialiser, lock or global state. Lookup and evaluation
//! neither allocate nor panic.
//!
//! ```
//! use gpu_counters::{Catalog, DeviceId, api, names};
//!
//! let vega = DeviceId::new(0x1002, 0x687f).with_revision(0xc1);
//! let counters = Catalog::builtin().by_device(vega, api::VULKAN)?;
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("not on this device")?;
//!
//! let event = |name| counters.find_event(name).ok_or("no such event");
//! let readings: [(_, &[u64]); 2] = [
//!     (event("CPF_PERF_SEL_CPF_STAT_BUSY")?, &[250]),
//!     (event("CPF_PERF_SEL_ALWAYS_COUNT")?, &[1000]),
//! ];
//! assert_eq!(counters.evaluate(gpu_busy, &readings)?, 25.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Catalog`] is the way in, and [`Counters`] has what one device offers. The rest is optional:
//!
//! | Module | Feature | Job |
//! |---|---|---|
//! | `plan` | `alloc` (default) | Splits a selection of counters into passes. |
//! | `batch` | `alloc` (default) | Evaluates a whole selection, on one sample or on columns of many. |
//! | `report` | none | Turns the reports of a [`MetricSet`] into readings. |
//! | `registers` | `registers` | Gives the register writes and reads of each pass. |
//! | `collect` | `collect` | Takes a driver through the passes, and gives the values. |
//! | `commands` | `collect` | Gives a pass as commands, for queries whose results come later. |
//! | `trace` | `trace` | Runs callbacks around the collector's calls. |
//! | `reduce` | `reduce` | Reduces over instances or samples, in four roles. |
//! | `directory` | `directory` | Speaks Arm NN's counter directory, for Streamline. |
//! | `vulkan` | `vulkan` | Gives the fields of `VK_KHR_performance_query`. |
//!
//! Each generation's tables are behind a feature of its name, and the text of descriptions behind
//! `descriptions`. These are on by default. The [full list of events](Catalog::with_all_events) is
//! behind `all-events`, which is not. Nor is `rocm-architectures`, which has ROCm's counters on
//! Radeon GPUs and on the early steppings of MI300. Nor is `intel`, `arm`, or any of their generations.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Generated code names the runtime the same way inside this crate and outside it.
extern crate self as gpu_counters;

mod alias;
mod any_counter;
#[cfg(feature = "alloc")]
pub mod batch;
mod block;
mod catalog;
mod chip;
#[cfg(feature = "collect")]
pub mod collect;
mod collection;
#[cfg(feature = "collect")]
pub mod commands;
mod counter;
mod counter_name;
mod counters;
mod device;
mod device_id;
#[cfg(feature = "directory")]
pub mod directory;
mod erratum;
mod erratum_kind;
mod error;
mod eval;
mod event;
mod find;
mod formula;
mod instances;
mod level;
mod lookup;
mod metric_set;
mod narrowing;
mod offer;
#[cfg(feature = "alloc")]
pub mod plan;
#[cfg(feature = "reduce")]
pub mod reduce;
mod register_list;
#[cfg(feature = "registers")]
pub mod registers;
pub mod report;
mod rollup;
mod tables;
mod topology;
#[cfg(feature = "trace")]
pub mod trace;
mod trend;
mod unit;
mod uuid;
mod vector;
#[cfg(feature = "vulkan")]
pub mod vulkan;

// The unit tests read no shipped table, and compiling the tables would take most of their time.
#[cfg(all(feature = "builtin", not(test)))]
#[rustfmt::skip]
mod generated;

pub use alias::Alias;
pub use any_counter::AnyCounter;
pub use block::Block;
pub use catalog::{Catalog, Generation};
pub use collection::Collection;
pub use counter::{Counter, Input};
pub use counter_name::CounterName;
pub use counters::{Counters, Match};
pub use device::Device;
pub use device_id::DeviceId;
pub use erratum::Erratum;
pub use erratum_kind::ErratumKind;
pub use error::{EvalError, LookupError, TopologyError};
#[doc(hidden)]
pub use eval::block_counts::BlockCounts;
pub use eval::{Checked, CountWidth, CounterError, Reading, Readings, Timed};
pub use event::{Event, HardwareCounter};
pub use formula::{Formula, Term};
#[cfg(all(feature = "builtin", not(test)))]
pub use generated::{api, generation, names};
pub use instances::Instances;
pub use level::Level;
pub use metric_set::MetricSet;
pub use register_list::RegisterList;
pub use rollup::Rollup;
pub use tables::operator::{Operator, Reduction};
pub use trend::Trend;
pub use unit::Unit;
pub use uuid::Uuid;

/// What generated code and the other crates of the toolchain call. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::alias::alias_key;
    pub use crate::eval::{Observer, Step};
    pub use crate::tables::event_index::EventIndex;
    pub use crate::tables::macros::{LAYOUT, described, described_table};
    pub use crate::tables::rows::*;
    pub use crate::tables::sets::*;
    pub use crate::tables::table::*;
    pub use crate::tables::{limits, pattern, program, registers, tag};
    pub use crate::vector::{Path, prefetch};
    pub use crate::{
        __if_registers as if_registers, __require_layout as require_layout, __table as table,
    };
    pub use crate::{Collection, ErratumKind, Level, Rollup, Trend, Unit};
}
