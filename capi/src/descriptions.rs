//! The descriptions of counters and events, as C strings.
//!
//! Generations share most of their descriptions, and those share a small vocabulary. The build
//! script therefore leaves them out of the tables, and stores each distinct description once, as
//! the numbers of its words. That takes a third of the room of the text.
//!
//! Description `n` is the part of `CODED` from `DESCRIPTION_STARTS[n]` to the next start. Each
//! character there is the number of a word, so UTF-8 gives the 128 most frequent words one byte.
//! Word `n` is the part of `LETTERS` from `WORD_STARTS[n]` to the next start.

use std::ffi::c_char;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use gpu_counters::{Counter, Event, Generation};

/// The numbers of one generation's descriptions.
struct Described {
    generation: &'static str,
    /// Indexed by `Counter::index`.
    counters: &'static [u16],
    /// Sorted by the indices of the unfiltered block and of the event.
    events: &'static [([u16; 2], u16)],
}

include!(concat!(env!("OUT_DIR"), "/descriptions.rs"));

/// Each description that a caller has asked for, with its terminator.
static SPELLED: LazyLock<Vec<OnceLock<Vec<u8>>>> =
    LazyLock::new(|| (1..DESCRIPTION_STARTS.len()).map(|_| OnceLock::new()).collect());

/// Returns the description of a public counter of the library's catalog.
pub fn of_counter(generation: Generation, counter: Counter) -> Option<*const c_char> {
    let number = described(generation)?.counters.get(counter.index())?;
    Some(c_string(*number))
}

/// Returns the description of an event of the library's catalog, if it has one.
pub fn of_event(generation: Generation, event: Event) -> Option<*const c_char> {
    let wanted = [event.block().unfiltered().index() as u16, event.index() as u16];
    let events = described(generation)?.events;
    let position = events.binary_search_by_key(&wanted, |&(key, _)| key).ok()?;
    Some(c_string(events[position].1))
}

fn described(generation: Generation) -> Option<&'static Described> {
    GENERATIONS.iter().find(|described| described.generation == generation.name())
}

fn c_string(description: u16) -> *const c_char {
    SPELLED[usize::from(description)].get_or_init(|| spell(description)).as_ptr().cast()
}

/// Joins the words of a description with spaces, and ends it with a terminator.
fn spell(description: u16) -> Vec<u8> {
    let codes = CODED[part(DESCRIPTION_STARTS, description.into())].chars();
    let words = codes.map(|code| &LETTERS.as_bytes()[part(WORD_STARTS, code as usize)]);
    let mut text = Vec::with_capacity(words.clone().map(|word| word.len() + 1).sum());
    for word in words {
        text.extend_from_slice(word);
        text.push(b' ');
    }
    text.pop();
    text.push(0);
    text
}

/// Returns the range from one start to the next.
fn part(starts: &[u32], number: usize) -> Range<usize> {
    starts[number] as usize..starts[number + 1] as usize
}
