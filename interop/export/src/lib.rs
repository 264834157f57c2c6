//! Writes GPU performance counters in other tools' formats, and as a reference site.
//!
//! Every function returns its result or writes it to a stream, and opens no file.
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
//! | [`perfetto`] | A `GpuCounterDescriptor`, as protobuf text; a binary trace of samples |
//! | [`report`] | The values of samples, as one page of HTML with charts |
//! | [`vulkan`] | The fields of `VK_KHR_performance_query`, as JSON |
//! | [`site`] | The counter reference, as static pages |

pub mod armnn;
mod columns;
#[doc(hidden)]
pub mod earlier;
mod labels;
pub mod perfetto;
pub mod report;
mod sets;
pub mod site;
pub mod vulkan;
