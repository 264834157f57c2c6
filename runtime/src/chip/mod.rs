//! What [`Counters`](crate::Counters) know of the chip that is really there, and how a driver
//! corrects it: the variant, the constants, and the instances that are present.

mod conditions;
mod constants;
mod instances;
mod size;
mod transfer;
mod variant;
