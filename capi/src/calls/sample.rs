//! A public counter's value in one sample.

use std::sync::OnceLock;

use gpu_counters::batch::Flat;

use crate::context::Context;
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Result, Status, answer, require};

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibComputeDerivedCounterResult(
    handle: Handle,
    index: u32,
    values: In<u64>,
    count: u32,
    result: Out<f64>,
) -> Status {
    answer(|| {
        require(count != 0, Status::InvalidParameter)?;
        require(!values.is_null() && !result.is_null(), Status::NullPointer)?;
        let context = handle.context()?;
        if let Some(Some((needed, flat))) =
            context.shortcuts.get(index as usize).and_then(OnceLock::get)
            && count == *needed
            && let Some(value) = flat.evaluate(values.slice(count as usize)?)
        {
            return result.set(value);
        }
        result.set(without_shortcut(&context, index as usize, values, count)?)
    })
}

/// A counter's first sample, which makes its shortcut, and every call that fails.
#[cold]
#[inline(never)]
fn without_shortcut(context: &Context, index: usize, values: In<u64>, count: u32) -> Result<f64> {
    let public = context.public.get(index).ok_or(Status::Failed)?;
    let (counters, inputs) = (&context.counters, public.inputs(context.listing)?);
    require(count as usize == inputs.numbers.len(), Status::Failed)?;
    let shortcut = || Flat::new(counters, public.counter, &|input| inputs.place(input));
    context.shortcuts[index].get_or_init(|| Some((count, shortcut()?)));
    inputs.evaluate(counters, public.counter, values.slice(count as usize)?)
}
