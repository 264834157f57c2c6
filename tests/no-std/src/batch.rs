//! Batches need an allocator to exist. This one links only where nothing calls it.

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box as opaque;

use gpu_counters::batch::{Batch, Prepared, Word};
use gpu_counters::collect::PreparedQuery;
use gpu_counters::{Block, BlockCounts, Event, Reading, Readings};

// SAFETY: the function is never called, because a program that could call it does not link.
unsafe extern "C" {
    safe fn an_allocation_is_reachable() -> !;
}

#[global_allocator]
static ALLOCATOR: Unlinkable = Unlinkable;

struct Unlinkable;

// SAFETY: it gives out no memory.
unsafe impl GlobalAlloc for Unlinkable {
    unsafe fn alloc(&self, _: Layout) -> *mut u8 {
        an_allocation_is_reachable()
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {
        an_allocation_is_reachable()
    }
}

fn evaluate_columns<W: Word>(batch: &mut Batch) {
    let (columns, outputs): (&[&[W]], &mut [&mut [f64]]) = opaque((&[], &mut []));
    opaque(batch.evaluate(columns, outputs).is_ok());
    opaque(batch.evaluate_timed(columns, opaque(&[]), outputs).is_ok());
}

/// A sample whose readings may be of any kind, for all that the optimiser knows.
struct AnySample;

impl Readings<'static> for AnySample {
    fn read(&self, _: Event) -> Reading<'static> {
        opaque(Reading::MISSING)
    }

    fn read_block(&self, _: Block) -> Option<BlockCounts<'static>> {
        opaque(None)
    }

    fn duration_ns(&self) -> Option<f64> {
        opaque(None)
    }
}

fn evaluate_sample(prepared: &mut Prepared) {
    opaque(prepared.evaluate_all(&AnySample).is_ok());
    prepared.evaluate(&AnySample).for_each(|result| _ = opaque(result));
    prepared.evaluate_checked(&AnySample).for_each(|result| _ = opaque(result));
}

/// Evaluates in every way. Nothing here can prepare a selection, but the optimiser does not know
/// that there is none.
pub fn evaluate() {
    if let Some(prepared) = opaque(None::<&mut Prepared>) {
        evaluate_sample(prepared);
    }
    if let Some(prepared) = opaque(None::<&mut PreparedQuery>) {
        opaque(prepared.evaluate_all_checked(opaque(&[])).map(|values| values.last()).ok());
    }
    let Some(batch) = opaque(None::<&mut Batch>) else { return };
    evaluate_columns::<u16>(batch);
    evaluate_columns::<u32>(batch);
    evaluate_columns::<u64>(batch);
    batch.reset();
    if cfg!(feature = "may-allocate") {
        opaque(batch.columns::<u16>(|_| opaque(None)).is_ok());
    }
}
