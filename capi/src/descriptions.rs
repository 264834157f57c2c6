//! The descriptions of counters and events, as C strings.
//!
//! Generations share most of their descriptions. The build script therefore leaves them out of the
//! tables, and stores each distinct one once in `TEXT`.

use std::ffi::c_char;

use gpu_counters::{Counter, Event, Generation};

/// Where the descriptions of one generation start in `TEXT`.
struct Offsets {
    generation: &'static str,
    /// Indexed by `Counter::index`.
    counters: &'static [u32],
    /// Sorted by the indices of the unfiltered block and of the event.
    events: &'static [([u16; 2], u32)],
}

include!(concat!(env!("OUT_DIR"), "/descriptions.rs"));

/// Returns the description of a public counter of the library's catalog.
pub fn of_counter(generation: Generation, counter: Counter) -> Option<*const c_char> {
    let offset = offsets_of(generation)?.counters.get(counter.index())?;
    string_at(*offset)
}

/// Returns the description of an event of the library's catalog, if it has one.
pub fn of_event(generation: Generation, event: Event) -> Option<*const c_char> {
    let wanted = [event.block().unfiltered().index() as u16, event.index() as u16];
    let events = offsets_of(generation)?.events;
    let position = events.binary_search_by_key(&wanted, |&(key, _)| key).ok()?;
    string_at(events[position].1)
}

fn offsets_of(generation: Generation) -> Option<&'static Offsets> {
    GENERATIONS.iter().find(|offsets| offsets.generation == generation.name())
}

fn string_at(offset: u32) -> Option<*const c_char> {
    Some(TEXT.get(offset as usize..)?.as_ptr().cast())
}
