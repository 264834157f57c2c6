//! Intel's topologies, configurations and streams, on bytes that the tests build.

mod configuration;
mod kernel;
mod streams;
mod topologies;
