//! The importers, on invented GPUs.

mod gpuperfapi;
mod rocprof_input;
mod rocprofiler;
