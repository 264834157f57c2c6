//! Batches need an allocator to exist. This one links only where nothing calls it.

use core::alloc::{GlobalAlloc, Layout};
use core::hint::black_box as opaque;

use gpu_counters::batch::{Batch, Word};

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
}

/// Nothing here can prepare a batch, but the optimiser does not know that there is none.
pub fn evaluate() {
    let Some(batch) = opaque(None::<&mut Batch>) else { return };
    evaluate_columns::<u16>(batch);
    evaluate_columns::<u32>(batch);
    evaluate_columns::<u64>(batch);
    batch.reset();
    if cfg!(feature = "may-allocate") {
        opaque(batch.columns::<u16>(|_| opaque(None)).is_ok());
    }
}
