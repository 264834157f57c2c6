//! Tests across the crates, in one binary so that they link once.

mod amd_values;
mod batch;
mod cdna;
mod collect;
mod directory;
mod graphics;
mod names;
mod plan;
mod successor;
mod tables;
mod vulkan;
