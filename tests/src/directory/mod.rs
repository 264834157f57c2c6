//! The counter directory: its packets, its registry, and the directories of devices.

mod device;
mod hostile;
mod packets;
mod registry;
