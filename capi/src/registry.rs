//! Turns handles into contexts. A handle is a number and never an address, so any value is safe.
//!
//! From its lowest bit, a handle holds a slot of [`SLOTS`], an index into [`PERMANENT`], and a
//! serial number that rises each time the slot is used. The handle is open while its slot holds
//! exactly that value.
//!
//! A context never changes, so equivalent ones are shared, and kept for the life of the process. A
//! call then finds its context without a lock, and a close on another thread cannot free it. Once
//! `PERMANENT` is full, each further context is reference-counted, and is found under the lock.

use std::ops::Deref;
use std::ptr;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::context::Context;
use crate::status::{Result, Status, require};

const SLOT_BITS: u32 = usize::BITS / 4;
const INDEX_BITS: u32 = 8;
const SERIAL_SHIFT: u32 = SLOT_BITS + INDEX_BITS;

/// The length of [`PERMANENT`]. In a handle, this index marks a reference-counted context.
const PERMANENT_COUNT: usize = (1 << INDEX_BITS) - 1;

/// The open handle of each slot, or 0.
static SLOTS: [AtomicUsize; 1 << SLOT_BITS] = [const { AtomicUsize::new(0) }; 1 << SLOT_BITS];
/// Each is null, or a context that is never freed. Unlike a `OnceLock`, null takes no room in the file.
static PERMANENT: [AtomicPtr<Context>; PERMANENT_COUNT] =
    [const { AtomicPtr::new(ptr::null_mut()) }; PERMANENT_COUNT];
static STATE: Mutex<State> = Mutex::new(State { reusable: Vec::new(), counted: Vec::new() });

/// What opening and closing change under the lock.
struct State {
    /// The last handle of each slot that can be used again.
    reusable: Vec<Handle>,
    /// For each slot that was ever used, its context if that is reference-counted.
    counted: Vec<Option<Arc<Context>>>,
}

fn lock() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[inline(always)]
fn permanent(index: usize) -> Option<&'static Context> {
    let context = PERMANENT.get(index)?.load(Ordering::Acquire);
    // SAFETY: only `State::store` sets the pointer, to a context that it leaks and never changes.
    unsafe { context.as_ref() }
}

impl State {
    /// Returns a free slot and its next serial number.
    fn take_slot(&mut self) -> Result<(usize, usize)> {
        if let Some(last) = self.reusable.pop() {
            return Ok((last.slot(), (last.0 >> SERIAL_SHIFT) + 1));
        }
        let slot = self.counted.len();
        require(slot < SLOTS.len(), Status::Failed)?;
        self.counted.push(None);
        Ok((slot, 1))
    }

    /// Stores the context of a slot, and returns the index for its handle.
    fn store(&mut self, slot: usize, context: Box<Context>) -> usize {
        for (index, place) in PERMANENT.iter().enumerate() {
            let Some(existing) = permanent(index) else {
                place.store(Box::into_raw(context), Ordering::Release);
                return index;
            };
            if existing.is_equivalent(&context) {
                return index;
            }
        }
        self.counted[slot] = Some(Arc::from(context));
        PERMANENT_COUNT
    }
}

/// A context, which stays valid for as long as a call holds this.
pub enum ContextRef {
    Permanent(&'static Context),
    Counted(Arc<Context>),
}

impl Deref for ContextRef {
    type Target = Context;

    #[inline(always)]
    fn deref(&self) -> &Context {
        match self {
            Self::Permanent(context) => context,
            Self::Counted(context) => context,
        }
    }
}

/// `GpaCounterContext`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub usize);

impl Handle {
    pub fn open(context: Box<Context>) -> Result<Self> {
        let mut state = lock();
        let (slot, serial) = state.take_slot()?;
        let index = state.store(slot, context);
        let handle = serial << SERIAL_SHIFT | index << SLOT_BITS | slot;
        SLOTS[slot].store(handle, Ordering::Release);
        Ok(Self(handle))
    }

    pub fn close(self) -> Result {
        let mut state = lock();
        self.require_open()?;
        SLOTS[self.slot()].store(0, Ordering::Release);
        state.counted[self.slot()] = None;
        // A slot whose serial numbers are used up retires, so that no handle is given out twice.
        if self.0.checked_add(1 << SERIAL_SHIFT).is_some() {
            state.reusable.push(self);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn context(self) -> Result<ContextRef> {
        self.require_open()?;
        let index = (self.0 >> SLOT_BITS) % (1 << INDEX_BITS);
        match permanent(index) {
            Some(context) => Ok(ContextRef::Permanent(context)),
            None => self.counted_context().map(ContextRef::Counted),
        }
    }

    #[cold]
    fn counted_context(self) -> Result<Arc<Context>> {
        let state = lock();
        // The slot may have been closed and used again since the check without the lock.
        self.require_open()?;
        state.counted[self.slot()].clone().ok_or(Status::ContextNotOpen)
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn require_open(self) -> Result {
        require(!self.is_null(), Status::NullPointer)?;
        require(SLOTS[self.slot()].load(Ordering::Acquire) == self.0, Status::ContextNotOpen)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        self.0 % SLOTS.len()
    }
}
