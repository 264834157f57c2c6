//! An open context, with a method for each call.

use std::ffi::{CStr, CString, c_char};
use std::ops::Range;

use gpu_counters::{Catalog, Counters};

use crate::abi::*;
use crate::calls::{describe, open, sample};
use crate::pointer::Out;
pub use crate::pointer::from_tests::{input, output};
use crate::registry::Handle;
use crate::scope::{AMD, APIS};
use crate::status::{Result, Status};
use crate::support::NO_PROFILING;

// Values of `GpaApiType` and of `GpaSessionSampleType`.
pub const DX11: u32 = 0;
pub const DX12: u32 = 1;
pub const OPENGL: u32 = 2;
pub const VULKAN: u32 = 3;
pub const DISCRETE_SAMPLES: u32 = 0;
pub const STREAMED_SAMPLES: u32 = 1;

// Device ids and revisions.
pub const NAVI21: [u32; 2] = [0x73bf, 0xc1];
pub const NAVI31: [u32; 2] = [0x744c, 0xc8];

// Values of `GpaHardwareAttributeType`.
pub const SIMDS: u32 = 2;
pub const COMPUTE_UNITS: u32 = 3;
pub const TIMESTAMP_FREQUENCY: u32 = 7;
pub const WAVES_PER_SIMD: u32 = 11;

pub const AT_100_MHZ: (u32, u32) = (TIMESTAMP_FREQUENCY, 100_000_000);

/// Makes a call with a pointer to `value`, and returns what the call wrote there, or its status.
pub fn fetch<T>(mut value: T, call: impl FnOnce(Out<T>) -> Status) -> Result<T> {
    match call(output(&raw mut value)) {
        Status::Ok => Ok(value),
        status => Err(status),
    }
}

