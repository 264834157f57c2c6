//! The descriptions of all generations, each distinct one once and as a C string.
//!
//! The runtime keeps them per generation, so that a driver links only its own. Here that would be
//! four times the bytes.

pub mod key;

use std::ffi::c_char;

use gpu_counters::Generation;

/// Where each description starts in the pool, by rising key.
type Starts = &'static [(key::Key, u16)];

include!(concat!(env!("OUT_DIR"), "/descriptions.rs"));

pub fn find(generation: Generation, key: key::Key) -> Option<*const c_char> {
    let (_, starts) = GENERATIONS.iter().find(|(name, _)| *name == generation.name())?;
    let (_, start) = starts[starts.binary_search_by_key(&key, |&(key, _)| key).ok()?];
    Some(POOL[start.into()..].as_ptr().cast())
}
