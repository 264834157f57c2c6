//! The structures of the header.
//!
//! Those that C fills in have integers in place of enums and bools, since C can put any value there.

use std::ffi::c_char;

use crate::pointer::{In, Out};

// Bits of `GpaOpenContextFlags`.
pub const HIDE_DERIVED_COUNTERS: u32 = 0x01;
pub const ENABLE_HARDWARE_COUNTERS: u32 = 0x80;

// Bits of `GpaContextSampleTypeFlags`. The first two are also `GpaCounterSampleType`.
pub const DISCRETE: u32 = 0x1;
pub const STREAMING: u32 = 0x2;
pub const THREAD_TRACE: u32 = 0x4;

// Values of `GpaDataType`.
pub const FLOAT64: u32 = 0;
pub const UINT64: u32 = 1;

/// `GpaHardwareAttribute`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HardwareAttribute {
    pub kind: u32,
    pub value: u32,
}

/// `GpaCounterContextHardwareInfo`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HardwareInfo {
    pub vendor: u32,
    pub device: u32,
    pub revision: u32,
    pub attributes: In<HardwareAttribute>,
    pub attribute_count: u32,
}

/// `GpaHwCounter`. A timestamp has its number in `block`, where the header's union puts it.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HwCounter {
    pub is_timing: u8,
    pub block: u32,
    pub instance: u32,
    pub event_id: u32,
    pub stage: u32,
}

impl HwCounter {
    /// Returns the numbers of the same event on another instance. A timestamp's have no instance.
    pub fn on_instance(self, instance: u32) -> Self {
        if self.is_timing == 0 { Self { instance, ..self } } else { self }
    }
}

/// `GpaDerivedCounterInfo`.
#[repr(C)]
pub struct DerivedInfo {
    /// The start of an array, or null if the counter reads no event.
    pub first_input: Option<&'static HwCounter>,
    pub input_count: u32,
    pub usage: u32,
}

/// `GpaCounterInfo`: the tag is its `is_derived_counter`.
#[repr(C, u8)]
#[allow(dead_code, reason = "C reads the fields")]
pub enum CounterInfo {
    Hardware(&'static HwCounter) = 0,
    Derived(&'static DerivedInfo) = 1,
}

/// `GpaCounterParam`: a counter to look up, by its name or by its numbers.
#[repr(C)]
pub struct CounterParam {
    pub is_derived: u8,
    pub key: CounterKey,
}

#[repr(C)]
pub union CounterKey {
    pub name: In<c_char>,
    pub hardware: HwCounter,
}

/// `GpaPassCounter`: the caller's array for the counters of one pass.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PassCounter {
    pub pass: u32,
    pub count: u32,
    pub indices: Out<u32>,
}

/// `GpaSupportedSampleTypeInfo`.
#[repr(C)]
pub struct SampleTypeInfo {
    pub vendor: u32,
    pub device: u32,
    pub revision: u32,
    pub driver_type: u32,
    /// Major, minor and update.
    pub driver_version: [u32; 3],
}

/// `GpaUuid`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Uuid(pub u32, pub u16, pub u16, pub [u8; 8]);

/// `GpaSpmCounterInfo`: where one hardware counter's samples begin.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct StreamColumn {
    pub block: u32,
    pub instance: u32,
    pub offset: u32,
    pub event_id: u32,
}

/// `GpaSpmData`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Stream {
    pub timestamp_count: u32,
    pub column_count: u32,
    pub value_count: u32,
    pub bytes_per_value: u32,
    pub timestamps: In<u64>,
    pub columns: In<StreamColumn>,
    pub values: In<u16>,
}
