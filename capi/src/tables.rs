//! The library's own catalog, which the build script generates.

include!(concat!(env!("OUT_DIR"), "/tables/mod.rs"));
