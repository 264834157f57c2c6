//! The importers, on invented GPUs.

mod gpuperfapi;
mod rocprofiler;
