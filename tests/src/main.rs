//! Tests across the crates, in one binary so that they link once.

mod amd_values;
mod authoring;
mod batch;
mod cdna;
mod collect;
mod compare;
mod consumers;
mod diagnostics;
mod directory;
mod evaluation;
mod files;
mod formulas;
mod generated;
mod graphics;
mod growth;
mod inheritance;
mod lookup;
mod names;
mod overlays;
mod plan;
mod reductions;
mod successor;
mod tables;
mod toy;
mod vendors;
mod vulkan;
