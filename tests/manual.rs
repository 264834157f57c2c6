//! Runs the Rust blocks of the manual as doctests. The reader of profiles runs those of its own page.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/adreno.md")]
struct Adreno;

#[cfg(doctest)]
#[doc = include_str!("../docs/authoring.md")]
struct Authoring;

#[cfg(doctest)]
#[doc = include_str!("../docs/batch.md")]
struct Batch;

#[cfg(doctest)]
#[doc = include_str!("../docs/collection.md")]
struct Collection;

#[cfg(doctest)]
#[doc = include_str!("../docs/compatibility.md")]
struct Compatibility;

#[cfg(doctest)]
#[doc = include_str!("../docs/directory.md")]
struct Directory;

#[cfg(doctest)]
#[doc = include_str!("../docs/drivers.md")]
struct Drivers;

#[cfg(doctest)]
#[doc = include_str!("../docs/intel.md")]
struct Intel;

#[cfg(doctest)]
#[doc = include_str!("../docs/mali.md")]
struct Mali;

#[cfg(doctest)]
#[doc = include_str!("../docs/planning.md")]
struct Planning;

#[cfg(doctest)]
#[doc = include_str!("../docs/registers.md")]
struct Registers;

#[cfg(doctest)]
#[doc = include_str!("../docs/runtime.md")]
struct Runtime;

#[cfg(doctest)]
#[doc = include_str!("../docs/tutorial-drivers.md")]
struct TutorialDrivers;
