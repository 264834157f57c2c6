//! Writes GPU performance counters in other tools' formats, and as a reference site.
//!
//! Every function returns its result as bytes or text, and touches no file.
//!
//! ```
//! use gpu_counters::Catalog;
//! use gpu_counters_export::perfetto;
//!
//! let counters = Catalog::builtin().by_generation("gfx11", "vulkan")?;
//! let descriptor = perfetto::descriptor(&counters, &perfetto::Options::new());
//! assert!(descriptor.contains("numerator_units: PERCENT"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | Result |
//! |---|---|
//! | [`armnn`] | Arm NN's counter directory packet, for Streamline |
//! | [`perfetto`] | A `GpuCounterDescriptor`, as protobuf text |
//! | [`vulkan`] | The fields of `VK_KHR_performance_query`, as JSON |
//! | [`site`] | The counter reference, as static pages |

pub mod armnn;
#[doc(hidden)]
pub mod earlier;
pub mod perfetto;
mod sets;
pub mod site;
pub mod vulkan;
