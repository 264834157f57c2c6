//! From the kernel's device info to counters. Every chip here is made up.

#![cfg(feature = "amd")]

mod any_input;
mod chips;
mod cut_down;
mod partitions;
mod products;
mod refusals;
