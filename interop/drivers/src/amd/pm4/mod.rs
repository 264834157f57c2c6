//! Encodes the commands of a pass as PM4 packets, for Gfx6 to Gfx12. None of it has run on a GPU.
//!
//! ```
//! use gpu_counters::collect::Collector;
//! use gpu_counters::{Catalog, api, generation, names, plan::PlanOptions};
//! use gpu_counters_drivers::amd::pm4::{Encoder, Queue};
//!
//! let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
//! let plan = counters.plan(counters.get(names::GPUBusy), &PlanOptions::new())?;
//! let mut collector = Collector::new(&counters, plan)?;
//! let encoder = Encoder::new(&counters, Queue::Graphics)?;
//!
//! let begin = collector.begin_query(0)?;
//! let mut dwords = vec![0; encoder.dwords(begin)?];
//! assert_eq!(encoder.encode(begin, 0x1_0000_0000, &mut dwords)?, dwords.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod encoder;
mod error;
mod packet;
mod pipeline;
mod registers;
mod stream;
mod target;

pub use encoder::Encoder;
pub use error::Pm4Error;
pub use packet::Packet;
pub use target::Queue;
