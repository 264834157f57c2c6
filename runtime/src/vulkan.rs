//! Public counters as `VK_KHR_performance_query` describes them.
//!
//! ```
//! use gpu_counters::vulkan::{self, Storage};
//! use gpu_counters::{Catalog, api, generation, names};
//!
//! let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
//! // The place in this list is the index that an application asks for.
//! let offered: Vec<_> = vulkan::enumerate(&counters).collect();
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
//! let busy = offered.iter().find(|entry| entry.counter() == gpu_busy).ok_or("not offered")?;
//!
//! assert_eq!(busy.unit().name(), "VK_PERFORMANCE_COUNTER_UNIT_PERCENTAGE_KHR");
//! assert_eq!(busy.storage(), Storage::Float64);
//! let (unit, name): (i32, [core::ffi::c_char; 256]) = (busy.unit().as_raw(), busy.name());
//! assert_eq!(unit, 1);
//! assert_eq!(name.iter().position(|&letter| letter == 0), Some(gpu_busy.name().len()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use core::ffi::c_char;

use crate::{Counter, Counters};

/// `VK_MAX_DESCRIPTION_SIZE`.
const TEXT_SIZE: usize = 256;

/// `VK_PERFORMANCE_COUNTER_DESCRIPTION_CONCURRENTLY_IMPACTED_BIT_KHR`.
const CONCURRENTLY_IMPACTED: u32 = 2;

/// Lists the counters for `vkEnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR`: the
/// public counters that can be read around a range of work, in the order of [`Counters::public`].
pub fn enumerate(counters: &Counters) -> impl Iterator<Item = PerformanceCounter> + Clone + use<> {
    counters.public().filter_map(PerformanceCounter::new)
}

/// The fields of one `VkPerformanceCounterKHR` and its `VkPerformanceCounterDescriptionKHR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerformanceCounter(Counter);

impl PerformanceCounter {
    /// Describes a counter. Returns `None` if it can only be streamed, which no query can do.
    pub fn new(counter: Counter) -> Option<Self> {
        counter.is_discrete().then_some(Self(counter))
    }

    /// Returns the counter to plan and to evaluate.
    pub fn counter(self) -> Counter {
        self.0
    }

    /// Returns the unit of its [`result`](Self::result).
    pub fn unit(self) -> Unit {
        self.conversion().0
    }

    /// Converts the counter's value to the `float64` of a `VkPerformanceCounterResultKHR`. Vulkan
    /// has no bits, kilobytes or milliseconds, so these become bytes and nanoseconds.
    pub fn result(self, value: f64) -> f64 {
        value * self.conversion().1
    }

    /// Returns Vulkan's unit, and the factor that converts a value to it.
    fn conversion(self) -> (Unit, f64) {
        match self.0.unit() {
            crate::Unit::Ratio | crate::Unit::Items | crate::Unit::ItemsPerSecond => {
                (Unit::Generic, 1.0)
            }
            crate::Unit::Percentage => (Unit::Percentage, 1.0),
            crate::Unit::Cycles => (Unit::Cycles, 1.0),
            crate::Unit::Milliseconds => (Unit::Nanoseconds, 1_000_000.0),
            crate::Unit::Microseconds => (Unit::Nanoseconds, 1000.0),
            crate::Unit::GigabytesPerSecond => (Unit::BytesPerSecond, 1e9),
            crate::Unit::Nanoseconds => (Unit::Nanoseconds, 1.0),
            crate::Unit::Bits => (Unit::Bytes, 0.125),
            crate::Unit::Bytes => (Unit::Bytes, 1.0),
            crate::Unit::Kilobytes => (Unit::Bytes, 1024.0),
            crate::Unit::BytesPerSecond => (Unit::BytesPerSecond, 1.0),
            crate::Unit::CyclesPerSecond => (Unit::Hertz, 1.0),
        }
    }

    /// Returns its scope: the counters can be started and stopped around any commands.
    pub fn scope(self) -> Scope {
        Scope::Command
    }

    /// Returns its storage: a formula gives an f64.
    pub fn storage(self) -> Storage {
        Storage::Float64
    }

    /// Returns its `uuid`.
    pub fn uuid(self) -> [u8; 16] {
        self.0.uuid().to_bytes()
    }

    /// Returns its `VkPerformanceCounterDescriptionFlagsKHR`. The hardware counts whatever runs,
    /// so a counter that reads an event is `CONCURRENTLY_IMPACTED`.
    pub fn flags(self) -> u32 {
        if self.0.inputs().len() > 0 { CONCURRENTLY_IMPACTED } else { 0 }
    }

    /// Returns its `name`, which is its title if it has one. Tools show this text to people, and
    /// know a counter by its UUID.
    pub fn name(self) -> [c_char; TEXT_SIZE] {
        c_string(self.0.title().unwrap_or(self.0.name()))
    }

    /// Returns its `category`, which is its group.
    pub fn category(self) -> [c_char; TEXT_SIZE] {
        c_string(self.0.group())
    }

    /// Returns its `description`; empty without the `descriptions` feature.
    pub fn description(self) -> [c_char; TEXT_SIZE] {
        c_string(self.0.description())
    }
}

/// Copies a text into a C array. The definitions limit its length, so nothing is cut off.
fn c_string(text: &str) -> [c_char; TEXT_SIZE] {
    let mut array = [0; TEXT_SIZE];
    let before_last_nul = array.iter_mut().take(TEXT_SIZE - 1);
    for (place, byte) in before_last_nul.zip(text.bytes()) {
        *place = byte as c_char;
    }
    array
}

/// Defines an enum with those values of a Vulkan enumeration that a counter can have.
macro_rules! enumeration {
    ($(#[$doc:meta])* $name:ident, $prefix:literal { $($case:ident = $raw:literal, $word:literal;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(
                #[doc = concat!("`", $prefix, $word, "_KHR`.")]
                $case = $raw,
            )+
        }

        impl $name {
            /// Returns its value in Vulkan.
            pub fn as_raw(self) -> i32 {
                self as i32
            }

            /// Returns its name in Vulkan.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$case => concat!($prefix, $word, "_KHR"),)+
                }
            }
        }
    };
}

enumeration! {
    /// A `VkPerformanceCounterUnitKHR`.
    Unit, "VK_PERFORMANCE_COUNTER_UNIT_" {
        Generic = 0, "GENERIC";
        Percentage = 1, "PERCENTAGE";
        Nanoseconds = 2, "NANOSECONDS";
        Bytes = 3, "BYTES";
        Cycles = 10, "CYCLES";
        BytesPerSecond = 4, "BYTES_PER_SECOND";
        Hertz = 9, "HERTZ";
    }
}

enumeration! {
    /// A `VkPerformanceCounterScopeKHR`.
    Scope, "VK_PERFORMANCE_COUNTER_SCOPE_" {
        Command = 2, "COMMAND";
    }
}

enumeration! {
    /// A `VkPerformanceCounterStorageKHR`.
    Storage, "VK_PERFORMANCE_COUNTER_STORAGE_" {
        Float64 = 5, "FLOAT64";
    }
}
