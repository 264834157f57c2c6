//! What a description is filed under within its generation. The build script shares this file.

use gpu_counters::{Counter, Event};

/// 0 and a counter's index, or one more than a block's index and an event's.
pub type Key = [u16; 2];

pub fn of_counter(counter: Counter) -> Key {
    [0, counter.index() as u16]
}

pub fn of_event(event: Event) -> Key {
    [event.block().unfiltered().index() as u16 + 1, event.index() as u16]
}
