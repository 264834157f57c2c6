//! Planning the passes that collect a selection of counters.

use gpu_counters::plan::{Pass, Plan, PlanOptions, Request};

use crate::abi::PassCounter;
use crate::context::{Context, Entry};
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Result, Status, answer, require};

/// GPUPerfAPI reads about this many hardware counters in a pass, so drivers expect no more.
const HARDWARE_COUNTERS_PER_PASS: u32 = 120;

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetPassCount(
    handle: Handle,
    indices: In<u32>,
    count: u32,
    pass_count: Out<u32>,
) -> Status {
    answer(|| {
        require(!handle.is_null() && !indices.is_null(), Status::NullPointer)?;
        require(count != 0, Status::InvalidParameter)?;
        let context = handle.context()?;
        pass_count.check()?;
        pass_count.set(plan(&context, indices, count)?.passes().len() as u32)
    })
}

/// Gives the number of passes, their sizes or their counters, depending on which pointers are null.
///
/// It writes nothing until every argument is checked.
#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetCountersByPass(
    handle: Handle,
    count: u32,
    indices: In<u32>,
    pass_count: Out<u32>,
    sizes: Out<u32>,
    passes: Out<PassCounter>,
) -> Status {
    answer(|| {
        let any_null = handle.is_null() || indices.is_null() || pass_count.is_null();
        require(!any_null, Status::NullPointer)?;
        require(count != 0, Status::InvalidParameter)?;
        let context = handle.context()?;
        pass_count.check()?;
        let plan = plan(&context, indices, count)?;
        let planned = plan.passes();
        if sizes.is_null() && passes.is_null() {
            return pass_count.set(planned.len() as u32);
        }
        let room = *pass_count.as_input().get()? as usize;
        if sizes.is_null() {
            // In this form the count is a result. If the caller set it anyway, it is taken as the
            // length of the caller's array.
            require(room == 0 || room >= planned.len(), Status::InvalidParameter)?;
            write_passes(&context, planned, passes.as_input().slice(planned.len())?.to_vec())?;
            return pass_count.set(planned.len() as u32);
        }
        let asked_for = planned.get(..room).ok_or(Status::IndexOutOfRange)?;
        if passes.is_null() {
            return write_sizes(asked_for, sizes);
        }
        write_passes(&context, planned, passes.as_input().slice(room)?.to_vec())
    })
}

/// Checks the caller's selection, and plans it.
fn plan(context: &Context, indices: In<u32>, count: u32) -> Result<Plan> {
    // A list longer than the context must repeat an index or have a wrong one by this point.
    // Reading no further protects against a count that is garbage.
    let count = count.min(context.len() + 1);
    let mut is_selected = vec![false; context.len() as usize];
    let mut requests = Vec::new();
    for &index in indices.slice(count as usize)? {
        requests.push(match context.entry(index)? {
            Entry::Public(public) => Request::from(public.counter),
            Entry::Hardware(hardware) => Request::from(hardware.counter),
        });
        require(!is_selected[index as usize], Status::AlreadyEnabled)?;
        is_selected[index as usize] = true;
    }
    let options = PlanOptions::new()
        .streaming(context.listing.streaming)
        // The listing has chosen its counters, and GPUPerfAPI plans streams through any API.
        .any_counter(true)
        .soft_cap(HARDWARE_COUNTERS_PER_PASS)
        // GPUPerfAPI's drivers program each instance of a block by itself.
        .slots_per_instance(true);
    Ok(context.counters.plan(requests, &options)?)
}

/// Writes how many hardware counters each pass reads.
fn write_sizes(passes: &[Pass], sizes: Out<u32>) -> Result {
    let mut counts = Vec::new();
    for pass in passes {
        counts.push(pass.hardware_counters().ok_or(Status::Failed)? as u32);
    }
    sizes.set_all(&counts)
}

/// Fills each of the caller's arrays with as many of its pass's counters as it has room for.
fn write_passes(context: &Context, planned: &[Pass], mut arrays: Vec<PassCounter>) -> Result {
    let all_exist = arrays.iter().all(|array| (array.pass as usize) < planned.len());
    require(all_exist, Status::IndexOutOfRange)?;
    arrays.retain(|array| array.count > 0 && !array.indices.is_null());
    arrays.iter().try_for_each(|array| array.indices.check())?;
    for array in arrays {
        let pass = &planned[array.pass as usize];
        let mut indices = indices_read_in(context, pass).ok_or(Status::Failed)?;
        indices.truncate(array.count as usize);
        array.indices.set_all(&indices)?;
    }
    Ok(())
}

/// Lists the indices of the hardware counters that a pass reads.
fn indices_read_in(context: &Context, pass: &Pass) -> Option<Vec<u32>> {
    let mut indices = Vec::new();
    for slot in pass.slots().iter().filter(|slot| slot.is_read()) {
        for &instance in slot.instances()? {
            let counter = context.counters.hardware_counter(slot.event(), instance)?;
            indices.push(context.hardware_index(counter)?);
        }
    }
    Some(indices)
}
