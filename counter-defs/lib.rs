//! The shipped counter definitions, embedded so that installed tools have them.
//!
//! ```
//! assert!(gpu_counters_defs::FILES.iter().any(|(path, _)| *path == "catalog.yaml"));
//! ```

#![no_std]

/// The path and the text of every YAML file, by path.
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
