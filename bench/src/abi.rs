//! A client of the counter library's C ABI, for any library that has it.

#![allow(unsafe_code, reason = "the C ABI")]

use std::ffi::{CStr, CString, c_char, c_void};
use std::path::Path;
use std::ptr;

use anyhow::{Context as _, Result, ensure};

const VULKAN: u32 = 3;
const DISCRETE: u32 = 0;
const WITH_HARDWARE_COUNTERS: u32 = 0x80;

/// The kind and value of the one attribute that is given. The counters that give times need it.
static TIMESTAMP_FREQUENCY: [u32; 2] = [7, 100_000_000];

type Handle = *mut c_void;
type Status = i32;

#[repr(C)]
struct HardwareInfo {
    pci: [u32; 3],
    /// Kind and value.
    attributes: *const [u32; 2],
    attribute_count: u32,
}

#[repr(C)]
struct RawInput {
    is_timing: bool,
    /// Block, instance, event and stage; a timing input has only the first.
    fields: [u32; 4],
}

#[repr(C)]
struct DerivedInfo {
    inputs: *const RawInput,
    input_count: u32,
}

#[repr(C)]
struct CounterInfo {
    is_derived: bool,
    derived: *const DerivedInfo,
}

#[repr(C)]
struct CounterParam {
    is_derived: bool,
    name: *const c_char,
    /// The other member of the union is this much longer.
    padding: [u32; 3],
}

#[repr(C)]
struct ColumnInfo {
    block: u32,
    instance: u32,
    offset: u32,
    event: u32,
}

#[repr(C)]
struct RawStream {
    timestamp_count: u32,
    column_count: u32,
    value_count: u32,
    value_bytes: u32,
    timestamps: *const u64,
    columns: *const ColumnInfo,
    values: *const u16,
}

/// A hardware counter that a public one reads.
///
/// Its stage is left out, because GPUPerfAPI 4.3 does not report the stage of every block.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Input {
    Timing,
    Event { block: u32, instance: u32, event: u32 },
}

/// Columns of 16-bit readings, laid out as the stream call takes them.
pub struct Stream {
    timestamps: Vec<u64>,
    columns: Vec<ColumnInfo>,
    values: Vec<u16>,
}

impl Stream {
    /// Lays out a stream. Each of `columns` is a block, an instance and an event, and `value` gives
    /// the reading at each index of the whole array.
    pub fn new(columns: &[[u32; 3]], timestamps: usize, value: impl Fn(usize) -> u16) -> Self {
        let info = |(index, &[block, instance, event]): (usize, &[u32; 3])| ColumnInfo {
            block,
            instance,
            offset: (index * timestamps) as u32,
            event,
        };
        Self {
            timestamps: (0..timestamps as u64).collect(),
            columns: columns.iter().enumerate().map(info).collect(),
            values: (0..columns.len() * timestamps).map(value).collect(),
        }
    }

    pub fn values(&self) -> &[u16] {
        &self.values
    }
}

/// A loaded library, with a context on the benchmark's device. It lasts as long as the process.
pub struct Library {
    context: Handle,
    count: unsafe extern "C" fn(Handle, *mut u32) -> Status,
    name: unsafe extern "C" fn(Handle, u32, *mut *const c_char) -> Status,
    index: unsafe extern "C" fn(Handle, *const CounterParam, *mut u32) -> Status,
    info: unsafe extern "C" fn(Handle, u32, *mut *const CounterInfo) -> Status,
    compute: unsafe extern "C" fn(Handle, u32, *const u64, u32, *mut f64) -> Status,
    passes: unsafe extern "C" fn(Handle, *const u32, u32, *mut u32) -> Status,
    stream: unsafe extern "C" fn(Handle, *const RawStream, u64, *const u32, *mut f64) -> Status,
}

#[inline]
fn check(status: Status, call: &str) -> Result<()> {
    ensure!(status == 0, "{call} gave the status {status}");
    Ok(())
}

impl Library {
    pub const DEVICE: [u32; 3] = [0x1002, 0x744c, 0xc8];

    pub fn open(path: &Path) -> Result<Self> {
        // SAFETY: whoever runs the benchmark vouches that the file is a library with this ABI.
        unsafe { Self::load(path) }.with_context(|| format!("cannot use {}", path.display()))
    }

