//! Many C strings in one allocation.

use std::ffi::c_char;
use std::fmt::{Display, Write};

use gpu_counters::__private::pattern::same;

#[derive(Default)]
pub struct Texts {
    joined: String,
    starts: Vec<u32>,
}

impl Texts {
    pub fn push(&mut self, text: impl Display) {
        self.starts.push(self.joined.len() as u32);
        // Writing to a `String` cannot fail.
        let _ = write!(self.joined, "{text}\0");
    }

    pub fn get(&self, index: usize) -> *const c_char {
        self.joined[self.starts[index] as usize..].as_ptr().cast()
    }

    #[inline(always)]
    pub fn is(&self, index: usize, text: &[u8]) -> bool {
        let start = self.starts.get(index).map(|&start| start as usize);
        let held = start.and_then(|start| self.joined.as_bytes().get(start..=start + text.len()));
        matches!(held, Some([held @ .., 0]) if same::<true>(held, text))
    }
}

impl<T: Display> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(each: I) -> Self {
        let mut texts = Self::default();
        each.into_iter().for_each(|text| texts.push(text));
        texts.joined.shrink_to_fit();
        texts
    }
}
