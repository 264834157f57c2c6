//! The counter directory of Arm NN's profiling protocol, which Streamline's gator reads.
//!
//! A [`DeviceDirectory`] describes a GPU's counters, answers a [`Selection`] with a plan, and turns
//! values into a [`Capture`]. A [`Registry`] builds a [`Directory`] of any other counters, and
//! [`Packet`] reads all three packets.
//!
//! ```
//! use gpu_counters::directory::{ByteOrder, DeviceDirectory, Packet, Selection};
//! use gpu_counters::plan::PlanOptions;
//! use gpu_counters::{Catalog, DeviceId, api, names};
//!
//! let vega = DeviceId::new(0x1002, 0x687f).with_revision(0xc1);
//! let counters = Catalog::builtin().by_device(vega, api::VULKAN)?;
//! let gpu = DeviceDirectory::new(&counters, "GPU 0");
//! let to_host = gpu.directory().encode(ByteOrder::Little)?;
//!
//! // The host picks counters by uid.
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("not on this device")?;
//! let uid = gpu.uid(gpu_busy).ok_or("not in the directory")?;
//! let from_host = Selection::new(10_000, [uid]).encode(ByteOrder::Little)?;
//!
//! let Packet::Selection(request) = Packet::decode(&from_host, ByteOrder::Little)? else {
//!     return Err("not a selection".into());
//! };
//! let accepted = gpu.accept(&request, 1_000);
//! let plan = gpu.plan(&accepted, &PlanOptions::new())?;
//! assert_eq!(plan.passes().len(), 1);
//!
//! // Once in each period:
//! let (selected, values) = ([gpu_busy], [12.5]);
//! let scaled = gpu.capture(123_456_789, selected.iter().zip(values));
//! assert_eq!(scaled.capture().values(), [(uid, 125_000)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod decode;
mod device;
mod encode;
mod error;
mod packet;
mod records;
mod registry;
mod scale;
mod wire;

pub use device::{DeviceDirectory, Scaled};
pub use error::{DecodeError, EncodeError, Object, RuleError};
pub use packet::{Capture, Packet, Selection};
pub use records::{
    Category, Class, CounterRecord, CounterSetRecord, DeviceRecord, Directory, Interpolation,
};
pub use registry::{NewCounter, Registry};
pub use wire::ByteOrder;
