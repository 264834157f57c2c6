//! The counters and readings that every library is given.

use std::collections::BTreeSet;
use std::ffi::CString;
use std::num::Wrapping;
use std::ops::AddAssign;

use anyhow::{Context, Result};

use crate::abi::{Input, Library, Stream};

pub const TIMESTAMPS: usize = 13_000;

/// A public counter as one library has it.
pub struct Public {
    pub index: u32,
    pub inputs: Vec<Input>,
}

impl Public {
    pub fn find_all(library: &Library, names: &[CString]) -> Result<Vec<Self>> {
        names.iter().map(|name| Self::find(library, name)).collect()
    }

    fn find(library: &Library, name: &CString) -> Result<Self> {
        let index = library.find(name).with_context(|| format!("no counter {name:?}"))?;
        let inputs = library.inputs(index)?.with_context(|| format!("{name:?} is not public"))?;
        Ok(Self { index, inputs })
    }

    /// Makes up a reading for each input.
    pub fn readings(&self) -> Vec<u64> {
        self.inputs.iter().copied().map(reading).collect()
    }
}

/// Makes up a reading from the hardware counter alone, since libraries order inputs differently.
fn reading(input: Input) -> u64 {
    let Input::Event { block, instance, event } = input else { return 123_456 };
    let fields = [block, instance, event];
    fields.iter().fold(0, |seed, &field| scramble(seed + u64::from(field))) % 1_000_000
}

pub fn indices(counters: &[Public]) -> Vec<u32> {
    counters.iter().map(|counter| counter.index).collect()
}

pub fn scramble(seed: u64) -> u64 {
    let round = |state: u64| (state ^ state >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    round(round(seed + 1)) >> 24
}

/// Returns the names of the public counters, which a library lists first.
pub fn public_names(library: &Library) -> Result<Vec<CString>> {
    let mut names = library.names()?;
    // GPUPerfAPI 4.3 fails when it is asked about the first hardware counter.
    let is_public = |index: &u32| matches!(library.inputs(*index), Ok(Some(_)));
    names.truncate((0..names.len() as u32).take_while(is_public).count());
    Ok(names)
}

/// Chooses the counters of the stream: those of the caches.
pub fn streamed_names(public: &[CString]) -> Vec<CString> {
    public.iter().filter(|name| name.to_string_lossy().contains("Cache")).cloned().collect()
}

/// Makes a stream with a column of random readings for everything that the counters read.
pub fn stream<'a>(counters: impl IntoIterator<Item = &'a Public>, timestamps: usize) -> Stream {
    let inputs = counters.into_iter().flat_map(|counter| &counter.inputs);
    let columns = inputs.filter_map(|input| match *input {
        Input::Event { block, instance, event } => Some([block, instance, event]),
        Input::Timing => None,
    });
    let distinct = Vec::from_iter(BTreeSet::from_iter(columns));
    Stream::new(&distinct, timestamps, |index| scramble(index as u64) as u16)
}

/// Adds the values up with vector instructions, as the least that reading a stream can cost.
pub fn plain_sum<T: Copy + Default>(values: &[T]) -> T
where
    Wrapping<T>: AddAssign,
{
    // No load then straddles two cache lines.
    let (unaligned, aligned) = values.split_at(values.as_ptr().align_offset(64).min(values.len()));
    // `Iterator::sum` would be compiled apart from this function, and so without AVX2.
    let sum = {
        #[inline(always)]
        || {
            let mut total = Wrapping::default();
            for part in [unaligned, aligned] {
                for &value in part {
                    total += Wrapping(value);
                }
            }
            total.0
        }
    };
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(sum: impl FnOnce() -> T) -> T {
            sum()
        }
        #[allow(unsafe_code, reason = "vector instructions chosen at run time")]
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(sum) };
    }
    sum()
}