    unsafe fn load(path: &Path) -> Result<Self> {
        type Open = unsafe extern "C" fn(u32, u32, HardwareInfo, u32, *mut Handle) -> Status;
        let device = HardwareInfo {
            pci: Self::DEVICE,
            attributes: &TIMESTAMP_FREQUENCY,
            attribute_count: 1,
        };
        let mut context = ptr::null_mut();
        // SAFETY: each type is the function's signature, and the library is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(libloading::Library::new(path)?));
            let open: Open = *library.get(b"GpaCounterLibOpenCounterContext\0")?;
            let status = open(VULKAN, DISCRETE, device, WITH_HARDWARE_COUNTERS, &mut context);
            check(status, "opening a context")?;
            Ok(Self {
                context,
                count: *library.get(b"GpaCounterLibGetNumCounters\0")?,
                name: *library.get(b"GpaCounterLibGetCounterName\0")?,
                index: *library.get(b"GpaCounterLibGetCounterIndex\0")?,
                info: *library.get(b"GpaCounterLibGetCounterInfo\0")?,
                compute: *library.get(b"GpaCounterLibComputeDerivedCounterResult\0")?,
                passes: *library.get(b"GpaCounterLibGetPassCount\0")?,
                stream: *library.get(b"GpaCounterlibComputeDerivedSpmCounterResults\0")?,
            })
        }
    }

    pub fn count(&self) -> Result<u32> {
        let mut count = 0;
        // SAFETY: the context is open, and the result has a place.
        check(unsafe { (self.count)(self.context, &mut count) }, "counting counters")?;
        Ok(count)
    }

    pub fn name(&self, index: u32) -> Result<&CStr> {
        let mut name = ptr::null();
        // SAFETY: the context is open, and after success the name is a C string that outlives it.
        unsafe {
            check((self.name)(self.context, index, &mut name), "getting a name")?;
            Ok(CStr::from_ptr(name))
        }
    }

    /// Returns the names of all counters, by index.
    pub fn names(&self) -> Result<Vec<CString>> {
        (0..self.count()?).map(|index| Ok(self.name(index)?.to_owned())).collect()
    }

    #[inline]
    pub fn find(&self, name: &CStr) -> Option<u32> {
        let param = CounterParam { is_derived: true, name: name.as_ptr(), padding: [0; 3] };
        let mut index = 0;
        // SAFETY: the context is open, and the pointers outlive the call.
        let status = unsafe { (self.index)(self.context, &param, &mut index) };
        (status == 0).then_some(index)
    }

    /// Returns what a public counter reads, in the library's order, or `None` for a hardware counter.
    pub fn inputs(&self, index: u32) -> Result<Option<Vec<Input>>> {
        let mut info = ptr::null();
        // SAFETY: after success the library's structures are valid while the context is open.
        let inputs = unsafe {
            check((self.info)(self.context, index, &mut info), "getting a counter's inputs")?;
            if !(*info).is_derived {
                return Ok(None);
            }
            let derived = &*(*info).derived;
            if derived.input_count == 0 {
                return Ok(Some(Vec::new()));
            }
            std::slice::from_raw_parts(derived.inputs, derived.input_count as usize)
        };
        let input = |raw: &RawInput| match raw.is_timing {
            true => Input::Timing,
            false => {
                let [block, instance, event, _] = raw.fields;
                Input::Event { block, instance, event }
            }
        };
        Ok(Some(inputs.iter().map(input).collect()))
    }

    #[inline]
    pub fn evaluate(&self, index: u32, readings: &[u64]) -> Result<f64> {
        let (mut value, count) = (0.0, readings.len() as u32);
        // SAFETY: the context is open, and the count is that of the readings.
        let status =
            unsafe { (self.compute)(self.context, index, readings.as_ptr(), count, &mut value) };
        check(status, "evaluating a sample").map(|()| value)
    }

    pub fn pass_count(&self, indices: &[u32]) -> Result<u32> {
        let (mut passes, count) = (0, indices.len() as u32);
        // SAFETY: the context is open, and the count is that of the indices.
        let status = unsafe { (self.passes)(self.context, indices.as_ptr(), count, &mut passes) };
        check(status, "planning").map(|()| passes)
    }

    pub fn evaluate_stream(&self, stream: &Stream, indices: &[u32], out: &mut [f64]) -> Result<()> {
        assert_eq!(out.len(), indices.len() * stream.timestamps.len());
        let raw = RawStream {
            timestamp_count: stream.timestamps.len() as u32,
            column_count: stream.columns.len() as u32,
            value_count: stream.values.len() as u32,
            value_bytes: 2,
            timestamps: stream.timestamps.as_ptr(),
            columns: stream.columns.as_ptr(),
            values: stream.values.as_ptr(),
        };
        let (count, indices) = (indices.len() as u64, indices.as_ptr());
        // SAFETY: the counts are those of the arrays, and every result has a place.
        let status = unsafe { (self.stream)(self.context, &raw, count, indices, out.as_mut_ptr()) };
        check(status, "evaluating a stream")
    }
}
