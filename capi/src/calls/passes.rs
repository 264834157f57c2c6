//! Planning the passes that collect a selection of counters.

use gpu_counters::plan::{Pass, Plan, PlanOptions, Request};

use crate::abi::PassCounter;
use crate::context::{Context, Entry};
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Result, Status, answer, require};

/// GPUPerfAPI reads about this many hardware counters in a pass, and drivers are used to no more.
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

/// Without `sizes` it gives the number of passes. With `passes` it fills those in; with only
/// `sizes`, those. Nothing is written until all is checked.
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
        let null = handle.is_null() || indices.is_null() || pass_count.is_null();
        require(!null, Status::NullPointer)?;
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
            // The count is a result here, but one that the caller did state is its array's length.
            require(room == 0 || room >= planned.len(), Status::InvalidParameter)?;
            fill(&context, planned, passes.as_input().slice(planned.len())?.to_vec())?;
            return pass_count.set(planned.len() as u32);
        }
        let asked = planned.get(..room).ok_or(Status::IndexOutOfRange)?;
        if passes.is_null() {
            let size = |pass: &Pass| Ok(pass.hardware_counters().ok_or(Status::Failed)? as u32);
            return sizes.set_all(&asked.iter().map(size).collect::<Result<Vec<_>>>()?);
        }
        fill(&context, planned, passes.as_input().slice(room)?.to_vec())
    })
}

fn plan(context: &Context, indices: In<u32>, count: u32) -> Result<Plan> {
    // A longer list has its first fault by then, and its count is not to be trusted.
    let count = count.min(context.len() + 1);
    let mut selected = vec![false; context.len() as usize];
    let requests = indices.slice(count as usize)?.iter().map(|&index| {
        let entry = context.entry(index)?;
        require(!std::mem::replace(&mut selected[index as usize], true), Status::AlreadyEnabled)?;
        Ok(match entry {
            Entry::Public(public) => Request::from(public.counter),
            Entry::Hardware(hardware) => Request::from(hardware.counter),
        })
    });
    // The listing has chosen its counters, and GPUPerfAPI plans streams through any API.
    let options = PlanOptions::new().streaming(context.listing.streaming).any_counter(true);
    // Its drivers program each instance of a block by itself.
    let options = options.soft_cap(HARDWARE_COUNTERS_PER_PASS).slots_per_instance(true);
    Ok(context.counters.plan(requests.collect::<Result<Vec<_>>>()?, &options)?)
}

/// Gives each element that has an array as many of its pass's counters as it has room for.
fn fill(context: &Context, planned: &[Pass], mut wanted: Vec<PassCounter>) -> Result {
    require(wanted.iter().all(|it| (it.pass as usize) < planned.len()), Status::IndexOutOfRange)?;
    wanted.retain(|it| it.count > 0 && !it.indices.is_null());
    wanted.iter().try_for_each(|it| it.indices.check())?;
    wanted.iter().try_for_each(|it| {
        let indices = indices_in(context, &planned[it.pass as usize]).ok_or(Status::Failed)?;
        it.indices.set_all(&indices[..indices.len().min(it.count as usize)])
    })
}

fn indices_in(context: &Context, pass: &Pass) -> Option<Vec<u32>> {
    let mut indices = Vec::new();
    for slot in pass.slots().iter().filter(|slot| slot.is_read()) {
        for &instance in slot.instances()? {
            let counter = context.counters.hardware_counter(slot.event(), instance)?;
            indices.push(context.hardware_index(counter)?);
        }
    }
    Some(indices)
}
