//! An open context, with a method for each call.

use std::ffi::{CStr, CString, c_char};

use gpu_counters::{Catalog, Counters, DeviceId};

use crate::abi::*;
use crate::calls::{describe, open, sample};
use crate::numbering::APIS;
use crate::pointer::Out;
pub use crate::pointer::from_tests::{input, output};
use crate::registry::Handle;
use crate::status::{Result, Status};

pub const DX12: u32 = 1;
pub const OPENGL: u32 = 2;
pub const VULKAN: u32 = 3;
pub const NAVI21: [u32; 2] = [0x73bf, 0xc1];
pub const NAVI31: [u32; 2] = [0x744c, 0xc8];
pub const FREQUENCY: (u32, u32) = (7, 100_000_000);

/// What a call writes, or its status.
pub fn fetch<T>(mut value: T, call: impl FnOnce(Out<T>) -> Status) -> Result<T> {
    match call(output(&raw mut value)) {
        Status::Ok => Ok(value),
        status => Err(status),
    }
}

/// A made-up reading, the same under every stage, as in a stream.
pub fn reading(counter: HwCounter, sample: u64) -> u64 {
    let parts = [counter.block, counter.event_id, counter.instance];
    let mix = |hash: u64, part: u32| (hash ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    parts.into_iter().fold(sample + 1, mix) >> 32
}

/// One device of each generation, with every API and kind of sample that has public counters.
pub fn every_table() -> impl Iterator<Item = (Opened, Counters)> {
    let tables = Catalog::builtin().generations().flat_map(|generation| {
        let id = generation.devices().next().unwrap().id();
        (0..).zip(APIS).filter_map(move |(api, name)| {
            Some((id, api, Catalog::builtin().by_device(id, name).ok()?))
        })
    });
    tables.flat_map(|(id, api, mut counters): (DeviceId, u32, Counters)| {
        counters.set_constant("timestamp_frequency", FREQUENCY.1.into()).unwrap();
        let device = [id.device(), id.revision().unwrap().into()];
        (0..=counters.can_stream().into()).map(move |sample_type| {
            let opened = open(device, api, sample_type, ENABLE_HARDWARE_COUNTERS, &[FREQUENCY]);
            (opened.unwrap(), counters.clone())
        })
    })
}

pub fn open(
    [device, revision]: [u32; 2],
    api: u32,
    sample_type: u32,
    flags: u32,
    attributes: &[(u32, u32)],
) -> Result<Opened> {
    let list: Vec<_> =
        attributes.iter().map(|&(kind, value)| HardwareAttribute { kind, value }).collect();
    let (attributes, attribute_count) = (input(list.as_ptr()), list.len() as u32);
    let hardware = HardwareInfo { vendor: 0x1002, device, revision, attributes, attribute_count };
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

    pub fn public(&self) -> std::ops::Range<u32> {
        0..self.0.context().unwrap().public.len() as u32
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
        self.find_c(&CString::new(name).unwrap())
    }

    pub fn find_c(&self, name: &CStr) -> Result<u32> {
        self.index(CounterParam { is_derived: 1, key: CounterKey { name: input(name.as_ptr()) } })
    }

    pub fn find_numbered(&self, hardware: HwCounter) -> Result<u32> {
        self.index(CounterParam { is_derived: 0, key: CounterKey { hardware } })
    }

    fn index(&self, wanted: CounterParam) -> Result<u32> {
        fetch(0, |out| describe::GpaCounterLibGetCounterIndex(self.0, input(&wanted), out))
    }

    /// A public counter's inputs, or a hardware counter itself.
    pub fn inputs(&self, index: u32) -> &'static [HwCounter] {
        let call = |out| describe::GpaCounterLibGetCounterInfo(self.0, index, out);
        // SAFETY: the library's infos are never freed.
        match unsafe { &*fetch(std::ptr::null(), call).unwrap() } {
            CounterInfo::Hardware(counter) => std::slice::from_ref(counter),
            // SAFETY: the count is that of the array.
            CounterInfo::Derived(it) => unsafe {
                std::slice::from_raw_parts(it.first_input, it.input_count as usize)
            },
        }
    }

    pub fn compute(&self, index: u32, values: &[u64]) -> Result<f64> {
        let (values, count) = (input(values.as_ptr()), values.len() as u32);
        fetch(f64::NAN, |out| {
            sample::GpaCounterLibComputeDerivedCounterResult(self.0, index, values, count, out)
        })
    }

    pub fn value(&self, index: u32, read: impl Fn(HwCounter) -> u64) -> Result<f64> {
        self.compute(index, &self.inputs(index).iter().copied().map(read).collect::<Vec<_>>())
    }

    pub fn value_of(&self, name: &str, read: impl Fn(HwCounter) -> u64) -> Result<f64> {
        self.value(self.find(name)?, read)
    }
}
