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
    /// Its devices.
    pub fn devices(&self) -> &[DeviceRecord] {
        &self.devices
    }

    /// Its counter sets.
    pub fn counter_sets(&self) -> &[CounterSetRecord] {
        &self.sets
    }

    /// Its categories.
    pub fn categories(&self) -> &[Category] {
        &self.categories
    }

    /// The counters of every category.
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
    /// What counters refer to it by.
    pub fn uid(&self) -> u16 {
        self.uid
    }

    /// How many cores it has.
    pub fn cores(&self) -> u16 {
        self.cores
    }

    /// Its name.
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
    /// What counters refer to it by.
    pub fn uid(&self) -> u16 {
        self.uid
    }

    /// How many of its counters can run at once.
    pub fn count(&self) -> u16 {
        self.count
    }

    /// Its name.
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
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its counters, in the order of their registration.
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
    /// Its uids: core `k` reports under the first plus `k`.
    pub fn uids(&self) -> RangeInclusive<u16> {
        self.uid..=self.max_uid
    }

    /// The uid of its device.
    pub fn device(&self) -> Option<u16> {
        Some(self.device).filter(|&uid| uid != 0)
    }

    /// The uid of its counter set.
    pub fn counter_set(&self) -> Option<u16> {
        Some(self.set).filter(|&uid| uid != 0)
    }

    /// Whether a value is a change or a level.
    pub fn class(&self) -> Class {
        self.class
    }

    /// How a host draws it between samples.
    pub fn interpolation(&self) -> Interpolation {
        self.interpolation
    }

    /// What a host multiplies a captured integer by.
    pub fn multiplier(&self) -> f64 {
        self.multiplier
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it measures.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// Its units; empty where it has none.
    pub fn units(&self) -> &str {
        &self.units
    }
}

/// A number on the wire of which two values have a meaning. A packet can hold any other.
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

            /// The one with this number on the wire, whether or not it has a meaning.
            pub const fn from_code(code: u16) -> Self {
                Self(code)
            }

            /// Its number on the wire.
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
    /// Spread evenly.
    LINEAR = "linear",
    /// Changing at once.
    STEP = "step"
}
