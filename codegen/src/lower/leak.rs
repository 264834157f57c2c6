//! Gives tables the lifetime `'static`, for which the runtime's handles borrow them.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// A part of a table.
pub(super) trait Leakable: PartialEq + Sync + 'static {}

impl<T: PartialEq + Sync + 'static> Leakable for T {}

/// Leaked values by their type and their length, so that a search compares only a few.
type Pool = BTreeMap<(TypeId, usize), Vec<&'static (dyn Any + Sync)>>;

static POOL: Mutex<Pool> = Mutex::new(BTreeMap::new());

thread_local! {
    static IS_REUSING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `build`, and hands it an earlier value wherever it would leak an equal one.
///
/// Comparing takes time, so this is only for small tables that are built again and again.
pub(super) fn reusing<T>(build: impl FnOnce() -> T) -> T {
    IS_REUSING.set(true);
    let built = build();
    IS_REUSING.set(false);
    built
}

pub(super) fn leak<T: Leakable>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    let items = Box::<[T]>::from_iter(items);
    leak_or_reuse::<Box<[T]>>(items.len(), items)
}

pub(super) fn leak_text(text: &str) -> &'static str {
    leak_or_reuse::<String>(text.len(), text.to_owned())
}

pub(super) fn leak_one<T: Leakable>(value: T) -> &'static T {
    leak_or_reuse(1, value)
}

fn leak_or_reuse<T: Leakable>(length: usize, value: T) -> &'static T {
    if !IS_REUSING.get() {
        return Box::leak(Box::new(value));
    }
    let mut pool = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    let alike = pool.entry((TypeId::of::<T>(), length)).or_default();
    let mut candidates = alike.iter().filter_map(|&earlier| (earlier as &dyn Any).downcast_ref());
    if let Some(equal) = candidates.rfind(|&earlier: &&T| *earlier == value) {
        return equal;
    }
    let leaked = &*Box::leak(Box::new(value));
    alike.push(leaked);
    leaked
}
