//! A public counter's value in one sample.

use std::sync::OnceLock;

use gpu_counters::batch::Flat;

use crate::context::{Compiled, Context};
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
        if count == 0 {
            return result.set(evaluate_without_readings(handle, index as usize)?);
        }
        require(!values.is_null() && !result.is_null(), Status::NullPointer)?;
        let context = handle.context()?;
        if let Some(Some(compiled)) = context.compiled.get(index as usize).and_then(OnceLock::get)
            && count == compiled.input_count
            && let Some(value) = compiled.formula.evaluate(values.slice(count as usize)?)
        {
            return result.set(value);
        }
        result.set(compile_and_evaluate(&context, index as usize, values, count)?)
    })
}

/// Evaluates a counter's first sample, and compiles its formula for the later ones. A call that the
/// compiled formula cannot answer comes here too, and gets its value or its status.
#[cold]
#[inline(never)]
fn compile_and_evaluate(
    context: &Context,
    index: usize,
    values: In<u64>,
    count: u32,
) -> Result<f64> {
    let public = context.public.get(index).ok_or(Status::Failed)?;
    let inputs = public.inputs(&context.listing.hardware)?;
    require(count as usize == inputs.numbers.len(), Status::Failed)?;
    let index_of = |input| inputs.index_of(input);
    context.compiled[index].get_or_init(|| {
        let formula = Flat::new(&context.counters, public.counter, &index_of)?;
        Some(Compiled { input_count: count, formula })
    });
    inputs.evaluate(&context.counters, public.counter, values.slice(count as usize)?)
}

/// Evaluates a counter whose formula has only constants.
///
/// GPUPerfAPI has no such counter. It refuses a count of 0 before any other check, so every other
/// call with that count gets its status.
#[cold]
#[inline(never)]
fn evaluate_without_readings(handle: Handle, index: usize) -> Result<f64> {
    let context = handle.context().map_err(|_| Status::InvalidParameter)?;
    let public = context.public.get(index).ok_or(Status::InvalidParameter)?;
    require(public.counter.inputs().len() == 0, Status::InvalidParameter)?;
    public.inputs(&context.listing.hardware)?.evaluate(&context.counters, public.counter, &[])
}