/// Makes up a reading. As in a stream, it does not depend on the counter's stage.
pub fn reading(counter: HwCounter, seed: u64) -> u64 {
    let parts = [counter.block, counter.event_id, counter.instance];
    let mix = |hash: u64, part: u32| (hash ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    parts.into_iter().fold(seed + 1, mix) >> 32
}

/// Opens one device of each of AMD's generations, with every API and kind of sample that it has.
///
/// Each context comes with the same table from the runtime's built-in catalog, to compare with.
pub fn every_table() -> Vec<(Opened, Counters)> {
    let catalog = Catalog::builtin();
    let mut tables = Vec::new();
    for generation in catalog.generations().filter(|generation| generation.vendor_id() == AMD) {
        let mut ids = generation.devices().map(|device| device.id());
        let Some(id) = ids.find(|id| !NO_PROFILING.contains(&id.device())) else { continue };
        let device = [id.device(), id.revision().map_or(u32::MAX, u32::from)];
        for (api, api_name) in (0..).zip(APIS) {
            let Ok(mut counters) = catalog.by_device(id, api_name) else { continue };
            counters.set_constant("timestamp_frequency", AT_100_MHZ.1.into()).unwrap();
            for sample_type in DISCRETE_SAMPLES..=counters.can_stream().into() {
                let opened =
                    open(device, api, sample_type, ENABLE_HARDWARE_COUNTERS, &[AT_100_MHZ]);
                tables.push((opened.unwrap(), counters.clone()));
            }
        }
    }
    assert!(!tables.is_empty());
    tables
}

/// Opens a Navi 31 for discrete samples through Vulkan.
pub fn open_navi31(flags: u32) -> Opened {
    open(NAVI31, VULKAN, DISCRETE_SAMPLES, flags, &[]).unwrap()
}

/// Opens a context. Each attribute is a kind and a value.
pub fn open(
    [device, revision]: [u32; 2],
    api: u32,
    sample_type: u32,
    flags: u32,
    attributes: &[(u32, u32)],
) -> Result<Opened> {
    let attributes: Vec<_> =
        attributes.iter().map(|&(kind, value)| HardwareAttribute { kind, value }).collect();
    let hardware = HardwareInfo {
        vendor: AMD,
        device,
        revision,
        attributes: input(attributes.as_ptr()),
        attribute_count: attributes.len() as u32,
    };
    let call = |out| open::GpaCounterLibOpenCounterContext(api, sample_type, hardware, flags, out);
    fetch(Handle(0), call).map(Opened)
}

#[derive(Debug)]
pub struct Opened(pub Handle);

impl Drop for Opened {
    fn drop(&mut self) {
        open::GpaCounterLibCloseCounterContext(self.0);
    }
}

pub type TextCall = extern "C" fn(Handle, u32, Out<*const c_char>) -> Status;

impl Opened {
    pub fn count(&self) -> Result<u32> {
        fetch(0, |out| describe::GpaCounterLibGetNumCounters(self.0, out))
    }

    /// Returns the indices of the public counters.
    pub fn public(&self) -> Range<u32> {
        0..self.0.context().unwrap().public.len() as u32
    }

    /// Returns the indices of the hardware counters.
    pub fn hardware(&self) -> Range<u32> {
        self.public().end..self.count().unwrap()
    }

    pub fn text(&self, call: TextCall, index: u32) -> &'static str {
        let text = fetch(std::ptr::null(), |out| call(self.0, index, out)).unwrap();
        // SAFETY: the library's strings are terminated and never freed.
        unsafe { CStr::from_ptr(text) }.to_str().unwrap()
    }

    pub fn name(&self, index: u32) -> &'static str {
        self.text(describe::GpaCounterLibGetCounterName, index)
    }

    pub fn find(&self, name: &str) -> Result<u32> {
        self.find_c_string(&CString::new(name).unwrap())
    }

    pub fn find_c_string(&self, name: &CStr) -> Result<u32> {
        self.index(CounterParam { is_derived: 1, key: CounterKey { name: input(name.as_ptr()) } })
    }

    pub fn find_numbered(&self, hardware: HwCounter) -> Result<u32> {
        self.index(CounterParam { is_derived: 0, key: CounterKey { hardware } })
    }

    fn index(&self, wanted: CounterParam) -> Result<u32> {
        fetch(0, |out| describe::GpaCounterLibGetCounterIndex(self.0, input(&wanted), out))
    }

    /// Returns the numbers of a public counter's inputs, or those of a hardware counter itself.
    pub fn inputs(&self, index: u32) -> Result<&'static [HwCounter]> {
        let call = |out| describe::GpaCounterLibGetCounterInfo(self.0, index, out);
        // SAFETY: the library's infos are never freed.
        Ok(match unsafe { &*fetch(std::ptr::null(), call)? } {
            CounterInfo::Hardware(counter) => std::slice::from_ref(counter),
            CounterInfo::Derived(DerivedInfo { first_input: None, .. }) => &[],
            CounterInfo::Derived(DerivedInfo { first_input: Some(first), input_count, .. }) => {
                // SAFETY: the count is that of the array.
                unsafe { std::slice::from_raw_parts(*first, *input_count as usize) }
            }
        })
    }

    /// Returns the numbers of a hardware counter.
    pub fn numbers(&self, index: u32) -> HwCounter {
        self.inputs(index).unwrap()[0]
    }

    pub fn compute(&self, index: u32, values: &[u64]) -> Result<f64> {
        let count = values.len() as u32;
        let values = input(values.as_ptr());
        fetch(f64::NAN, |out| {
            sample::GpaCounterLibComputeDerivedCounterResult(self.0, index, values, count, out)
        })
    }

    /// Evaluates a counter on the readings that `read` gives for its inputs.
    pub fn value(&self, index: u32, read: impl Fn(HwCounter) -> u64) -> Result<f64> {
        let values: Vec<_> = self.inputs(index)?.iter().copied().map(read).collect();
        self.compute(index, &values)
    }

    pub fn value_of(&self, name: &str, read: impl Fn(HwCounter) -> u64) -> Result<f64> {
        self.value(self.find(name)?, read)
    }
}
