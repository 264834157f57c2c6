//! The counters and readings that every library is given.

use std::collections::BTreeSet;
use std::ffi::CString;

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
        let find = |name: &CString| {
            let index = library.find(name).with_context(|| format!("no counter {name:?}"))?;
            let inputs =
                library.inputs(index)?.with_context(|| format!("{name:?} is not public"))?;
            Ok(Self { index, inputs })
        };
        names.iter().map(find).collect()
    }

    /// A reading depends on the hardware counter alone, as libraries order inputs differently.
    pub fn readings(&self) -> Vec<u64> {
        let reading = |input: &Input| match *input {
            Input::Timing => 123_456,
            Input::Event { block, instance, event } => {
                let fields = [block, instance, event];
                fields.iter().fold(0, |seed, &field| scramble(seed + u64::from(field))) % 1_000_000
            }
        };
        self.inputs.iter().map(reading).collect()
    }
}

pub fn indices(counters: &[Public]) -> Vec<u32> {
    counters.iter().map(|counter| counter.index).collect()
}

fn scramble(seed: u64) -> u64 {
    let round = |state: u64| (state ^ state >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    round(round(seed + 1)) >> 24
}

/// The names of the public counters, which a library lists first.
pub fn public_names(library: &Library) -> Result<Vec<CString>> {
    let mut names = library.names()?;
    // GPUPerfAPI 4.3 fails when it is asked about the first hardware counter.
    let is_public = |index: &u32| matches!(library.inputs(*index), Ok(Some(_)));
    names.truncate((0..names.len() as u32).take_while(is_public).count());
    Ok(names)
}

pub fn streamed_names(public: &[CString]) -> Vec<CString> {
    public.iter().filter(|name| name.to_string_lossy().contains("Cache")).cloned().collect()
}

/// A column of random readings for everything that the counters read.
pub fn stream<'a>(counters: impl IntoIterator<Item = &'a Public>, timestamps: usize) -> Stream {
    let inputs = counters.into_iter().flat_map(|counter| &counter.inputs);
    let columns = inputs.filter_map(|input| match *input {
        Input::Event { block, instance, event } => Some([block, instance, event]),
        Input::Timing => None,
    });
    let columns = Vec::from_iter(BTreeSet::from_iter(columns));
    Stream::new(&columns, timestamps, |at| scramble(at as u64) as u16)
}

/// Reads every value once, with vector instructions and no care for overflow.
pub fn plain_sum(values: &[u16]) -> u16 {
    #[inline(always)]
    fn sum(values: &[u16]) -> u16 {
        values.iter().fold(0, |sum, &value| sum.wrapping_add(value))
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(values: &[u16]) -> u16 {
            sum(values)
        }
        #[allow(unsafe_code, reason = "vector instructions chosen at run time")]
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(values) };
    }
    sum(values)
}
