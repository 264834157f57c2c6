//! What a directory holds: devices, counter sets, and categories of counters.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

/// The counters that a target offers to a host. A [`Registry`](super::Registry) builds one, and
/// [`Packet::decode`](super::Packet::decode) reads one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Directory {
    pub(super) devices: Vec<DeviceRecord>,
    pub(super) sets: Vec<CounterSetRecord>,
    pub(super) categories: Vec<Category>,
}

impl Directory {
    /// Returns its devices.
    pub fn devices(&self) -> &[DeviceRecord] {
        &self.devices
    }

    /// Returns its counter sets.
    pub fn counter_sets(&self) -> &[CounterSetRecord] {
        &self.sets
    }

    /// Returns its categories.
    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// Lists the counters of every category.
    pub fn counters(&self) -> impl Iterator<Item = &CounterRecord> + Clone {
        self.categories.iter().flat_map(Category::counters)
    }
}

/// A piece of hardware that counters can belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeviceRecord {
    pub(super) uid: u16,
    pub(super) cores: u16,
    pub(super) name: String,
}

impl DeviceRecord {
    /// Returns the number by which counters refer to it.
    pub fn uid(&self) -> u16 {
        self.uid
    }

    /// Returns how many cores it has.
    pub fn cores(&self) -> u16 {
        self.cores
    }

    /// Returns its name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Counters that compete for the same slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CounterSetRecord {
    pub(super) uid: u16,
    pub(super) count: u16,
    pub(super) name: String,
}

impl CounterSetRecord {
    /// Returns the number by which counters refer to it.
    pub fn uid(&self) -> u16 {
        self.uid
    }

    /// Returns how many of its counters can run at once.
    pub fn count(&self) -> u16 {
        self.count
    }

    /// Returns its name.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A heading that counters are listed under.
#[derive(Clone, Debug, PartialEq)]
pub struct Category {
    pub(super) name: String,
    pub(super) counters: Vec<CounterRecord>,
}

impl Category {
    /// Returns its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns its counters, in the order of their registration.
    pub fn counters(&self) -> &[CounterRecord] {
        &self.counters
    }
}

/// One counter, on all its cores. The protocol calls it an event.
#[derive(Clone, Debug, PartialEq)]
pub struct CounterRecord {
    pub(super) uid: u16,
    pub(super) max_uid: u16,
    /// 0 stands for none, here and in `set`.
    pub(super) device: u16,
    pub(super) set: u16,
    pub(super) class: Class,
    pub(super) interpolation: Interpolation,
    pub(super) multiplier: f64,
    pub(super) name: String,
    pub(super) description: String,
    pub(super) units: String,
}

impl CounterRecord {
    /// Returns its uids. Core `k` reports under the first uid plus `k`.
    pub fn uids(&self) -> RangeInclusive<u16> {
        self.uid..=self.max_uid
    }

    /// Returns the uid of its device.
    pub fn device(&self) -> Option<u16> {
        Some(self.device).filter(|&uid| uid != 0)
    }

    /// Returns the uid of its counter set.
    pub fn counter_set(&self) -> Option<u16> {
        Some(self.set).filter(|&uid| uid != 0)
    }

    /// Tells whether a value is a change or a level.
    pub fn class(&self) -> Class {
        self.class
    }

    /// Tells how a host draws it between samples.
    pub fn interpolation(&self) -> Interpolation {
        self.interpolation
    }

    /// Returns what a host multiplies a captured integer by.
    pub fn multiplier(&self) -> f64 {
        self.multiplier
    }

    /// Returns its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns its description.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// Returns its units, or an empty string if it has none.
    pub fn units(&self) -> &str {
        &self.units
    }
}

/// Defines a code of which the values 0 and 1 have a meaning. It is a struct and not an enum,
/// because a packet can hold any other value.
macro_rules! wire_code {
    (
        $(#[$doc:meta])* $name:ident,
        $(#[$zero_doc:meta])* $zero:ident = $zero_name:literal,
        $(#[$one_doc:meta])* $one:ident = $one_name:literal
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(u16);

        impl $name {
            $(#[$zero_doc])*
            pub const $zero: Self = Self(0);
            $(#[$one_doc])*
            pub const $one: Self = Self(1);

            /// Wraps a number from the wire, whether or not it has a meaning.
            pub const fn from_code(code: u16) -> Self {
                Self(code)
            }

            /// Returns its number on the wire.
            pub const fn code(self) -> u16 {
                self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self.0 {
                    0 => f.pad($zero_name),
                    1 => f.pad($one_name),
                    code => code.fmt(f),
                }
            }
        }
    };
}

wire_code! {
    /// Whether a counter's value is a change or a level.
    Class,
    /// What happened since the last sample. A host adds such values up.
    DELTA = "delta",
    /// A level or a rate.
    ABSOLUTE = "absolute"
}

wire_code! {
    /// How a host draws a counter between two samples.
    Interpolation,
    /// The value changes evenly.
    LINEAR = "linear",
    /// The value changes at once.
    STEP = "step"
}
