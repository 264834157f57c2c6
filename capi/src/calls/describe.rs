//! Counting, finding and describing a context's counters.

use std::ffi::c_char;

use gpu_counters::{AnyCounter, Unit};

use crate::abi::{self, CounterInfo, CounterParam};
use crate::context::Entry;
use crate::numbering::{hardware_uuid, usage_number};
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Status, answer, require};

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetNumCounters(handle: Handle, count: Out<u32>) -> Status {
    answer(|| count.set(handle.context()?.len()))
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterIndex(
    handle: Handle,
    wanted: In<CounterParam>,
    index: Out<u32>,
) -> Status {
    answer(|| {
        let CounterParam { is_derived, key } = wanted.get()?;
        let found = if *is_derived == 0 {
            let context = handle.context()?;
            // SAFETY: the flag says that C has set this member, and any bits are valid in it.
            let counter = context.listing.hardware.find_numbered(unsafe { key.hardware });
            counter.and_then(|counter| context.index_of(AnyCounter::Hardware(counter)))
        } else {
            require(*is_derived == 1, Status::InvalidParameter)?;
            // SAFETY: as above.
            let name = unsafe { &key.name }.text()?;
            handle.context()?.find(name)
        };
        index.check()?;
        index.set(found.ok_or(Status::CounterNotFound)?)
    })
}

/// Writes one property of a counter.
///
/// For an index that is out of range it fails, but first writes `fallback` as GPUPerfAPI does,
/// since a caller may test for that value and not look at the status.
#[inline(always)]
fn property<T>(
    handle: Handle,
    index: u32,
    result: Out<T>,
    fallback: T,
    read_property: impl FnOnce(Entry) -> T,
) -> Status {
    answer(|| {
        let entry = handle.context()?.entry(index);
        result.set(entry.map_or(fallback, read_property))?;
        entry.map(drop)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterName(
    handle: Handle,
    index: u32,
    name: Out<*const c_char>,
) -> Status {
    property(handle, index, name, std::ptr::null(), |entry| match entry {
        Entry::Public(public) => public.name(),
        Entry::Hardware(hardware) => hardware.name(),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterGroup(
    handle: Handle,
    index: u32,
    group: Out<*const c_char>,
) -> Status {
    property(handle, index, group, std::ptr::null(), |entry| match entry {
        Entry::Public(public) => public.group(),
        Entry::Hardware(hardware) => hardware.group(),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterDescription(
    handle: Handle,
    index: u32,
    description: Out<*const c_char>,
) -> Status {
    property(handle, index, description, std::ptr::null(), |entry| match entry {
        Entry::Public(public) => public.description(),
        Entry::Hardware(hardware) => hardware.description(),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterDataType(
    handle: Handle,
    index: u32,
    data_type: Out<u32>,
) -> Status {
    property(handle, index, data_type, abi::UINT64, |entry| match entry {
        Entry::Public(_) => abi::FLOAT64,
        Entry::Hardware(_) => abi::UINT64,
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterUsageType(
    handle: Handle,
    index: u32,
    usage: Out<u32>,
) -> Status {
    property(handle, index, usage, usage_number(Unit::Items), |entry| match entry {
        Entry::Public(public) => usage_number(public.counter.unit()),
        Entry::Hardware(_) => usage_number(Unit::Items),
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterUuid(
    handle: Handle,
    index: u32,
    result: Out<abi::Uuid>,
) -> Status {
    property(handle, index, result, abi::Uuid::default(), |entry| {
        let uuid = match entry {
            Entry::Public(public) => uuid::Uuid::from_bytes(public.counter.uuid().to_bytes()),
            Entry::Hardware(hardware) => hardware_uuid(&hardware.counter.to_string()),
        };
        let (first, second, third, last_bytes) = uuid.as_fields();
        abi::Uuid(first, second, third, *last_bytes)
    })
}

/// Gives a counter's sample type. The ABI has room for one, so a counter with both is discrete.
#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterSampleType(
    handle: Handle,
    index: u32,
    sample_type: Out<u32>,
) -> Status {
    property(handle, index, sample_type, abi::DISCRETE, |entry| match entry {
        Entry::Public(public) if !public.counter.is_discrete() => abi::STREAMING,
        _ => abi::DISCRETE,
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCounterInfo(
    handle: Handle,
    index: u32,
    info: Out<*const CounterInfo>,
) -> Status {
    answer(|| {
        info.check()?;
        let context = handle.context()?;
        info.set(match context.entry(index).map_err(|_| Status::Failed)? {
            Entry::Public(public) => &public.inputs(&context.listing.hardware)?.info,
            Entry::Hardware(hardware) => context.listing.hardware.info(hardware)?,
        })
    })
}
