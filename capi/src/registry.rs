//! Turns handles into contexts. A handle is a number, never an address, so any value is safe.
//!
//! From the lowest bit it holds a slot, the place of its context in [`KEPT`], and a serial number
//! that rises each time the slot is used. It is open while its slot holds exactly that value.
//!
//! Contexts never change, so like ones are shared and kept for the life of the process. A call
//! then needs two loads and no lock, and a close on another thread cannot free what it is using.
//! Once `KEPT` is full, a new kind of context is counted by reference and found under the lock.

use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::context::Context;
use crate::status::{Result, Status, require};

const SLOT_BITS: u32 = usize::BITS / 4;
const PLACE_BITS: u32 = 8;
const SERIAL_SHIFT: u32 = SLOT_BITS + PLACE_BITS;
/// The place of a context that is not kept.
const COUNTED: usize = (1 << PLACE_BITS) - 1;

static SLOTS: [AtomicUsize; 1 << SLOT_BITS] = [const { AtomicUsize::new(0) }; 1 << SLOT_BITS];
static KEPT: [OnceLock<Box<Context>>; COUNTED] = [const { OnceLock::new() }; COUNTED];
static BOOK: Mutex<Book> = Mutex::new(Book { closed: Vec::new(), counted: Vec::new() });

struct Book {
    /// The last handle of each slot that can be used again.
    closed: Vec<Handle>,
    /// An element for each slot that was ever used.
    counted: Vec<Option<Arc<Context>>>,
}

fn book() -> MutexGuard<'static, Book> {
    BOOK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `GpaCounterContext`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub usize);

/// A context, which stays valid for as long as a call holds this.
pub enum Held {
    Kept(&'static Context),
    Counted(Arc<Context>),
}

impl Deref for Held {
    type Target = Context;

    #[inline(always)]
    fn deref(&self) -> &Context {
        match self {
            Self::Kept(context) => context,
            Self::Counted(context) => context,
        }
    }
}

impl Handle {
    pub fn open(context: Context) -> Result<Self> {
        let mut book = book();
        let (slot, serial) = match book.closed.pop() {
            Some(last) => (last.slot(), (last.0 >> SERIAL_SHIFT) + 1),
            None => {
                require(book.counted.len() < SLOTS.len(), Status::Failed)?;
                book.counted.push(None);
                (book.counted.len() - 1, 1)
            }
        };
        let fits = |kept: &OnceLock<Box<Context>>| kept.get().is_none_or(|it| it.is_like(&context));
        let place = KEPT.iter().position(fits).unwrap_or(COUNTED);
        match KEPT.get(place) {
            Some(kept) => _ = kept.get_or_init(|| Box::new(context)),
            None => book.counted[slot] = Some(Arc::new(context)),
        }
        let handle = serial << SERIAL_SHIFT | place << SLOT_BITS | slot;
        SLOTS[slot].store(handle, Ordering::Release);
        Ok(Self(handle))
    }

    pub fn close(self) -> Result {
        let mut book = book();
        self.check()?;
        SLOTS[self.slot()].store(0, Ordering::Release);
        book.counted[self.slot()] = None;
        // A slot whose serial numbers are used up retires, so that no handle is given out twice.
        if self.0.checked_add(1 << SERIAL_SHIFT).is_some() {
            book.closed.push(self);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn context(self) -> Result<Held> {
        self.check()?;
        match KEPT.get(self.0 >> SLOT_BITS & COUNTED).and_then(OnceLock::get) {
            Some(context) => Ok(Held::Kept(context)),
            None => self.counted().map(Held::Counted),
        }
    }

    #[cold]
    fn counted(self) -> Result<Arc<Context>> {
        let book = book();
        // The slot may have changed hands since the check without the lock.
        self.check()?;
        book.counted[self.slot()].clone().ok_or(Status::ContextNotOpen)
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn check(self) -> Result {
        require(!self.is_null(), Status::NullPointer)?;
        require(SLOTS[self.slot()].load(Ordering::Acquire) == self.0, Status::ContextNotOpen)
    }

    #[inline(always)]
    fn slot(self) -> usize {
        self.0 % SLOTS.len()
    }
}
