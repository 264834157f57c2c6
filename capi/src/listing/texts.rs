//! Many C strings in one allocation.

use std::ffi::c_char;
use std::fmt::{Display, Write};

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
}

impl<T: Display> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(each: I) -> Self {
        let mut texts = Self::default();
        each.into_iter().for_each(|text| texts.push(text));
        texts.joined.shrink_to_fit();
        texts
    }
}
