//! Registers, the collector and its tracers, against the simulated GPU.

mod collector;
mod commands;
mod definitions;
mod fused;
mod generations;
mod registers;
mod rig;
mod simulator;
mod tracers;
