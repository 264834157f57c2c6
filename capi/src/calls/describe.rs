//! Counting, finding and describing a context's counters.

use std::ffi::c_char;

use gpu_counters::{AnyCounter, Unit};

use crate::abi::{self, CounterInfo, CounterParam};
use crate::context::Entry;
use crate::numbering::usage_number;
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Status, answer, require};

/// Hardware counters' UUIDs are of version 5, from their names in this namespace.
const HARDWARE_NAMESPACE: uuid::Uuid = uuid::uuid!("6f1d3c0e-58a7-4b1c-9d42-7be0a3c5e981");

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
            let counter = context.listing.find_numbered(unsafe { key.hardware });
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

/// Answers with one property of a counter. For an index that is none, it also writes `fallback`,
/// as GPUPerfAPI does: a caller may be looking for that, and not at the status.
#[inline(always)]
fn property<T>(
    handle: Handle,
    index: u32,
    result: Out<T>,
    fallback: T,
    of: impl FnOnce(Entry) -> T,
) -> Status {
    answer(|| {
        let entry = handle.context()?.entry(index);
        result.set(entry.map_or(fallback, of))?;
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
            Entry::Hardware(hardware) => {
                uuid::Uuid::new_v5(&HARDWARE_NAMESPACE, hardware.counter.to_string().as_bytes())
            }
        };
        let (first, second, third, rest) = uuid.as_fields();
        abi::Uuid(first, second, third, *rest)
    })
}

/// The ABI has room for one type, and a counter that has both is discrete.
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
            Entry::Public(public) => &public.inputs(context.listing)?.info,
            Entry::Hardware(hardware) => hardware.info()?,
        })
    })
}
