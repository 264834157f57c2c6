//! The shipped counter definitions, embedded so that installed tools have them.
//!
//! ```
//! assert!(gpu_counters_defs::FILES.iter().any(|(path, _)| *path == "catalog.yaml"));
//! ```

#![no_std]

/// The path and the text of every YAML file, in the order in which they are loaded.
///
/// The paths of AMD's files have no vendor's folder (`gfx11/public.yaml`). Those of other vendors
/// begin with it (`intel/vendor.yaml`).
pub static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Where each of [`FILES`] is within this package, for messages.
#[doc(hidden)]
pub static PATHS: &[&str] = include!(concat!(env!("OUT_DIR"), "/paths.rs"));
