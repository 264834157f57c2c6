//! Tests across the crates, in one binary so that they link once.

mod amd_values;
mod batch;
mod directory;
mod graphics;
mod names;
mod plan;
mod successor;
mod cdna;
mod tables;
mod vulkan;
