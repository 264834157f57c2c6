//! A public counter's value in one sample.

use gpu_counters::batch::Flat;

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
        let values = values.slice(count as usize)?;
        let (counters, counter) = (&context.counters, public.counter);
        let shortcut = context.shortcuts[index as usize]
            .get_or_init(|| Flat::new(counters, counter, &|input| inputs.place(input)));
        match shortcut.as_ref().and_then(|shortcut| shortcut.evaluate(values)) {
            Some(value) => result.set(value),
            None => result.set(inputs.evaluate(counters, counter, values)?),
        }
    })
}
