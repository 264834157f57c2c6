//! A public counter's value in one sample.

use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Status, answer, require};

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
        let public = context.public.get(index as usize).ok_or(Status::Failed)?;
        let inputs = public.inputs(context.listing)?;
        require(count as usize == inputs.numbers.len(), Status::Failed)?;
        let sample = inputs.sample(values.slice(count as usize)?);
        result.set(context.counters.evaluate(public.counter, &sample)?)
    })
}
