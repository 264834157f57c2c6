//! Registers, the collector and its tracers, against the simulated GPU.

mod cards;
mod collector;
mod commands;
mod definitions;
mod fused;
mod generations;
mod prepared;
mod queries;
mod queue_rig;
mod registers;
mod rig;
mod simulator;
mod tracers;
mod truth;
